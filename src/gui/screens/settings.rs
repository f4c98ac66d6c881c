use art::Icon;
use bevy::prelude::*;
use presentation::Language;
use presentation::say;

use super::profile;
use super::scene::Scene;
use crate::gui::action::{Command, Setting};
use crate::gui::audio::HAS_SPEECH;
use crate::gui::kit::{row, text, theme};
use crate::gui::widgets::{Button, El, choice, dialog, labelled, panel, switch};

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
    let picture = picture.with(flip("large-text", settings.large_text, Setting::LargeText));
    let habits = row(24.0)
        .with(flip("auto-pass", settings.auto_pass, Setting::AutoPass))
        .with(flip(
            "tile-indices",
            settings.tile_indices,
            Setting::TileIndices,
        ));
    let sound = (volume(scene, "", settings.sound.volume, Setting::Louder)
        .with(row(0.0).width(8.0)))
    .with(flip("mute", settings.sound.mute, Setting::Mute));
    let speech = match HAS_SPEECH {
        true => volume(
            scene,
            "speech-",
            settings.sound.speech,
            Setting::LouderSpeech,
        ),
        false => text(say!(scene, "settings-no-speech"), 17.0).colour(theme::MUTED),
    };
    let board = panel("settings-board", 960.0)
        .style(|node| node.row_gap = px(14))
        .with(labelled(say!(scene, "settings-name"), profile::name(scene)))
        .with(labelled(
            say!(scene, "settings-avatar"),
            profile::avatars(scene),
        ))
        .with(labelled(say!(scene, "settings-language"), languages(scene)))
        .with(labelled(say!(scene, "settings-volume"), sound))
        .with(labelled(say!(scene, "settings-speech"), speech))
        .with(labelled(say!(scene, "settings-picture"), picture))
        .with(labelled(say!(scene, "settings-play"), habits))
        .with(labelled(say!(scene, "settings-pace"), pace(scene)))
        .with(
            labelled(
                say!(scene, "doctor-network"),
                super::network_check::offer(scene, "").draw(scene),
            )
            .with(row(0.0).grow())
            .with(profile::moving_offer(scene, "move")),
        );
    dialog(scene, say!(scene, "settings"), board)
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

/// At a friend's table it is the host's choice.
fn pace(scene: &Scene) -> El {
    let table = scene.session.table();
    let chosen = table.map_or(scene.settings.table.pace, |it| it.view.setup.pace);
    let option = |pace: u16| {
        let (id, set) = (format!("pace-{pace}"), Command::Set(Setting::Pace(pace)));
        (
            id.clone(),
            say!(scene, id),
            pace == chosen,
            table.is_none_or(|it| it.is_host()).then_some(set),
        )
    };
    choice(scene, [200, 100, 50].map(option))
}

fn volume(scene: &Scene, prefix: &str, volume: u8, louder: fn(i8) -> Setting) -> El {
    let (sound, volume) = (scene.settings.sound, volume.min(100));
    let step = |id: &str, mark, by: i8| {
        let (id, command) = (format!("{prefix}{id}"), Command::Set(louder(by)));
        Button::new(&id, say!(scene, format!("settings-{id}")), command)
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
