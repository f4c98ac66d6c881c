//! Winning shapes, and the tiles that a hand waits for.
//!
//! Melds are sets already, so only the concealed tiles are split up here.

use strum::{IntoStaticStr, VariantNames};

use crate::{DEALT, Suit, Tile, Tiles};

/// A shape that doubles the winning tile's value. Several together still double it once.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Pattern {
    /// 七对
    SevenPairs,
    /// 十三幺
    ThirteenOrphans,
    /// 清一色
    OneSuit,
    /// 一条龙
    Dragon,
}

impl Pattern {
    pub const ALL: [Pattern; 4] = {
        use Pattern::*;
        [SevenPairs, ThirteenOrphans, OneSuit, Dragon]
    };
}

/// One suit's part of a hand.
#[derive(Clone, Copy)]
struct Part {
    counts: [u8; 9],
    has_runs: bool,
}

impl Part {
    fn of(tiles: &Tiles, suit: Suit) -> Part {
        let from_suit = &tiles.counts()[suit as usize * 9..];
        Part {
            counts: std::array::from_fn(|rank| from_suit.get(rank).copied().unwrap_or(0)),
            has_runs: suit != Suit::Honours,
        }
    }

    /// Three identical runs equal three triplets, so only a rank's count modulo 3 has to start
    /// runs.
    fn is_sets(&self) -> bool {
        let (mut ending, mut halfway) = (0, 0);
        for count in self.counts {
            let Some(free) = count.checked_sub(ending + halfway) else {
                return false;
            };
            (ending, halfway) = (halfway, free % 3);
            if halfway > 0 && !self.has_runs {
                return false;
            }
        }
        ending + halfway == 0
    }

    /// If it is all sets but for at most one pair, the number of pairs.
    fn pairs(&self) -> Option<u8> {
        let pairs_at = |rank: usize| {
            let mut rest = *self;
            rest.counts[rank] -= 2;
            rest.is_sets()
        };
        match self.counts.iter().sum::<u8>() % 3 {
            0 => self.is_sets().then_some(0),
            2 => (0..9)
                .any(|rank| self.counts[rank] >= 2 && pairs_at(rank))
                .then_some(1),
            _ => None,
        }
    }
}

fn is_sets_and_a_pair(tiles: &Tiles) -> bool {
    let pairs = Suit::ALL.iter().map(|&suit| Part::of(tiles, suit).pairs());
    pairs.sum::<Option<u8>>() == Some(1)
}

fn odd_kinds(tiles: &Tiles) -> u8 {
    tiles.counts().iter().map(|count| count % 2).sum()
}

fn is_seven_pairs(tiles: &Tiles) -> bool {
    tiles.len() == DEALT + 1 && odd_kinds(tiles) == 0
}

fn is_orphan(tile: Tile) -> bool {
    tile.is_honour() || matches!(tile.rank(), 1 | 9)
}

fn is_thirteen_orphans(tiles: &Tiles) -> bool {
    tiles.len() == DEALT + 1 && Tile::all().all(|tile| tiles.has(tile) == is_orphan(tile))
}

/// Whether the concealed tiles, the winning one among them, make a winning shape.
pub fn is_complete(concealed: Tiles) -> bool {
    is_sets_and_a_pair(&concealed) || is_seven_pairs(&concealed) || is_thirteen_orphans(&concealed)
}

/// One each of the tiles that complete `concealed`, except a kind of which the player holds all
/// four, counting those in `melded`.
pub fn waits(concealed: Tiles, melded: Tiles) -> Tiles {
    let parts = Suit::ALL.map(|suit| Part::of(&concealed, suit));
    let pairs = parts.map(|part| part.pairs());
    let mut waits = Tiles::NONE;
    for (index, suit) in Suit::ALL.into_iter().enumerate() {
        let others = (0..pairs.len()).filter(|&other| other != index);
        let Some(elsewhere) = others.map(|other| pairs[other]).sum::<Option<u8>>() else {
            continue;
        };
        for (rank, tile) in suit.tiles().enumerate() {
            let mut part = parts[index];
            part.counts[rank] += 1;
            if part.pairs().is_some_and(|here| here + elsewhere == 1) {
                waits = waits + tile;
            }
        }
    }
    if odd_kinds(&concealed) == 1 || concealed.kinds().all(is_orphan) {
        let completes = |tiles| is_seven_pairs(&tiles) || is_thirteen_orphans(&tiles);
        waits = waits
            + Tile::all()
                .filter(|&tile| !waits.has(tile) && completes(concealed + tile))
                .collect::<Tiles>();
    }
    let left = Tiles::SET - concealed - melded;
    waits - (waits - left)
}

/// The patterns of a complete hand.
pub fn patterns(concealed: Tiles, melded: Tiles) -> impl Iterator<Item = Pattern> {
    let suits = || Suit::ALL.into_iter().filter(|&suit| suit != Suit::Honours);
    let is_all = move |suit| (concealed + melded).kinds().all(|tile| tile.suit() == suit);
    let has_dragon = move |suit: Suit| {
        let dragon = suit.tiles().collect();
        concealed.contains(dragon) && is_sets_and_a_pair(&(concealed - dragon))
    };
    Pattern::ALL
        .into_iter()
        .filter(move |pattern| match pattern {
            Pattern::SevenPairs => is_seven_pairs(&concealed),
            Pattern::ThirteenOrphans => is_thirteen_orphans(&concealed),
            Pattern::OneSuit => suits().any(is_all),
            Pattern::Dragon => suits().any(has_dragon),
        })
}
