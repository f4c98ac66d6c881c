//! What goes into a node, and what comes out.

use std::net::SocketAddr;

use rules::{Level, Seed};

use crate::{
    BotRequest, BotRequestId, CircleTable, Code, FromPhone, Key, LeaveReason, Message, Person,
    PlayerId, Report, Request, Saved, Setup, ToPhone,
};

/// This process.
#[derive(Debug, Clone)]
pub struct Local {
    pub key: Key,
    pub person: Person,
    /// Where it accepts connections, as host or standing by. Solo play listens nowhere.
    pub listening: Option<SocketAddr>,
    /// Those who come straight in while this process hosts; anybody else has to knock. `None` lets
    /// in everybody, for a process that has nobody to ask.
    pub friends: Option<Vec<Key>>,
    /// Fresh from the system: every share of a shuffle is drawn from it.
    pub seed: Seed,
}

/// A new table.
#[derive(Debug, Clone)]
pub struct NewTable {
    pub setup: Setup,
    /// They take the last seats.
    pub bots: Vec<Level>,
    pub code: Option<Code>,
    pub circle: Option<CircleTable>,
}

/// Names a connection. The caller picks them, and never uses one twice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LinkId(pub u64);

/// A connection whose handshake is done.
#[derive(Debug, Clone, Copy)]
pub struct Opened {
    pub link: LinkId,
    pub key: Key,
    /// The other end.
    pub address: SocketAddr,
    /// Whether this end called.
    pub called: bool,
    /// Whether the handshake proved the table's code.
    pub knows_code: bool,
}

#[derive(Debug, Clone)]
pub enum Input {
    Tick,
    Opened(Opened),
    Received(LinkId, Message),
    Closed(LinkId),
    /// An [`Effect::Call`] failed.
    Unreachable(SocketAddr),
    /// Somebody announces this table at that address.
    Discovered(SocketAddr),
    Ask(Request),
    /// The [`Effect::Save`] with `sync` is done, or has failed.
    Saved,
    /// A bot's answer to a [`BotRequest`].
    BotAnswer(BotRequestId, Option<games::Action>),
    /// Up to 16 KiB for that member. It may be lost.
    SendParcel(PlayerId, String),
    /// From the phone that has proved that key.
    Phone(Key, FromPhone),
    Leave,
}

#[derive(Debug, Clone)]
pub enum Effect {
    /// Saves are written in their order, and need hold up nothing: the node itself keeps back what
    /// depends on one. With `sync`, answer with [`Input::Saved`] once it would outlast a power cut.
    Save {
        saved: Box<Saved>,
        sync: bool,
    },
    Send(LinkId, Message),
    /// After what was sent on it.
    Close(LinkId),
    /// Answer with [`Input::Opened`] or [`Input::Unreachable`].
    Call {
        address: SocketAddr,
        code: Option<Code>,
    },
    AskBot(BotRequest),
    /// For the player to see.
    Report(Report),
    /// This node has begun, or ceased, to host.
    Hosting(bool),
    /// From that member; see [`Input::SendParcel`].
    Parcel(PlayerId, String),
    Phone(Key, ToPhone),
    /// The node does nothing after this.
    Ended(LeaveReason),
}
