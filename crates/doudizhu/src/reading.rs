//! Cards as they are held, and the play that they count as.

use rules::{Card, Pile};

use crate::{Action, Cards, Kind, Play, Rank};

/// Bombs rank by this before their rank.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Some of its cards are wild.
    Soft,
    Natural,
    FourWilds,
}

/// One way to read some cards. Without wild cards there is no other.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reading {
    pub(crate) naturals: Cards,
    pub(crate) wilds: Cards,
    pub(crate) play: Play,
}

impl Reading {
    pub fn play(self) -> Play {
        self.play
    }

    /// The cards that leave the hand.
    pub fn held(self) -> Cards {
        self.naturals + self.wilds
    }

    /// Those of them that are wild.
    pub fn wilds(self) -> Cards {
        self.wilds
    }

    /// What the wild cards count as.
    pub(crate) fn stand_ins(self) -> Cards {
        self.play.cards() - self.naturals
    }

    /// Whether every card counts as itself.
    pub(crate) fn is_plain(self) -> bool {
        self.held() == self.play.cards()
    }

    /// Only a bomb has one.
    pub fn grade(self) -> Option<Grade> {
        (self.play.kind() == Kind::Bomb).then(|| match self.wilds.len() {
            0 => Grade::Natural,
            4 => Grade::FourWilds,
            _ => Grade::Soft,
        })
    }

    pub fn beats(self, other: Reading) -> bool {
        match (self.grade(), other.grade()) {
            (Some(own), Some(theirs)) if own != theirs => own > theirs,
            _ => self.play.beats(other.play),
        }
    }

    /// With real cards out of `hand`, if it has them.
    pub fn pick_from(self, hand: Pile) -> Option<Laid> {
        Some(Laid {
            cards: self.held().pick_from(hand)?,
            play: self.play,
            wilds: self.wilds,
        })
    }
}

/// A play in which no card is wild.
impl From<Play> for Reading {
    fn from(play: Play) -> Reading {
        Reading {
            naturals: play.cards(),
            wilds: Cards::NONE,
            play,
        }
    }
}

/// A play with the real cards that make it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Laid {
    pub cards: Pile,
    /// What they count as.
    pub play: Play,
    wilds: Cards,
}

impl Laid {
    pub fn reading(self) -> Reading {
        Reading {
            naturals: Cards::from(self.cards) - self.wilds,
            wilds: self.wilds,
            play: self.play,
        }
    }

    /// The claim that lays these cards with this reading.
    pub fn action(self) -> Action {
        let (cards, reading) = (self.cards, self.play.cards());
        match self.reading().is_plain() {
            true => Action::IamIsBiggest { cards },
            false => Action::IamIsBiggestAs { cards, reading },
        }
    }

    /// Each card and the rank that it counts as, low to high by that rank.
    pub fn as_read(self) -> Vec<(Card, Rank)> {
        let is_wild = |card: &Card| self.wilds.count(Rank::of(*card)) > 0;
        let (wilds, naturals): (Vec<_>, Vec<_>) = self.cards.iter().partition(is_wild);
        let mut read: Vec<_> = (naturals.into_iter().map(|card| (card, Rank::of(card))))
            .chain(wilds.into_iter().zip(self.reading().stand_ins().iter()))
            .collect();
        read.sort_by_key(|&(_, rank)| rank);
        read
    }
}
