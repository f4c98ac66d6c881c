//! Sending somebody away, which cannot be undone and so is asked twice.

use std::fmt::Display;

use presentation::say;
use room::{Intent, Key, Stage};

use crate::gui::action::{Command, Panel};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Ui, confirmation};

/// For the host, beside anybody else.
pub(crate) fn send_away_button(
    ui: &Ui,
    table: &TableState,
    id: impl Display,
    key: Key,
) -> Option<Button> {
    let command = Command::Open(Panel::ConfirmSendAway(key));
    let button = Button::new(format!("send-away-{id}"), say!(ui, "send-away"), command);
    (table.is_host() && key != table.view.key).then_some(button)
}

/// After a restart, whoever is shut out may be the last who could open the hand.
pub(super) fn with_risk_to_hand(ui: &Ui, table: &TableState, warning: String) -> String {
    let view = &table.view;
    let has_restarted = view.players.iter().any(|it| it.awaited);
    match has_restarted && view.standstill.is_some() && view.stage == Stage::Playing {
        true => say!(ui, "locked-risk", warning = warning),
        false => warning,
    }
}

pub(crate) fn confirm_send_away(ui: &Ui, table: &TableState, key: Key) -> Option<El> {
    let view = &table.view;
    let is_seated = |it: &room::PlayerView| it.key == Some(key) && view.seat_of(it.id).is_some();
    let warning = match table.is_under_way() && view.players.iter().any(is_seated) {
        true => "send-away-player",
        false => "send-away-other",
    };
    let warning = say!(
        ui,
        warning,
        name = presentation::person_name(&table.view, key)?
    );
    let warning = with_risk_to_hand(ui, table, warning);
    let no = Button::new("cancel", say!(ui, "cancel"), Command::Close);
    let yes = Command::Ask(Intent::SendAway(key));
    let yes = Button::new("really-send-away", say!(ui, "send-away"), yes);
    let title = say!(ui, "send-away-title");
    Some(confirmation(
        ui,
        "send-away-board",
        title,
        warning,
        [no, yes],
    ))
}
