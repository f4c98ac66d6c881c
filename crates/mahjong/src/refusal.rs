use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

/// Why an action is not allowed.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Refusal {
    /// Also a second answer to one discard.
    NotYourTurn,
    /// A discard while claims are open, a peng in one's own turn, or anything once the hand is over.
    WrongPhase,
    /// The hand lacks the tiles.
    NotHeld,
    /// A pass in one's own turn, or anything but a discard after a peng.
    MustDiscard,
    /// Ting needs a wait worth 6 or more.
    NoHighWait,
    /// After ting there is no peng, and only the new tile may be discarded or make a gang.
    Frozen,
    /// After ting a gang must leave the waits as they are.
    ChangesWaits,
    /// Hu needs ting.
    NotDeclared,
    /// The tile completes no winning shape.
    NotAWin,
    /// The tile is worth too little to win in this way, or for the house rule on claims.
    #[strum(serialize = "worth_too_little")]
    TooLow,
    /// The tile is face down, or is added to a peng and can only be robbed.
    Unclaimable,
    /// A gang or a peng needs a tile in the wall.
    WallEmpty,
}

impl Refusal {
    pub const ALL: [Refusal; 12] = {
        use Refusal::*;
        [
            NotYourTurn,
            WrongPhase,
            NotHeld,
            MustDiscard,
            NoHighWait,
            Frozen,
            ChangesWaits,
            NotDeclared,
            NotAWin,
            TooLow,
            Unclaimable,
            WallEmpty,
        ]
    };

    /// Refuses for this reason unless `fine`.
    pub(crate) fn unless(self, fine: bool) -> Result<(), Refusal> {
        if fine { Ok(()) } else { Err(self) }
    }
}
