//! What stands in the buttons' place while the player's move is on its way.

use accesskit::Role;
use presentation::{action_name, say};

use crate::gui::kit::theme;
use crate::gui::state::TableState;
use crate::gui::widgets::{El, Ui, tag};

/// Seconds. Most moves are on the table sooner, and the buttons would only flicker.
const USUAL_WAY: f32 = 0.15;

pub(crate) fn sent_move(ui: &Ui, table: &TableState) -> Option<El> {
    let sent = table.sent.filter(|it| !ui.within(it.at, USUAL_WAY))?;
    let words = say!(ui, "chosen", action = action_name(ui, sent.action));
    let plate = tag(words.clone(), 20.0, theme::PALE_GOLD, theme::shade(0.62));
    Some(plate.speaks(Role::Status, words).id("sent"))
}
