//! Every hand and match that a profile has played, in an SQLite file. See docs/builders/files.md.

mod accounts;
mod comparisons;
mod copying;
mod corrected;
mod correcting;
mod correction;
mod correction_rows;
mod correction_swap;
mod damage;
mod database;
mod exchange;
mod forks;
mod hands;
mod import;
mod known;
mod ledger;
mod members;
mod migrations;
mod pages;
mod played;
mod practice;
mod recording;
mod reviews;
mod selection;
mod standings;
mod statistics;
mod tally;
mod told;
mod waiting;
mod writing;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use comparisons::Comparison;
pub use corrected::{Applied, Explained, Rights};
pub use correction::Correction;
pub use exchange::{MOST_PARCEL, Meeting, ParcelOutcome, Progress};
pub use forks::Turning;
pub use known::KnownCircle;
pub use ledger::{Ledger, LedgerCorrection, LedgerMatch};
pub use members::Member;
pub use pages::{Entry, Page};
pub use played::{
    End, HandSeat, LAST_SECOND, Match, MatchId, PlayedHand, RecordedPlayer, SheetLine,
};
pub use practice::MistakeId;
pub use reviews::{Coaching, Findings, HandId};
pub use room::{Circle, CircleId, CircleTable};
pub use selection::Filter;
pub use standings::{MemberStanding, Standings};
pub use statistics::{Opponent, Statistics};
pub use tally::Tally;

use crate::{Error, Home, Profile};

pub(crate) const DATABASE_FILE: &str = database::FILE;
pub(crate) const KNOWN_FILE: &str = known::FILE;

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
        History::in_folder(profile.folder())
    }

    pub(crate) fn in_folder(folder: &Path) -> History {
        let folder = folder.to_owned();
        History { folder }
    }

    /// That of the profile with this number, even while a game holds the profile. `None` if it has
    /// never kept anything, and then nothing is created.
    pub fn existing(home: &Home, profile: u32) -> Result<Option<History>, Error> {
        let folder = home.profile_folder(profile);
        for name in [database::FILE, known::FILE] {
            let path = folder.join(name);
            if path.try_exists().map_err(Error::at(&path))? {
                return Ok(Some(History { folder }));
            }
        }
        Ok(None)
    }
}

/// Seconds since 1970, as the history counts time.
pub fn now() -> u64 {
    let since = SystemTime::UNIX_EPOCH.elapsed();
    since.map_or(0, |since| since.as_secs().min(LAST_SECOND))
}

fn read_at_most(path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(bytes)
}
