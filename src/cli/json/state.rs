//! The `state` line.

use std::num::NonZeroU16;

use games::TurnFlags;
use room::{Name, TableView};
use rules::{Named, Seat};
use serde::Serialize;

use super::game::GameState;
use super::people::People;
use super::phase::Phase;

/// All of the line but its clock, so that equal states need not be printed twice.
#[derive(PartialEq, Serialize)]
pub(crate) struct State {
    game: &'static str,
    rules: String,
    circle: Option<Circle>,
    hand_no: u32,
    deal_no: u32,
    decision: u64,
    phase: Phase,
    seat: Option<Seat>,
    /// 0 is open-ended.
    match_hands: u16,
    /// Seconds a turn; 0 is no clock.
    clock: u16,
    rotation: bool,
    #[serde(flatten)]
    people: People,
    stalled: bool,
    standstill: Option<&'static str>,
    abandoned: u32,
    late: Vec<Seat>,
    #[serde(flatten)]
    of_game: GameState,
}

#[derive(PartialEq, Serialize)]
struct Circle {
    name: Name,
    table: u32,
}

impl State {
    pub(crate) fn of(view: &TableView, flags: TurnFlags, decision: u64) -> State {
        State {
            game: view.setup.rules.game(),
            rules: view.setup.rules.to_string(),
            circle: view.circle.as_ref().map(|it| Circle {
                name: it.circle.name.clone(),
                table: it.number,
            }),
            hand_no: view.hand_no,
            deal_no: view.deal_no,
            decision,
            phase: Phase::of(view),
            seat: view.you,
            match_hands: view.setup.hands.map_or(0, NonZeroU16::get),
            clock: view.setup.clock.map_or(0, NonZeroU16::get),
            rotation: view.setup.rotation,
            people: People::of(view),
            stalled: view.standstill.is_some(),
            standstill: view.standstill.as_ref().map(Named::name),
            abandoned: view.abandoned,
            late: view.late.clone(),
            of_game: GameState::of(view, flags),
        }
    }
}
