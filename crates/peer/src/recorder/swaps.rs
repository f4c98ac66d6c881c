//! Whom to ask for results, and which swaps are still under way.

use room::{Key, PlayerId, TableView};
use store::history::{History, MatchId, Meeting, Progress};

use super::results::Sight;

#[derive(Default)]
pub(super) struct Swaps {
    /// Who was here at the last sight.
    met: Vec<(PlayerId, Key)>,
    /// Who had finished a hand of the match by then.
    played: Vec<PlayerId>,
    /// How often the table had dropped play by then.
    merges: u32,
    /// An id for each swap, since a second can begin before the first is done.
    getting_from: Vec<PlayerId>,
    giving_to: Vec<PlayerId>,
}

/// For that member.
pub(super) type Parcel = (PlayerId, String);

#[derive(Default)]
pub(super) struct Answer {
    pub(super) parcels: Vec<Parcel>,
    pub(super) has_imported: bool,
    /// The sender has given all that it had.
    pub(super) is_last: bool,
}

impl Swaps {
    pub(super) fn are_done(&self) -> bool {
        self.getting_from.is_empty() && self.giving_to.is_empty()
    }

    /// A parcel may be lost, and then no later match should wait for it.
    pub(super) fn stop_waiting(&mut self) {
        self.getting_from.clear();
        self.giving_to.clear();
    }

    /// Asks those who have just come. It asks everybody, as everybody else does then, when the table
    /// has dropped play, or when somebody's first hand of a match may have made them a circle's member.
    pub(super) fn see(
        &mut self,
        history: &History,
        sight: &Sight,
    ) -> Result<Vec<Parcel>, store::Error> {
        let view = &sight.view;
        if view.me.is_none() {
            return Ok(Vec::new());
        }
        let here: Vec<_> = sight.company().collect();
        let played = view.standings.iter().map(|it| it.player);
        let played: Vec<_> = played.filter(|&id| sight.has_played(id)).collect();
        let has_newcomer = played.iter().any(|id| !self.played.contains(id));
        let asks_all =
            (has_newcomer && view.circle.is_some()) || view.revision.merges != self.merges;
        for waiting in [&mut self.getting_from, &mut self.giving_to] {
            waiting.retain(|id| here.iter().any(|(other, _)| other == id));
        }
        let mut parcels = Vec::new();
        for &(id, key) in &here {
            if asks_all || !self.met.contains(&(id, key)) {
                parcels.push((id, history.ask(&meeting(view, key))?));
                self.getting_from.push(id);
                self.giving_to.push(id);
            }
        }
        (self.met, self.played, self.merges) = (here, played, view.revision.merges);
        Ok(parcels)
    }

    pub(super) fn answer(
        &mut self,
        history: &History,
        sight: &Sight,
        (from, text): Parcel,
    ) -> Result<Answer, store::Error> {
        let view = &sight.view;
        let Some(sender) = view.player(from).and_then(|it| it.key) else {
            return Ok(Answer::default());
        };
        let outcome = match history.answer(&meeting(view, sender), &text) {
            Ok(outcome) => outcome,
            // The sender is at fault, so this player is not told.
            Err(store::Error::BadResult(_)) => return Ok(Answer::default()),
            Err(error) => {
                self.getting_from.retain(|&id| id != from);
                self.met.retain(|&(id, _)| id != from);
                return Err(error);
            }
        };
        match outcome.progress {
            Progress::MoreToCome => {}
            Progress::GaveAll => finish_one(&mut self.giving_to, from),
            Progress::GotAll => finish_one(&mut self.getting_from, from),
        }
        let mut parcels = Vec::from_iter(outcome.reply.map(|reply| (from, reply)));
        if let Some(news) = outcome.news {
            parcels.extend(self.tell_all(sight, &news));
        }
        Ok(Answer {
            parcels,
            has_imported: outcome.imported > 0,
            is_last: outcome.progress == Progress::GotAll,
        })
    }

    /// Each of them will ask again.
    pub(super) fn tell_all(&mut self, sight: &Sight, news: &str) -> Vec<Parcel> {
        let tell = |(id, _)| {
            if !self.giving_to.contains(&id) {
                self.giving_to.push(id);
            }
            (id, news.to_owned())
        };
        sight.company().map(tell).collect()
    }
}

fn finish_one(swaps: &mut Vec<PlayerId>, with: PlayerId) {
    if let Some(index) = swaps.iter().position(|&id| id == with) {
        swaps.remove(index);
    }
}

fn meeting(view: &TableView, other: Key) -> Meeting {
    Meeting {
        me: view.key,
        other,
        circle: view.circle.as_ref().map(|it| it.circle.id),
        playing: view.stage.is_in_match().then(|| MatchId::of(view)),
    }
}
