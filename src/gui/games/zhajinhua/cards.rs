//! Three cards: dealt, turned up, or shown small.

use std::f32::consts::PI;
use std::time::{Duration, Instant};

use accesskit::Role;
use art::Picture;
use bevy::prelude::*;
use presentation::zhajinhua::names;
use rules::Card;
use zhajinhua_rules::Three;

use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{Entrance, picture, row};
use crate::gui::table::TableScene;
use crate::gui::table::animations::part;
use crate::gui::widgets::{El, tag};

pub(super) const TURN_SECONDS: f32 = 0.45;
/// The tint of cards that are out of the hand.
pub(super) const DIMMED: Color = hex(0x9a9a9a);
/// A narrower card shows its index and nothing else.
const LARGE: f32 = 80.0;

/// How far each of three cards has turned, if they began to at `start`.
pub(super) fn turning(scene: &TableScene, start: Instant) -> [f32; 3] {
    let t = scene.progress(start, TURN_SECONDS).unwrap_or(1.0);
    [0.0, 0.2, 0.4].map(|from| part(t, from, from + 0.6))
}

/// Its back, unless it is known and more than half `turned`.
pub(super) fn card(card: Option<Card>, width: f32, turned: f32, tint: Color) -> El {
    // The face lies under the back from the start, so that its picture is ready in time.
    let face = card.map(|card| match width < LARGE {
        true => Picture::SmallCard(card),
        false => Picture::Card(card),
    });
    let back = (card.is_none() || turned <= 0.5).then_some(Picture::Back);
    let side = |side| picture(side, width).colour(tint).pin(0.0, 0.0);
    (row(0.0).size(width, Picture::Back.height(width)))
        .round(width * 0.07)
        .shadow(2.0, 2.5)
        .narrowed((turned * PI).cos().abs().max(0.01))
        .with(face.map(side))
        .with(back.map(side))
}

/// Flies from `deck` to `home`.
pub(super) fn dealt(card: El, deck: Vec2, home: Rect, delay: Duration) -> El {
    let rect = Rect::from_center_size(deck, home.size() * 0.5);
    (row(0.0).glides(home).with(card)).enters(Entrance::From { rect, delay })
}

/// Small cards that overlap, or their backs.
pub(super) fn fan(scene: &TableScene, hand: Option<Three>, width: f32, tint: Color) -> El {
    let step = (width * 0.62).round();
    let small = |index: usize| {
        card(hand.map(|hand| hand.cards()[index]), width, 1.0, tint).pin(step * index as f32, 0.0)
    };
    (row(0.0).size(width + 2.0 * step, Picture::Back.height(width)))
        .with_all((0..3).map(small))
        .speaks(Role::Group, names::cards(scene, hand))
}

/// The hand's name, on a plate.
pub(super) fn name(scene: &TableScene, hand: Three, size: f32) -> El {
    let ground = match hand.category() {
        zhajinhua_rules::Category::HighCard => hex(0x0b2e22),
        _ => theme::RED,
    };
    let name = names::category(scene, hand.category());
    (tag(name, size, theme::PALE_GOLD, ground).border(1.5, theme::BRASS)).enters(Entrance::Pop)
}
