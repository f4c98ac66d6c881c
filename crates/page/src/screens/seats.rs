//! The players: face, name and total; and the viewer's own place.

use art::Picture;
use maud::{Markup, html};
use presentation::{
    Outlook, name_at, ready_status, say, seat_choice, seat_state_key, waits_for_a_person,
};
use room::{Intent, Stage};
use rules::Seat;

use super::chat::on_face;
use super::parts::{avatar, picture, score};
use super::scene::Scene;
use crate::command::{Command, Panel};
use crate::table::Table;

/// A seat's part in the hand.
#[derive(Default)]
pub(super) struct Part {
    pub(super) title: Option<String>,
    pub(super) hat: Option<Picture>,
    pub(super) is_on_turn: bool,
    pub(super) is_partner: bool,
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
                (on_face(table, seat))
                @if place.player.is_some() && Some(seat) != view.you {
                    button id=(scene.offer(format!("face-{seat}"), Command::Open(Panel::Friend(seat)))) aria-label=(name_at(scene, view, seat)) {}
                }
            }
            .who {
                b.name { (name_at(scene, view, seat)) }
                small {
                    @if let Some(title) = part.title { span.partner[part.is_partner] { (title) } }
                    @if view.stage != Stage::Lobby { (score(place.total)) }
                }
            }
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

/// One tap says "ready"; then it shows what is awaited.
pub(super) fn ready_button(scene: &Scene, table: &Table, id: &str) -> Markup {
    own_place(scene, table).unwrap_or_else(|| match table.view.own_place() {
        Some(place) if !place.ready => {
            scene.plain_button(id, "gold wide", Command::Ask(Intent::Ready))
        }
        _ => scene.button(
            "result-waiting",
            "wide",
            ready_status(scene, &table.view),
            None,
        ),
    })
}
