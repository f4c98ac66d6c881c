//! Two hands that lie face up.

use std::fmt;
use std::str::FromStr;

use doudizhu_rules::{Cards, Rank};
use rules::{Miswritten, read_cards};

/// Two hands out of one deck, each of 1 to [`Position::MOST_CARDS`] cards. The player leads.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    player: Cards,
    computer: Cards,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    Player,
    Computer,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("a position is two hands, as in 3455KK vs 345522")]
    NotTwoHands,
    #[error("{0:?} is no card; cards are 3456789TJQKA2BR")]
    Unknown(char),
    #[error("a suit needs its rank beside it, as in 3s or ♠3")]
    LoneSuit,
    #[error("the {} hand has no cards", .0.ordinal())]
    Empty(Side),
    #[error("the {} hand has {} cards, and the most is {}", .0.ordinal(), .1, Position::MOST_CARDS)]
    TooLarge(Side, usize),
    #[error("a deck holds only {held} of {0}, for both hands together", held = Cards::DECK.count(*.0))]
    TooMany(Rank),
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::Player, Side::Computer];

    pub fn other(self) -> Side {
        match self {
            Side::Player => Side::Computer,
            Side::Computer => Side::Player,
        }
    }

    fn ordinal(self) -> &'static str {
        match self {
            Side::Player => "first",
            Side::Computer => "second",
        }
    }
}

impl Position {
    /// What a landlord holds.
    pub const MOST_CARDS: usize = 20;

    pub fn new(player: Cards, computer: Cards) -> Result<Position, BadPosition> {
        let is_over =
            |&rank: &Rank| player.count(rank) + computer.count(rank) > Cards::DECK.count(rank);
        if let Some(rank) = Rank::all().find(is_over) {
            return Err(BadPosition::TooMany(rank));
        }
        let hands = [(Side::Player, player), (Side::Computer, computer)];
        if let Some((side, hand)) = hands.iter().find(|it| it.1.len() > Position::MOST_CARDS) {
            return Err(BadPosition::TooLarge(*side, hand.len()));
        }
        match hands.iter().find(|it| it.1.is_empty()) {
            Some(&(side, _)) => Err(BadPosition::Empty(side)),
            None => Ok(Position { player, computer }),
        }
    }

    /// One hand, typed as cards are anywhere. Suits count for nothing, and it may be empty.
    pub fn read_hand(text: &str) -> Result<Cards, BadPosition> {
        let written = read_cards(text).map_err(|fault| match fault {
            Miswritten::Unknown(letter) => BadPosition::Unknown(letter),
            Miswritten::LoneSuit => BadPosition::LoneSuit,
        })?;
        written.iter().try_fold(Cards::NONE, |hand, card| {
            let rank = Rank::from(card.face);
            match hand.count(rank) < Cards::DECK.count(rank) {
                true => Ok(hand + Cards::of(rank, 1)),
                false => Err(BadPosition::TooMany(rank)),
            }
        })
    }

    pub fn hand(self, side: Side) -> Cards {
        match side {
            Side::Player => self.player,
            Side::Computer => self.computer,
        }
    }
}

/// `3455KK vs 345522`.
impl FromStr for Position {
    type Err = BadPosition;

    fn from_str(text: &str) -> Result<Position, BadPosition> {
        let text = rules::normalise(text).to_ascii_lowercase();
        let [player, computer] = text.split("vs").collect::<Vec<_>>()[..] else {
            return Err(BadPosition::NotTwoHands);
        };
        let computer = computer.trim_start_matches('.');
        Position::new(Position::read_hand(player)?, Position::read_hand(computer)?)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} vs {}", self.player, self.computer)
    }
}
