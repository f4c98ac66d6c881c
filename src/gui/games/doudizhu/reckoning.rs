//! A finished hand: who won, what everybody had left, and how the stake was built.

use accesskit::Role;
use bevy::prelude::*;
use doudizhu::{Factor, SEATS, Stake, View};
use rules::Seat;
use store::Sort;

use super::faces::{fan, held, played};
use super::{moment, players, words};
use crate::gui::games::Reckoning;
use crate::gui::kit::{El, column, picture, row, text, theme};
use crate::gui::scene::Scene;
use crate::gui::widgets::tag;
use crate::gui::words::say;

pub(super) fn reckoning(scene: &Scene, view: &View) -> Option<Reckoning> {
    let (record, stake) = (view.record(), view.record().stake());
    let (winner, last) = (record.winner()?, record.turns().last()?.laid?);
    let seat = |seat: Seat| {
        let badge = players::badge(scene, record, seat)?;
        let role = (row(4.0).with(badge.hat.map(|hat| picture(hat, 24.0))))
            .with(text(badge.title, 16.0).colour(theme::PALE_GOLD))
            .with(
                (record.landlord() != Some(seat))
                    .then(|| own_factors(scene, stake, seat))
                    .flatten(),
            );
        let (cards, shown) = match seat == winner {
            true => (last.cards, played(last, record.wild())),
            false => (
                view.hand_of(seat)?,
                held(view.hand_of(seat)?, Sort::Rank, record.wild()),
            ),
        };
        // The winner's row shows the last play; the mark gives way to a very long one.
        let out = (seat == winner && cards.len() <= 14)
            .then(|| tag(say!(scene, "went-out"), 15.0, theme::INK, theme::GOLD));
        let cards = fan(&shown, 42.0, 23.0).speaks(Role::Group, words::ranks(scene, cards));
        Some((role, row(10.0).with(cards).with(out)))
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
        account: sum(scene, &stake.factors(), stake.points()),
        caution: None,
        width: 1000.0,
        pause: if moment::effect(record).is_some() {
            1.6
        } else {
            0.9
        },
    })
}

/// What multiplies this peasant's stake alone.
fn own_factors(scene: &Scene, stake: Stake, peasant: Seat) -> Option<El> {
    let own = stake.factors_of(peasant).split_off(stake.factors().len());
    let times: i64 = own.iter().map(|(_, value)| value).product();
    let words = format!("{} ×{times}", words::factor(scene, own.last()?.0));
    Some(tag(words, 14.0, theme::PAPER, theme::RED))
}

/// Bid × bombs × rocket × spring = stake.
pub(super) fn sum(scene: &Scene, factors: &[(Factor, i64)], points: i64) -> El {
    let term = |label: String, value: i64| {
        (column(0.0)
            .pad(12.0, 4.0)
            .round(10.0)
            .fill(theme::shade(0.45)))
        .with(text(value.to_string(), 24.0).bold().colour(theme::GOLD))
        .with(text(label, 15.0).colour(theme::MUTED))
    };
    let sign = |sign| text(sign, 20.0).colour(theme::MUTED);
    let terms = factors
        .iter()
        .flat_map(|&(factor, value)| [sign("×"), term(words::factor(scene, factor), value)]);
    let capped = points < factors.iter().map(|(_, value)| value).product();
    (row(6.0).id("stake").with_all(terms.skip(1)))
        .with(sign(if capped { "→" } else { "=" }))
        .with(term(
            say!(scene, if capped { "stake-capped" } else { "stake-each" }),
            points,
        ))
}
