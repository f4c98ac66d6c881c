//! A finished hand: who took the pot, and the cards that this viewer may see.

use bevy::prelude::*;
use rules::Seat;
use zhajinhua::{Phase, Player, Standing, View};

use super::{cards, face_off, words};
use crate::gui::games::Reckoning;
use crate::gui::kit::{El, column, row, text, theme};
use crate::gui::link::Table;
use crate::gui::scene::Scene;
use crate::gui::widgets::tag;
use crate::gui::words::say;

/// For the pot to reach the winner.
const RAKING: f32 = 0.8;

pub(super) fn reckoning(scene: &Scene, table: &Table, view: &View) -> Option<Reckoning> {
    let (record, winners) = (view.record(), view.winners());
    let is_crowded = view.seats() > 4;
    let seat = |(seat, &player): (Seat, &Player)| -> (El, El) {
        let role = match player.standing {
            _ if winners.contains(&seat) => {
                tag(say!(scene, "zjh-winner"), 14.0, theme::INK, theme::GOLD)
            }
            Standing::Live => text(say!(scene, "zjh-outshown"), 15.0).colour(theme::MUTED),
            _ => text(words::state(scene, player), 15.0).colour(theme::MUTED),
        };
        let hand = view.hand_of(seat);
        let (tint, name) = match hand {
            Some(hand) => (
                Color::WHITE,
                text(words::category(scene, hand.category()), 17.0).bold(),
            ),
            None => (
                cards::DIMMED,
                text(say!(scene, "zjh-not-shown"), 15.0).colour(theme::MUTED),
            ),
        };
        let paid = text(say!(scene, "zjh-paid", paid = player.paid), 15.0).colour(theme::MUTED);
        let about = column(0.0).align(AlignItems::Start).with(name).with(paid);
        let fan = cards::fan(scene, hand, if is_crowded { 40.0 } else { 45.0 }, tint);
        (
            role,
            row(10.0).with(fan.id(format!("shown-{seat}"))).with(about),
        )
    };
    let ended_in_a_face_off = view.steps().last()?.face_off().is_some();
    let how = match record.phase() {
        Phase::Showdown => "zjh-by-showdown",
        _ if ended_in_a_face_off => "zjh-by-comparing",
        _ => "zjh-by-folding",
    };
    let players = Seat::all(view.seats()).zip(record.players());
    Some(Reckoning {
        headline: words::outcome(scene, table, view)?,
        seats: players.map(seat).collect(),
        account: text(say!(scene, how, round = record.round()), 16.0).colour(theme::MUTED),
        caution: Some(say!(scene, "zjh-caution")),
        width: if is_crowded { 1220.0 } else { 1000.0 },
        pause: RAKING
            + if ended_in_a_face_off {
                face_off::SECONDS
            } else {
                0.6
            },
    })
}
