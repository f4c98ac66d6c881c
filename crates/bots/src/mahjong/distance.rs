//! How far a hand is from one that may declare ting, and which tiles bring it nearer.
//!
//! A hand aims at a winning shape less one tile worth 6 or more, its wait. The aims that keep the
//! most of its tiles are the nearest. Each suit is fitted by itself, and the fits are joined.

use std::collections::HashMap;

use mahjong_rules::{Suit, Tile, Tiles};

use super::fit::{Fit, Kinds};

/// The best fits by the aim's number of sets, whether it has the pair, and whether the wait.
type Fits = [[[Fit; 2]; 2]; 5];
const NO_FITS: Fits = [[[Fit::IMPOSSIBLE; 2]; 2]; 5];

#[derive(Debug, Clone, Copy)]
pub(super) struct Distance {
    /// The fewest draws before ting.
    pub(super) draws: u8,
    /// The draws that lessen it.
    pub(super) useful: Kinds,
    /// The discards that do not raise it.
    pub(super) spare: Kinds,
}

/// Caches the fits of each suit, since the hands that are tried in one turn share most of them.
#[derive(Default)]
pub(super) struct DistanceCache {
    known: HashMap<u32, usize>,
    fits: Vec<Fits>,
}

impl DistanceCache {
    /// `hand` is the concealed tiles, before or after a draw. It is taken that a fifth tile of a
    /// kind could be had, so a hand with four alike may seem nearer than it is.
    pub(super) fn measure(&mut self, hand: Tiles) -> Distance {
        let sets = (hand.len() / 3).min(4);
        let places = Suit::ALL.map(|suit| self.place(suit, hand));
        let [first, second, third, fourth] = places.map(|place| &self.fits[place]);
        let halves = [join(first, second, sets), join(third, fourth, sets)];
        let mut fit = split(&halves[0], &halves[1], sets, 1, 1);
        for kept in [seven_pairs, thirteen_orphans] {
            if sets == 4 && kept(hand) as i8 >= fit.kept {
                fit = fit.or(fit_by_trial(hand, kept));
            }
        }
        Distance {
            draws: (3 * sets as i8 + 1 - fit.kept) as u8,
            useful: fit.wanted,
            spare: fit.spare,
        }
    }

    /// Where the fits of one suit of `hand` are kept.
    fn place(&mut self, suit: Suit, hand: Tiles) -> usize {
        let counts = hand.counts().iter().skip(9 * suit as usize).take(9);
        let key = counts.fold(suit as u32 + 1, |key, &count| key << 3 | u32::from(count));
        if let Some(&place) = self.known.get(&key) {
            return place;
        }
        let fits = match suit.tiles().find(|&tile| hand.has(tile)) {
            Some(lowest) => self.fit_around(lowest, hand),
            None => from_nothing(suit),
        };
        self.fits.push(fits);
        self.known.insert(key, self.fits.len() - 1);
        self.fits.len() - 1
    }

    /// The lowest tile of a suit is spare, or lies in a pair, three alike or a run.
    fn fit_around(&mut self, lowest: Tile, hand: Tiles) -> Fits {
        let rest = self.place(lowest.suit(), hand - lowest);
        let mut fits = self.fits[rest];
        for fit in fits.as_flattened_mut().as_flattened_mut() {
            *fit = fit.and(Fit::sparing(Kinds::of(lowest)));
        }
        let mut try_group = |group: &[Tile]| self.try_group(group, hand, &mut fits);
        try_group(&[lowest; 2]);
        try_group(&[lowest; 3]);
        runs(lowest.suit())
            .filter(|run| run.contains(&lowest))
            .for_each(|run| try_group(&run));
        fits
    }

    fn try_group(&mut self, group: &[Tile], hand: Tiles, fits: &mut Fits) {
        for wait in waits_in(group) {
            let (fit, left) = take(group, wait, hand);
            if fit.kept > 0 {
                let rest = self.place(group[0].suit(), left);
                add_group(fits, &self.fits[rest], group, wait, fit);
            }
        }
    }
}

fn runs(suit: Suit) -> impl Iterator<Item = [Tile; 3]> {
    let tile = move |rank| Tile::of(suit, rank).filter(|tile| !tile.is_honour());
    (1..=7).filter_map(move |low| Some([tile(low)?, tile(low + 1)?, tile(low + 2)?]))
}

/// No wait, and then each place in `group` that could be left for one.
fn waits_in(group: &[Tile]) -> impl Iterator<Item = Option<usize>> {
    let is_new = |place: usize| !group[..place].contains(&group[place]);
    let places = (0..group.len()).filter(move |&place| group[place].is_high() && is_new(place));
    [None].into_iter().chain(places.map(Some))
}

/// How `hand` fits a group without its wait, and what is left of the hand.
fn take(group: &[Tile], wait: Option<usize>, mut hand: Tiles) -> (Fit, Tiles) {
    let mut fit = Fit::EMPTY;
    for (_, &tile) in (0..).zip(group).filter(|&(place, _)| Some(place) != wait) {
        if hand.has(tile) {
            fit.kept += 1;
            hand = hand - tile;
        } else {
            fit.wanted |= Kinds::of(tile);
        }
    }
    (fit, hand)
}

/// Offers `fits` each of `rest` with one more group.
fn add_group(fits: &mut Fits, rest: &Fits, group: &[Tile], wait: Option<usize>, fit: Fit) {
    let [set, pair, wait] = [group.len() == 3, group.len() == 2, wait.is_some()].map(usize::from);
    for sets in set..5 {
        for pairs in pair..2 {
            for waits in wait..2 {
                let best = &mut fits[sets][pairs][waits];
                *best = best.or(rest[sets - set][pairs - pair][waits - wait].and(fit));
            }
        }
    }
}

/// A suit that is not held: whatever is aimed at, all of it is wanted.
fn from_nothing(suit: Suit) -> Fits {
    let wanting = |wanted| Fit {
        wanted,
        ..Fit::EMPTY
    };
    let mut fits = [[[wanting(suit.tiles().collect()); 2]; 2]; 5];
    fits[0][0] = [Fit::EMPTY, Fit::IMPOSSIBLE];
    fits[0][1][1] = wanting(suit.tiles().filter(|tile| tile.is_high()).collect());
    let may_wait = |tile: &Tile| tile.is_honour() || tile.rank() >= 4; // As in 456.
    fits[1][0][1] = wanting(suit.tiles().filter(may_wait).collect());
    fits
}

fn join(one: &Fits, other: &Fits, most_sets: usize) -> Fits {
    let mut fits = NO_FITS;
    for (sets, fits) in fits.iter_mut().enumerate().take(most_sets + 1) {
        *fits = [0, 1].map(|pair| [0, 1].map(|wait| split(one, other, sets, pair, wait)));
    }
    fits
}

/// The best way to share an aim between two parts of a hand.
#[inline(always)]
fn split(one: &Fits, other: &Fits, sets: usize, pairs: usize, waits: usize) -> Fit {
    let mut best = Fit::IMPOSSIBLE;
    for set in 0..=sets {
        for pair in 0..=pairs {
            for wait in 0..=waits {
                let rest = other[sets - set][pairs - pair][waits - wait];
                best = best.or(one[set][pair][wait].and(rest));
            }
        }
    }
    best
}

/// The fit of a shape whose `kept` tiles are easy to count.
fn fit_by_trial(hand: Tiles, kept: impl Fn(Tiles) -> u8) -> Fit {
    let now = kept(hand);
    Fit {
        kept: now as i8,
        wanted: Tile::all().filter(|&it| kept(hand + it) > now).collect(),
        spare: hand.kinds().filter(|&it| kept(hand - it) == now).collect(),
    }
}

/// The tiles kept for six pairs and a high single.
fn seven_pairs(hand: Tiles) -> u8 {
    let pairs: u8 = hand.counts().iter().map(|count| count / 2).sum();
    let singles = hand.len() as u8 - 2 * pairs;
    let in_six = |pairs: u8, singles: u8| pairs.min(6) + (pairs + singles).min(6);
    let high = || hand.kinds().filter(|tile| tile.is_high());
    if high().any(|tile| hand.count(tile) % 2 == 1) {
        1 + in_six(pairs, singles - 1)
    } else if high().next().is_some() {
        in_six(pairs, singles).max(1 + in_six(pairs - 1, singles + 1))
    } else {
        in_six(pairs, singles)
    }
}

/// The tiles kept for all thirteen, or for twelve and a pair with a high one to come.
fn thirteen_orphans(hand: Tiles) -> u8 {
    let orphans = || Tile::all().filter(|tile| tile.is_honour() || matches!(tile.rank(), 1 | 9));
    let has_pair = orphans().any(|tile| hand.count(tile) > 1);
    let has_wait = orphans().any(|tile| tile.is_high() && !hand.has(tile));
    orphans().filter(|&tile| hand.has(tile)).count() as u8 + u8::from(has_pair && has_wait)
}

#[cfg(test)]
mod tests {
    use mahjong_rules::waits;
    use rules::Seed;

    use super::*;

    #[test]
    fn only_a_high_wait_is_no_distance() {
        for (hand, draws) in [
            ("12345m456p789s11z", 0),
            ("123m34m456p789s11z", 1),
            ("1122m3344p5566s7z", 0),
            ("1122m3344p55667z", 0),
            ("1122m3344p12255s", 1),
            ("9m19p19s11234567z", 1),
            ("19m19p1s11234567z", 0),
            ("147m147p147s1234z", 6),
            ("5m", 1),
            ("6m", 0),
        ] {
            let found = DistanceCache::default().measure(hand.parse().unwrap());
            assert_eq!(found.draws, draws, "{hand}");
        }
    }

    /// Random hands of every size walk to ting by useful draws and spare discards.
    #[test]
    fn the_distance_is_the_fewest_draws_before_ting() {
        let (mut dice, mut distances) = (Seed::numbered(1).dice(), DistanceCache::default());
        let is_orphan = |tile: &Tile| tile.is_honour() || tile.rank() % 8 == 1;
        for round in 0..600 {
            // Three of a kind at most, and from few kinds now and then for the rarer shapes.
            let mut wall: Vec<_> = (0..3).flat_map(|_| Tile::all()).collect();
            match round % 3 {
                0 => wall.retain(is_orphan),
                1 => wall.retain(|tile| tile.index() < 12),
                _ => {}
            }
            dice.shuffle(&mut wall);
            let size = [13, 13, 13, 13, 10, 7, 4, 1][round % 8];
            let mut hand: Tiles = wall[..size].iter().copied().collect();
            while hand.counts().iter().all(|&count| count < Tile::COPIES) {
                let Distance { draws, useful, .. } = distances.measure(hand);
                let may_declare = waits(hand, Tiles::NONE).kinds().any(Tile::is_high);
                assert_eq!(draws == 0, may_declare, "{hand}");
                for tile in Tile::all() {
                    let after = distances.measure(hand + tile).draws;
                    assert_eq!(after + u8::from(useful.has(tile)), draws, "{hand} {tile}");
                }
                let useful: Vec<_> = useful.iter().collect();
                assert_eq!(useful.is_empty(), draws == 0, "{hand}");
                if draws == 0 {
                    break;
                }
                hand = hand + useful[dice.below(useful.len())];
                let spare = distances.measure(hand).spare;
                for tile in hand.kinds() {
                    let after = distances.measure(hand - tile).draws;
                    assert_eq!(after + u8::from(spare.has(tile)), draws, "{hand} {tile}");
                }
                hand = hand - spare.iter().next().unwrap();
            }
        }
    }
}
