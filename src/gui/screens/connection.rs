//! Getting to a table, and whatever keeps the player from it.

use art::Icon;
use bevy::prelude::*;
use peer::Ending;
use presentation::say;

use super::holdup::holdup;
use super::scene::Scene;
use crate::gui::action::{Command, Field, StartMode};
use crate::gui::kit::{Hotkey, TYPE_HERE, row, text, theme};
use crate::gui::widgets::{Button, El, Tone, heading, icon, panel, scrim, text_field};

pub(super) fn connection(scene: &Scene) -> Option<El> {
    let board = match (&scene.session.connection, &scene.session.turned_away) {
        (None, Some((_, why))) => code(scene, *why == Ending::WrongCode),
        (None, None) => return None,
        (Some(connection), _) if connection.knocking => knocking(scene),
        (Some(connection), _) if let Some(board) = holdup(scene, connection) => board,
        (Some(connection), _) if connection.table.is_some() => return None,
        (Some(_), _) => (panel("connecting", 420.0))
            .with(text(say!(scene, "connecting"), 22.0))
            .with(cancel(scene)),
    };
    Some(scrim("connection").with(board))
}

fn cancel(scene: &Scene) -> El {
    let cancel = Button::new("cancel", say!(scene, "cancel"), Command::Cancel).tone(Tone::Blue);
    cancel.draw(scene).hotkey(Hotkey::Escape)
}

fn knocking(scene: &Scene) -> El {
    let words = text(say!(scene, "knocking-text"), 20.0).wrap(520.0, Justify::Center);
    panel("knocking", 600.0)
        .with(icon(Icon::Join, 48.0).colour(theme::GOLD))
        .with(words)
        .with(cancel(scene))
        .with(heading(say!(scene, "knocking"), theme::RIBBON))
}

fn code(scene: &Scene, wrong: bool) -> El {
    let id = format!("{TYPE_HERE}code");
    let field = text_field(
        scene,
        &id,
        Field::Code,
        say!(scene, "code-digits"),
        "",
        260.0,
    );
    let (key, colour) = if wrong {
        ("ended-wrong_code", theme::ALARM)
    } else {
        ("code-ask", theme::PAPER)
    };
    let join = Button::new(
        "join-code",
        say!(scene, "tables-join"),
        Command::Start(StartMode::TypedCode),
    );
    panel("code", 560.0)
        .with(
            text(say!(scene, key), 20.0)
                .colour(colour)
                .wrap(480.0, Justify::Center),
        )
        .with(field)
        .with(
            row(16.0)
                .with(cancel(scene))
                .with(join.tone(Tone::Gold).draw(scene).hotkey(Hotkey::Enter)),
        )
        .with(heading(say!(scene, "code"), theme::RIBBON))
}
