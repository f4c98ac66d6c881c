//! Turn authority: the two flags that each player holds, and the notices that move them.

use rules::Pile;
use serde::{Deserialize, Serialize};

/// Only [`Notice`]s move these; a view never does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flags {
    /// It is my turn.
    pub have_order: bool,
    /// The last play is mine.
    pub is_biggest: bool,
}

/// From the host to one player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// Your claim is accepted. The landlord gets one without cards, for the first lead.
    IamIsBiggest { cards: Pile },
    /// Another player's claim is accepted.
    NoBiggest,
    /// The turn comes to you.
    HaveOrder,
    /// Your turn is over.
    NoOrder,
    /// Both flags, at a deal or on returning.
    Snapshot(Flags),
}

impl Flags {
    pub fn take(&mut self, notice: Notice) {
        match notice {
            Notice::IamIsBiggest { .. } => self.is_biggest = true,
            Notice::NoBiggest => self.is_biggest = false,
            Notice::HaveOrder => self.have_order = true,
            Notice::NoOrder => self.have_order = false,
            Notice::Snapshot(flags) => *self = flags,
        }
    }

    /// Whoever holds both flags leads freely, and cannot pass.
    pub fn may_pass(self) -> bool {
        self.have_order && !self.is_biggest
    }
}
