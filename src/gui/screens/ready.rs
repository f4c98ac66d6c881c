use art::Icon;
use presentation::{ready_status, say};
use room::Intent;

use crate::gui::action::Command;
use crate::gui::kit::{Hotkey, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::own_place;
use crate::gui::widgets::{Button, El, Tone, Ui, icon};

/// One click says "ready"; then it shows what is awaited. Whoever will not be dealt in is
/// told so instead.
pub(super) fn ready_button(ui: &Ui, table: &TableState, id: &str) -> Option<El> {
    own_place(ui, table).or_else(|| {
        let button = match table.own_place()?.ready {
            true => Button::new(id, ready_status(ui, &table.view), None),
            false => Button::new(id, say!(ui, id), Command::Ask(Intent::Ready)),
        };
        let button = button.tone(Tone::Gold).size(260.0, 54.0);
        Some(button.draw(ui).hotkey(Hotkey::Enter))
    })
}

pub(super) fn ready_mark(ui: &Ui) -> El {
    row(2.0)
        .with(icon(Icon::Check, 18.0).colour(theme::JADE))
        .with(text(say!(ui, "seat-ready"), 15.0).colour(theme::JADE))
}
