//! Removes the saves of matches that have ended without this player.

use room::TableId;
use store::history::{History, MatchId};
use store::{Error, Home, Profile, SavedMatches, Saves};

pub(super) struct EndedSaves {
    home: Home,
    profile: u32,
    matches: SavedMatches,
}

impl EndedSaves {
    pub(super) fn of(profile: &Profile) -> EndedSaves {
        EndedSaves {
            home: profile.home().clone(),
            profile: profile.number(),
            matches: SavedMatches::of(profile),
        }
    }

    /// The save of the table that this player is at belongs to the saver.
    pub(super) fn remove(&mut self, history: &History, at: TableId) -> Result<(), Error> {
        for it in Saves::of_profile(&self.home, self.profile).unfinished() {
            let view = it.saved.view();
            if view.id != at && history.is_over(&MatchId::of(&view))? {
                self.matches.forget(view.id)?;
            }
        }
        Ok(())
    }
}
