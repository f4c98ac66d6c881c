use serde::{Deserialize, Serialize};

/// Why an action is not allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NotYourTurn,
    /// The hand is over.
    WrongPhase,
    AlreadyLooked,
    /// Not above the stake.
    RaiseTooLow,
    RaiseTooHigh,
    /// A comparison in the first round.
    TooEarly,
    /// A comparison with oneself, or with a seat that is not in the hand.
    NoSuchRival,
}

impl Refusal {
    pub const ALL: [Refusal; 7] = {
        use Refusal::*;
        [
            NotYourTurn,
            WrongPhase,
            AlreadyLooked,
            RaiseTooLow,
            RaiseTooHigh,
            TooEarly,
            NoSuchRival,
        ]
    };

    /// The reason's name in JSON lines and translation keys.
    pub fn name(self) -> &'static str {
        match self {
            Refusal::NotYourTurn => "not_your_turn",
            Refusal::WrongPhase => "wrong_phase",
            Refusal::AlreadyLooked => "already_looked",
            Refusal::RaiseTooLow => "raise_too_low",
            Refusal::RaiseTooHigh => "raise_too_high",
            Refusal::TooEarly => "too_early",
            Refusal::NoSuchRival => "no_such_rival",
        }
    }
}
