//! What the history's pages share.

use bevy::prelude::*;
use presentation::say;
use room::Occupant;
use rules::Seat;
use store::history::RecordedPlayer;

use crate::gui::kit::{column, text, theme};
use crate::gui::widgets::{El, Ui};

/// In place of an empty list.
pub(super) fn empty_note(ui: &Ui, key: &str) -> El {
    column(0.0).id(key).with(
        text(say!(ui, key), 20.0)
            .colour(theme::MUTED)
            .wrap(760.0, Justify::Center),
    )
}

pub(crate) fn occupant(player: &RecordedPlayer, seat: Seat) -> Occupant {
    match player {
        RecordedPlayer::Bot(level) => Occupant::Bot(*level, seat),
        RecordedPlayer::Member { person, .. } => Occupant::present(person.clone()),
    }
}
