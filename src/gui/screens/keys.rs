use bevy::prelude::*;
use presentation::say;

use super::endgames;
use super::scene::Scene;
use crate::gui::kit::{row, text, theme, two_columns};
use crate::gui::widgets::{El, dialog, panel};

/// In every game.
const COMMON: [(&str, &str); 6] = [
    ("G", "keys-auto"),
    ("M", "keys-chat"),
    ("Tab", "keys-tab"),
    ("Esc", "keys-escape"),
    ("F1", "keys-help"),
    ("F11", "keys-full-screen"),
];

pub(super) fn keys(scene: &Scene) -> El {
    let cap = |key: &str| {
        (row(0.0)
            .height(30.0)
            .pad(7.0, 0.0)
            .round(6.0)
            .fill(theme::PAPER))
        .style(|node| node.min_width = px(28))
        .with(text(key, 15.0).bold().colour(theme::INK))
    };
    let list = |keys: &[(&str, &str)]| {
        let cells = keys.iter().flat_map(|(keys, meaning)| {
            let caps = row(3.0).with_all(keys.split(' ').map(cap));
            [
                caps.justify(JustifyContent::End),
                text(say!(scene, meaning), 18.0),
            ]
        });
        two_columns(10.0).with_all(cells).style(|node| {
            node.grid_template_columns = RepeatedGridTrack::auto(2);
            node.column_gap = px(14);
        })
    };
    let game = scene.game();
    let (own, common) = match endgames::keys(scene) {
        // An endgame has no autoplay and no chat.
        Some(own) => (own, &COMMON[2..]),
        None => (game.keys, &COMMON[..]),
    };
    let keys = [own, common].concat();
    let (left, right) = keys.split_at(own.len().min(keys.len().div_ceil(2)));
    let lists = (row(56.0).pad(0.0, 8.0).align(AlignItems::Start))
        .with(list(left))
        .with(list(right));
    let mouse = text(say!(scene, game.mouse), 17.0)
        .colour(theme::MUTED)
        .wrap(960.0, Justify::Center);
    dialog(
        scene,
        say!(scene, "keys"),
        panel("keys-board", 1040.0).with(lists).with(mouse),
    )
}
