//! What the model is told. Any change here needs newly trained weights.

use doudizhu_rules::{Cards, Kind, Play, Rank, SEATS};

use super::Input;
use crate::doudizhu::plan::Plan;
use crate::doudizhu::public_state::{LANDLORD, Move, PublicState, after, cards_of};
use crate::doudizhu::terms::{Aim, Terms};

/// A grid of inputs. A number too large for its side counts as the largest.
#[derive(Clone, Copy)]
struct Grid<const D: usize> {
    start: usize,
    sides: [usize; D],
}

impl<const D: usize> Grid<D> {
    const fn end(self) -> usize {
        let (mut size, mut side) = (1, 0);
        while side < D {
            size *= self.sides[side];
            side += 1;
        }
        self.start + size
    }

    const fn then<const E: usize>(self, sides: [usize; E]) -> Grid<E> {
        Grid {
            start: self.end(),
            sides,
        }
    }

    #[inline(always)]
    fn on(self, place: [usize; D]) -> Input {
        let nest =
            |index, side: usize| index * self.sides[side] + place[side].min(self.sides[side] - 1);
        ((self.start + (0..D).fold(0, nest)) as u32, 1.0)
    }

    /// Takes back an input that the turn's common inputs hold.
    #[inline(always)]
    fn off(self, place: [usize; D]) -> Input {
        (self.on(place).0, -1.0)
    }
}

const RANKS: usize = Rank::COUNT;
const CODES: usize = 56;

/// Seat, aim, whether there was bidding.
const TERMS: Grid<3> = Grid {
    start: 0,
    sides: [SEATS, 2, 2],
};
/// Seat, whether a spring would pay the landlord, and the peasants.
const SPRINGS: Grid<3> = TERMS.then([SEATS, 2, 2]);
/// Unseen bombs, an unseen rocket, whether it triples.
const THREATS: Grid<3> = SPRINGS.then([5, 2, 2]);
/// Seat, which other seat, its cards.
const COUNTS: Grid<3> = THREATS.then([SEATS, 2, 21]);
/// Another seat, rank, how many it has played.
const PLAYED: Grid<3> = COUNTS.then([SEATS, RANKS, 3]);
const LAST_MOVE: Grid<2> = PLAYED.then([SEATS, CODES]);
const LAST_LEAD: Grid<2> = LAST_MOVE.then([SEATS, CODES]);
/// Another seat, single or pair, the lowest that it let stand.
const DECLINED: Grid<3> = LAST_LEAD.then([SEATS, 2, RANKS]);
/// A rank that the landlord is known to hold, and whether twice.
const KITTY: Grid<2> = DECLINED.then([RANKS, 2]);
/// Rank, held, unseen.
const HELD: Grid<3> = KITTY.then([RANKS, 5, 5]);
/// Whether a peasant, a loose group's size, the unseen ranks that beat it.
const LOOSE: Grid<3> = HELD.then([2, 4, 13]);
/// Width, length over the shortest, the unseen chains that beat it.
const CHAINS: Grid<3> = LOOSE.then([3, 3, 5]);
/// Seat, cards left.
const LEFT: Grid<2> = CHAINS.then([SEATS, 21]);
/// Seat, plays needed.
const TURNS: Grid<2> = LEFT.then([SEATS, 11]);
/// Planned plays that can be beaten, and that cannot.
const CONTROL: Grid<2> = TURNS.then([9, 6]);
/// Singles and pairs that can be beaten, and the kickers that trios can carry.
const SCRAPS: Grid<3> = CONTROL.then([7, 4, 3]);
/// Bombs held, the rocket held, whether it triples.
const BOMBS: Grid<3> = SCRAPS.then([3, 2, 2]);
/// How many turns after the mover the standing play's owner sits, and the play.
const STANDING: Grid<2> = BOMBS.then([SEATS, CODES]);
/// Seat, owner, whether a single, a pair or more, the unseen plays that beat it.
const SAFETY: Grid<4> = STANDING.then([SEATS, SEATS, 3, 7]);
/// Seat, whether a single, a pair or more, each other seat's cards.
const DANGER: Grid<4> = SAFETY.then([SEATS, 3, 4, 4]);
/// Whether the mover's play is sure to stand but for bombs, unseen bombs, plays that can be beaten.
const RUN_OUT: Grid<3> = DANGER.then([2, 2, 5]);

pub(super) const COUNT: usize = RUN_OUT.end();

/// Singles, pairs and trios by rank; other plays by kind.
#[inline]
fn code(chosen: Move) -> usize {
    let Some(play) = chosen else { return 0 };
    let rank = play.low().index();
    match play.kind() {
        Kind::Single => 1 + rank,
        Kind::Pair => 16 + rank,
        Kind::Trio => 29 + rank / 4,
        Kind::TrioWithSingle => 33 + rank / 2,
        Kind::TrioWithPair => 40 + rank / 4,
        Kind::Straight => 44 + usize::from(play.length() - 5).min(3),
        Kind::PairChain => 48,
        Kind::TrioChain | Kind::AeroplaneWithSingles | Kind::AeroplaneWithPairs => 49,
        Kind::FourWithSingles | Kind::FourWithPairs => 50,
        Kind::Bomb => 51 + rank / 4,
        Kind::Rocket => 55,
    }
}

/// One seat's turn, as the model sees it.
pub(crate) struct Features<'a> {
    public: &'a PublicState,
    terms: Terms,
    hand: Cards,
    loose: Cards,
    unseen: Cards,
    /// The most cards that an opponent holds.
    longest: u8,
    /// For singles, pairs and trios, the lowest rank that no opponent can top.
    safe: [Rank; 3],
    bombs: usize,
    rocket: bool,
}

impl<'a> Features<'a> {
    pub(crate) fn new(
        public: &'a PublicState,
        terms: Terms,
        hand: Cards,
        plan: &Plan,
    ) -> Features<'a> {
        let (unseen, longest) = (public.unplayed - hand, public.longest_against(public.turn));
        let top = |width| {
            unseen
                .ranks_with(width)
                .highest()
                .filter(|_| width <= longest)
        };
        Features {
            public,
            terms,
            hand,
            loose: plan.loose,
            unseen,
            longest,
            safe: [1, 2, 3].map(|width| top(width).unwrap_or(Rank::THREE)),
            bombs: if longest < 4 {
                0
            } else {
                unseen.ranks_with(4).len()
            },
            rocket: longest >= 2 && unseen.contains(Cards::JOKERS),
        }
    }

    /// The inputs before any move.
    pub(crate) fn common(&self, inputs: &mut Vec<Input>) {
        let (public, terms, seat) = (self.public, self.terms, self.public.turn);
        let pays = |side| usize::from(terms.springs && public.spring_is_open(side));
        inputs.extend([
            TERMS.on([seat, (terms.aim == Aim::Win).into(), terms.bidding.into()]),
            SPRINGS.on([seat, pays(LANDLORD), pays(after(LANDLORD))]),
            THREATS.on([self.bombs, self.rocket.into(), terms.rocket_triples.into()]),
        ]);
        for (which, other) in [after(seat), after(after(seat))].into_iter().enumerate() {
            let history = &public.histories[other];
            inputs.extend([
                COUNTS.on([seat, which, public.counts[other].into()]),
                LAST_MOVE.on([other, code(history.last_move)]),
                LAST_LEAD.on([other, code(history.last_lead)]),
            ]);
            for rank in history.played.ranks_with(1) {
                inputs.push(PLAYED.on([
                    other,
                    rank.index(),
                    usize::from(history.played.count(rank)) - 1,
                ]));
            }
            for (kind, rank) in history.declined.into_iter().enumerate() {
                inputs.extend(rank.map(|rank| DECLINED.on([other, kind, rank.index()])));
            }
        }
        if seat != LANDLORD {
            for rank in public.kitty.ranks_with(1) {
                inputs.push(KITTY.on([rank.index(), usize::from(public.kitty.count(rank)) - 1]));
            }
        }
        inputs.extend(Rank::all().map(|rank| HELD.on(self.held(self.hand, rank))));
        for rank in self.loose.ranks_with(1) {
            inputs.push(LOOSE.on(self.group(self.loose, rank)));
        }
    }

    /// What `chosen` adds to the common inputs and takes from them; `plan` is for the cards left.
    pub(crate) fn after(&self, chosen: Move, plan: &Plan, inputs: &mut Vec<Input>) {
        let (public, seat, left) = (self.public, self.public.turn, self.hand - cards_of(chosen));
        for rank in cards_of(chosen).ranks_with(1) {
            inputs.extend([
                HELD.off(self.held(self.hand, rank)),
                HELD.on(self.held(left, rank)),
            ]);
        }
        let regrouped = self.loose.ranks_unlike(plan.loose);
        for rank in regrouped & self.loose.ranks_with(1) {
            inputs.push(LOOSE.off(self.group(self.loose, rank)));
        }
        for rank in regrouped & plan.loose.ranks_with(1) {
            inputs.push(LOOSE.on(self.group(plan.loose, rank)));
        }

        let beatable = |width: u8| {
            plan.loose
                .ranks_with_just(width)
                .below(self.safe[usize::from(width) - 1])
                .len()
        };
        let (singles, pairs, trios) = (beatable(1), beatable(2), beatable(3));
        let mut weak = (singles + pairs).saturating_sub(plan.carriers.into()) + trios;
        let mut strong = plan.loose.ranks_with(1).len() - singles - pairs - trios;
        for chain in plan.chains() {
            let beaters = self.beaters(
                chain.low,
                chain.length,
                chain.width,
                chain.length * chain.width,
            );
            let width = usize::from(chain.width) - 1;
            inputs.push(CHAINS.on([width, usize::from(chain.length) - [5, 3, 2][width], beaters]));
            weak += usize::from(beaters > 0);
            strong += usize::from(beaters == 0);
        }
        let rocket = left.contains(Cards::JOKERS);
        inputs.extend([
            LEFT.on([seat, left.len()]),
            TURNS.on([seat, plan.turns.into()]),
            CONTROL.on([weak, strong]),
            SCRAPS.on([singles, pairs, plan.carriers.into()]),
            BOMBS.on([
                left.ranks_with(4).len(),
                rocket.into(),
                self.terms.rocket_triples.into(),
            ]),
        ]);

        let Some(standing) = chosen.or(public.to_beat) else {
            return;
        };
        let owner = if chosen.is_some() {
            0
        } else {
            (public.owner + SEATS - seat) % SEATS
        };
        let (size, beaters) = (standing.cards().len() - 1, self.answers(standing));
        let [next, last] =
            [after(seat), after(after(seat))].map(|other| usize::from(public.counts[other]) - 1);
        let (stands, threat) = (owner == 0 && beaters == 0, self.bombs > 0 || self.rocket);
        inputs.extend([
            STANDING.on([owner, code(Some(standing))]),
            SAFETY.on([seat, owner, size, beaters]),
            DANGER.on([seat, size, next, last]),
            RUN_OUT.on([stands.into(), threat.into(), weak]),
        ]);
    }

    #[inline]
    fn held(&self, hand: Cards, rank: Rank) -> [usize; 3] {
        [
            rank.index(),
            hand.count(rank).into(),
            self.unseen.count(rank).into(),
        ]
    }

    #[inline]
    fn group(&self, loose: Cards, rank: Rank) -> [usize; 3] {
        let width = loose.count(rank);
        let peasant = self.public.turn != LANDLORD;
        [
            peasant.into(),
            usize::from(width) - 1,
            self.beaters(rank, 1, width, width),
        ]
    }

    #[inline]
    fn answers(&self, play: Play) -> usize {
        let (width, size) = (play.cards().count(play.low()), play.cards().len() as u8);
        self.beaters(play.low(), play.length(), width, size)
    }

    /// How many higher bodies an opponent might hold, with the `size` cards that the play takes.
    #[inline]
    fn beaters(&self, low: Rank, length: u8, width: u8, size: u8) -> usize {
        let wide = self.unseen.ranks_with(width).above(low);
        match length {
            _ if size > self.longest => 0,
            1 => wide.len(),
            _ => wide.chain_starts(length).len(),
        }
    }
}
