//! Random deals, for training and duels.

use doudizhu_rules::{Cards, Rank};
use rules::Dice;

use super::full_state::FullState;
use super::public_state::{PublicState, variant};

/// The spared cards of the game for two, each about as often as it comes up.
const SPARED: [u8; 16] = [0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5];

/// The hands before the bidding.
#[derive(Clone, Copy)]
pub(crate) struct Dealt<const N: usize> {
    pub(super) hands: [Cards; N],
    kitty: Cards,
    spared: u8,
}

impl<const N: usize> Dealt<N> {
    pub(crate) fn new(dice: &mut Dice) -> Self {
        let variant = variant::<N>();
        let mut deck: Vec<_> = variant.deck().iter().map(Rank::of).collect();
        dice.shuffle(&mut deck);
        let packet = |place: usize, size| {
            deck[place * variant.dealt()..][..size]
                .iter()
                .copied()
                .collect()
        };
        Dealt {
            hands: std::array::from_fn(|seat| packet(seat, variant.dealt())),
            kitty: packet(N, variant.kitty()),
            spared: if N == 2 {
                SPARED[dice.below(SPARED.len())]
            } else {
                0
            },
        }
    }

    pub(crate) fn with_landlord(self, landlord: usize) -> FullState<N> {
        let mut hands = self.hands;
        hands.rotate_left(landlord);
        hands[0] = hands[0] + self.kitty;
        FullState::new(PublicState::new(self.kitty, self.spared), hands)
    }
}
