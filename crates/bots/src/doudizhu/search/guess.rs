//! Deals of the unseen cards, as likely as the other seats' moves make them.

use std::collections::HashMap;

use doudizhu::{Cards, Rank};
use rules::Dice;

use crate::chance;
use crate::doudizhu::instinct::{Instinct, best};
use crate::doudizhu::position::Position;
use crate::doudizhu::table::{LANDLORD, Move, Table, after, cards_of};
use crate::doudizhu::world::World;

/// How many of the other seats' turns count as evidence.
const TURNS: usize = 12;
/// A move that gives up this much is e times less plausible, down to the floor.
const REGRET: f32 = 0.06;
const FLOOR: f32 = 0.1;

pub(crate) struct Guesses<'a> {
    position: &'a Position,
    /// The other seats' latest turns, newest first: the table, and what was done.
    evidence: Vec<(Table, Move)>,
    /// The unseen cards that either other seat may hold.
    free: Vec<Rank>,
    /// By the next seat's hand: how well it explains the first so many turns of `evidence`.
    fits: HashMap<Cards, (f32, usize)>,
    drawn: f32,
    total_weight: f32,
}

impl<'a> Guesses<'a> {
    pub(crate) fn new(position: &'a Position) -> Guesses<'a> {
        let (mut table, mut evidence) = (Table::new(position.kitty), Vec::new());
        for &chosen in &position.history {
            if table.turn != position.table.turn {
                evidence.push((table, chosen));
            }
            table.make(chosen);
        }
        evidence.reverse();
        evidence.truncate(TURNS);
        Guesses {
            evidence,
            ..Guesses::even(position)
        }
    }

    /// With every deal as likely as any other.
    pub(crate) fn even(position: &'a Position) -> Guesses<'a> {
        let table = &position.table;
        let known = if table.turn == LANDLORD {
            Cards::NONE
        } else {
            table.kitty
        };
        Guesses {
            position,
            evidence: Vec::new(),
            free: (table.unplayed - position.hand - known).iter().collect(),
            fits: HashMap::new(),
            drawn: 0.0,
            total_weight: 0.0,
        }
    }

    /// A deal and its weight, or `None` for one that was given up as unlikely.
    ///
    /// A deal that falls below the bar (twice the mean weight) survives by lot and then weighs as
    /// much as the bar, which saves most of the work and biases nothing.
    pub(super) fn draw(
        &mut self,
        instinct: &mut Instinct,
        dice: &mut Dice,
    ) -> Option<(World, f32)> {
        let world = self.shuffle(dice);
        let bar = (2.0 * self.total_weight / (self.drawn + 1.0)).min(1.0);
        let lot = bar * chance(dice);
        self.drawn += 1.0;
        let next = world.hands[after(world.table.turn)];
        let (fit, checked) = self.fits.entry(next).or_insert((1.0, 0));
        while *fit >= lot {
            let Some((table, chosen)) = self.evidence.get(*checked) else {
                self.total_weight += fit.max(bar);
                return Some((world, fit.max(bar)));
            };
            let since = world.table.tells[table.turn].played - table.tells[table.turn].played;
            *fit *= plausibility(instinct, table, world.hands[table.turn] + since, *chosen);
            *checked += 1;
        }
        None
    }

    fn shuffle(&mut self, dice: &mut Dice) -> World {
        let Position { table, hand, .. } = *self.position;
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

/// From 1 for the move that the net would make, down to a floor, since people play otherwise.
fn plausibility(instinct: &mut Instinct, table: &Table, hand: Cards, made: Move) -> f32 {
    if instinct.list(table, hand) == Some(made) {
        return 1.0;
    }
    let aim = instinct.terms.aim;
    let options = instinct.weigh_listed(table, hand);
    let own = options
        .iter()
        .find(|option| cards_of(option.chosen) == cards_of(made));
    let regret = own.map_or(f32::INFINITY, |own| {
        best(options, aim).value.worth(aim) - own.value.worth(aim)
    });
    FLOOR + (1.0 - FLOOR) * (-regret / REGRET).exp()
}

#[cfg(test)]
mod tests {
    use rules::Seed;

    use super::*;
    use crate::doudizhu::{Aim, Net, Terms};

    /// How likely the third seat thinks it that the landlord holds `cards`.
    fn belief(cards: &str, with_evidence: bool) -> f32 {
        let read = |text: &str| text.parse::<Cards>().unwrap();
        let plays = ["34567", "", "", "345678", "", "", "99", "TT", "", "", "Q"].map(read);
        let position = Position::new(2, read("3344556677889TTJJ"), read("9AR"), &plays).unwrap();
        let mut guesses = match with_evidence {
            true => Guesses::new(&position),
            false => Guesses::even(&position),
        };
        let mut instinct = Instinct::new(Net::shipped(), Terms::plain(Aim::Win));
        let (mut dice, mut held, mut all) = (Seed::numbered(1).dice(), 0.0, 0.0);
        for (world, weight) in (0..2000).filter_map(|_| guesses.draw(&mut instinct, &mut dice)) {
            assert_eq!(
                world.hands.map(|hand| hand.len() as u8),
                position.table.counts
            );
            assert_eq!(
                world.hands[0] + world.hands[1] + position.hand,
                position.table.unplayed
            );
            held += weight * f32::from(world.hands[LANDLORD].contains(read(cards)));
            all += weight;
        }
        held / all
    }

    #[test]
    fn the_landlord_keeps_the_unplayed_kitty() {
        assert_eq!(belief("AR", true), 1.0);
    }

    #[test]
    fn whoever_passed_over_a_pair_seldom_holds_a_higher_one() {
        assert!(belief("KK", true) < 0.7 * belief("KK", false));
    }
}
