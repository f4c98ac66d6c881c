//! A picture for each game, made of its own cards, chips and tiles.

use mahjong_rules::Tile;
use rules::{Card, Face, Suit};

use crate::chip::Chip;
use crate::drawing::{Drawing, sheet};
use crate::tile::Pose;
use crate::{card, tile};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sign {
    Doudizhu,
    Zhajinhua,
    Mahjong,
}

/// A drawing, where its centre goes, its scale and its turn in degrees.
type Piece = (Drawing, (i16, i16), f32, i8);

impl Sign {
    pub(crate) const ALL: [Sign; 3] = [Sign::Doudizhu, Sign::Zhajinhua, Sign::Mahjong];

    pub(crate) fn drawing(self) -> Drawing {
        let mut sign = Drawing {
            body: String::new(),
            ..Drawing::square(&[])
        };
        for (piece, (x, y), scale, turn) in self.pieces() {
            let (left, top) = (-piece.size.0 / 2.0, -piece.size.1 / 2.0);
            sign.body += &format!(
                r#"<g transform="translate({x} {y}) rotate({turn}) scale({scale}) translate({left} {top})">{}</g>"#,
                piece.body
            );
            for sheet in piece.sheets {
                if !sign.sheets.contains(&sheet) {
                    sign.sheets.push(sheet);
                }
            }
        }
        sign
    }

    fn pieces(self) -> Vec<Piece> {
        match self {
            Sign::Doudizhu => {
                let mut pieces = fan([
                    (Face::Ace, Some(Suit::Hearts)),
                    (Face::Two, Some(Suit::Spades)),
                    (Face::BigJoker, None),
                ]);
                pieces.push((Drawing::square(&[sheet!("bomb")]), (52, 152), 0.46, 0));
                pieces
            }
            Sign::Zhajinhua => {
                let aces = [Suit::Clubs, Suit::Hearts, Suit::Spades];
                let mut pieces = fan(aces.map(|suit| (Face::Ace, Some(suit))));
                pieces.extend([
                    (Chip::Ten.drawing(), (42, 152), 0.28, 0),
                    (Chip::Five.drawing(), (82, 165), 0.3, 0),
                ]);
                pieces
            }
            Sign::Mahjong => [
                ("1s", (48, 80), -14),
                ("6z", (152, 80), 14),
                ("5z", (100, 134), 0),
            ]
            .map(|(name, place, turn)| {
                let tile: Tile = name.parse().expect("it is a tile");
                (tile::plain(tile, Pose::Lying), place, 0.62, turn)
            })
            .into(),
        }
    }
}

fn fan(cards: [(Face, Option<Suit>); 3]) -> Vec<Piece> {
    let places = [((66, 96), -19), ((100, 86), 0), ((134, 96), 19)];
    (cards.into_iter().zip(places))
        .flat_map(|(wanted, (place, turn))| {
            (Card::deck().into_iter())
                .find(|card| (card.face(), card.suit()) == wanted)
                .map(|card| (card::face(card), place, 0.76, turn))
        })
        .collect()
}
