//! What leaving in the middle of a match would do.

use room::{Stage, Standstill, TableView};

use crate::players::absence_key;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    /// Nobody else is in the match, and it is saved.
    Alone,
    /// The table goes on under its host.
    AsGuest,
    WithoutSeat,
    /// A guest becomes the host.
    HandsOver,
    /// No guest can take over, so the match waits until the host continues it.
    Suspends,
    /// Nobody could open this hand afterwards, so it would be dealt again.
    VoidsHand,
}

impl Leaving {
    /// `None` where nothing is at stake: outside a match, or for somebody who only watches.
    pub fn of(table: &TableView) -> Option<Leaving> {
        let me = (table.me).filter(|_| table.stage.is_in_match())?;
        let mut others = (table.players.iter()).filter(|it| it.key.is_some() && it.id != me);
        let has_heir = others
            .clone()
            .any(|it| it.is_on_computer() && absence_key(it).is_none());
        let would_void = table.stage == Stage::Playing
            && !table.hand_outlives_host
            && table.standstill != Some(Standstill::DealingAgain);
        Some(match table.is_hosting() {
            false if table.you.is_none() => Leaving::WithoutSeat,
            false => Leaving::AsGuest,
            // Only the host who locked a hand is given the shares that open it.
            true if has_heir && table.standstill == Some(Standstill::Locked) => Leaving::VoidsHand,
            true if has_heir => Leaving::HandsOver,
            true if would_void => Leaving::VoidsHand,
            true if others.all(|it| it.left) => Leaving::Alone,
            true => Leaving::Suspends,
        })
    }

    /// The translation key of what to tell the player first.
    pub fn warning_key(self) -> &'static str {
        match self {
            Leaving::Alone => "leave-alone",
            Leaving::AsGuest => "leave-guest",
            Leaving::WithoutSeat => "leave-unseated",
            Leaving::HandsOver => "leave-host",
            Leaving::Suspends => "leave-suspends",
            Leaving::VoidsHand => "leave-voids",
        }
    }
}
