//! Whom to ask for a circle's results, and which swaps are still under way.

use std::collections::BTreeSet;

use room::{Key, PlayerId};
use store::history::{History, Progress};

use super::results::Sight;

#[derive(Default)]
pub(super) struct Swaps {
    /// Who was here at the last sight.
    met: Vec<(PlayerId, Key)>,
    /// Who had finished a hand of the match by then.
    played: Vec<PlayerId>,
    getting_from: BTreeSet<PlayerId>,
    giving_to: BTreeSet<PlayerId>,
}

/// For that member.
pub(super) type Parcel = (PlayerId, String);

impl Swaps {
    pub(super) fn are_done(&self) -> bool {
        self.getting_from.is_empty() && self.giving_to.is_empty()
    }

    /// Asks the members who have just come. When somebody finishes their first hand of a match,
    /// which may make them a member, it asks everybody, as everybody else does then.
    pub(super) fn see(
        &mut self,
        history: &History,
        sight: &Sight,
    ) -> Result<Vec<Parcel>, store::Error> {
        let view = &sight.view;
        let Some(table) = view.circle.as_ref().filter(|_| view.me.is_some()) else {
            return Ok(Vec::new());
        };
        let here: Vec<_> = sight.company().collect();
        let played = view.standings.iter().map(|it| it.player);
        let played: Vec<_> = played.filter(|&id| sight.has_played(id)).collect();
        let has_newcomer = played.iter().any(|id| !self.played.contains(id));
        for waiting in [&mut self.getting_from, &mut self.giving_to] {
            waiting.retain(|id| here.iter().any(|(other, _)| other == id));
        }
        let mut parcels = Vec::new();
        for &(id, key) in &here {
            if (has_newcomer || !self.met.contains(&(id, key)))
                && let Some(parcel) = history.ask(table.circle.id, [view.key, key])?
            {
                self.getting_from.insert(id);
                self.giving_to.insert(id);
                parcels.push((id, parcel));
            }
        }
        (self.met, self.played) = (here, played);
        Ok(parcels)
    }

    pub(super) fn answer(
        &mut self,
        history: &History,
        sight: &Sight,
        (from, text): Parcel,
    ) -> Result<Option<Parcel>, store::Error> {
        let view = &sight.view;
        let sender = view.player(from).and_then(|it| it.key);
        let Some((table, sender)) = view.circle.as_ref().zip(sender) else {
            return Ok(None);
        };
        let outcome = match history.answer(table.circle.id, [view.key, sender], &text) {
            Ok(Some(outcome)) => outcome,
            // The sender is at fault, so this player is not told.
            Ok(None) | Err(store::Error::BadResult(_)) => return Ok(None),
            Err(error) => {
                self.getting_from.remove(&from);
                self.met.retain(|&(id, _)| id != from);
                return Err(error);
            }
        };
        match outcome.progress {
            Progress::MoreToCome => false,
            Progress::GaveAll => self.giving_to.remove(&from),
            Progress::GotAll => self.getting_from.remove(&from),
        };
        Ok(outcome.reply.map(|reply| (from, reply)))
    }
}
