//! The faces of cards, wherever they lie.

use art::Picture;
use bevy::prelude::*;
use doudizhu_rules::Variant;
use presentation::doudizhu::ShownCard;
use rules::Card;

use super::layout::Sizes;
use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{picture, row, text};
use crate::gui::widgets::El;

pub(super) const WILD: Color = hex(0x7a3fd0);

pub(super) fn pictures(variant: Variant) -> Vec<(Picture, f32)> {
    let sizes = Sizes::of(variant);
    let faces = Card::deck().map(Picture::Card);
    let cards = [sizes.held.card.x, sizes.laid.card.x]
        .into_iter()
        .flat_map(|width| faces.map(|it| (it, width)));
    cards
        .chain(Card::deck().map(|it| (Picture::SmallCard(it), 38.0)))
        .collect()
}

pub(super) fn large(shown: ShownCard, width: f32, tint: Color) -> El {
    marked(
        shown,
        picture(Picture::Card(shown.face()), width).colour(tint),
        width * 0.33,
        width * 0.73,
    )
}

fn small(shown: ShownCard, width: f32) -> El {
    let face = picture(Picture::SmallCard(shown.face()), width);
    marked(shown, face, width * 0.54, width * 0.78)
}

/// A wild card's mark is in the strip that always shows.
fn marked(shown: ShownCard, face: El, size: f32, top: f32) -> El {
    let badge = || {
        (row(0.0)
            .size(size, size * 1.1)
            .pin(size * 0.04, top)
            .round(size * 0.25)
            .fill(WILD))
        .with(text("★", (size * 0.74).round()).bold().colour(theme::PAPER))
    };
    face.with(shown.wild.then(badge))
}

/// A [`fan`] of cards that are `width` across, or less if it would be longer than `room`.
pub(super) fn fan_within(cards: &[ShownCard], width: f32, room: f32) -> El {
    const INDEX: f32 = 0.55;
    let width = width.min((room / (1.0 + INDEX * cards.len().saturating_sub(1) as f32)).floor());
    fan(cards, width, (width * INDEX).floor())
}

/// A row of small cards.
pub(crate) fn fan(cards: &[ShownCard], width: f32, step: f32) -> El {
    let placed =
        |(index, &card): (usize, &ShownCard)| small(card, width).pin(step * index as f32, 0.0);
    (row(0.0).size(
        width + step * cards.len().saturating_sub(1) as f32,
        width * 1.4,
    ))
    .with_all(cards.iter().enumerate().map(placed))
}
