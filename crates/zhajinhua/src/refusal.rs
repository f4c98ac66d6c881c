use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

/// Why an action is not allowed.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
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
}
