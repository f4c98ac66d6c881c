use accesskit::Role;
use art::{AVATARS, Icon, Picture};
use bevy::prelude::*;
use presentation::Language;
use presentation::say;
use room::Avatar;

use super::scene::Scene;
use crate::gui::action::{Command, Field, Setting};
use crate::gui::kit::{row, text, theme};
use crate::gui::widgets::{
    Button, El, choice, dialog, icon, labelled, panel, portrait, switch, text_field,
};

const VOLUME_STEP: u8 = 10;

pub(super) fn settings(scene: &Scene) -> El {
    let settings = &scene.settings;
    let flip = |id: &str, on: bool, set: fn(bool) -> Setting| {
        switch(
            scene,
            id,
            say!(scene, format!("settings-{id}")),
            on,
            Command::Set(set(!on)),
        )
    };
    let picture = row(24.0)
        .with(flip(
            "full-screen",
            settings.window.full_screen,
            Setting::FullScreen,
        ))
        .with(flip(
            "reduce-motion",
            settings.reduce_motion,
            Setting::ReduceMotion,
        ));
    let indices = flip("tile-indices", settings.tile_indices, Setting::TileIndices);
    let sound = volume(scene).with(row(0.0).width(8.0)).with(flip(
        "mute",
        settings.sound.mute,
        Setting::Mute,
    ));
    // The others at a table already know the player by name and face.
    let alone = scene.session.table().is_none();
    let board = panel("settings-board", 920.0)
        .style(|node| node.row_gap = px(20))
        .with(alone.then(|| labelled(say!(scene, "settings-name"), name(scene))))
        .with(alone.then(|| labelled(say!(scene, "settings-avatar"), avatars(scene))))
        .with(labelled(say!(scene, "settings-language"), languages(scene)))
        .with(labelled(say!(scene, "settings-volume"), sound))
        .with(labelled(say!(scene, "settings-picture"), picture))
        .with(labelled(say!(scene, "game-mahjong"), indices))
        .with(labelled(
            say!(scene, "doctor-network"),
            super::network_check::offer(scene, "").draw(scene),
        ));
    dialog(scene, say!(scene, "settings"), board)
}

fn name(scene: &Scene) -> El {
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

fn avatars(scene: &Scene) -> El {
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

fn languages(scene: &Scene) -> El {
    // Each is named in itself, unless no font can show that.
    let chinese = |own: &str, english: &str| {
        if scene.locale.can_show_chinese() {
            own
        } else {
            english
        }
        .to_owned()
    };
    let options = [
        ("system", None, say!(scene, "settings-system-language")),
        (
            "zh-Hans",
            Some(Language::Simplified),
            chinese(Language::Simplified.own_name(), "Simplified"),
        ),
        (
            "zh-Hant",
            Some(Language::Traditional),
            chinese(Language::Traditional.own_name(), "Traditional"),
        ),
        ("en", Some(Language::English), "English".to_owned()),
    ];
    choice(
        scene,
        options.map(|(id, language, label)| {
            let chosen = scene.settings.language == language;
            (
                format!("language-{id}"),
                label,
                chosen,
                Some(Command::Set(Setting::Language(language))),
            )
        }),
    )
}

fn volume(scene: &Scene) -> El {
    let sound = scene.settings.sound;
    let volume = sound.volume.min(100);
    let step = |id: &str, mark, by: i8| {
        let command = Command::Set(Setting::Louder(by));
        Button::new(id, say!(scene, format!("settings-{id}")), command)
            .only_icon(mark)
            .draw(scene)
    };
    let lit = if sound.mute {
        theme::MUTED
    } else {
        theme::GOLD
    };
    let bar = |number: u8| {
        let colour = if number * VOLUME_STEP <= volume {
            lit
        } else {
            theme::sheen(0.08)
        };
        row(0.0)
            .size(12.0, 8.0 + 2.4 * f32::from(number))
            .round(3.0)
            .fill(colour)
    };
    row(12.0)
        .with(step("quieter", Icon::Minus, -VOLUME_STEP.cast_signed()))
        .with(
            row(5.0)
                .align(AlignItems::End)
                .with_all((1..=100 / VOLUME_STEP).map(bar)),
        )
        .with(step("louder", Icon::Plus, VOLUME_STEP.cast_signed()))
        .with(row(0.0).width(52.0).with(text(format!("{volume}%"), 18.0)))
}
