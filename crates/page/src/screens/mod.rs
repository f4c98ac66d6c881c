//! Each screen is a function from what a phone may see to HTML. web/style lays it out.

mod boards;
mod chat;
mod door;
mod doudizhu;
mod layout;
mod lobby;
mod mahjong;
mod menu;
mod panels;
mod parts;
mod playing;
mod profile;
mod result;
mod scene;
mod seats;
mod standings;
mod zhajinhua;

use maud::{Markup, html};
use presentation::{Translations, say};
use room::{Setup, Stage};

use crate::table::Table;
pub(crate) use door::Door;
pub(crate) use scene::Scene;

pub(crate) enum Whereabouts {
    Outside(Door),
    /// For the moment until the room answers.
    Asking,
    Knocking,
    At(Box<Table>),
}

pub(crate) fn screen(
    scene: &Scene,
    setup: &Setup,
    whereabouts: &Whereabouts,
    toasts: &[(u32, &str)],
) -> Markup {
    let notices = html! {
        #toasts role="status" {
            @if let Whereabouts::At(table) = whereabouts { (chat::just_heard(scene, table)) }
            @for (number, words) in toasts { p.toast #{ "toast-" (number) } { (words) } }
        }
    };
    let is_playing = matches!(whereabouts, Whereabouts::At(it) if it.view.stage != Stage::Lobby);
    html! {
        @match whereabouts {
            Whereabouts::Outside(outside) => (door::door(scene, setup, outside)),
            Whereabouts::Asking => (door::notice("asking", say!(scene, "connecting"), html! {})),
            Whereabouts::Knocking => (door::knocking(scene)),
            Whereabouts::At(table) => {
                @match table.view.stage {
                    Stage::Lobby => (lobby::lobby(scene, table)),
                    _ => (playing::playing(scene, table, &notices)),
                }
                (boards::board(scene, table))
                (panels::panel(scene, table))
            }
        }
        @if !is_playing { (notices) }
        // The page shows this by itself, when it has no host to ask.
        #lost role="alert" { b { (say!(scene, "seeking")) } (say!(scene, "page-seeking")) }
    }
}

pub(crate) fn replaced(texts: &Translations) -> Markup {
    let again = html! { button.gold #take-back { (say!(texts, "page-take-back")) } };
    door::notice("replaced", say!(texts, "page-replaced"), again)
}
