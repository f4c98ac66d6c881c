//! Every play that a hand can make, without allocating.

use crate::cards::RankSet;
use crate::play::Shape;
use crate::{Cards, Kind, Play, Rank, Variant};

/// [`Variant::plays`] for the classic game.
pub fn plays(hand: Cards, over: Option<Play>) -> Vec<Play> {
    Variant::Three.plays(hand, over)
}

/// [`Variant::for_each_play`] for the classic game.
#[inline]
pub fn for_each_play(hand: Cards, over: Option<Play>, visit: impl FnMut(Play)) {
    list::<false>(hand, over, visit);
}

impl Variant {
    /// Every distinct play in `hand` that beats `over`, or every lead. Passing is not listed.
    pub fn plays(self, hand: Cards, over: Option<Play>) -> Vec<Play> {
        let mut found = Vec::new();
        self.for_each_play(hand, over, |play| found.push(play));
        found
    }

    /// Visits what [`Variant::plays`] lists: by kind, then by length or size, then from low to high.
    #[inline(always)]
    pub fn for_each_play(self, hand: Cards, over: Option<Play>, visit: impl FnMut(Play)) {
        match self {
            Variant::Two | Variant::Three => list::<false>(hand, over, visit),
            Variant::Four => list::<true>(hand, over, visit),
        }
    }
}

#[inline]
fn list<const TWO_DECKS: bool>(hand: Cards, over: Option<Play>, mut visit: impl FnMut(Play)) {
    // Naming the variant and each kind lets the compiler fold the shape into the loops.
    let variant = if TWO_DECKS {
        Variant::Four
    } else {
        Variant::Three
    };
    macro_rules! list {
        ($over:expr, $($kind:ident),+) => {{
            $(of_kind(hand, variant, Kind::$kind, $over, &mut visit);)+
        }};
    }
    match over.map(Play::kind) {
        None => {
            list!(None, Single, Pair);
            let has_trio = !hand.rank_set(3).is_empty();
            if has_trio {
                list!(None, Trio, TrioWithSingle, TrioWithPair);
            }
            list!(None, Straight, PairChain);
            if has_trio {
                list!(None, TrioChain, AeroplaneWithSingles, AeroplaneWithPairs);
                list!(None, FourWithSingles, FourWithPairs);
            }
        }
        Some(Kind::Single) => list!(over, Single),
        Some(Kind::Pair) => list!(over, Pair),
        Some(Kind::Bomb) => {}
        Some(Kind::Rocket) => return,
        Some(kind) => of_kind(hand, variant, kind, over, &mut visit),
    }
    let to_beat = over.filter(|over| over.kind == Kind::Bomb);
    for size in 4..if TWO_DECKS { 9 } else { 5 } {
        let ranks = match to_beat {
            Some(over) if !TWO_DECKS || size == over.width() => hand.rank_set(size).above(over.low),
            Some(over) if size < over.width() => continue,
            _ => hand.rank_set(size),
        };
        ranks.for_each(|rank| visit(Play::bomb(rank, size)));
    }
    if hand.contains(variant.rocket().cards) {
        visit(variant.rocket());
    }
}

#[inline(always)]
fn of_kind(
    hand: Cards,
    variant: Variant,
    kind: Kind,
    over: Option<Play>,
    visit: &mut impl FnMut(Play),
) {
    let Some(shape) = kind.shape(variant) else {
        return;
    };
    let wide_enough = hand.rank_set(shape.width);
    let (shortest, longest) = match over {
        Some(over) if *shape.lengths.end() > 1 => (over.length, over.length),
        _ => (*shape.lengths.start(), *shape.lengths.end()),
    };
    for length in shortest..longest + 1 {
        let starts = match length {
            1 => wide_enough,
            _ => wide_enough.chain_starts(length),
        };
        if starts.is_empty() {
            break;
        }
        for low in over.map_or(starts, |over| starts.above(over.low)) {
            let body = Play {
                cards: Cards::chain(low, length, shape.width),
                kind,
                low,
                length,
            };
            let spare = || hand.rank_set(shape.kicker_width).without(body.cards);
            match shape.kickers * length {
                0 => visit(body),
                1 => spare().for_each(|rank| {
                    let cards = body.cards + Cards::of(rank, shape.kicker_width);
                    visit(Play { cards, ..body });
                }),
                wanted => add_kickers(hand, &shape, body, spare(), wanted, visit),
            }
        }
    }
}

/// Completes `play` in every way with `wanted` more kickers from the ranks in `spare`.
fn add_kickers(
    hand: Cards,
    shape: &Shape,
    play: Play,
    mut spare: RankSet,
    wanted: u8,
    visit: &mut impl FnMut(Play),
) {
    while let Some(rank) = spare.next() {
        let most = match shape.kicker_width {
            2 => 1,
            _ => most_single_kickers(play, rank).min(hand.count(rank)),
        };
        for taken in 1..=most.min(wanted) {
            let cards = play.cards + Cards::of(rank, taken * shape.kicker_width);
            let play = Play { cards, ..play };
            match wanted - taken {
                0 => visit(play),
                left => add_kickers(hand, shape, play, spare, left, visit),
            }
        }
    }
}

fn most_single_kickers(play: Play, rank: Rank) -> u8 {
    let beside_the_body = rank.0 + 1 == play.low.0 || rank.0 == play.high().0 + 1;
    match rank {
        Rank::BIG_JOKER if play.cards.count(Rank::SMALL_JOKER) > 0 => 0,
        _ if beside_the_body && rank <= Rank::ACE => 2,
        _ => 3,
    }
}
