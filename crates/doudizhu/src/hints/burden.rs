//! How hard some cards are to get rid of, when they are split into plays in the best way.

use std::cmp::Reverse;
use std::ops::Add;

use super::rivals::{Rivals, SURE};
use crate::{Cards, Kind, Play, Rank, Variant};

/// What it costs to need one more lead.
pub(super) const LEAD: i32 = 100;
/// A bomb wins the lead back from anything. The rocket counts as one for each joker.
const BOMB: i32 = -130;
/// Each card of a bomb beyond four.
const LONGER: i32 = -50;
/// A wild card that is kept can still become something else.
const KEPT_WILD: i32 = -40;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Burden {
    pub(super) cost: i32,
    /// The plays that an opponent may top without a bomb.
    pub(super) weak_plays: u8,
    pub(super) plays: u8,
}

impl Add for Burden {
    type Output = Burden;

    fn add(self, other: Burden) -> Burden {
        Burden {
            cost: self.cost + other.cost,
            weak_plays: self.weak_plays + other.weak_plays,
            plays: self.plays + other.plays,
        }
    }
}

impl Burden {
    /// Each wild card in turn joins the one of the ranks in `uses` where it helps most. Returns
    /// what they count as, too. The `spared` worst cards need not be played.
    pub(super) fn of(
        naturals: Cards,
        wilds: usize,
        uses: Cards,
        spared: u8,
        rivals: &Rivals,
    ) -> (Burden, Cards) {
        let split = |cards| (split(cards, spared, rivals), cards);
        let mut best = None;
        for _ in 0..wilds {
            let cards = best.map_or(naturals, |(_, cards)| cards);
            let open = uses.ranks_with(1).filter(|&rank| cards.count(rank) < 4);
            best = open
                .map(|rank| split(cards + Cards::of(rank, 1)))
                .min()
                .or(best);
        }
        let (mut burden, cards) = best.unwrap_or_else(|| split(naturals));
        burden.cost += KEPT_WILD * wilds as i32;
        (burden, cards - naturals)
    }

    /// Kickers ride for nothing.
    pub(super) fn of_play(play: Play, rivals: &Rivals) -> Burden {
        match play.kind() {
            Kind::Rocket => Burden::bomb(BOMB * play.cards().len() as i32),
            Kind::Bomb => Burden::bomb(BOMB + LONGER * i32::from(play.width() - 4)),
            _ => Burden::of_body(play.low(), play.length(), play.width(), rivals),
        }
    }

    fn bomb(cost: i32) -> Burden {
        Burden {
            cost,
            weak_plays: 0,
            plays: 1,
        }
    }

    /// A play that holds pays for its own lead. Singles and pairs are led so often that a high one
    /// also wins a lead for another play.
    fn of_body(low: Rank, length: u8, width: u8, rivals: &Rivals) -> Burden {
        let hold = rivals.hold(low, length, width);
        let won_back = match (length, width) {
            (1, 1) => 2 * LEAD,
            (1, 2) => 18 * LEAD / 10,
            _ => LEAD,
        };
        Burden {
            cost: LEAD - won_back * hold / SURE,
            weak_plays: u8::from(hold < SURE),
            plays: 1,
        }
    }
}

fn split(mut cards: Cards, spared: u8, rivals: &Rivals) -> Burden {
    let mut bombs = Burden::default();
    // Two decks give too many chains to try through the bombs, and a player keeps those whole.
    if rivals.variant == Variant::Four {
        for bomb in cards
            .ranks_with(4)
            .map(move |rank| Play::bomb(rank, cards.count(rank)))
        {
            (cards, bombs) = (cards - bomb.cards(), bombs + Burden::of_play(bomb, rivals));
        }
    }
    bombs + best_split(cards, Rank::THREE, spared, rivals)
}

/// Tries every chain that starts at `from` or higher. The chains taken before have room for `kickers`.
fn best_split(cards: Cards, from: Rank, kickers: u8, rivals: &Rivals) -> Burden {
    let mut best = without_chains(cards, kickers, rivals);
    for (width, shortest) in [(1, 5), (2, 3), (3, 2)] {
        for length in shortest.. {
            let starts = (cards.ranks_with(width).chain_starts(length)).at_or_above(from);
            if starts.is_empty() {
                break;
            }
            let kickers = kickers + if width == 3 { length } else { 0 };
            for low in starts {
                let rest = cards - Cards::chain(low, length, width);
                let chain = Burden::of_body(low, length, width, rivals);
                best = best.min(chain + best_split(rest, low, kickers, rivals));
            }
        }
    }
    best
}

fn without_chains(mut cards: Cards, mut kickers: u8, rivals: &Rivals) -> Burden {
    let mut sum = Burden::default();
    let rocket = rivals.variant.rocket();
    if cards.contains(rocket.cards()) {
        (cards, sum) = (cards - rocket.cards(), Burden::of_play(rocket, rivals));
    }
    let (mut small, mut found) = ([Burden::default(); Rank::COUNT], 0);
    for rank in cards.ranks_with(1) {
        let whole = |width| Burden::of_body(rank, 1, width, rivals);
        // The highest cards win more leads one at a time.
        let body = |width| whole(width).min((1..width).fold(whole(1), |sum, _| sum + whole(1)));
        match cards.count(rank) {
            4 => sum = sum + Burden::bomb(BOMB),
            3 => (sum, kickers) = (sum + body(3), kickers + 1),
            1 if !rivals.variant.has(Kind::TrioWithSingle) => sum = sum + body(1),
            width => (small[found], found) = (body(width), found + 1),
        }
    }
    // The trios carry off the worst singles and pairs.
    small[..found].sort_unstable_by_key(|&it| Reverse(it));
    let carried = (small[..found].iter().take(kickers.into())).filter(|it| it.cost > 0);
    small[carried.count()..found]
        .iter()
        .fold(sum, |sum, &it| sum + it)
}
