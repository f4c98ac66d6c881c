//! The question before leaving a match, ending it, or closing the window on it.

use presentation::{dissolving_keys, say};
use room::Intent;

use crate::gui::action::Command;
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Ui, confirmation};

pub(super) fn confirm_leave(ui: &Ui, table: &TableState) -> Option<El> {
    confirm(ui, table, "leave", Command::Leave)
}

pub(super) fn confirm_quit(ui: &Ui, table: &TableState) -> Option<El> {
    confirm(ui, table, "quit", Command::Quit)
}

fn confirm(ui: &Ui, table: &TableState, way: &str, command: Command) -> Option<El> {
    let warning = say!(ui, table.leaving()?.warning_key());
    let buttons = [
        Button::new("stay", say!(ui, "leave-stay"), Command::Close),
        Button::new(format!("really-{way}"), say!(ui, way), command),
    ];
    let (id, title) = (format!("{way}-board"), say!(ui, format!("{way}-title")));
    Some(confirmation(ui, &id, title, warning, buttons))
}

pub(super) fn confirm_dissolve(ui: &Ui, table: &TableState) -> El {
    let [key, question] = dissolving_keys(&table.view);
    let buttons = [
        Button::new("stay", say!(ui, "vote-no"), Command::Close),
        Button::new(
            "really-dissolve",
            say!(ui, key),
            Command::Ask(Intent::Dissolve),
        ),
    ];
    confirmation(
        ui,
        "dissolve-board",
        say!(ui, "vote"),
        say!(ui, question),
        buttons,
    )
}
