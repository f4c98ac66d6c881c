//! Those who play at a table, apart from the seats that they have at any moment.

use std::net::SocketAddr;

use rules::{Level, Seat};
use serde::{Deserialize, Serialize};

use crate::{Key, Person};

/// Names a person or a bot for as long as they are at the table. Earlier arrivals have lower ids.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u32);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Participant {
    pub(crate) id: PlayerId,
    pub(crate) device: Device,
}

/// What a participant plays on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Device {
    /// Each seat has one bot of each level, which keeps its points while somebody else sits there.
    Bot(Level, Seat),
    Computer(Member),
    /// The host serves it. It is a person in votes and totals, and counts in no election.
    Phone(Member),
}

/// A person who has, or has had, a seat.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) key: Key,
    pub(crate) person: Person,
    /// Where their process listens, whether it hosts or stands by.
    pub(crate) address: Option<SocketAddr>,
    pub(crate) presence: Presence,
    /// Said so, for the next hand or match.
    pub(crate) ready: bool,
    pub(crate) auto: Auto,
    pub(crate) stand_in: bool,
    /// Not back since the host restarted, so no stand-in starts by itself.
    pub(crate) awaited: bool,
    /// Gives up the seat at the next deal.
    pub(crate) standing_up: bool,
    /// Hands scored since they sat down.
    pub(crate) hands_in_a_row: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Presence {
    Here,
    /// A phone whose page is not open just now. It keeps its seat, and its clock runs.
    Asleep,
    Lost,
    /// By their own choice or the host's.
    Left,
}

/// 托管.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Auto {
    Off,
    Chosen,
    TimedOut,
}

impl Participant {
    pub(crate) fn member(&self) -> Option<&Member> {
        match &self.device {
            Device::Computer(member) | Device::Phone(member) => Some(member),
            Device::Bot(..) => None,
        }
    }

    pub(crate) fn member_mut(&mut self) -> Option<&mut Member> {
        match &mut self.device {
            Device::Computer(member) | Device::Phone(member) => Some(member),
            Device::Bot(..) => None,
        }
    }
}

impl Member {
    pub(crate) fn new(key: Key, person: Person) -> Member {
        Member {
            key,
            person,
            address: None,
            presence: Presence::Here,
            ready: true,
            auto: Auto::Off,
            stand_in: false,
            awaited: false,
            standing_up: false,
            hands_in_a_row: 0,
        }
    }

    pub(crate) fn is_here(&self) -> bool {
        matches!(self.presence, Presence::Here | Presence::Asleep)
    }

    pub(crate) fn is_awake(&self) -> bool {
        self.presence == Presence::Here
    }

    pub(crate) fn is_asleep(&self) -> bool {
        self.presence == Presence::Asleep
    }

    pub(crate) fn has_left(&self) -> bool {
        self.presence == Presence::Left
    }
}
