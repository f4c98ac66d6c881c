//! Deals of the unseen cards, each as likely as any other.

use doudizhu_rules::{Cards, Rank};
use rules::Dice;

use super::position::Position;
use super::table::LANDLORD;
use super::world::World;

pub(super) struct Guesses<'a> {
    position: &'a Position,
    /// The unseen cards that either other seat may hold.
    free: Vec<Rank>,
}

impl<'a> Guesses<'a> {
    pub(super) fn new(position: &'a Position) -> Guesses<'a> {
        let table = &position.table;
        let known = if table.turn == LANDLORD {
            Cards::NONE
        } else {
            table.kitty
        };
        Guesses {
            position,
            free: (table.unplayed - position.hand - known).iter().collect(),
        }
    }

    pub(super) fn draw(&mut self, dice: &mut Dice) -> World {
        let Position { table, hand } = *self.position;
        // A peasant's hand is all free cards; the third seat gets the rest, with any of the kitty.
        let peasant = if table.turn == 1 { 2 } else { 1 };
        let count = usize::from(table.counts[peasant]);
        for place in 0..count {
            let other = place + dice.below(self.free.len() - place);
            self.free.swap(place, other);
        }
        let drawn = self.free[..count].iter().copied().collect();
        let mut hands = [table.unplayed - hand - drawn; 3];
        (hands[table.turn], hands[peasant]) = (hand, drawn);
        World::new(table, hands)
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
        let (mut guesses, mut dice) = (Guesses::new(&position), Seed::numbered(1).dice());
        let mut black_jokers = [0; 3];
        for _ in 0..200 {
            let hands = guesses.draw(&mut dice).hands;
            assert_eq!(hands.map(|hand| hand.len() as u8), position.table.counts);
            assert_eq!(hands[0] + hands[1] + position.hand, position.table.unplayed);
            assert!(hands[LANDLORD].contains(read("AR")));
            for (count, hand) in black_jokers.iter_mut().zip(hands) {
                *count += usize::from(hand.contains(read("B")));
            }
        }
        assert_eq!(black_jokers.map(|count| count > 0), [true, true, false]);
    }
}
