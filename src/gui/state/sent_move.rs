//! The player's move, from the click until the table shows it. That takes another computer's word,
//! so on a stalling network it can be seconds.

use std::time::Instant;

use games::{Action, Hand};
use presentation::is_halted;
use room::{Stage, TableView};
use rules::Game;

#[derive(Clone, Copy)]
pub(crate) struct SentMove {
    pub(crate) action: Action,
    pub(crate) at: Instant,
}

/// What an update means for a move that is on its way.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Fate {
    /// It has happened, or its moment has passed.
    Over,
    OnItsWay,
    /// The table stands where it stood, but may never have taken the move.
    SendAgain,
}

impl SentMove {
    pub(super) fn ends_turn(&self) -> bool {
        !Hand::is_aside(&self.action)
    }

    pub(super) fn fate(&self, before: &TableView, after: &TableView, keeps_turn: bool) -> Fate {
        let is_same_chance = after.decision == before.decision;
        let is_same_deal = after.stage == Stage::Playing && after.deal_no == before.deal_no;
        let has_resumed = is_halted(before) && !is_halted(after);
        if !is_same_deal || (self.ends_turn() && !keeps_turn) {
            Fate::Over
        } else if is_same_chance && !has_resumed {
            Fate::OnItsWay
        } else if is_same_chance || after.game == before.game {
            // A new host numbers the decisions anew.
            Fate::SendAgain
        } else {
            Fate::Over
        }
    }
}
