//! The chips, from the players to the pot and on to the winner, and the figures under them.

use std::f32::consts::TAU;
use std::time::Duration;

use accesskit::Role;
use art::{Chip, Picture};
use bevy::prelude::*;
use presentation::say;
use presentation::zhajinhua::{chips_for, names};
use rules::Seat;
use zhajinhua_rules::{ANTE, LAST_ROUND, View};

use super::comparison;
use super::effects::Effects;
use super::layout::{self, SeatArea};
use crate::gui::kit::{Entrance, column, picture, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::TableScene;
use crate::gui::widgets::El;

const CHIP: f32 = 42.0;
/// Older chips would be covered anyway.
const MOST_CHIPS: usize = 60;
const CHIP_INTERVAL: Duration = Duration::from_millis(50);
/// For the last bet to land.
const BEFORE_PAYOUT: f32 = 0.4;

/// Whether the hand is over, and its last bet or comparison has been shown.
pub(super) fn is_paid_out(scene: &TableScene, view: &View) -> bool {
    let stepped = scene.state::<Effects>().stepped;
    view.record().is_over()
        && comparison::running(scene, view).is_none()
        && stepped.is_none_or(|at| !scene.within(at, BEFORE_PAYOUT))
}

pub(super) fn chips(scene: &TableScene, table: &TableState, view: &View) -> El {
    let antes = Seat::all(view.seats()).map(|seat| (seat, ANTE));
    let bets = antes.chain(view.steps().iter().map(|step| (step.seat, step.paid)));
    let all: Vec<_> = bets
        .flat_map(|(seat, paid)| (0..).zip(chips_for(paid)).map(move |chip| (seat, chip)))
        .collect();
    let winners = match is_paid_out(scene, view) {
        true => view.winners(),
        false => Vec::new(),
    };
    let around = |centre| Rect::from_center_size(centre, Vec2::splat(CHIP));
    let face = |seat| around(SeatArea::of(scene, table, seat).position.face.center());
    let pot = layout::pot(scene.size());
    let lying = |(number, &(seat, (order, chip))): (usize, &(Seat, (u32, Chip)))| {
        // The golden angle spreads them evenly, outwards as the heap grows.
        let (turn, out) = (number as f32 * 0.382 * TAU, (number % 24) as f32 / 23.0);
        let reach = (pot.half_size() - CHIP / 2.0) * Vec2::new(out.sqrt(), out.powf(0.2));
        let home = match winners.get(number % winners.len().max(1)) {
            Some(&winner) => face(winner),
            None => around((pot.center() + Vec2::from_angle(turn) * reach).round()),
        };
        (row(0.0).id(format!("chip-{number}")).glides(home))
            .with(picture(Picture::Chip(chip), CHIP).turned(0.5 * turn.sin()))
            .enters(Entrance::From {
                rect: face(seat),
                delay: CHIP_INTERVAL * order,
            })
    };
    let buried = all.len().saturating_sub(MOST_CHIPS);
    (row(0.0).cover()).with_all(all.iter().enumerate().skip(buried).map(lying))
}

pub(super) fn figures(scene: &TableScene, table: &TableState, view: &View) -> El {
    let record = view.record();
    let figure = |id: &str, value: String, size: f32| {
        let label = say!(scene, format!("zjh-{id}"));
        let spoken = format!("{label} {value}");
        (column(0.0).id(id).style(|node| node.min_width = px(70)))
            .with(text(label, 14.0).colour(theme::PALE_GOLD))
            .with(
                row(0.0)
                    .height(37.0)
                    .with(text(value, size).bold().colour(theme::GOLD)),
            )
            .speaks(Role::Group, spoken)
    };
    let plate = row(18.0).height(62.0).pad(18.0, 0.0).plate();
    let plate = match names::outcome(scene, &table.view, view).filter(|_| is_paid_out(scene, view))
    {
        Some(outcome) => {
            let words = text(&outcome, 19.0).bold().colour(theme::GOLD);
            (plate.id("outcome").enters(Entrance::Pop))
                .with(words.wrap(340.0, Justify::Center))
                .speaks(Role::Status, outcome)
        }
        None => plate
            .with(figure("stake", record.stake().to_string(), 21.0))
            .with(figure("pot", record.pot().to_string(), 30.0))
            .with(figure(
                "round",
                format!("{} / {LAST_ROUND}", record.round()),
                21.0,
            )),
    };
    row(0.0).at(layout::figures(scene.size())).with(plate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chips_of_a_bet_add_up_to_it() {
        for points in 0..=40 {
            let values = chips_for(points)
                .into_iter()
                .map(|chip| u32::from(chip.value()));
            assert_eq!(values.sum::<u32>(), points);
        }
        assert_eq!(chips_for(18), [Chip::Ten, Chip::Five, Chip::Two, Chip::One]);
    }
}
