use presentation::say;
use room::Intent;

use crate::gui::action::Command;
use crate::gui::kit::Hotkey;
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Tone, Ui};

/// One click says "ready"; then it shows that the others are not.
pub(super) fn ready_button(ui: &Ui, table: &TableState, id: &str) -> Option<El> {
    let button = match table.own_place()?.ready {
        true => Button::new(id, say!(ui, "result-waiting"), None),
        false => Button::new(id, say!(ui, id), Command::Ask(Intent::Ready)),
    };
    Some(
        button
            .tone(Tone::Gold)
            .size(260.0, 54.0)
            .draw(ui)
            .hotkey(Hotkey::Enter),
    )
}
