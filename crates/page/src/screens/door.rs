//! Before the table: a name, a picture, and the wait to be let in.

use art::{Icon, Picture};
use maud::{Markup, html};
use presentation::{Language, say, terms};
use room::{Setup, Wish};

use super::parts::{icon, picture};
use super::profile;
use super::scene::Scene;
use crate::command::Command;

#[derive(Default)]
pub(crate) struct Door {
    pub(crate) complaint: Option<String>,
    pub(crate) asks_for_code: bool,
}

pub(super) fn door(scene: &Scene, setup: &Setup, door: &Door) -> Markup {
    html! {
        section.hall #door {
            header.title {
                (picture(Picture::Emblem))
                div {
                    h1 { (say!(scene, "table-name", name = setup.name.shown())) }
                    p { (terms(scene, Some(setup.rules), setup.hands, setup.clock)) }
                }
            }
            .card {
                (profile::name(scene, "join"))
                @if door.asks_for_code {
                    label.line {
                        span { (say!(scene, "code")) }
                        input #code-field name="code" inputmode="numeric" placeholder=(say!(scene, "code-digits")) data-enter="join" autocomplete="off";
                    }
                }
                (profile::portraits(scene))
                @if let Some(words) = &door.complaint { p.complaint #complaint role="alert" { (words) } }
                .buttons {
                    (scene.button("watch", "blue", html! { (icon(Icon::Eye)) (say!(scene, "watch")) }, Command::Join(Wish::Watch)))
                    (scene.button("join", "gold wide", say!(scene, "page-join"), Command::Join(Wish::SeatOrWait)))
                }
            }
            (languages(scene))
        }
    }
}

pub(super) fn languages(scene: &Scene) -> Markup {
    html! {
        .buttons.small {
            @for (number, language) in Language::ALL.into_iter().enumerate() {
                @let class = if language == scene.language() { "chosen" } else { "" };
                (scene.button(format!("language-{number}"), class, language.own_name(), Command::SetLanguage(language)))
            }
        }
    }
}

pub(super) fn knocking(scene: &Scene) -> Markup {
    let more = html! {
        p { (say!(scene, "page-knocking")) }
        (scene.plain_button("cancel", "blue", Command::Leave))
    };
    notice("knocking", say!(scene, "knocking"), more)
}

pub(super) fn notice(id: &str, title: String, more: Markup) -> Markup {
    html! { section.hall.notice id=(id) { (picture(Picture::Emblem)) h1 { (title) } (more) } }
}
