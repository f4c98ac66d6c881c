//! The choices before a table opens.

use bevy::prelude::*;
use presentation::say;
use rules::{Level, Named};

use super::page::page;
use super::scene::Scene;
use super::{circle_choice, match_form, terms_choice};
use crate::gui::action::{Command, Field, Panel, Screen, Setting, StartMode};
use crate::gui::kit::{Hotkey, row, text, theme};
use crate::gui::widgets::{Button, El, Tone, choice, heading, labelled, panel, switch, text_field};

const WIDTH: f32 = 960.0;

pub(super) fn host(scene: &Scene) -> El {
    let own = scene.person.name.as_str();
    let label = say!(scene, "setup-name");
    let name = text_field(
        scene,
        "table-name",
        Field::TableName,
        label.clone(),
        own,
        340.0,
    );
    let on = scene.settings.table.rotation;
    let flip = Command::Set(Setting::Rotation(!on));
    let rotation = switch(scene, "rotation", say!(scene, "setup-rotation"), on, flip);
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
        .with(labelled(
            say!(scene, "circle"),
            circle_choice::chosen(scene),
        ));
    let start = match circle_choice::is_ambiguous(scene) {
        true => Command::Open(Panel::Circles),
        false => Command::Start(StartMode::Host),
    };
    let start = (scene.forms.fault(Field::TableName).is_none()).then_some(start);
    let clock = terms_choice::clock(scene, scene.settings.table.clock, Setting::Clock);
    finish(scene, form, (clock, Some(rotation)), "host", start)
}

pub(super) fn solo(scene: &Scene) -> El {
    finish(
        scene,
        panel("setup", WIDTH),
        (
            terms_choice::clock(scene, scene.settings.table.solo_clock, Setting::SoloClock),
            None,
        ),
        "solo",
        Some(Command::Start(StartMode::Solo)),
    )
}

fn finish(
    scene: &Scene,
    form: El,
    (clock, rotation): (El, Option<El>),
    kind: &str,
    start: Option<Command>,
) -> El {
    let options = scene.settings.table;
    let hands = terms_choice::hands(scene, options.hands, Setting::Hands);
    let levels = Level::ALL.map(|level| {
        let id = format!("level-{}", level.name());
        let command = Some(Command::Set(Setting::Level(level)));
        (id.clone(), say!(scene, id), level == options.level, command)
    });
    let start = Button::new("start", say!(scene, format!("setup-start-{kind}")), start);
    let note = text(say!(scene, format!("setup-note-{kind}")), 17.0).colour(theme::MUTED);
    let form = form
        .style(|node| node.row_gap = px(10))
        .with_all(match_form::rows(scene, hands, clock))
        .with(labelled(
            say!(scene, format!("setup-level-{kind}")),
            choice(scene, levels),
        ))
        .with(rotation.map(|it| labelled(say!(scene, "take-turns"), it)))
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
