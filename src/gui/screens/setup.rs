//! The choices before a table opens.

use bevy::prelude::*;
use presentation::say;
use room::Name;
use rules::{Level, Named};

use super::page::page;
use super::scene::Scene;
use super::{game_choice, house_rules};
use crate::gui::action::{Command, Field, Screen, Setting, StartMode};
use crate::gui::kit::{Hotkey, row, text, theme};
use crate::gui::widgets::{Button, El, Tone, choice, heading, labelled, panel, switch, text_field};

const WIDTH: f32 = 960.0;

pub(super) fn host(scene: &Scene) -> El {
    let own = (scene.person.name.as_str(), Name::MOST);
    let label = say!(scene, "setup-name");
    let name = text_field(
        scene,
        "table-name",
        Field::TableName,
        label.clone(),
        own,
        340.0,
    );
    let last = (
        scene
            .prefs
            .settings
            .circle
            .as_ref()
            .map_or("", Name::as_str),
        Name::MOST,
    );
    let circle = text_field(
        scene,
        "circle-name",
        Field::Circle,
        say!(scene, "setup-circle"),
        last,
        340.0,
    );
    let why = text(say!(scene, "setup-circle-why"), 16.0).colour(theme::MUTED);
    let circle = row(14.0).with(circle).with(why.wrap(310.0, Justify::Left));
    let locked = scene.settings.table.code;
    let code = switch(
        scene,
        "code",
        say!(scene, "setup-code"),
        locked,
        Command::Set(Setting::Code(!locked)),
    );
    let form = panel("setup", WIDTH)
        .with(labelled(label, row(14.0).with(name).with(code)))
        .with(labelled(say!(scene, "circle"), circle));
    finish(scene, form, "host", Command::Start(StartMode::Host))
}

pub(super) fn solo(scene: &Scene) -> El {
    finish(
        scene,
        panel("setup", WIDTH),
        "solo",
        Command::Start(StartMode::Solo),
    )
}

fn finish(scene: &Scene, form: El, kind: &str, start: Command) -> El {
    let options = scene.settings.table;
    let hands = numbers(scene, "hands", [1, 4, 8, 16], options.hands, Setting::Hands);
    let clock = numbers(scene, "clock", [15, 30, 60], options.clock, Setting::Clock);
    let levels = Level::ALL.map(|level| {
        let id = format!("level-{}", level.name());
        let command = Some(Command::Set(Setting::Level(level)));
        (id.clone(), say!(scene, id), level == options.level, command)
    });
    let start = Button::new("start", say!(scene, format!("setup-start-{kind}")), start);
    let mut note = say!(scene, format!("setup-note-{kind}"));
    if scene.session.unfinished.is_some() {
        note = format!("{note}\n{}", say!(scene, "setup-replaces"));
    }
    let note = text(note, 17.0).colour(theme::MUTED);
    let form = form
        .style(|node| node.row_gap = px(12))
        .with(labelled(
            say!(scene, "setup-game"),
            game_choice::game_and_seats(scene),
        ))
        .with(labelled(
            say!(scene, "table-rules"),
            house_rules::presets(scene),
        ))
        .with(labelled(say!(scene, "setup-hands"), hands))
        .with(labelled(say!(scene, "setup-clock"), clock))
        .with(labelled(
            say!(scene, format!("setup-level-{kind}")),
            choice(scene, levels),
        ))
        .with(
            row(0.0)
                .pad(0.0, 4.0)
                .with(note.wrap(740.0, Justify::Center)),
        )
        .with(
            start
                .tone(Tone::Gold)
                .size(280.0, 58.0)
                .draw(scene)
                .hotkey(Hotkey::Enter),
        )
        .with(heading(say!(scene, format!("title-{kind}")), theme::RIBBON));
    page(scene, Command::Go(Screen::Title), form)
}

/// The usual values, and 0 for "none". A value from an edited settings file takes the nearest's place.
fn numbers<const N: usize>(
    scene: &Scene,
    name: &str,
    mut usual: [u16; N],
    chosen: u16,
    set: fn(u16) -> Setting,
) -> El {
    if let Some(nearest) = usual
        .iter_mut()
        .min_by_key(|it| it.abs_diff(chosen))
        .filter(|_| chosen > 0)
    {
        *nearest = chosen;
    }
    let option = |number: u16| {
        let label = say!(scene, format!("choice-{name}"), number = number);
        (
            format!("{name}-{number}"),
            label,
            number == chosen,
            Some(Command::Set(set(number))),
        )
    };
    choice(scene, usual.into_iter().chain([0]).map(option))
}
