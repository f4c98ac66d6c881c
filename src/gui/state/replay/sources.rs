//! Where a replay comes from, besides a file: the table and the history.

use std::sync::Arc;

use replay::Replay;
use room::{Occupant, PlayerLabel, TableView};
use store::history::{self, History, MatchId};

use crate::gui::action::ReplayCommand;

/// The hand that has just been scored.
pub(super) fn last_hand(table: &TableView) -> Option<Arc<Replay>> {
    let label = |seat: &room::SeatScore| match &table.player(seat.player)?.occupant {
        Occupant::Free => None,
        Occupant::Bot(level, _) => Some(PlayerLabel::Bot(*level)),
        Occupant::Member { person, .. } => Some(PlayerLabel::Person(person.clone())),
    };
    let players = table
        .hands
        .last()?
        .iter()
        .map(label)
        .collect::<Option<_>>()?;
    let replay = Replay::new(players, Some(history::now()), table.game.clone()?)?;
    Some(Arc::new(replay.with_unattended(&table.unattended)))
}

/// What opens the next hand of that match that has a replay. It blocks on the disk.
pub(super) fn hand_after(history: &History, of: MatchId, index: usize) -> Option<ReplayCommand> {
    let hand = |index| Some((index, history.hands(&of, index, 1).ok()?.items.pop()?));
    let (index, next) = (index + 1..)
        .map_while(hand)
        .find(|it| it.1.view.is_some())?;
    Some(ReplayCommand::OpenPlayed(Box::new(next), of, index))
}
