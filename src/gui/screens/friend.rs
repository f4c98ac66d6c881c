//! What can be done to one other player: throw something at them, or mute them.

use accesskit::Role;
use art::{Gesture, Icon, Picture};
use bevy::prelude::*;
use presentation::{gesture_name, name_at, say};
use room::{Chat, Intent};
use rules::Seat;

use super::scene::Scene;
use crate::gui::action::Command;
use crate::gui::kit::{column, picture, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Ui, dialog, panel};

pub(super) fn friend(scene: &Scene, table: &TableState, seat: Seat) -> Option<El> {
    let things = (0..).zip(Gesture::THROWN).map(|(number, thing)| {
        gesture_button(scene, thing, Chat::Throw(number, seat), 84.0)
            .pad(22.0, 8.0)
            .with(text(gesture_name(scene, thing), 18.0))
    });
    let mute = table.view.player_at(seat)?.key.map(|key| {
        let (id, is_muted) = match table.chat.is_muted(key) {
            true => ("friend-unmute", false),
            false => ("friend-mute", true),
        };
        let button = Button::new(id, say!(scene, id), Command::Mute(key, is_muted));
        button.icon(Icon::Muted).draw(scene)
    });
    let board = panel("friend-board", 560.0).with(row(14.0).pad(0.0, 6.0).with_all(things));
    Some(dialog(
        scene,
        name_at(scene, &table.view, seat),
        board.with(mute),
    ))
}

pub(super) fn gesture_button(ui: &Ui, gesture: Gesture, chat: Chat, size: f32) -> El {
    let id = format!("gesture-{gesture:?}").to_lowercase();
    let rim = if ui.input.is_over(&id) {
        theme::GOLD
    } else {
        Color::NONE
    };
    (column(4.0)
        .id(id)
        .pad(6.0, 2.0)
        .round(12.0)
        .fill(theme::shade(0.4))
        .border(2.0, rim))
    .with(picture(Picture::Gesture(gesture), size))
    .does(Command::Ask(Intent::Say(chat)))
    .speaks(Role::Button, gesture_name(ui, gesture))
}
