//! What everybody knows during play, small enough to copy at every step of a search.

use doudizhu::{Cards, DEALT, KITTY, Play, SEATS};

/// A play, or `None` to pass.
pub(crate) type Move = Option<Play>;

/// Seats here count from the landlord.
pub(crate) const LANDLORD: usize = 0;

pub(crate) fn after(seat: usize) -> usize {
    (seat + 1) % SEATS
}

pub(crate) fn allied(seat: usize, other: usize) -> bool {
    (seat == LANDLORD) == (other == LANDLORD)
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Table {
    pub(crate) turn: usize,
    /// `None` on a free lead.
    pub(crate) to_beat: Option<Play>,
    /// Who made the last play.
    pub(crate) owner: usize,
    pub(crate) counts: [u8; SEATS],
    pub(crate) unplayed: Cards,
}

impl Table {
    pub(crate) fn new() -> Table {
        Table {
            turn: LANDLORD,
            to_beat: None,
            owner: LANDLORD,
            counts: [DEALT + KITTY, DEALT, DEALT].map(|count| count as u8),
            unplayed: Cards::DECK,
        }
    }

    /// The move must be legal.
    pub(crate) fn make(&mut self, chosen: Move) {
        if let Some(play) = chosen {
            self.counts[self.turn] -= play.cards().len() as u8;
            self.unplayed = self.unplayed - play.cards();
            (self.to_beat, self.owner) = (chosen, self.turn);
        }
        self.turn = after(self.turn);
        if self.turn == self.owner {
            self.to_beat = None;
        }
    }
}
