//! How likely a claim looks to somebody who cannot see the player's tiles.

use rules::Seat;

use crate::{Claims, View, Wins};

// Fitted to the play of Normal bots at tables of two and four.
/// Players keep their pairs, so each discard makes one likelier than in a random draw.
const KEEPING: f64 = 0.13;
const MOST_KEEPING: f64 = 2.5;
/// An honour is of use in nothing but a pair.
const HONOURS: f64 = 1.35;
/// The share of the winning discards that a declared hand waits for.
const WAITING: f64 = 0.055;

impl View {
    /// The chance, from 0 to 1, that another `seat` can claim the tile on offer.
    pub(crate) fn odds_of_claim(&self, seat: Seat) -> f64 {
        let (Some(offer), Some(side)) = (self.offer(), self.sides().get(seat.index())) else {
            return 0.0;
        };
        let Some(tile) = offer.tile.filter(|_| offer.from.seat != seat) else {
            return 0.0;
        };
        let is_too_low = self.rules().claims == Claims::High && !tile.is_high();
        if side.is_declared() && tile.wins() >= Wins::Always {
            return WAITING;
        } else if side.is_declared() || offer.added || is_too_low || self.wall() == 0 {
            return 0.0;
        }
        let pairs = |count: usize| (count * count.saturating_sub(1) / 2) as f64;
        let (unseen, held) = (self.unseen(), side.count());
        let drawn = pairs(unseen.count(tile).into()) * pairs(held) / pairs(unseen.len()).max(1.0);
        let keeping = (1.0 + KEEPING * side.discards().len() as f64).min(MOST_KEEPING);
        let kind = if tile.is_honour() { HONOURS } else { 1.0 };
        (drawn * keeping * kind).min(1.0)
    }
}
