//! Random deals, for training and duels.

use doudizhu_rules::{Cards, DEALT, Rank, SEATS};
use rules::{Card, Dice};

use super::full_state::FullState;
use super::public_state::PublicState;

/// The three hands before the bidding.
#[derive(Clone, Copy)]
pub(crate) struct Dealt(pub(super) [Cards; SEATS]);

impl Dealt {
    pub(crate) fn new(dice: &mut Dice) -> Dealt {
        let mut deck = Card::deck().map(Rank::of);
        dice.shuffle(&mut deck);
        let packet = |seat: usize| deck[seat * DEALT..][..DEALT].iter().copied().collect();
        Dealt(std::array::from_fn(packet))
    }

    pub(crate) fn kitty(self) -> Cards {
        self.0
            .into_iter()
            .fold(Cards::DECK, |left, hand| left - hand)
    }

    pub(crate) fn with_landlord(self, landlord: usize) -> FullState {
        let mut hands = self.0;
        hands.rotate_left(landlord);
        hands[0] = hands[0] + self.kitty();
        FullState::new(PublicState::new(self.kitty()), hands)
    }
}
