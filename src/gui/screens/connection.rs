//! Getting to a table, and getting back to it.

use art::Icon;
use bevy::prelude::*;
use peer::Ending;
use presentation::say;

use super::scene::Scene;
use crate::gui::action::{Command, Field, Panel, StartMode};
use crate::gui::kit::{Hotkey, TYPE_HERE, row, text, theme};
use crate::gui::state::{Seeking, TableState};
use crate::gui::widgets::{Button, El, Tone, heading, icon, panel, scrim, text_field};

/// Seconds for which the game is left to mend a lost connection by itself.
const PATIENCE: f32 = 10.0;

pub(super) fn connection(scene: &Scene) -> Option<El> {
    let board = match (&scene.session.connection, &scene.session.turned_away) {
        (None, Some((_, why))) => code(scene, *why == Ending::WrongCode),
        (None, None) => return None,
        (Some(connection), _) if connection.knocking => knocking(scene),
        (Some(connection), _) => match (connection.seeking, &connection.table) {
            (Some(seeking), _) => self::seeking(scene, seeking),
            (None, Some(table)) if table.view.standstill.is_some() => {
                stalled(scene, table.is_host())
            }
            (None, Some(_)) => return None,
            (None, None) => (panel("connecting", 420.0))
                .with(text(say!(scene, "connecting"), 22.0))
                .with(cancel(scene)),
        },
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
        ("", 12),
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

fn seeking(scene: &Scene, seeking: Seeking) -> El {
    let words = say!(
        scene,
        "seeking-text",
        found = seeking.found,
        needed = seeking.needed
    );
    waiting(
        scene,
        "seeking",
        words,
        !scene.within(seeking.since, PATIENCE),
    )
}

fn stalled(scene: &Scene, hosting: bool) -> El {
    waiting(scene, "stalled", say!(scene, "stalled-text"), hosting)
}

fn waiting(scene: &Scene, key: &str, words: String, may_go_on: bool) -> El {
    let leave = Button::new("leave", say!(scene, "leave"), Command::Leave).tone(Tone::Blue);
    let go_on = Button::new("go-on", say!(scene, "go-on"), Command::GoOn).tone(Tone::Red);
    // Those who are missing may be back on other computers.
    let people = Button::new(
        "people",
        say!(scene, "people"),
        Command::Open(Panel::People),
    );
    let is_host = scene.session.table().is_some_and(TableState::is_host);
    let warning = text(say!(scene, "go-on-warning"), 17.0).colour(theme::MUTED);
    panel(key, 720.0)
        .with(icon(Icon::Away, 48.0).colour(theme::GOLD))
        .with(text(words, 20.0).wrap(640.0, Justify::Center))
        .with(may_go_on.then(|| warning.wrap(640.0, Justify::Center)))
        .with(
            row(16.0)
                .with(leave.draw(scene))
                .with(is_host.then(|| people.tone(Tone::Green).draw(scene)))
                .with(may_go_on.then(|| go_on.draw(scene))),
        )
        .with(heading(say!(scene, key), theme::RIBBON))
}
