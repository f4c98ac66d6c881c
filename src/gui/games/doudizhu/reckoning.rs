//! A finished hand: who won, what everybody had left, and how the stake was built.

use accesskit::Role;
use bevy::prelude::*;
use doudizhu::{SEATS, Spring, Stake, View};
use rules::Seat;
use store::Sort;

use super::cards::{as_played, fan, sorted};
use super::{moment, players, words};
use crate::gui::games::Reckoning;
use crate::gui::kit::{El, column, picture, row, text, theme};
use crate::gui::scene::Scene;
use crate::gui::widgets::tag;
use crate::gui::words::say;

pub(crate) fn reckoning(scene: &Scene, view: &View) -> Option<Reckoning> {
    let record = view.record();
    let (winner, last) = (record.winner()?, record.turns().last()?.laid?);
    let seat = |seat: Seat| {
        let badge = players::badge(scene, record, seat)?;
        let role = row(4.0)
            .with(picture(badge.hat, 24.0))
            .with(text(badge.title, 16.0).colour(theme::PALE_GOLD));
        let left = view.hand_of(seat)?;
        let cards = match seat == winner {
            true => as_played(last.cards, last.play.body()),
            false => sorted(left, Sort::Rank),
        };
        let spoken = words::ranks(scene, cards.iter().copied().collect());
        // The winner's row shows the last play; the mark gives way to a very long one.
        let out = (seat == winner && cards.len() <= 14)
            .then(|| tag(say!(scene, "went-out"), 15.0, theme::INK, theme::GOLD));
        Some((
            role,
            row(10.0)
                .with(fan(&cards, 42.0, 23.0).speaks(Role::Group, spoken))
                .with(out),
        ))
    };
    Some(Reckoning {
        headline: say!(
            scene,
            if record.landlord() == Some(winner) {
                "landlord-wins"
            } else {
                "peasants-win"
            }
        ),
        seats: Seat::all(SEATS).map(seat).collect::<Option<_>>()?,
        stake: sum(scene, record.stake()),
        pause: if moment::effect(record).is_some() {
            1.6
        } else {
            0.9
        },
    })
}

/// Bid × bombs × rocket × spring = stake.
pub(super) fn sum(scene: &Scene, stake: Stake) -> El {
    let term = |label: String, value: i64| {
        (column(0.0)
            .pad(14.0, 4.0)
            .round(10.0)
            .fill(theme::shade(0.45)))
        .with(text(value.to_string(), 24.0).bold().colour(theme::GOLD))
        .with(text(label, 15.0).colour(theme::MUTED))
    };
    let factors = [
        (stake.bombs > 0).then(|| {
            term(
                say!(scene, "stake-bombs", bombs = stake.bombs),
                Stake::BOMB.pow(stake.bombs.into()),
            )
        }),
        stake
            .rocket
            .then(|| term(say!(scene, "kind-rocket"), Stake::ROCKET)),
        stake
            .spring
            .map(|spring| term(spring_name(scene, spring), Stake::SPRING)),
    ];
    let sign = |sign| text(sign, 24.0).colour(theme::MUTED);
    (row(10.0).id("stake"))
        .with(term(say!(scene, "stake-bid"), stake.bid.points().into()))
        .with_all(
            factors
                .into_iter()
                .flatten()
                .flat_map(|factor| [sign("×"), factor]),
        )
        .with(sign("="))
        .with(term(say!(scene, "stake-each"), stake.points()))
}

pub(super) fn spring_name(scene: &Scene, spring: Spring) -> String {
    say!(
        scene,
        match spring {
            Spring::Spring => "spring",
            Spring::AntiSpring => "anti-spring",
        }
    )
}
