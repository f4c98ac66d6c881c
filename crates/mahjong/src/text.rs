//! Tiles as people write them.

use std::fmt;
use std::str::FromStr;

use rules::{is_separator, normalise};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Suit, Tile, Tiles};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum TilesError {
    #[error("{0:?} is no rank or suit; write tiles like 123m456p789s11z")]
    Unknown(char),
    #[error("there is no {0}{1}; ranks are 1 to 9, and 1 to 7 for z")]
    NoSuchRank(u8, char),
    #[error("the last ranks lack their suit: m, p, s or z")]
    NoSuit,
    #[error("{0:?} has no rank before it")]
    NoRank(char),
    #[error("a set holds only 4 of {0}")]
    TooMany(Tile),
    #[error("a tile is one rank and its suit, like 5m")]
    NotOne,
}

/// Counted from 1.
fn place(letter: char, among: &[&str]) -> Option<u8> {
    let place = among.iter().position(|forms| forms.contains(letter))?;
    Some(place as u8 + 1)
}

fn rank(letter: char) -> Option<u8> {
    let numerals = ["一幺", "二两兩", "三", "四", "五伍", "六", "七", "八", "九"];
    let digit = letter.to_digit(10).map(|digit| digit as u8);
    digit.or_else(|| place(letter, &numerals))
}

fn suit(letter: char) -> Option<Suit> {
    let place = place(letter, &["mM万萬", "pP筒饼餅", "sS条條索", "zZ"])?;
    Some(Suit::ALL[usize::from(place - 1)])
}

/// The tiles with names of their own, by rank. A name comes before any that it starts with.
const NAMED: [(Suit, &[&str]); 2] = [
    (Suit::Bamboo, &["幺鸡 幺雞 么鸡 么雞 小鸡 小雞"]),
    (
        Suit::Honours,
        &[
            "东风 東風 东 東",
            "南风 南風 南",
            "西风 西風 西",
            "北风 北風 北",
            "红中 紅中 中",
            "发财 發財 青发 青發 发 發",
            "白板 白",
        ],
    ),
];

/// The tile whose name starts the text, and the rest.
fn named(text: &str) -> Option<(Tile, &str)> {
    let mut all = (NAMED.iter()).flat_map(|&(suit, names)| suit.tiles().zip(names));
    all.find_map(|(tile, names)| {
        let rest = names.split(' ').find_map(|name| text.strip_prefix(name))?;
        Some((tile, rest))
    })
}

/// Takes any order, case or width, Chinese names (`三万`, `东风`, `幺鸡`), and separators.
impl FromStr for Tiles {
    type Err = TilesError;

    fn from_str(text: &str) -> Result<Tiles, TilesError> {
        let mut tiles = Tiles::NONE;
        let mut take = |tile: Tile| {
            tiles = (tiles.checked_add(tile.into())).ok_or(TilesError::TooMany(tile))?;
            Ok(())
        };
        let mut ranks = Vec::new();
        let text = normalise(text);
        let mut rest = text.as_str();
        while let Some(letter) = rest.chars().next() {
            if let Some((tile, after)) = named(rest) {
                if !ranks.is_empty() {
                    return Err(TilesError::NoSuit);
                }
                take(tile)?;
                rest = after;
                continue;
            }
            rest = &rest[letter.len_utf8()..];
            if let Some(rank) = rank(letter) {
                ranks.push(rank);
            } else if let Some(suit) = suit(letter) {
                if ranks.is_empty() {
                    return Err(TilesError::NoRank(letter));
                }
                for rank in ranks.drain(..) {
                    let missing = TilesError::NoSuchRank(rank, suit.letter());
                    take(Tile::of(suit, rank).ok_or(missing)?)?;
                }
            } else if !is_separator(letter) {
                return Err(TilesError::Unknown(letter));
            }
        }
        ranks.is_empty().then_some(tiles).ok_or(TilesError::NoSuit)
    }
}

/// In order, each suit's letter once: `123m11z`.
impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tiles = self.iter().peekable();
        while let Some(tile) = tiles.next() {
            match tiles.peek().is_some_and(|next| next.suit() == tile.suit()) {
                true => write!(f, "{}", tile.rank())?,
                false => write!(f, "{tile}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}

/// One tile, typed as [`Tiles`] are.
impl FromStr for Tile {
    type Err = TilesError;

    fn from_str(text: &str) -> Result<Tile, TilesError> {
        let tiles: Tiles = text.parse()?;
        let only = tiles.iter().next().filter(|_| tiles.len() == 1);
        only.ok_or(TilesError::NotOne)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rank(), self.suit().letter())
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Tiles travel as their text, so that reading them checks them.
impl Serialize for Tiles {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Tiles {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Tiles, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(de::Error::custom)
    }
}
