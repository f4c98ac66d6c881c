use std::net::SocketAddr;
use std::sync::Arc;

use net::OwnAddress;
use room::{LeaveReason, Report};
use store::Profile;
use store::history::{self, KnownCircle};
use strum::{IntoStaticStr, VariantNames};

use crate::{Fault, Listing};

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    /// The seat is another profile's, which this process now holds. The one that it started with is
    /// free once the caller has dropped it too. No other event comes before this.
    Profile(Arc<Profile>),
    /// This process has begun to host, or its addresses have changed: what a guest can type, best
    /// first. Solo play has none.
    Hosting { addresses: Vec<OwnAddress> },
    /// From the room. [`Report::MatchOver`] comes only once the match is in the history.
    Report(Report),
    /// The history has more of the table's circle: a score, or what another member gave.
    LedgerChanged,
    /// A failure that does not stop play.
    Trouble(Trouble),
    /// The last event.
    Ended(Ending),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Trouble {
    #[error(
        "the match cannot be saved, so a restart would go back to the last save and could lose this hand: {0}"
    )]
    CannotSave(Fault),
    #[error("the match is being saved again")]
    SavingAgain,
    #[error("the last save was cut short, so the match goes on from the one before")]
    TornSave,
    #[error("the saved match cannot be read, and will be set aside: {0}")]
    CannotLoad(Fault),
    #[error(
        "the table cannot be announced, so guests may have to type its address; the game keeps trying: {0}"
    )]
    CannotAnnounce(Fault),
    #[error("the history cannot be kept: {0}")]
    CannotRecord(Fault),
    #[error("the history was damaged, so a new one was started; the old one is kept as {0}")]
    DamagedHistory(String),
    /// With the folder of the saves.
    #[error("the disk is slow, so play waits for each save: {0}")]
    SlowDisk(String),
    #[error(
        "this copy of the game was built without npm, so it has no page for phones; install Node.js and npm and build it with scripts/play, or let another computer host"
    )]
    NoPage,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Ending {
    #[error("cannot reach {address}: {cause}")]
    Unreachable { address: SocketAddr, cause: Fault },
    #[error("the host stopped answering before it gave a seat")]
    NoAnswer,
    #[error("something answers at that address, but it hosts no table")]
    NotATable,
    #[error("the table is full")]
    Full,
    #[error("the table has no room for another watcher")]
    NoRoomToWatch,
    #[error(
        "the host's game speaks wire version {theirs} and this one speaks {ours}; {}",
        if .theirs < .ours { "the host must update" } else { "update this game" }
    )]
    WrongVersion { ours: u16, theirs: u16 },
    #[error("the code is wrong")]
    WrongCode,
    #[error("the table needs its code")]
    CodeNeeded,
    #[error("the table has no code, so it may not be the one you mean; join without a code")]
    NoCode,
    #[error("too many wrong codes were tried at this table; wait a minute")]
    TooManyGuesses,
    #[error("the host left")]
    HostLeft,
    #[error("the host took you off the table")]
    Removed,
    #[error("the host did not let you in")]
    NotLetIn,
    #[error("too many are waiting to be let in; try again in a moment")]
    TooManyKnocking,
    #[error("another copy of the game with your identity has the seat")]
    Replaced,
    #[error("cannot listen on {address}: {cause}")]
    CannotListen { address: SocketAddr, cause: Fault },
    #[error(
        "no table was found; check its name, that both machines are on one network, and that no firewall is in the way, or join by address; `doudizhu doctor` looks for the cause"
    )]
    NothingFound,
    #[error("several tables fit; join one by its name or address: {}", list(.0))]
    SeveralFound(Vec<Listing>),
    #[error("several circles have that name; give --circle the id of one: {}", list_circles(.0))]
    SeveralCircles(Vec<KnownCircle>),
    #[error("no circle with that id is known here; `doudizhu history --json` lists them")]
    UnknownCircle,
    #[error("the seats do not fit the game, or leave none for the host")]
    BadSeats,
    #[error("there is no unfinished match to resume")]
    NothingToResume,
    #[error("another copy of the game is using the profile that played this match")]
    ProfileInUse,
    #[error("the saved match cannot be read: {0}")]
    CannotLoad(Fault),
    #[error("{0}")]
    System(Fault),
}

fn list(listings: &[Listing]) -> String {
    let line = |listing: &Listing| format!("{} ({})", listing.name, listing.addresses[0]);
    listings.iter().map(line).collect::<Vec<_>>().join(", ")
}

fn list_circles(circles: &[KnownCircle]) -> String {
    let line = |known: &KnownCircle| {
        let members: Vec<_> = known.members.iter().map(|name| name.as_str()).collect();
        let days = |at| history::now().saturating_sub(at) / (24 * 60 * 60);
        let played = match known.last_played.map(days) {
            None => "not played yet".to_owned(),
            Some(0) => format!("last played within a day; members {}", members.join(", ")),
            Some(days) => format!("last played {days} d ago; members {}", members.join(", ")),
        };
        let (id, founder) = (known.short_id(), &known.circle.founder_name);
        format!("{id} (founded by {founder}; {played})")
    };
    circles.iter().map(line).collect::<Vec<_>>().join(", ")
}

impl Ending {
    pub(crate) fn of_call(address: SocketAddr, error: net::Error) -> Ending {
        match error {
            net::Error::Garbled => Ending::NotATable,
            net::Error::Version { ours, theirs } => Ending::WrongVersion { ours, theirs },
            net::Error::WrongCode => Ending::WrongCode,
            net::Error::NoCode => Ending::NoCode,
            net::Error::TooManyGuesses => Ending::TooManyGuesses,
            net::Error::Io(_) | net::Error::Timeout | net::Error::Closed => Ending::Unreachable {
                address,
                cause: (&error).into(),
            },
        }
    }
}

impl From<LeaveReason> for Ending {
    fn from(reason: LeaveReason) -> Ending {
        match reason {
            LeaveReason::Full => Ending::Full,
            LeaveReason::NoRoomToWatch => Ending::NoRoomToWatch,
            LeaveReason::CodeNeeded => Ending::CodeNeeded,
            LeaveReason::NotHosting => Ending::NotATable,
            LeaveReason::NotLetIn => Ending::NotLetIn,
            LeaveReason::TooManyKnocking => Ending::TooManyKnocking,
            LeaveReason::Removed => Ending::Removed,
            LeaveReason::Replaced => Ending::Replaced,
            LeaveReason::HostLeft => Ending::HostLeft,
            LeaveReason::NoAnswer => Ending::NoAnswer,
        }
    }
}
