//! What the table looks like in any game: the felt, the bar along the top, the seats, the clock.

mod clock;
mod seats;

use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;
use room::Intent;

use super::command::Command;
use super::games;
use super::kit::{El, Hotkey, column, picture, place, row, text, theme};
use super::link::Table;
use super::nav::Panel;
use super::scene::Scene;
use super::widgets::{Button, Tone, tag};
use super::words::say;

pub(super) use clock::{LAST_SECONDS, clock};
pub(super) use seats::{Badge, Side, saying, seat};

pub(super) fn table(scene: &Scene, table: &Table) -> El {
    let bubbles = table
        .places()
        .filter_map(|(seat, _)| seats::bubble(scene, table, seat));
    row(0.0)
        .with(felt(scene.size()))
        .with(games::table(scene, table))
        .with(caption(scene, table))
        .with(corner_buttons(scene, table))
        .with(row(0.0).cover().with_all(bubbles))
}

/// Green cloth in a wooden rim.
fn felt(size: Vec2) -> El {
    let ornament = picture(Picture::Medallion, 320.0).colour(theme::sheen(0.03));
    let stitching = (row(0.0).grow().stretch().round(198.0))
        .border(2.0, theme::GOLD.with_alpha(0.12))
        .with(ornament.shifted(Vec2::new(0.0, -44.0)));
    let cloth = (row(0.0)
        .cover()
        .pad(14.0, 14.0)
        .round(212.0)
        .lit(theme::FELT))
    .border(3.0, theme::BRASS)
    .with(stitching);
    (row(0.0)
        .at(place(44.0, 104.0, size.x - 88.0, size.y - 132.0))
        .round(230.0))
    .rim(18.0, theme::WOOD)
    .with(cloth)
}

fn caption(scene: &Scene, table: &Table) -> El {
    let view = &table.view;
    let unsaved = scene.link.visit.as_ref().is_some_and(|visit| visit.unsaved);
    let hand = match view.setup.hands {
        Some(hands) => say!(scene, "hand-of", hand = view.hand_no, hands = hands.get()),
        None => say!(scene, "hand-number", hand = view.hand_no),
    };
    (column(0.0).pin(20.0, 10.0).align(AlignItems::Start))
        .with(
            text(
                say!(scene, "table-name", name = view.setup.name.as_str()),
                19.0,
            )
            .raised(),
        )
        .with(text(hand, 17.0).colour(theme::PALE_GOLD).id("hand-number"))
        .with(unsaved.then(|| tag(say!(scene, "not-saving"), 15.0, theme::INK, theme::ALARM)))
}

pub(super) fn chat_button(scene: &Scene) -> El {
    let chat = Button::new("chat", say!(scene, "chat"), Command::Open(Panel::Chat));
    chat.icon(Icon::Chat)
        .draw(scene)
        .hotkey(Hotkey::Letter('m'))
}

/// They stay within reach over the result, a break and a vote.
pub(super) fn corner_buttons(scene: &Scene, table: &Table) -> El {
    let on = table.is_auto();
    let auto = Button::new("auto", say!(scene, "auto"), Command::Ask(Intent::Auto(!on)));
    let auto = match on {
        true => auto.tone(Tone::Gold).size(0.0, 42.0).icon(Icon::Check),
        false => auto.icon(Icon::Robot),
    };
    let auto = auto
        .draw(scene)
        .speaks(Role::Switch, say!(scene, "auto"))
        .chosen(on);
    let menu = Button::new("menu", say!(scene, "menu"), Command::Open(Panel::Menu));

    row(8.0)
        .pin_right(16.0, 12.0)
        .with((table.is_under_way() || on).then(|| auto.hotkey(Hotkey::Letter('g'))))
        .with(chat_button(scene))
        .with(menu.icon(Icon::Menu).draw(scene).hotkey(Hotkey::Escape))
}
