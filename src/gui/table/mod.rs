//! What the table looks like in any game: the felt, the bar along the top, the seats, the clock.

mod bubbles;
mod clock;
pub(super) mod effects;
mod news;
mod seats;
mod spot;

use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;
use room::{Intent, Stage};

use super::command::Command;

use super::kit::{El, Hotkey, column, picture, place, row, text, theme};
use super::link::{Occasion, Table};
use super::nav::Panel;
use super::scene::Scene;
use super::widgets::{Button, Tone, tag};
use super::words::say;

pub(super) use bubbles::saying;
pub(super) use clock::{LAST_SECONDS, clock, waiting};
pub(super) use news::{News, OnShow};
pub(super) use seats::{Badge, seat};
pub(super) use spot::{Plate, Spot};

pub(super) fn table(scene: &Scene, table: &Table) -> El {
    let bubbles = table
        .places()
        .filter_map(|(seat, _)| bubbles::bubble(scene, table, seat));
    let from_watchers = saying(scene, table, None, 300.0).map(|bubble| {
        let room = place(scene.size().x - 314.0, scene.size().y - 360.0, 300.0, 130.0);
        row(0.0)
            .at(room)
            .align(AlignItems::End)
            .justify(JustifyContent::End)
            .with(bubble)
    });
    bare_table(scene, table)
        .with(caption(scene, table))
        .with(corner_buttons(scene, table))
        .with(row(0.0).cover().with(from_watchers).with_all(bubbles))
}

/// The game on the felt, without anything that belongs to a room.
pub(super) fn bare_table(scene: &Scene, table: &Table) -> El {
    let shuffling = (table.view.game.is_none() && table.view.stage == Stage::Playing).then(|| {
        text(say!(scene, "shuffling"), 26.0)
            .raised()
            .colour(theme::PALE_GOLD)
    });
    row(0.0)
        .with(felt(scene.size(), table.game().felt))
        .with((table.game().table)(scene, table))
        .with(shuffling)
}

#[derive(Clone, Copy)]
pub(super) enum Felt {
    Oval,
    /// Larger, and in a blue against which green tiles stand out.
    Square,
}

/// Cloth in a wooden rim.
pub(super) fn felt(size: Vec2, felt: Felt) -> El {
    let (corner, foot, radius, lift, colours) = match felt {
        Felt::Oval => (Vec2::new(44.0, 104.0), 28.0, 230.0, 44.0, theme::FELT),
        Felt::Square => (Vec2::new(56.0, 58.0), 2.0, 64.0, 61.0, theme::BLUE_FELT),
    };
    let ornament = picture(Picture::Medallion, 320.0).colour(theme::sheen(0.03));
    let stitching = (row(0.0).grow().stretch().round(radius - 32.0))
        .border(2.0, theme::GOLD.with_alpha(0.12))
        .with(ornament.shifted(Vec2::new(0.0, -lift)));
    let cloth = (row(0.0)
        .cover()
        .pad(14.0, 14.0)
        .round(radius - 18.0)
        .lit(colours))
    .border(3.0, theme::BRASS)
    .with(stitching);
    (row(0.0)
        .at(Rect::from_corners(corner, size - Vec2::new(corner.x, foot)))
        .round(radius))
    .rim(18.0, theme::WOOD)
    .with(cloth)
}

fn caption(scene: &Scene, table: &Table) -> El {
    let view = &table.view;
    let name = say!(scene, "table-name", name = view.setup.name.as_str());
    let (name, hand) = match (&table.occasion, view.setup.hands) {
        (Occasion::Practice, _) => (say!(scene, "practice"), say!(scene, "practice-unscored")),
        (_, Some(hands)) => (
            name,
            say!(scene, "hand-of", hand = view.hand_no, hands = hands.get()),
        ),
        (_, None) => (name, say!(scene, "hand-number", hand = view.hand_no)),
    };
    let unsaved = scene.link.visit.as_ref().is_some_and(|visit| visit.unsaved);
    let notes = (row(8.0).with(text(hand, 17.0).colour(theme::PALE_GOLD).id("hand-number")))
        .with(watchers(scene, table))
        .with(unsaved.then(|| tag(say!(scene, "not-saving"), 15.0, theme::INK, theme::ALARM)));
    (column(0.0).pin(20.0, 10.0).align(AlignItems::Start))
        .with(text(name, 19.0).raised())
        .with(notes)
}

pub(super) fn watchers(scene: &Scene, table: &Table) -> Option<El> {
    let count = table.view.watchers.len();
    let key = if table.view.you.is_none() {
        "watching"
    } else {
        "watchers"
    };
    (count > 0).then(|| {
        tag(
            say!(scene, key, count = count),
            15.0,
            theme::INK,
            theme::SKY,
        )
        .id(key)
    })
}

pub(super) fn chat_button(scene: &Scene) -> El {
    let chat = Button::new("chat", say!(scene, "chat"), Command::Open(Panel::Chat));
    chat.icon(Icon::Chat)
        .draw(scene)
        .hotkey(Hotkey::Letter('m'))
}

/// While the computer plays this seat: the way to take it back, across the foot of the table.
pub(super) fn take_back(scene: &Scene, table: &Table) -> Option<El> {
    (table.is_auto() && table.view.stage == Stage::Playing).then(|| {
        let command = Command::Ask(Intent::Auto(false));
        let button = Button::new("take-back", say!(scene, "auto-off"), command);
        row(0.0)
            .at(place(0.0, scene.size().y - 80.0, scene.size().x, 54.0))
            .with(button.tone(Tone::Gold).icon(Icon::Robot).draw(scene))
    })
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
        .with(
            (table.own_seat().is_some() && table.is_under_way() || on)
                .then(|| auto.hotkey(Hotkey::Letter('g'))),
        )
        .with(chat_button(scene))
        .with(menu.icon(Icon::Menu).draw(scene).hotkey(Hotkey::Escape))
}
