//! Strangers who ask the host to let them in. A knock has no key and shuts out nothing, so the host
//! can play on and answer when there is time.

use accesskit::Role;
use art::Picture;
use bevy::prelude::*;
use presentation::say;
use room::{Intent, Key, Visitor};

use crate::gui::action::Command;
use crate::gui::kit::{Entrance, column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Tone, Ui, portrait};

/// The first to knock, in place of the table's caption, where no game has a card or a button.
pub(super) fn in_corner(ui: &Ui, table: &TableState) -> Option<El> {
    Some(first(ui, table, 56.0)?.pin(6.0, 5.0).width(420.0))
}

pub(super) fn in_lobby(ui: &Ui, table: &TableState) -> Option<El> {
    Some(first(ui, table, 78.0)?.width(680.0))
}

fn first(ui: &Ui, table: &TableState, height: f32) -> Option<El> {
    let (Visitor { key, person }, others) = table.view.knocking.split_first()?;
    let (name, asks) = (
        &person.name.shown(),
        say!(ui, "knock", others = others.len()),
    );
    let size = (height * 0.27).round();
    let words = (column(0.0).grow().align(AlignItems::Start))
        .style(|node| (node.min_width, node.overflow) = (px(0), Overflow::clip()))
        .with(text(name, size).bold())
        .with(text(&asks, size - 1.0).colour(theme::PALE_GOLD));
    let buttons = answers(ui, *key, "").map(|button| {
        let button = button.size(0.0, (height * 0.64).round());
        button.lettering(size).draw(ui)
    });
    Some(
        (row(6.0)
            .height(height)
            .pad(height / 8.0, 0.0)
            .pill()
            .solid())
        .shaded(theme::LACQUER)
        .border(2.0, theme::GOLD)
        .glow(theme::GOLD.with_alpha(0.3), 4.0)
        .enters(Entrance::Pop)
        .with(portrait(
            Picture::Avatar(person.avatar.0),
            height * 0.7,
            theme::GOLD,
        ))
        .with(words)
        // New buttons for each stranger, so that a double click answers only one.
        .with(row(6.0).id(format!("answer-{key:?}")).with_all(buttons))
        .speaks(Role::Alert, format!("{name} {asks}"))
        .id("knock"),
    )
}

pub(super) fn answers(ui: &Ui, key: Key, id_suffix: &str) -> [Button; 2] {
    let answer = |id: &str, yes| {
        let command = Command::Ask(Intent::LetIn(key, yes));
        Button::new(format!("{id}{id_suffix}"), say!(ui, id), command)
    };
    [
        answer("keep-out", false),
        answer("let-in", true).tone(Tone::Gold),
    ]
}
