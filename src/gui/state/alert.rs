//! What the player has to be told.

use std::sync::Arc;

use bevy::prelude::*;
use peer::Ending;
use presentation::News;
use room::{Dropped, Refusal};

/// Stays up until it is dismissed.
#[derive(Message, Clone)]
pub(crate) enum Alert {
    Ended(Ending),
    AtTable(peer::Trouble),
    Dropped(Dropped),
    /// With the hand's number.
    ShuffleFailed(u32),
    File(Arc<store::Error>),
    /// With the file that was set aside.
    DamagedHistory(std::path::PathBuf),
    BadReplay(replay::Unreadable),
    /// It stays up because the player needs the path.
    Exported(std::path::PathBuf),
    PictureSaved(std::path::PathBuf),
    NoPicture,
    MovedOut(std::path::PathBuf),
    /// With the player who came.
    MovedIn(room::Name, store::Arrival),
    /// Another window holds the profile that was asked for.
    PlayerInUse,
    NoChineseFont,
    /// With the log that the last run left.
    Crashed(std::path::PathBuf),
}

impl From<store::Error> for Alert {
    fn from(error: store::Error) -> Alert {
        Alert::File(Arc::new(error))
    }
}

/// Goes away by itself.
#[derive(Message, Clone, Copy, PartialEq)]
pub(crate) enum Toast {
    Refused(Refusal),
    BadAddress,
    BadCode,
    FieldOverflow,
    Copied,
    CannotCopy,
    LeaveFirst,
    News(News),
}
