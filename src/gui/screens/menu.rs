use art::Icon;
use bevy::prelude::*;
use presentation::say;
use room::Intent;

use super::scene::Scene;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{column, row, text};
use crate::gui::state::{TableMode, TableState};
use crate::gui::widgets::{Button, El, Tone, dialog, panel};

pub(super) fn menu(scene: &Scene, table: &TableState) -> El {
    let under_way = table.is_under_way();
    let ask = |intent| {
        (under_way && table.own_seat().is_some() && table.view.vote.is_none())
            .then_some(Command::Ask(intent))
    };
    let at_stake =
        under_way && table.own_seat().is_some() && matches!(table.mode, TableMode::Match);
    let open = |panel| Some(Command::Open(panel));
    let entries = [
        ("pause", Icon::Pause, ask(Intent::Pause(true))),
        ("standings", Icon::Sort, open(Panel::Standings)),
        (
            "table-rules",
            Icon::Host,
            open(Panel::ReadRules(table.view.setup.rules)),
        ),
        ("rules", Icon::Book, open(Panel::Rules)),
        ("keys", Icon::Keyboard, open(Panel::Keys)),
        ("settings", Icon::Settings, open(Panel::Settings)),
        ("dissolve", Icon::Close, ask(Intent::Dissolve)),
        (
            "leave",
            Icon::Back,
            if at_stake {
                open(Panel::ConfirmLeave)
            } else {
                Some(Command::Leave)
            },
        ),
    ];
    let entries = entries.map(|(id, icon, command)| {
        let key = if id == "dissolve" && !table.has_company() {
            "dissolve-alone"
        } else {
            id
        };
        Button::new(id, say!(scene, key), command)
            .icon(icon)
            .size(340.0, 50.0)
            .draw(scene)
    });
    let list = column(10.0).pad(0.0, 6.0).with_all(entries);
    dialog(
        scene,
        say!(scene, "menu"),
        panel("menu-board", 420.0).with(list),
    )
}

pub(super) fn confirm_leave(scene: &Scene, table: &TableState) -> El {
    let warning = match (table.has_company(), table.is_host()) {
        (false, _) => "leave-alone",
        (true, true) => "leave-host",
        (true, false) => "leave-guest",
    };
    let buttons = row(16.0)
        .with(
            Button::new("stay", say!(scene, "leave-stay"), Command::Close)
                .tone(Tone::Blue)
                .draw(scene),
        )
        .with(
            Button::new("really-leave", say!(scene, "leave"), Command::Leave)
                .tone(Tone::Red)
                .draw(scene),
        );
    let board = panel("leave-board", 600.0)
        .with(
            row(0.0)
                .pad(0.0, 10.0)
                .with(text(say!(scene, warning), 20.0).wrap(500.0, Justify::Center)),
        )
        .with(buttons);
    dialog(scene, say!(scene, "leave-title"), board)
}
