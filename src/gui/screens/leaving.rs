//! The question before leaving a match, or closing the window on it.

use presentation::say;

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
