//! Deals of the unseen cards, each as likely as any other.

use doudizhu_rules::{Cards, Rank};
use rules::Dice;

use super::full_state::FullState;
use super::position::Position;
use super::public_state::LANDLORD;

pub(super) struct DealSampler<'a, const N: usize> {
    position: &'a Position<N>,
    /// The unseen cards that any other seat may hold.
    free: Vec<Rank>,
}

impl<'a, const N: usize> DealSampler<'a, N> {
    pub(super) fn new(position: &'a Position<N>) -> Self {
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

    pub(super) fn draw(&mut self, dice: &mut Dice) -> FullState<N> {
        let Position { public, hand } = *self.position;
        let (mut hands, mut drawn) = ([Cards::NONE; N], 0);
        hands[LANDLORD] = public.kitty;
        hands[public.turn] = hand;
        for seat in (1..N).chain([LANDLORD]).filter(|&seat| seat != public.turn) {
            let end = drawn + usize::from(public.counts[seat]) - hands[seat].len();
            // The last seat gets all that is left, where every card was dealt.
            let chosen = if end < self.free.len() {
                drawn..end
            } else {
                0..0
            };
            for place in chosen {
                let other = place + dice.below(self.free.len() - place);
                self.free.swap(place, other);
            }
            hands[seat] = hands[seat] + self.free[drawn..end].iter().copied().collect();
            drawn = end;
        }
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
