//! The result board's part for a finished hand.

use bevy::prelude::*;
use presentation::zhajinhua::{Account, SeatAccount};
use zhajinhua_rules::View;

use super::{cards, comparison};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::{HandResult, TableScene};
use crate::gui::widgets::tag;

/// For the pot to reach the winner.
const PAYOUT_SECONDS: f32 = 0.8;

pub(super) fn delay(view: &View) -> f32 {
    match view.steps().last().and_then(|step| step.face_off()) {
        Some(_) => comparison::SECONDS + PAYOUT_SECONDS,
        None => 0.6 + PAYOUT_SECONDS,
    }
}

pub(super) fn result(scene: &TableScene, table: &TableState, view: &View) -> Option<HandResult> {
    let account = Account::of(scene, &table.view, view)?;
    let is_crowded = view.seats() > 4;
    let muted = |words, size| text(words, size).colour(theme::MUTED);
    let seat = |(index, seat): (usize, SeatAccount)| {
        let fate = match seat.is_winner {
            true => tag(seat.fate, 14.0, theme::INK, theme::GOLD),
            false => muted(seat.fate, 15.0),
        };
        let (tint, name) = match seat.hand {
            Some(_) => (Color::WHITE, text(seat.hand_name, 17.0).bold()),
            None => (cards::DIMMED, muted(seat.hand_name, 15.0)),
        };
        let about = (column(0.0).align(AlignItems::Start).with(name)).with(muted(seat.paid, 15.0));
        let fan = cards::fan(scene, seat.hand, if is_crowded { 40.0 } else { 45.0 }, tint);
        (
            fate,
            row(10.0).with(fan.id(format!("shown-{index}"))).with(about),
        )
    };
    Some(HandResult {
        headline: account.headline,
        seats: account.seats.into_iter().enumerate().map(seat).collect(),
        account: muted(account.ending, 16.0),
        width: if is_crowded { 1220.0 } else { 1000.0 },
    })
}
