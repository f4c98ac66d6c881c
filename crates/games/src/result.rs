//! How a hand ended for each seat, in terms that every game shares.

use rules::Seat;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::View;

/// The part that a seat played. These names are stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Landlord,
    Peasant,
    Seen,
    Blind,
    Banker,
    NonBanker,
}

impl Role {
    /// Whether two seats with these roles win or lose together.
    pub fn is_partner_of(self, other: Role) -> bool {
        (self, other) == (Role::Peasant, Role::Peasant)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SeatResult {
    pub score: i64,
    /// In Mahjong that is making hu, whatever the gangs did to the score.
    pub won: bool,
    pub role: Role,
}

impl View {
    /// By seat, once the hand is scored. Every viewer gets the same.
    pub fn results(&self) -> Option<Vec<SeatResult>> {
        let scores = Seat::all(self.seats().into()).zip(self.scores()?);
        let result = |(seat, score)| SeatResult {
            score,
            won: self.has_won(seat),
            role: self.role(seat),
        };
        Some(scores.map(result).collect())
    }

    fn has_won(&self, seat: Seat) -> bool {
        match self {
            View::Doudizhu(view) => {
                (view.record().winner()).is_some_and(|out| self.role(out) == self.role(seat))
            }
            View::Zhajinhua(view) => view.winners().contains(&seat),
            View::Mahjong(view) => view.win().is_some_and(|win| win.seat == seat),
        }
    }

    fn role(&self, seat: Seat) -> Role {
        match self {
            View::Doudizhu(view) if view.record().landlord() == Some(seat) => Role::Landlord,
            View::Doudizhu(_) => Role::Peasant,
            View::Zhajinhua(view) if view.record().has_looked(seat) => Role::Seen,
            View::Zhajinhua(_) => Role::Blind,
            View::Mahjong(view) if view.banker() == seat => Role::Banker,
            View::Mahjong(_) => Role::NonBanker,
        }
    }
}
