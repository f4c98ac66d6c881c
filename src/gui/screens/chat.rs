//! Quick phrases, a line to type, and what has been said.

use accesskit::Role;
use art::Gesture;
use bevy::prelude::*;
use presentation::{ChatLine, chat_text, say};
use room::{Chat, Intent};

use super::friend::gesture_button;
use super::scene::Scene;
use crate::gui::action::{Command, Field};
use crate::gui::games;
use crate::gui::kit::{Hotkey, TYPE_HERE, column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Tone, panel, text_field};

/// Where the board ends at its full height.
const FOOT: f32 = 532.0;

/// It leaves the table undimmed and ends above the hand, so that the game can be followed while typing.
pub(super) fn chat(scene: &Scene, table: &TableState) -> El {
    let hand_height = games::of(&table.view.setup.rules).hand_height;
    // Either log holds the longest line in large text, since it scrolls by whole lines.
    let (log_size, emote, phrase_height) = match FOOT <= scene.size().y - hand_height {
        true => (Vec2::new(398.0, 152.0), 40.0, 32.0),
        false => (Vec2::new(426.0, 110.0), 26.0, 28.0),
    };
    let phrase = |number| {
        let chat = Chat::Phrase(number);
        let button = Button::new(
            format!("phrase-{number}"),
            chat_text(scene, &chat),
            Command::Ask(Intent::Say(chat)),
        );
        button
            .size(258.0, phrase_height)
            .lettering(16.0)
            .draw(scene)
            .pad(4.0, 0.0)
    };
    let phrases = (row(4.0).with_all(presentation::phrases(&table.view.setup.rules).map(phrase)))
        .style(|node| node.flex_wrap = FlexWrap::Wrap);
    let emotes = (0..)
        .zip(Gesture::EMOTES)
        .map(|(number, it)| gesture_button(scene, it, Chat::Emote(number), emote));
    let emotes = (row(4.0).width(514.0 - log_size.x).with_all(emotes))
        .style(|node| node.flex_wrap = FlexWrap::Wrap);
    let id = format!("{TYPE_HERE}chat");
    let field = text_field(
        scene,
        &id,
        Field::Chat,
        say!(scene, "chat-prompt"),
        "",
        420.0,
    );
    let say = (scene.forms.fault(Field::Chat).is_none()).then_some(Command::SayTyped);
    let send = Button::new("send", say!(scene, "chat-send"), say).tone(Tone::Gold);
    let board = (panel("chat-board", 554.0)
        .pad(14.0, 14.0)
        .pin(scene.size().x - 570.0, 62.0))
    .style(|node| node.row_gap = px(10))
    .speaks(Role::Dialog, say!(scene, "chat"))
    .with(row(6.0).with(log(scene, table, log_size)).with(emotes))
    .with(phrases.width(520.0))
    .with(
        // With room above it for the field's warning.
        (row(8.0).style(|node| node.margin.top = px(10)))
            .with(field)
            .with(send.size(90.0, 46.0).draw(scene).hotkey(Hotkey::Enter)),
    );
    let stage = row(0.0).size(scene.size().x, scene.size().y).with(board);
    row(0.0)
        .id("chat-layer")
        .cover()
        .modal()
        .dismissed_by(Command::Close)
        .with(stage)
}

/// The latest line is at the bottom; the wheel and Page Up go back through the earlier ones.
fn log(scene: &Scene, table: &TableState, size: Vec2) -> El {
    const MOST_SHOWN: usize = 7;
    let lines = table.chat.lines();
    let last = lines.len().saturating_sub(1);
    let back = scene.page.min(last);
    let (earlier, later) = ((back + 1).min(last), back.saturating_sub(1));
    let line = |line: &ChatLine| {
        let said = line.with_name(scene);
        let colour = if line.seat.is_some() && line.seat == table.view.you {
            theme::PALE_GOLD
        } else {
            theme::PAPER
        };
        text(said, 16.0)
            .colour(colour)
            .wrap(size.x - 24.0, Justify::Left)
    };
    let empty = || text(say!(scene, "chat-empty"), 16.0).colour(theme::MUTED);
    (column(3.0)
        .id("chat-log")
        .size(size.x, size.y)
        .pad(12.0, 2.0)
        .round(10.0)
        .fill(theme::shade(0.5)))
    .justify(JustifyContent::FlexStart)
    .align(AlignItems::Start)
    .style(|node| {
        (node.flex_direction, node.overflow) = (FlexDirection::ColumnReverse, Overflow::clip())
    })
    .on(Hotkey::PageUp, Command::Page(earlier))
    .on(Hotkey::ScrollUp, Command::Page(earlier))
    .on(Hotkey::PageDown, Command::Page(later))
    .on(Hotkey::ScrollDown, Command::Page(later))
    .with((lines.len() == 0).then(empty))
    .with_all(lines.skip(back).take(MOST_SHOWN).map(line))
}
