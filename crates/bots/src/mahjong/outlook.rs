//! What a hand is worth, in points more than a hand that cannot win.
//!
//! It is a race. Each unseen tile that helps is one chance of coming a step nearer, and the ways in
//! which the hand may end first count as so many more tiles. Whichever turns up first decides.

use mahjong_rules::{Claims, Tile, Tiles, View, Wins, base};

use super::choices::Holding;
use super::distance::{Distance, DistanceCache};

/// The usual loss when somebody else wins.
pub(super) const LOSS: f32 = 11.0;
/// The share of gangs that are paid.
pub(super) const PAID: f32 = 0.9;
/// The useful share of the unseen tiles at one draw from ting, two, three and more.
const USUAL: [f32; 4] = [0.13, 0.21, 0.29, 0.39];
/// The unseen tiles of a usual wait, and its value.
const USUAL_WAIT: (f32, f32) = (2.5, 8.5);
/// The share of the others' draws that they discard at once or soon.
const DISCARDED: f32 = 0.6;

pub(super) struct Outlook {
    distances: DistanceCache,
    unseen: Tiles,
    /// The unseen tiles and the viewer's own: all that an imagined hand can be made of.
    pool: Tiles,
    claims: Claims,
    others: f32,
    /// The chance that another's hu or the empty wall comes within a round, in tiles.
    rivalry: f32,
    /// The worth of having declared, after which the player no longer pays alone for a discard.
    shelter: f32,
}

impl Outlook {
    pub(super) fn new(view: &View, distances: DistanceCache) -> Outlook {
        let (seats, unseen) = (view.seats() as f32, view.unseen());
        let declared = view.sides().iter().filter(|it| it.is_declared()).count() as f32;
        let rounds = view.wall() as f32 / seats;
        let undeclared = seats - 1.0 - declared;
        let ending = 0.035 * seats * declared + 0.02 * undeclared + 0.7 / (rounds + 0.1);
        let melded = view.side().map_or(Tiles::NONE, |side| side.melded());
        Outlook {
            distances,
            unseen,
            pool: unseen + view.hand() + melded,
            claims: view.rules().claims,
            others: seats - 1.0,
            rivalry: ending * unseen.len() as f32,
            shelter: (seats - 2.0) * declared,
        }
    }

    /// Once ting is declared.
    pub(super) fn declared(&self, held: Holding) -> f32 {
        let Some(waits) = held.waits() else {
            return 0.0;
        };
        let (mut chances, mut points) = (0.0, 0.0);
        for tile in waits.kinds() {
            let base = f32::from(base(held.hand + tile, held.melded, tile));
            let (more, pay) = self.win(tile.wins(), self.left(held, tile), base);
            (chances, points) = (chances + more, points + pay);
        }
        self.shelter + points / (chances + self.rivalry)
    }

    /// The chances that `left` tiles of a wait give, and the sum of what each would bring.
    fn win(&self, wins: Wins, left: f32, base: f32) -> (f32, f32) {
        let (drawn, discarded) = match wins {
            Wins::Never => (0.0, 0.0),
            Wins::BySelfDraw => (left, 0.0),
            Wins::Always => (left, left * self.others * DISCARDED),
        };
        let pay = |times: f32| times * base * self.others + LOSS;
        (drawn + discarded, drawn * pay(2.0) + discarded * pay(1.0))
    }

    /// From the tiles that are useful now, if all else goes as usual.
    pub(super) fn guess(&self, held: Holding, distance: Distance) -> f32 {
        let step = |chances: f32| chances / (chances + self.rivalry);
        let useful = |tile| self.left(held, tile) * (1.0 + 0.7 * self.peng_rate(held, tile));
        let usual = |share: f32| step(share * self.unseen.len() as f32);
        let later = (1..distance.draws).map(|draws| usual(USUAL[usize::from(draws - 1).min(3)]));
        let (chances, points) = self.win(Wins::Always, USUAL_WAIT.0, USUAL_WAIT.1);
        step(distance.useful.iter().map(useful).sum())
            * later.product::<f32>()
            * (self.shelter + points / (chances + self.rivalry))
    }

    /// One tile from ting: from the wait that each useful draw or peng would leave.
    pub(super) fn one_away(&mut self, held: Holding, distance: Distance) -> f32 {
        let (mut chances, mut points) = (self.rivalry, 0.0);
        for tile in distance.useful.iter() {
            let (left, drawn) = (self.left(held, tile), held.with(tile));
            let pengs = left * self.peng_rate(held, tile);
            for (more, next) in [(left, drawn), (pengs, drawn.melding(tile, 3))] {
                if more > 0.0
                    && let Some(worth) = self.best_ting(next)
                {
                    (chances, points) = (chances + more, points + more * worth);
                }
            }
        }
        points / chances
    }

    fn best_ting(&mut self, held: Holding) -> Option<f32> {
        let distance = self.distances.measure(held.hand);
        let discards = distance.spare.iter().filter(|_| distance.draws == 0);
        discards
            .map(|tile| self.declared(held.without(tile)))
            .reduce(f32::max)
    }

    /// What the pairs, triplets and pengs may yet earn as gangs, each of which pays like a win.
    pub(super) fn gangs_to_come(&self, held: Holding) -> f32 {
        // The player's own hu ends the hand too.
        let ending = self.rivalry + 0.05 * self.unseen.len() as f32;
        let share = |tile: Tile| {
            let claimed = self.claim_rate(tile);
            let of_three = (2.0 + claimed) / (1.0 + claimed + ending);
            let of_peng = 1.0 / (1.0 + ending);
            match (
                held.hand.count(tile),
                held.melded.count(tile),
                self.left(held, tile) as u8,
            ) {
                (3, _, 1) => of_three,
                (0, 3, 1) => of_peng,
                (2, _, 2) => 2.0 / (2.0 + ending) * of_three,
                _ => 0.0,
            }
        };
        let from_each = Tile::all().map(|tile| share(tile) * f32::from(tile.value()));
        PAID * self.others * from_each.sum::<f32>()
    }

    /// How many of `tile` could still come, once `held` has taken its own.
    fn left(&self, held: Holding, tile: Tile) -> f32 {
        let taken = held.hand.count(tile) + held.melded.count(tile);
        let left = self.pool.count(tile).saturating_sub(taken);
        left.min(self.unseen.count(tile)).into()
    }

    /// How often the others offer `tile` for a claim, for each time that the player draws it.
    fn claim_rate(&self, tile: Tile) -> f32 {
        match self.claims == Claims::Any || tile.is_high() {
            true => DISCARDED * self.others,
            false => 0.0,
        }
    }

    fn peng_rate(&self, held: Holding, tile: Tile) -> f32 {
        match held.hand.count(tile) {
            2 => self.claim_rate(tile),
            _ => 0.0,
        }
    }
}
