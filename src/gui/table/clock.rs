use accesskit::Role;
use presentation::say;
use rules::Seat;

use super::scene::TableScene;
use crate::gui::kit::{row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{El, tag};

/// The clock turns red and ticks for these.
pub(crate) const LAST_SECONDS: u64 = 5;

/// Shows that the table waits for another's `seat`, with or without a clock.
pub(crate) fn waiting(scene: &TableScene, table: &TableState, seat: Seat) -> El {
    let key = match table.waits_for_absent(seat) {
        true if table.view.place(seat).is_some_and(|place| place.left) => "seat-left",
        true => "waiting-for-absent",
        false => "thinking",
    };
    clock(scene, table)
        .unwrap_or_else(|| tag(say!(scene, key), 19.0, theme::PALE_GOLD, theme::shade(0.62)))
}

/// The time left for the turn; nothing at a table without a clock.
pub(crate) fn clock(scene: &TableScene, table: &TableState) -> Option<El> {
    let (left, whole) = (table.turn_left()?, u64::from(table.view.setup.clock?.get()));
    let seconds = match table.clock_stopped().is_some() {
        true => left.as_secs_f32().ceil() as u64,
        false => scene.count_down(left),
    };
    // The host allows a little more after a deal.
    let seconds = seconds.min(whole);
    let urgent = seconds <= LAST_SECONDS;
    let colour = if urgent { theme::ALARM } else { theme::GOLD };
    let dial = (row(0.0).cover().pill().border(5.0, theme::sheen(0.1)))
        .dial(seconds as f32 / whole as f32, colour);
    let size = if seconds < 100 { 25.0 } else { 16.0 };
    Some(
        (row(0.0).id("clock").size(62.0, 62.0).pill())
            .fill(if urgent {
                theme::RED
            } else {
                theme::shade(0.8)
            })
            .with(dial)
            .with(text(seconds.to_string(), size).bold())
            .speaks(Role::Timer, say!(scene, "clock-left", seconds = seconds)),
    )
}
