//! The player's name and face: in the settings, and offered at the first start.

use accesskit::Role;
use art::{AVATARS, Icon, Picture};
use bevy::prelude::*;
use presentation::say;
use room::Avatar;

use super::scene::Scene;
use crate::gui::action::{Command, Field, Panel, Setting};
use crate::gui::kit::{Hotkey, row, text, theme};
use crate::gui::widgets::{Button, El, Tone, dialog, icon, panel, portrait, text_field};

pub(super) fn welcome(scene: &Scene) -> El {
    let keep = Button::new("welcome-keep", say!(scene, "welcome-keep"), Command::Close);
    let board = panel("welcome", 800.0)
        .with(text(say!(scene, "welcome-text"), 19.0).wrap(700.0, Justify::Center))
        .with(portrait(
            Picture::Avatar(scene.person.avatar.0),
            132.0,
            theme::GOLD,
        ))
        .with(name(scene))
        .with(avatars(scene))
        .with(
            row(16.0)
                .with(
                    keep.tone(Tone::Gold)
                        .size(260.0, 54.0)
                        .draw(scene)
                        .hotkey(Hotkey::Enter),
                )
                .with(moving_offer(scene, "move-welcome")),
        );
    dialog(scene, say!(scene, "welcome"), board)
}

/// Not at a table, where this player has a seat.
pub(super) fn moving_offer(scene: &Scene, key: &str) -> Option<El> {
    let button = Button::new("move", say!(scene, key), Command::Open(Panel::Moving));
    (scene.session.connection.is_none()).then(|| button.icon(Icon::Share).draw(scene))
}

pub(super) fn name(scene: &Scene) -> El {
    let name = scene.person.name.as_str();
    let field = text_field(
        scene,
        "nickname",
        Field::Nickname,
        say!(scene, "settings-name"),
        name,
        340.0,
    );
    let dice = Button::new(
        "random-name",
        say!(scene, "settings-random-name"),
        Command::Set(Setting::RandomName),
    );
    row(10.0)
        .with(field.id(format!("draw-{}", scene.prefs.random_names)))
        .with(dice.icon(Icon::Dice).draw(scene))
}

pub(super) fn avatars(scene: &Scene) -> El {
    row(5.0).with_all((0..AVATARS).map(|number| {
        let (id, chosen) = (
            format!("avatar-{number}"),
            scene.person.avatar.0 % AVATARS == number,
        );
        let rim = match scene.input.is_over(&id) {
            _ if chosen => theme::GOLD,
            true => theme::PAPER,
            false => Color::NONE,
        };
        let tick = (row(0.0)
            .size(22.0, 22.0)
            .pin(32.0, 34.0)
            .pill()
            .fill(theme::GOLD))
        .with(icon(Icon::Check, 16.0).colour(theme::INK));
        (portrait(Picture::Avatar(number), 53.0, rim).id(id))
            .with(chosen.then_some(tick))
            .does(Command::Set(Setting::Avatar(Avatar(number))))
            .speaks(
                Role::RadioButton,
                say!(scene, "settings-avatar-number", number = number + 1),
            )
            .chosen(chosen)
    }))
}
