//! A whole deal with every hand, for games that the computer plays out by itself.

use doudizhu_rules::{Cards, SEATS};

use super::table::{Move, Table, allied, cards_of};
use super::terms::{Terms, Value};

#[derive(Clone, Copy)]
pub(crate) struct World {
    pub(crate) table: Table,
    pub(crate) hands: [Cards; SEATS],
    /// How far the stake has been raised since this world was made.
    pub(crate) stake: f32,
}

impl World {
    pub(crate) fn new(table: Table, hands: [Cards; SEATS]) -> World {
        World {
            table,
            hands,
            stake: 1.0,
        }
    }

    /// The cards of the seat to play.
    pub(crate) fn hand(&self) -> Cards {
        self.hands[self.table.turn]
    }

    /// The move must be legal.
    #[inline]
    pub(crate) fn make(&mut self, chosen: Move, terms: Terms) {
        let left = self.hand() - cards_of(chosen);
        self.stake *= terms.raise(chosen);
        if left.is_empty() {
            self.stake *= terms.spring(&self.table);
        }
        self.hands[self.table.turn] = left;
        self.table.make(chosen);
    }

    /// What `seat`'s side got, once somebody is out.
    #[inline]
    pub(crate) fn result(&self, seat: usize) -> Option<Value> {
        let (last, won) = (self.table.owner, Value::won(self.stake));
        let own = || {
            if allied(seat, last) {
                won
            } else {
                won.reversed()
            }
        };
        self.hands[last].is_empty().then(own)
    }
}
