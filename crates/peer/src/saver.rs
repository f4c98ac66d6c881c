//! Saves the match, and drops the save once the player has no more part in it.

use room::{Saved, Stage, TableId, TableView};
use store::SavedMatches;

use crate::Trouble;

pub(crate) struct Saver {
    /// Practice has none.
    matches: Option<SavedMatches>,
    /// This table, while its save is of an unfinished match.
    unfinished: Option<TableId>,
    is_failing: bool,
}

impl Saver {
    pub(crate) fn new(matches: Option<SavedMatches>, unfinished: Option<TableId>) -> Saver {
        Saver {
            matches,
            unfinished,
            is_failing: false,
        }
    }

    /// A failed save does not end the match. Each save holds the whole state, so the next one that
    /// succeeds makes up for it. Returns any news of that.
    pub(crate) fn save(&mut self, saved: &Saved, sync: bool) -> Option<Trouble> {
        let result = self.matches.as_mut()?.save(saved, sync);
        if result.is_ok() {
            self.unfinished = saved.is_unfinished().then(|| saved.table());
        }
        let is_news = std::mem::replace(&mut self.is_failing, result.is_err()) != result.is_err();
        is_news.then(|| match result {
            Ok(()) => Trouble::SavingAgain,
            Err(error) => Trouble::CannotSave(error.to_string()),
        })
    }

    /// A lobby and a watched match are not saved, so they would leave the old save on offer.
    pub(crate) fn show(&mut self, view: &TableView) {
        if self.unfinished == Some(view.id) && (view.me.is_none() || view.stage == Stage::Lobby) {
            self.forget();
        }
    }

    /// If the file cannot be removed, resuming it leads here again.
    pub(crate) fn forget(&mut self) {
        if let Some((matches, table)) = self.matches.as_mut().zip(self.unfinished.take()) {
            let _ = matches.forget(table);
        }
    }
}
