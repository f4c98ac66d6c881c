//! Small things that many screens have.

use std::time::Duration;

use art::{Icon, Picture};
use maud::{Markup, Render, html};
use presentation::signed;
use room::{Occupant, PlayerId, TableView};

use crate::files::picture_number;

/// The page fills in the source, from the pictures that it loaded at the start.
pub(super) fn picture(picture: Picture) -> Markup {
    html! { img data-p=(picture_number(picture)) alt=""; }
}

pub(super) fn icon(icon: Icon) -> Markup {
    html! { i.icon { (picture(Picture::Icon(icon))) } }
}

pub(super) fn avatar(occupant: &Occupant) -> Markup {
    html! {
        i.avatar {
            @match occupant {
                Occupant::Free => {}
                Occupant::Bot(_, seat) => (picture(Picture::Robot(seat.index() as u8))),
                Occupant::Member { person, .. } => (picture(Picture::Avatar(person.avatar.0))),
            }
        }
    }
}

pub(super) fn face(view: &TableView, id: PlayerId) -> Markup {
    html! { @if let Some(player) = view.player(id) { (avatar(&player.occupant)) } }
}

pub(super) fn score(points: i64) -> Markup {
    html! { b.score.gain[points > 0].loss[points < 0] { (signed(points)) } }
}

pub(super) fn figure(label: impl Render, value: impl Render) -> Markup {
    html! { span.figure { small { (label) } b { (value) } } }
}

/// Seconds, which the page counts down.
pub(super) fn countdown(left: Duration) -> Markup {
    html! { span data-left=(left.as_millis()) {} }
}

/// Something that flashes over the table once, when an element with this id first appears.
pub(super) fn effect(id: String, class: &str, content: impl Render) -> Markup {
    html! { div.effect.(class) #{ "effect-" (id) } aria-hidden="true" { (content) } }
}

/// It falls once, when it first appears.
pub(super) fn confetti() -> Markup {
    html! { .confetti aria-hidden="true" { @for _ in 0..24 { i {} } } }
}

/// A board over the table. What does not fit scrolls between its heading and its buttons.
pub(super) fn titled(
    id: &str,
    class: &str,
    title: String,
    body: Markup,
    buttons: Markup,
) -> Markup {
    html! {
        .scrim.(class) id=(id) role="dialog" aria-label=(title) {
            .card { h2 { (title) } .body { (body) } .buttons { (buttons) } }
        }
    }
}
