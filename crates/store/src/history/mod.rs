//! Every hand and match that a profile has played, in an SQLite file. See docs/history.md.

mod database;
mod exchange;
mod pages;
mod played;
mod recording;
mod roles;
mod standings;
mod statistics;
mod tally;

use std::path::PathBuf;
use std::time::SystemTime;

pub use exchange::{MOST_PARCEL, ParcelOutcome};
pub use pages::{Entry, Page};
pub use played::{End, LAST_SECOND, Match, MatchId, PlayedHand, RecordedPlayer};
pub use room::{Circle, CircleId, CircleTable};
pub use standings::{MemberStanding, Standings};
pub use statistics::{Opponent, Statistics};
pub use tally::Tally;

use crate::Profile;

/// No list is longer, so no call's time or memory grows with the history.
const MOST_LISTED: usize = 100;

/// A profile's history. Each call is one transaction and blocks on the disk.
///
/// It holds no open file, so any number of these may be used at once, in any thread or process.
#[derive(Debug, Clone)]
pub struct History {
    folder: PathBuf,
}

impl History {
    pub fn of(profile: &Profile) -> History {
        let folder = profile.folder().to_owned();
        History { folder }
    }
}

/// Seconds since 1970, as the history counts time.
pub fn now() -> u64 {
    let since = SystemTime::UNIX_EPOCH.elapsed();
    since.map_or(0, |since| since.as_secs().min(LAST_SECOND))
}
