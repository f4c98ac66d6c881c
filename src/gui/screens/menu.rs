use art::Icon;
use presentation::say;
use room::Intent;

use super::phones::invite_button;
use super::scene::Scene;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::two_columns;
use crate::gui::state::{TableMode, TableState};
use crate::gui::table::seat_choice;
use crate::gui::widgets::{Button, El, dialog, panel};

pub(super) fn menu(scene: &Scene, table: &TableState) -> El {
    let under_way = table.is_under_way();
    let ask = |intent| {
        (under_way && table.view.me.is_some() && table.view.vote.is_none())
            .then_some(Command::Ask(intent))
    };
    let is_match = matches!(table.mode, TableMode::Match);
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
        (
            "dissolve",
            Icon::Close,
            ask(Intent::Dissolve).and(open(Panel::ConfirmDissolve)),
        ),
        (
            "leave",
            Icon::Back,
            if table.leaving().is_some() {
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
        Button::new(id, say!(scene, key), command).icon(icon)
    });
    let people = Button::new("people", say!(scene, "people"), open(Panel::People));
    let seating = [
        people.icon(Icon::Join),
        seat_choice(scene, table).icon(Icon::Raise),
    ];
    let seating = seating.into_iter().filter(|_| is_match);
    let ledger = table.view.circle.as_ref().map(|it| {
        Button::new(
            "ledger",
            say!(scene, "ledger"),
            open(Panel::Ledger(it.circle.id)),
        )
        .icon(Icon::Flag)
    });
    let buttons = seating
        .chain(ledger)
        .chain(invite_button(scene, table))
        .chain(entries)
        .map(|it| it.size(320.0, 52.0).draw(scene));
    let list = two_columns(12.0).pad(0.0, 6.0).with_all(buttons);
    dialog(
        scene,
        say!(scene, "menu"),
        panel("menu-board", 740.0).with(list),
    )
}
