//! The moves so far. A click on one goes back to it.

use accesskit::Role;
use bevy::prelude::*;
use doudizhu_rules::Laid;
use endgame::{Attempt, Side};
use presentation::doudizhu::names;
use presentation::say;

use super::controls::move_number;
use super::parts::{side_name, turn};
use crate::gui::action::EndgameCommand;
use crate::gui::kit::{column, row, text, theme};
use crate::gui::widgets::{El, Ui};

/// The latest so many moves.
const ROWS: usize = 6;
const NUMBER_WIDTH: f32 = 22.0;
const CELL_WIDTH: f32 = 96.0;
/// A longer play shows its body, or the ends of that.
const MOST_CARDS: usize = 5;

pub(super) fn moves(ui: &Ui, attempt: &Attempt) -> Option<El> {
    let rounds = attempt.turns().chunks(2);
    let earlier = rounds.len().saturating_sub(ROWS);
    let rows = (rounds.enumerate().skip(earlier)).map(|(index, turns)| round(ui, 2 * index, turns));
    let name = |side| cell().with(text(side_name(ui, side), 14.0).colour(theme::MUTED));
    let names = (row(4.0).with(row(0.0).width(NUMBER_WIDTH))).with_all(Side::BOTH.map(name));
    let plate = column(2.0).id("endgame-moves").pad(4.0, 6.0).plate();
    (!attempt.turns().is_empty()).then(|| plate.solid().with(names).with_all(rows))
}

fn cell() -> El {
    row(0.0).width(CELL_WIDTH).justify(JustifyContent::Start)
}

fn round(ui: &Ui, first: usize, turns: &[Option<Laid>]) -> El {
    let number = move_number(first);
    let id = format!("move-{number}");
    let label = text(number.to_string(), 14.0).colour(theme::MUTED);
    let cells = (0..2).map(|side| cell().with(turns.get(side).map(|&it| brief(ui, it))));
    (row(4.0).pad(2.0, 2.0).round(8.0))
        .when(ui.input.is_over(&id), |row| row.fill(theme::sheen(0.1)))
        .with(row(0.0).width(NUMBER_WIDTH).with(label))
        .with_all(cells)
        .does(EndgameCommand::GoBackTo(first).into())
        .speaks(Role::Button, say!(ui, "endgame-back-to", number = number))
        .id(id)
}

fn brief(ui: &Ui, made: Option<Laid>) -> El {
    let Some(Laid { play, .. }) = made.filter(|it| it.cards.len() > MOST_CARDS) else {
        return turn(ui, made, 27.0);
    };
    let count = usize::from(play.cards().count(play.low()));
    let [low, high] = [play.low(), play.high()].map(|rank| names::rank(ui, rank));
    let body = match play.length() {
        1 => format!("{low}×{count}"),
        _ if count == 1 => format!("{low}–{high}"),
        _ => format!("{low}–{high}×{count}"),
    };
    let kickers = (play.cards() - play.body()).len();
    let words = match kickers {
        0 => body,
        _ => format!("{body} +{kickers}"),
    };
    row(0.0).height(38.0).with(text(words, 15.0).bold())
}
