use std::fmt;

use rules::Named;
use strum::{IntoStaticStr, VariantNames};

use super::lines::MOST_BYTES;

/// Why a file is refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Unreadable {
    /// From 1, as an editor counts. `None` if the file could not be read as a whole.
    pub line: Option<usize>,
    pub cause: Cause,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.cause),
            None => self.cause.fmt(f),
        }
    }
}

/// Text that comes from the file is cut short, and free of control characters.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Cause {
    #[error("{0}")]
    CannotOpen(String),
    #[error("larger than {} KiB, which no replay is", MOST_BYTES / 1024)]
    TooLarge,
    #[error("neither UTF-8 nor UTF-16 with a byte-order mark; save the file again as UTF-8")]
    Encoding,
    #[error("not a replay, which starts with \"doudizhu replay, format 1\"")]
    NotAReplay,
    #[error("written by a newer version of the game (format {0})")]
    Newer(u32),
    #[error("a second replay starts here; a file holds one")]
    SeveralHands,
    #[error("\"{0}\" is no line of a replay")]
    UnknownLine(String),
    #[error("an earlier line gave this already")]
    Repeated,
    #[error("a line \"{0}: ...\" is missing before this one")]
    Missing(String),
    #[error("{0}")]
    Rules(String),
    /// It holds what is wanted instead.
    #[error("this must be {0}")]
    BadValue(&'static str),
    #[error("the table has no seat \"{0}\"; seats count from 0")]
    NoSuchSeat(String),
    #[error("\"{0}\" is no card; ranks are 3456789TJQKA2BR, and suits s, h, d and c")]
    NotACard(String),
    /// It holds the game's own complaint.
    #[error("{0}")]
    BadCards(String),
    #[error("one {0} more is dealt than the game has")]
    DealtTwice(String),
    #[error("{found} are dealt here, not {wanted}")]
    CardCount { found: usize, wanted: usize },
    #[error("{0}")]
    BadDeal(String),
    #[error("the rules do not allow this: {}", .0.name().replace('_', " "))]
    Illegal(games::Refusal),
    #[error("the seat that kept this hand was never shown these cards")]
    NotShown,
    #[error("by the cards, this comparison ends the other way")]
    WrongWinner,
    #[error("the file ends before the hand is played out")]
    Unfinished,
    /// It holds the right ones.
    #[error("the hand scores {0}; correct or remove this line")]
    WrongScores(String),
}

impl Cause {
    /// Each variant's name in translation keys.
    pub const NAMES: &[&str] = Cause::VARIANTS;

    pub(super) fn bad_cards(complaint: impl fmt::Display) -> Cause {
        Cause::BadCards(complaint.to_string())
    }

    pub(super) fn at(self, line: usize) -> Unreadable {
        Unreadable {
            line: Some(line),
            cause: self,
        }
    }

    pub(super) fn in_file(self) -> Unreadable {
        Unreadable {
            line: None,
            cause: self,
        }
    }
}

/// A piece of the file that is safe to show.
pub(super) fn quote(text: &str) -> String {
    shorten::<60>(text)
}

pub(super) fn shorten<const MOST: usize>(text: &str) -> String {
    let text = room::Text::<MOST>::shortened(text);
    text.map(String::from).unwrap_or_default()
}
