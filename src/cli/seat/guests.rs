//! The guests for whom a host stays after the match, so that they hear of its end.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use room::{Occupant, PlayerId, PlayerView, TableView};

/// It does not stay for a guest who has been away this long.
const LONG_GONE: Duration = Duration::from_secs(10);

/// Each with when they went away, if they have. Empty unless this seat hosts.
#[derive(Default)]
pub(super) struct Guests(BTreeMap<PlayerId, Option<Instant>>);

impl Guests {
    pub(super) fn follow(&mut self, view: &TableView) {
        let is_guest =
            |it: &&PlayerView| it.is_on_computer() && it.key != Some(view.key) && !it.left;
        let away_since = |it: &PlayerView| {
            let is_away = matches!(it.occupant, Occupant::Member { away: true, .. });
            let before = self.0.get(&it.id).copied().flatten();
            is_away.then(|| before.unwrap_or_else(Instant::now))
        };
        let guests = view.players.iter().filter(is_guest);
        let guests = guests.filter(|_| view.is_hosting());
        self.0 = guests.map(|it| (it.id, away_since(it))).collect();
    }

    pub(super) fn is_any_near(&self) -> bool {
        (self.0.values()).any(|since| since.is_none_or(|it| it.elapsed() < LONG_GONE))
    }
}
