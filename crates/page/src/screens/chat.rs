//! What players say to each other, and what they throw.

use std::time::Duration;

use art::{Gesture, Icon, Picture};
use maud::{Markup, html};
use presentation::{ChatLine, chat_text, gesture, gesture_name, phrases, say};
use room::{Chat, Intent, Stage};
use rules::Seat;

use super::parts::{icon, picture};
use super::scene::Scene;
use crate::command::Command;
use crate::table::Table;

const MOST_SHOWN: usize = 20;
/// base.css has the same.
const SHOWN_FOR: Duration = Duration::from_secs(4);

pub(super) fn chat(scene: &Scene, table: &Table) -> Markup {
    html! {
        .line {
            input #chat-field name="chat" placeholder=(say!(scene, "chat-prompt")) data-enter="chat-send" autocomplete="off" enterkeyhint="send";
            (scene.plain_button("chat-send", "gold", Command::SayTyped))
        }
        .gestures { @for (number, it) in (0..).zip(Gesture::EMOTES) { (gesture_button(scene, it, Chat::Emote(number))) } }
        .grid.small {
            @for number in phrases(&table.view.setup.rules) {
                @let phrase = Chat::Phrase(number);
                (scene.button(format!("phrase-{number}"), "", chat_text(scene, &phrase), Command::Ask(Intent::Say(phrase))))
            }
        }
        #said {
            @for line in table.chat.lines().take(MOST_SHOWN) { p { (line.with_name(scene)) } }
            @if table.chat.lines().len() == 0 { p.muted { (say!(scene, "chat-empty")) } }
        }
    }
}

pub(super) fn friend(scene: &Scene, table: &Table, seat: Seat) -> Markup {
    html! {
        .gestures { @for (number, it) in (0..).zip(Gesture::THROWN) { (gesture_button(scene, it, Chat::Throw(number, seat))) } }
        @if let Some(key) = table.view.key_at(seat) {
            @let is_muted = table.chat.is_muted(key);
            @let id = if is_muted { "friend-unmute" } else { "friend-mute" };
            (scene.button(id, "", html! { (icon(Icon::Muted)) (say!(scene, id)) }, Command::Mute(key, !is_muted)))
        }
    }
}

fn gesture_button(scene: &Scene, shown: Gesture, chat: Chat) -> Markup {
    let id = format!("gesture-{shown:?}").to_lowercase();
    html! {
        button id=(scene.offer(id, Command::Ask(Intent::Say(chat)))) aria-label=(gesture_name(scene, shown)) {
            (picture(Picture::Gesture(shown)))
        }
    }
}

/// The latest first.
fn recent(table: &Table) -> impl Iterator<Item = &ChatLine> {
    table
        .chat
        .lines()
        .take_while(|it| it.at.elapsed() < SHOWN_FOR)
}

/// It goes where the news does, since a bubble beside a seat would cover cards.
pub(super) fn just_heard(scene: &Scene, table: &Table) -> Markup {
    // Then no board covers the faces, which show the gestures.
    let is_playing = table.view.stage == Stage::Playing;
    html! {
        @if let Some(line) = recent(table).find(|it| gesture(&it.chat).is_none() || !is_playing) {
            p.toast.heard #{ "heard-" (line.number) } { (line.with_name(scene)) }
        }
    }
}

/// That seat's emote, or what was thrown at it.
pub(super) fn on_face(table: &Table, seat: Seat) -> Markup {
    let shown = recent(table).find_map(|line| match line.chat {
        Chat::Throw(_, at) if at != seat => None,
        Chat::Emote(_) if line.seat != Some(seat) => None,
        _ => Some((line, gesture(&line.chat)?)),
    });
    html! {
        @if let Some((line, shown)) = shown {
            i.gesture.thrown[matches!(line.chat, Chat::Throw(..))] #{ "gesture-" (line.number) } { (picture(Picture::Gesture(shown.landed()))) }
        }
    }
}
