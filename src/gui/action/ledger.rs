//! What can be asked of a circle's ledger, and of the move to a new computer.

use std::path::PathBuf;

use presentation::Span;
use room::{CircleId, Key};
use store::history::Correction;

#[derive(Clone)]
pub(crate) enum LedgerCommand {
    Show(LedgerView),
    /// In the circle that is shown.
    Correct(Correction),
}

#[derive(Clone, Copy)]
pub(crate) struct LedgerView {
    pub(crate) circle: CircleId,
    pub(crate) tab: LedgerTab,
    pub(crate) span: Span,
    /// A time in the evening or the month that is shown; `None` is now.
    pub(crate) around: Option<u64>,
    /// `None` is all of them.
    pub(crate) game: Option<&'static str>,
    pub(crate) page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum LedgerTab {
    Standings,
    Matches,
    Manage,
    /// Choosing two rows to join, with the first once it is chosen.
    Join(Option<Key>),
}

impl LedgerTab {
    /// Whether the choice of a period and a game applies.
    pub(crate) fn is_filtered(self) -> bool {
        matches!(self, LedgerTab::Standings | LedgerTab::Matches)
    }
}

#[derive(Clone)]
pub(crate) enum MoveCommand {
    Out,
    In(PathBuf),
    /// The profile with this number, also at later starts.
    PlayAs(u32),
}
