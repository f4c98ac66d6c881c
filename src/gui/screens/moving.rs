//! Moving to a new computer: one file out and in, and which of this computer's players to be.

use std::path::PathBuf;

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::say;
use room::Person;

use super::scene::Scene;
use crate::gui::action::{Command, Field, MoveCommand};
use crate::gui::kit::{Hotkey, column, row, text, theme};
use crate::gui::widgets::{
    Button, El, Tone, choice, dialog, icon, paged, panel, short_table_name, text_field,
};

const HALF: f32 = 540.0;
const WORDS: f32 = HALF - 48.0;

pub(super) fn moving(scene: &Scene) -> El {
    let working = say!(scene, "move-working");
    let working = scene.moving.is_working.then(|| {
        (text(&working, 17.0).colour(theme::PALE_GOLD)).speaks(Role::Status, working.clone())
    });
    let halves = (row(16.0).align(AlignItems::Stretch))
        .with(moving_out(scene))
        .with(moving_in(scene));
    let board = panel("move-board", 2.0 * HALF + 84.0)
        .with(halves)
        .with(players(scene))
        .with(row(0.0).height(26.0).with(working));
    dialog(scene, say!(scene, "move"), board)
}

fn offer(scene: &Scene, command: MoveCommand) -> Option<Command> {
    (!scene.moving.is_working).then_some(Command::Move(command))
}

fn half(title: String, why: String) -> El {
    (column(14.0).width(HALF).pad(20.0, 20.0).round(12.0))
        .fill(theme::shade(0.45))
        .justify(JustifyContent::Start)
        .with(text(title, 22.0).bold().colour(theme::GOLD))
        .with(text(why, 18.0).wrap(WORDS, Justify::Center))
}

fn moving_out(scene: &Scene) -> El {
    let secret = text(say!(scene, "move-secret"), 17.0).colour(theme::ALARM);
    let secret = (row(10.0).with(icon(Icon::Lock, 26.0).colour(theme::ALARM)))
        .with(secret.wrap(WORDS - 60.0, Justify::Left));
    let save = Button::new(
        "move-out",
        say!(scene, "move-out"),
        offer(scene, MoveCommand::Out),
    );
    half(say!(scene, "move-out-title"), say!(scene, "move-out-why"))
        .with(secret)
        .with(save.tone(Tone::Gold).icon(Icon::Share).draw(scene))
}

fn moving_in(scene: &Scene) -> El {
    let label = say!(scene, "move-path");
    let field = text_field(scene, "move-path", Field::MoveFile, label, "", WORDS);
    let typed = typed_path(scene.forms.typed(Field::MoveFile));
    let import = typed.and_then(|file| offer(scene, MoveCommand::In(file)));
    let import = Button::new("move-in", say!(scene, "move-in"), import).tone(Tone::Green);
    let found = scene.moving.found.as_ref().and_then(|file| {
        let name = room::TableName::shortened(&file.file_name()?.to_string_lossy())?;
        let label = say!(scene, "move-in-found", file = short_table_name(&name, 16));
        let command = offer(scene, MoveCommand::In(file.clone()));
        Some(Button::new("move-in-found", label, command).draw(scene))
    });
    half(say!(scene, "move-in-title"), say!(scene, "move-in-why"))
        .with(field)
        .with(import.draw(scene).hotkey(Hotkey::Enter))
        .with(found)
}

/// A file manager copies a path in quotes, and people write their home folder as `~`.
fn typed_path(typed: &str) -> Option<PathBuf> {
    let path = PathBuf::from(typed.trim().trim_matches(['"', '\'', '“', '”']));
    match path.strip_prefix("~") {
        Ok(rest) => Some(std::env::home_dir()?.join(rest)),
        Err(_) => (!path.as_os_str().is_empty()).then_some(path),
    }
}

fn players(scene: &Scene) -> Option<El> {
    let all = &scene.moving.players;
    let (shown, pager) = paged(scene, all.iter().collect(), 3, scene.page);
    let option = |(number, person): &(u32, Person)| {
        let is_held = *number == scene.prefs.profile.number();
        let person = if is_held { &scene.prefs.person } else { person };
        let command = offer(scene, MoveCommand::PlayAs(*number));
        (
            format!("player-{number}"),
            person.name.shown(),
            is_held,
            command,
        )
    };
    let label = text(say!(scene, "move-players"), 19.0).colour(theme::MUTED);
    let line = (row(16.0).with(label)).with(choice(scene, shown.into_iter().map(option)));
    (all.len() > 1).then(|| column(10.0).with(line).with(pager))
}
