//! The players: face, name, total and what they have just said; and the viewer's own place.

use std::time::Duration;

use art::Picture;
use maud::{Markup, html};
use presentation::{
    Outlook, chat_line, chat_text, name_at, say, seat_choice, seat_state_key, waits_for_a_person,
};
use room::{Intent, Stage};
use rules::Seat;

use super::parts::{avatar, picture, score};
use super::scene::Scene;
use crate::command::Command;
use crate::table::{ChatLine, Table};

const BUBBLE_TIME: Duration = Duration::from_secs(4);

/// A seat's part in the hand.
#[derive(Default)]
pub(super) struct Part {
    pub(super) title: Option<String>,
    pub(super) hat: Option<Picture>,
    pub(super) is_on_turn: bool,
}

pub(super) fn seat(scene: &Scene, table: &Table, seat: Seat, part: Part) -> Markup {
    let (view, place) = (&table.view, &table.view.places[seat.index()]);
    let state = place.player.and_then(|id| seat_state_key(view.player(id)?));
    html! {
        .seat.turn[part.is_on_turn] #{ "seat-" (seat.to_string()) } {
            .face.absent[state.is_some()] {
                (avatar(&place.occupant))
                @if let Some(hat) = part.hat { i.hat { (picture(hat)) } }
                @if let Some(key) = state { small.state { (say!(scene, key)) } }
            }
            .who {
                b.name { (name_at(scene, view, seat)) }
                small {
                    @if let Some(title) = part.title { span { (title) } }
                    @if view.stage != Stage::Lobby { (score(place.total)) }
                }
            }
            @if let Some(line) = just_said(table, Some(seat)) {
                p.bubble #{ "bubble-" (line.number) } { (chat_text(scene, &line.chat)) }
            }
        }
    }
}

fn just_said(table: &Table, seat: Option<Seat>) -> Option<&ChatLine> {
    (table.chat.iter()).rfind(|it| it.seat == seat && it.at.elapsed() < BUBBLE_TIME)
}

/// Between hands a board covers the seats, so then everybody's words come here.
pub(super) fn from_watchers(scene: &Scene, table: &Table) -> Markup {
    let line = match table.view.stage {
        Stage::Lobby | Stage::Playing => just_said(table, None),
        _ => table.chat.back().filter(|it| it.at.elapsed() < BUBBLE_TIME),
    };
    html! {
        @if let Some(line) = line {
            p.toast #{ "heard-" (line.number) } { (chat_line(scene, line.seat, &line.name, &line.chat)) }
        }
    }
}

/// For somebody who has no seat, or is giving theirs up.
pub(super) fn own_place(scene: &Scene, table: &Table) -> Option<Markup> {
    let view = &table.view;
    let outlook = Outlook::own(view).filter(|it| !matches!(it, Outlook::MakingWayFor(_)))?;
    let (key, intent) = seat_choice(view);
    Some(html! {
        .own-place {
            span {
                @if waits_for_a_person(view) { (say!(scene, "nobody-seated")) }
                @else { (outlook.sentence(scene, view)) }
            }
            (scene.button(format!("place-{key}"), "gold", say!(scene, key), Command::Ask(intent)))
        }
    })
}

/// One tap says "ready"; then it shows that the others are not.
pub(super) fn ready_button(scene: &Scene, table: &Table, id: &str) -> Markup {
    own_place(scene, table).unwrap_or_else(|| match table.own_place() {
        Some(place) if !place.ready => {
            scene.plain_button(id, "gold wide", Command::Ask(Intent::Ready))
        }
        _ => scene.plain_button("result-waiting", "wide", None),
    })
}
