//! Cards as people write them, in any game.

use std::fmt;

use crate::{Card, Face, Suit, is_separator, normalise};

/// A face, with its suit if the writer gave one. A joker has none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WrittenCard {
    pub face: Face,
    pub suit: Option<Suit>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Miswritten {
    /// It starts no rank and no suit.
    Unknown(char),
    /// A suit has no rank beside it, or only a joker.
    LoneSuit,
}

impl WrittenCard {
    pub fn fits(self, card: Card) -> bool {
        card.face() == self.face && (self.suit.is_none() || self.suit == card.suit())
    }

    /// The card, if a suit says which.
    pub fn suited(self) -> Option<Card> {
        self.suit?;
        Card::deck().into_iter().find(|&card| self.fits(card))
    }
}

impl fmt::Display for WrittenCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.suited() {
            Some(card) => card.fmt(f),
            None => self.face.letter().fmt(f),
        }
    }
}

#[derive(Clone, Copy)]
enum Part {
    Face(Face),
    Suit(Suit),
    Gap,
}

const SMALL: Part = Part::Face(Face::SmallJoker);
const BIG: Part = Part::Face(Face::BigJoker);

/// All spellings but the faces' own letters, in capitals.
const SPELLINGS: [(&str, &[Part]); 9] = [
    ("S ♠ ♤ 黑桃", &[Part::Suit(Suit::Spades)]),
    ("H ♥ ♡ ❤ 红桃 紅桃 红心 紅心", &[Part::Suit(Suit::Hearts)]),
    ("D ♦ ♢ 方块 方塊 方片", &[Part::Suit(Suit::Diamonds)]),
    ("C ♣ ♧ 梅花 草花", &[Part::Suit(Suit::Clubs)]),
    ("10", &[Part::Face(Face::Ten)]),
    ("小王 小鬼", &[SMALL]),
    ("大王 大鬼", &[BIG]),
    ("王炸 火箭 双王 雙王 大小王 大小鬼", &[SMALL, BIG]),
    ("带 帶", &[Part::Gap]),
];

/// Takes any case or width, with or without separators, and a suit on either side of its rank.
pub fn read_cards(text: &str) -> Result<Vec<WrittenCard>, Miswritten> {
    let parts = parts(&normalise(text))?;
    // Where every rank has a suit, gaps decide nothing: `A s, T h`.
    let is_gap = |part: &Part| matches!(part, Part::Gap);
    let halves: Vec<_> = parts.iter().copied().filter(|it| !is_gap(it)).collect();
    if let Some(cards) = halves.chunks(2).map(suited).collect() {
        return Ok(cards);
    }
    let mut cards = Vec::new();
    for mut word in parts.split(is_gap) {
        while let Some(&first) = word.first() {
            let (card, length) = match (word.get(..2).and_then(suited), first) {
                (Some(card), _) => (card, 2),
                (None, Part::Face(face)) => (WrittenCard { face, suit: None }, 1),
                (None, _) => return Err(Miswritten::LoneSuit),
            };
            cards.push(card);
            word = &word[length..];
        }
    }
    Ok(cards)
}

fn suited(halves: &[Part]) -> Option<WrittenCard> {
    let (&[Part::Face(face), Part::Suit(suit)] | &[Part::Suit(suit), Part::Face(face)]) = halves
    else {
        return None;
    };
    let suit = Some(suit);
    Some(WrittenCard { face, suit }).filter(|card| card.suited().is_some())
}

fn parts(mut text: &str) -> Result<Vec<Part>, Miswritten> {
    let mut parts = Vec::new();
    while let Some(letter) = text.chars().next() {
        let is_it = |face: &Face| face.letter() == letter.to_ascii_uppercase();
        let single = Face::ALL.into_iter().find(is_it).map(Part::Face);
        if let Some(part) = single.or(is_separator(letter).then_some(Part::Gap)) {
            parts.push(part);
            text = &text[letter.len_utf8()..];
            continue;
        }
        let spelt = SPELLINGS.iter().find_map(|&(names, meant)| {
            Some((meant, names.split(' ').find_map(|it| after(it, text))?))
        });
        let (meant, rest) = spelt.ok_or(Miswritten::Unknown(letter))?;
        parts.extend(meant);
        text = rest;
    }
    Ok(parts)
}

/// What follows `name`, if the text starts with it. Separators may stand inside it.
fn after<'a>(name: &str, text: &'a str) -> Option<&'a str> {
    name.chars().try_fold(text, |rest, wanted| {
        let rest = rest.trim_start_matches(is_separator);
        rest.strip_prefix([wanted, wanted.to_ascii_lowercase()])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_spelling_reads_as_its_cards() {
        for (typed, meant) in [
            ("3s 3h", "3s 3h"),
            ("♦3 方块4 5梅花", "3d 4d 5c"),
            ("♦3♠4", "3d 4s"),
            ("3 ♦4 5", "3 4d 5"),
            ("34s5", "3 4s 5"),
            ("A s, 1 0 h", "As Th"),
            ("B♠3", "B 3s"),
            ("王炸", "B R"),
            ("小鬼 大鬼", "B R"),
            ("333带4", "3 3 3 4"),
            ("3-7—９", "3 7 9"),
            ("BJ RJ", "B J R J"),
            ("", ""),
        ] {
            let cards = read_cards(typed).unwrap();
            let cards: Vec<_> = cards.iter().map(WrittenCard::to_string).collect();
            assert_eq!(cards.join(" "), meant, "{typed}");
        }
    }

    #[test]
    fn a_suit_that_belongs_to_no_rank_is_refused() {
        for typed in ["♠", "3ss", "3 s 4", "Bs", "黑桃大王"] {
            assert_eq!(read_cards(typed), Err(Miswritten::LoneSuit), "{typed}");
        }
        assert_eq!(read_cards("3王"), Err(Miswritten::Unknown('王')));
    }
}
