//! A whole deal with every hand, for games that the computer plays out by itself.

use doudizhu_rules::{Cards, SEATS};

use super::public_state::{Move, PublicState, allied, cards_of};
use super::terms::{Terms, Value};

#[derive(Clone, Copy)]
pub(crate) struct FullState {
    pub(crate) public: PublicState,
    pub(crate) hands: [Cards; SEATS],
    /// How far the stake has been raised since this state was made.
    pub(crate) stake: f32,
}

impl FullState {
    pub(crate) fn new(public: PublicState, hands: [Cards; SEATS]) -> FullState {
        FullState {
            public,
            hands,
            stake: 1.0,
        }
    }

    /// The cards of the seat to play.
    pub(crate) fn hand(&self) -> Cards {
        self.hands[self.public.turn]
    }

    /// The move must be legal.
    #[inline]
    pub(crate) fn make(&mut self, chosen: Move, terms: Terms) {
        let left = self.hand() - cards_of(chosen);
        self.stake *= terms.raise(chosen);
        if left.is_empty() {
            self.stake *= terms.spring(&self.public);
        }
        self.hands[self.public.turn] = left;
        self.public.make(chosen);
    }

    /// What `seat`'s side got, once somebody is out.
    #[inline]
    pub(crate) fn result(&self, seat: usize) -> Option<Value> {
        let (last, won) = (self.public.owner, Value::won(self.stake));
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
