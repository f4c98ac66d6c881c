//! What another seat would hold if the unseen cards lay at random.

use doudizhu_rules::{Cards, Rank};

use crate::doudizhu::public_state::{LANDLORD, PublicState};

/// Chances for one seat. They treat the ranks as independent, which is near enough for an input.
pub(super) struct Odds {
    /// That it holds at least one, two, three and four of each rank.
    holds: [[f32; 4]; Rank::COUNT],
    /// That it holds so many of no higher rank.
    lacks_above: [[f32; 4]; Rank::COUNT],
}

impl Odds {
    pub(super) const GRADES: usize = 10;

    /// `unseen` is what the seat to play cannot see.
    pub(super) fn new<const N: usize>(public: &PublicState<N>, unseen: Cards, seat: usize) -> Odds {
        let kitty = match public.turn {
            LANDLORD => Cards::NONE,
            _ => public.kitty,
        };
        let known = if seat == LANDLORD { kitty } else { Cards::NONE };
        let free = unseen.without(kitty);
        let draws = usize::from(public.counts[seat]).saturating_sub(known.len());
        let at_least = at_least(draws, free.len());
        let mut odds = Odds {
            holds: [[0.0; 4]; Rank::COUNT],
            lacks_above: [[0.0; 4]; Rank::COUNT],
        };
        let mut lacks = [1.0; 4];
        for rank in Rank::all().rev() {
            // Wild cards can make more than four of a rank.
            let mut holds = at_least[usize::from(free.count(rank).min(4))];
            for _ in 0..known.count(rank) {
                holds = [1.0, holds[0], holds[1], holds[2]];
            }
            (odds.holds[rank.index()], odds.lacks_above[rank.index()]) = (holds, lacks);
            lacks = std::array::from_fn(|width| lacks[width] * (1.0 - holds[width]));
        }
        odds
    }

    /// That it holds `length` ranks in a row, `width` of each, from above `low`.
    #[inline]
    pub(super) fn answer(&self, low: Rank, length: u8, width: u8) -> f32 {
        let (length, width) = (usize::from(length), usize::from(width).min(4) - 1);
        if length == 1 {
            return 1.0 - self.lacks_above[low.index()][width];
        }
        // Each chain counts only where it does not go on from the one before.
        let above = self.holds.get(low.index() + 1..=Rank::ACE.index());
        let (mut total, mut is_first) = (0.0, 1.0);
        for chain in above.unwrap_or_default().windows(length) {
            total += is_first * chain.iter().map(|holds| holds[width]).product::<f32>();
            is_first = 1.0 - chain[0][width];
        }
        total.min(1.0)
    }

    /// That it holds a bomb or the rocket.
    pub(super) fn bomb(&self) -> f32 {
        let [threes, .., black, red] = &self.holds;
        1.0 - (1.0 - threes[3]) * self.lacks_above[0][3] * (1.0 - black[0] * red[0])
    }

    /// The first grade is for what cannot be, and the last for what must.
    #[inline]
    pub(super) fn grade(chance: f32) -> usize {
        const EDGES: [f32; Odds::GRADES - 1] =
            [1e-5, 0.06, 0.15, 0.28, 0.43, 0.6, 0.77, 0.92, 0.999];
        EDGES.iter().filter(|&&edge| chance > edge).count()
    }
}

/// For each number of copies among `cards`, the chance that `draws` take at least one to four.
fn at_least(draws: usize, cards: usize) -> [[f32; 4]; 5] {
    let (mut table, mut exactly) = ([[0.0; 4]; 5], [1.0, 0.0, 0.0, 0.0, 0.0]);
    for copies in 0..cards.min(4) {
        let each = 1.0 / (cards - copies) as f32;
        let mut tail = 0.0;
        for taken in (0..=copies).rev() {
            let moved = exactly[taken] * draws.saturating_sub(taken) as f32 * each;
            exactly[taken] -= moved;
            exactly[taken + 1] += moved;
            tail += exactly[taken + 1];
            table[copies + 1][taken] = tail;
        }
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The odds of `seat`, as the last peasant sees them.
    fn odds(unseen: &str, kitty: &str, counts: [u8; 2], seat: usize) -> Odds {
        let mut public = PublicState::new(kitty.parse().unwrap(), 0);
        (public.turn, public.counts) = (2, [counts[0], counts[1], 1]);
        Odds::new(&public, unseen.parse().unwrap(), seat)
    }

    #[test]
    fn one_rank_has_its_exact_odds() {
        // Of the 20 ways to hold three of these six, 10 have two or three aces.
        let landlord = odds("333AAA", "", [3, 3], LANDLORD);
        for (width, ways) in [(1, 19.0), (2, 10.0), (3, 1.0), (4, 0.0)] {
            assert!((landlord.answer(Rank::THREE, 1, width) - ways / 20.0).abs() < 1e-6);
        }
        assert_eq!(landlord.answer(Rank::ACE, 1, 1), 0.0);
    }

    #[test]
    fn only_the_landlord_can_hold_the_kitty() {
        let of = |seat| odds("345678BR", "8BR", [7, 1], seat);
        assert_eq!([of(LANDLORD).bomb(), of(1).bomb()], [1.0, 0.0]);
        let straight = of(LANDLORD).answer(Rank::THREE, 5, 1);
        assert!((straight - 0.8f32.powi(4)).abs() < 1e-6);
    }
}
