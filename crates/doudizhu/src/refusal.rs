use serde::{Deserialize, Serialize};

/// Why an action is not allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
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

    /// The reason's name in JSON lines and translation keys.
    pub fn name(self) -> &'static str {
        match self {
            Refusal::NotYourTurn => "not_your_turn",
            Refusal::WrongPhase => "wrong_phase",
            Refusal::BidTooLow => "bid_too_low",
            Refusal::NotHeld => "not_held",
            Refusal::NotAPlay => "not_a_play",
            Refusal::WrongKind => "wrong_kind",
            Refusal::TooLow => "too_low",
            Refusal::MustLead => "must_lead",
            Refusal::NeedsReading => "needs_reading",
        }
    }
}
