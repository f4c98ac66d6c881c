//! Deals of the unseen cards, each as likely as any other.

use doudizhu_rules::{Cards, Rank};
use rules::Dice;

use super::full_state::FullState;
use super::position::Position;
use super::public_state::LANDLORD;

pub(super) struct DealSampler<'a> {
    position: &'a Position,
    /// The unseen cards that either other seat may hold.
    free: Vec<Rank>,
}

impl<'a> DealSampler<'a> {
    pub(super) fn new(position: &'a Position) -> DealSampler<'a> {
        let public = &position.public;
        let known = if public.turn == LANDLORD {
            Cards::NONE
        } else {
            public.kitty
        };
        DealSampler {
            position,
            free: (public.unplayed - position.hand - known).iter().collect(),
        }
    }

    pub(super) fn draw(&mut self, dice: &mut Dice) -> FullState {
        let Position { public, hand } = *self.position;
        // A peasant's hand is all free cards; the third seat gets the rest, with any of the kitty.
        let peasant = if public.turn == 1 { 2 } else { 1 };
        let count = usize::from(public.counts[peasant]);
        for place in 0..count {
            let other = place + dice.below(self.free.len() - place);
            self.free.swap(place, other);
        }
        let drawn = self.free[..count].iter().copied().collect();
        let mut hands = [public.unplayed - hand - drawn; 3];
        (hands[public.turn], hands[peasant]) = (hand, drawn);
        FullState::new(public, hands)
    }
}

#[cfg(test)]
mod tests {
    use rules::Seed;

    use super::*;

    #[test]
    fn a_deal_shares_out_the_unseen_cards_and_leaves_the_landlord_the_unplayed_kitty() {
        let read = |text: &str| text.parse::<Cards>().unwrap();
        let plays = ["34567", "", "", "345678", "", "", "99", "TT", "", "", "Q"].map(read);
        let position = Position::new(2, read("3344556677889TTJJ"), read("9AR"), &plays).unwrap();
        let (mut sampler, mut dice) = (DealSampler::new(&position), Seed::numbered(1).dice());
        let mut black_jokers = [0; 3];
        for _ in 0..200 {
            let hands = sampler.draw(&mut dice).hands;
            assert_eq!(hands.map(|hand| hand.len() as u8), position.public.counts);
            assert_eq!(
                hands[0] + hands[1] + position.hand,
                position.public.unplayed
            );
            assert!(hands[LANDLORD].contains(read("AR")));
            for (count, hand) in black_jokers.iter_mut().zip(hands) {
                *count += usize::from(hand.contains(read("B")));
            }
        }
        assert_eq!(black_jokers.map(|count| count > 0), [true, true, false]);
    }
}
