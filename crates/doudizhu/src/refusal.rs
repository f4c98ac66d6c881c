use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

/// Why an action is not allowed.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    NotYourTurn,
    /// A bid during play, a play during bidding, a word that the rules lack, or anything once the hand is over.
    WrongPhase,
    BidTooLow,
    /// The cards are not all in the player's hand.
    NotHeld,
    /// The cards make no play.
    NotAPlay,
    /// Not of the kind and length on the table, and no bomb.
    WrongKind,
    TooLow,
    /// Whoever leads may not pass.
    MustLead,
    /// Wild cards give several allowed readings, and the claim names none.
    NeedsReading,
}

impl Refusal {
    pub const ALL: [Refusal; 9] = {
        use Refusal::*;
        [
            NotYourTurn,
            WrongPhase,
            BidTooLow,
            NotHeld,
            NotAPlay,
            WrongKind,
            TooLow,
            MustLead,
            NeedsReading,
        ]
    };
}
