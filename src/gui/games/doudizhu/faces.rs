//! How cards are ordered and drawn, wherever they lie.

use std::cmp::Reverse;

use art::Picture;
use bevy::prelude::*;
use doudizhu::{Cards, Laid, Rank};
use rules::{Card, Face, Pile};
use store::Sort;

use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{El, picture, row, text};

const WILD: Color = hex(0x7a3fd0);

#[derive(Clone, Copy)]
pub(super) struct Shown {
    pub(super) card: Card,
    pub(super) wild: bool,
    /// What a wild card counts as, if not as itself.
    stands_for: Option<Rank>,
}

impl From<Card> for Shown {
    fn from(card: Card) -> Shown {
        Shown {
            card,
            wild: false,
            stands_for: None,
        }
    }
}

/// Wild cards, then high to low; by groups, the largest groups first and the rocket before them.
pub(super) fn held(hand: Pile, sort: Sort, wild: Option<Rank>) -> Vec<Shown> {
    let counts = Cards::from(hand);
    let shown = |card| Shown {
        wild: Some(Rank::of(card)) == wild,
        ..card.into()
    };
    let mut cards: Vec<_> = hand.iter().rev().map(shown).collect();
    cards.sort_by_key(|shown| match Rank::of(shown.card) {
        _ if shown.wild => Reverse(6),
        _ if sort == Sort::Rank => Reverse(0),
        rank if rank.is_joker() && counts.contains(Cards::JOKERS) => Reverse(5),
        rank => Reverse(counts.count(rank)),
    });
    cards
}

/// The body, then the kickers, with each wild card where it counts.
pub(super) fn played(laid: Laid, wild: Option<Rank>) -> Vec<Shown> {
    let mut cards = laid.as_read();
    cards.sort_by_key(|&(card, rank)| (laid.play.body().count(rank) == 0, Reverse((rank, card))));
    let shown = |(card, rank)| Shown {
        card,
        wild: Some(Rank::of(card)) == wild,
        stands_for: Some(rank).filter(|&rank| rank != Rank::of(card)),
    };
    cards.into_iter().map(shown).collect()
}

impl Shown {
    pub(super) fn face(self, width: f32, tint: Color) -> El {
        self.marked(
            picture(Picture::Card(self.card), width).colour(tint),
            width * 0.33,
            width * 0.73,
        )
    }

    fn small(self, width: f32) -> El {
        let face = picture(Picture::SmallCard(self.card), width);
        self.marked(face, width * 0.54, width * 0.78)
    }

    /// A wild card wears a star, or the rank that it stands for, in the strip that always shows.
    fn marked(self, face: El, size: f32, top: f32) -> El {
        let mark = match self.stands_for.map(Rank::face) {
            Some(Face::Ten) => "10".to_owned(),
            Some(face) => face.letter().to_string(),
            None => "★".to_owned(),
        };
        let badge = || {
            (row(0.0)
                .size(size, size * 1.1)
                .pin(size * 0.04, top)
                .round(size * 0.25)
                .fill(WILD))
            .with(
                text(mark, (size * 0.74).round())
                    .bold()
                    .colour(theme::PAPER),
            )
        };
        face.with(self.wild.then(badge))
    }
}

/// A row of small cards.
pub(super) fn fan(cards: &[Shown], width: f32, step: f32) -> El {
    let small = |(index, card): (usize, &Shown)| card.small(width).pin(step * index as f32, 0.0);
    (row(0.0).size(
        width + step * cards.len().saturating_sub(1) as f32,
        width * 1.4,
    ))
    .with_all(cards.iter().enumerate().map(small))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cards_lie_by_rank_or_by_group_and_wild_cards_first() {
        let cards: Cards = "33335999KKBR".parse().unwrap();
        let order = |sort, wild: &str| -> String {
            let cards = held(
                cards.pick_from(Pile::DECK).unwrap(),
                sort,
                wild.parse().ok(),
            );
            cards.iter().map(|it| it.card.face().letter()).collect()
        };
        assert_eq!(order(Sort::Rank, ""), "RBKK99953333");
        assert_eq!(order(Sort::Groups, ""), "RB3333999KK5");
        assert_eq!(order(Sort::Rank, "5"), "5RBKK9993333");
    }
}
