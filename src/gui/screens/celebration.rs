//! What a board wears for a win, a loss and the end of a match.

use std::time::Instant;

use art::Picture;
use bevy::prelude::*;
use rules::Seed;

use crate::gui::kit::{picture, row, theme};
use crate::gui::widgets::{El, Ui};

const PIECES: usize = 70;
const SECONDS: f32 = 2.4;

/// On both sides of a board's heading.
pub(super) fn flanking(shown: Picture) -> El {
    let side = |turn: f32| picture(shown, 84.0).turned(turn);
    (row(330.0).pin(0.0, -46.0).style(|node| node.right = px(0))).with_all([-0.2, 0.2].map(side))
}

/// It falls once, from `start`. With less motion there is none.
pub(super) fn confetti(ui: &Ui, start: Instant) -> Option<El> {
    let (t, size, mut dice) = (
        ui.progress(start, SECONDS)?,
        ui.size(),
        Seed::numbered(8).dice(),
    );
    let colours = [
        theme::GOLD,
        theme::ALARM,
        theme::JADE,
        theme::SKY,
        theme::PAPER,
    ];
    let piece = |number: usize| {
        let [across, lag, spin] = [(); 3].map(|()| dice.below(1000) as f32 / 1000.0);
        let fall = t * 1.7 - lag * 0.7;
        let sway = (fall * 9.0 + spin * 6.0).sin();
        (row(0.0)
            .pin(across * size.x, -20.0)
            .size(9.0, 16.0)
            .fill(colours[number % colours.len()]))
        .shifted(Vec2::new(sway * 26.0, fall * (size.y + 200.0)))
        .turned(fall * 14.0 * (spin - 0.5))
    };
    Some(
        row(0.0)
            .id("effect")
            .cover()
            .with_all((0..PIECES).map(piece)),
    )
}
