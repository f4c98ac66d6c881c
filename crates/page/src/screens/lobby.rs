//! The table before its match.

use maud::{Markup, html};
use presentation::{is_asking, lobby_status, say, terms};
use rules::Seat;

use super::playing::header;
use super::scene::Scene;
use super::seats::{Part, own_place, ready_button, seat};
use crate::command::{Command, Panel};
use crate::table::Table;

pub(super) fn lobby(scene: &Scene, table: &Table) -> Markup {
    let (view, setup) = (&table.view, &table.view.setup);
    let part = |at: Seat| {
        let place = &view.places[at.index()];
        let key = match place.player {
            None => None,
            Some(_) if !place.ready => Some("seat-unready"),
            Some(id) if id == view.host => Some("seat-host"),
            Some(_) if Some(at) == view.you => Some("seat-you"),
            Some(_) => is_asking(view).then_some("seat-ready"),
        };
        Part {
            title: key.map(|key| say!(scene, key)),
            ..Part::default()
        }
    };
    html! {
        section.hall #lobby {
            (header(scene, table))
            .card {
                (scene.button("terms", "terms", terms(scene, Some(setup.rules), setup.hands, setup.clock), Command::Open(Panel::HouseRules)))
                .chairs.many[view.places.len() > 4] {
                    @for at in Seat::all(view.places.len()) { (seat(scene, table, at, part(at))) }
                }
                p.status #lobby-status { (lobby_status(scene, view)) }
                @if table.view.own_place().is_some_and(|it| !it.ready) {
                    (ready_button(scene, table, "ready"))
                } @else if let Some(place) = own_place(scene, table) { (place) }
            }
        }
    }
}
