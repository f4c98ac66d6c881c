//! A whole deal with every hand, for games that the computer plays out by itself.

use doudizhu_rules::Cards;

use super::public_state::{Move, PublicState, allied, cards_of};
use super::terms::{Terms, Value};

#[derive(Clone, Copy)]
pub(crate) struct FullState<const N: usize> {
    pub(crate) public: PublicState<N>,
    pub(crate) hands: [Cards; N],
    /// How far the stake has been raised since this state was made.
    pub(crate) stake: f32,
}

impl<const N: usize> FullState<N> {
    pub(crate) fn new(public: PublicState<N>, hands: [Cards; N]) -> Self {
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
        self.stake *= terms.raise::<N>(chosen);
        if self.public.is_out(left) {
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
        (self.public.needs(last) == 0).then(own)
    }
}
