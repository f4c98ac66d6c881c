//! What a player can ask to do.

use rules::Pile;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

use crate::{Bid, Cards};

/// From a player to the host.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Bid(Bid),
    /// A play: the claim that these cards are now the biggest on the table.
    ///
    /// Wild cards count as their own rank if that is allowed, or else take the only allowed reading.
    IamIsBiggest {
        cards: Pile,
    },
    Pass,
    Say(Word),
    /// The same claim, with wild cards standing for whatever makes the ranks of `reading`.
    IamIsBiggestAs {
        cards: Pile,
        reading: Cards,
    },
}

/// What house rules let a player say before the first lead.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Word {
    Call,
    NoCall,
    Rob,
    NoRob,
    Double,
    NoDouble,
    Redouble,
    NoRedouble,
    /// Lays the hand open. It needs no turn, and nobody waits for it.
    Open,
}

impl Word {
    pub const ALL: [Word; 9] = {
        use Word::*;
        [
            Call, NoCall, Rob, NoRob, Double, NoDouble, Redouble, NoRedouble, Open,
        ]
    };
}

/// What the table hears before the first lead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Said {
    Bid(Bid),
    Word(Word),
    /// A peasant has chosen whether to double. The choice replaces this once all have chosen.
    Sealed,
}

impl Said {
    /// A sealed answer counts as a decline, since its content is not public.
    pub(crate) fn action(self) -> Action {
        match self {
            Said::Bid(bid) => Action::Bid(bid),
            Said::Word(word) => Action::Say(word),
            Said::Sealed => Action::Say(Word::NoDouble),
        }
    }
}

impl Action {
    /// Whether it turns down the chance to bid, call, rob, double or redouble.
    pub fn declines(self) -> bool {
        use Word::*;
        matches!(
            self,
            Action::Bid(Bid::Pass) | Action::Say(NoCall | NoRob | NoDouble | NoRedouble)
        )
    }
}
