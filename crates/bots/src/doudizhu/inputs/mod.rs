//! What the model is told. Any change here needs newly trained weights.

mod classic;
mod grid;
mod move_code;
mod odds;

use doudizhu_rules::{Cards, Play, Rank};

use crate::doudizhu::plan::Plan;
use crate::doudizhu::public_state::{LANDLORD, Move, PublicState, after, cards_of, variant};
use crate::doudizhu::terms::{Aim, Terms};
use classic::ClassicFeatures;
use grid::Grid;
pub(crate) use grid::Input;
use move_code::{code, codes};

const RANKS: usize = Rank::COUNT;

impl<const N: usize> Features<'_, N> {
    /// A grid's side with one deck, and with two.
    const fn side(one_deck: usize, two_decks: usize) -> usize {
        if N == 4 { two_decks } else { one_deck }
    }

    const CODES: usize = codes(N);

    /// Seat, aim, whether there was bidding.
    const TERMS: Grid<3> = Grid::at(0, [N, 2, 2]);
    /// Seat, whether a spring would pay the landlord, and the peasants.
    const SPRINGS: Grid<3> = Self::TERMS.then([N, 2, 2]);
    /// Unseen bombs, an unseen rocket, whether it triples.
    const THREATS: Grid<3> = Self::SPRINGS.then([Self::side(5, 12), 2, 2]);
    /// Seat, which other seat, its cards.
    const COUNTS: Grid<3> = Self::THREATS.then([N, N - 1, 21]);
    /// Another seat, rank, how many it has played.
    const PLAYED: Grid<3> = Self::COUNTS.then([N, RANKS, Self::side(3, 4)]);
    const LAST_MOVE: Grid<2> = Self::PLAYED.then([N, Self::CODES]);
    const LAST_LEAD: Grid<2> = Self::LAST_MOVE.then([N, Self::CODES]);
    /// Another seat, single or pair, the lowest that it let stand.
    const DECLINED: Grid<3> = Self::LAST_LEAD.then([N, 2, RANKS]);
    /// A rank that the landlord is known to hold, and whether twice.
    const KITTY: Grid<2> = Self::DECLINED.then([RANKS, Self::side(2, 0)]);
    /// Rank, held, unseen.
    const HELD: Grid<3> = Self::KITTY.then([RANKS, Self::side(5, 7), Self::side(5, 7)]);
    /// Whether a peasant, a loose group's size, the unseen ranks that beat it.
    const LOOSE: Grid<3> = Self::HELD.then([2, Self::side(4, 8), 13]);
    /// Width, length over the shortest, the unseen chains that beat it.
    const CHAINS: Grid<3> = Self::LOOSE.then([3, 3, 5]);
    /// Seat, cards still to play.
    const LEFT: Grid<2> = Self::CHAINS.then([N, Self::side(21, 26)]);
    /// Seat, plays needed.
    const TURNS: Grid<2> = Self::LEFT.then([N, Self::side(11, 16)]);
    /// Planned plays that can be beaten, and that cannot.
    const CONTROL: Grid<2> = Self::TURNS.then([Self::side(9, 12), Self::side(6, 8)]);
    /// Singles and pairs that can be beaten, and the kickers that trios can carry.
    const SCRAPS: Grid<3> = Self::CONTROL.then([7, 4, 3]);
    /// Bombs held, the rocket held, whether it triples.
    const BOMBS: Grid<3> = Self::SCRAPS.then([Self::side(3, 7), 2, 2]);
    /// How many turns after the mover the standing play's owner sits, and the play.
    const STANDING: Grid<2> = Self::BOMBS.then([N, Self::CODES]);
    /// Seat, owner, whether a single, a pair or more, the unseen plays that beat it.
    const SAFETY: Grid<4> = Self::STANDING.then([N, N, 3, Self::side(7, 5)]);
    /// Seat, whether a single, a pair or more, what the next seat needs, and the nearest other.
    const DANGER: Grid<4> = Self::SAFETY.then([N, 3, 4, 4]);
    /// Whether the mover's play is sure to stand but for bombs, unseen bombs, plays that can be beaten.
    const RUN_OUT: Grid<3> = Self::DANGER.then([2, 2, 5]);
    /// For two: seat, spared cards, what the other needs.
    const SPARED: Grid<3> = Self::RUN_OUT.then([if N == 2 { N } else { 0 }, 6, 12]);
    /// For four: whether a peasant, bombs held, plays that can be beaten.
    const BOMB_RACE: Grid<3> = Self::SPARED.then([Self::side(0, 2), 7, 10]);
    /// For four: seat, the standing play's owner, a third of its cards.
    const OWNER: Grid<3> = Self::BOMB_RACE.then([Self::side(0, N), N, 8]);

    pub(crate) const COUNT: usize = Self::OWNER.end() + if N == 3 { classic::COUNT } else { 0 };
}

/// One seat's turn, as the model sees it.
pub(crate) struct Features<'a, const N: usize> {
    public: &'a PublicState<N>,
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
    classic: Option<ClassicFeatures<'a, N>>,
}

impl<'a, const N: usize> Features<'a, N> {
    pub(crate) fn new(public: &'a PublicState<N>, terms: Terms, hand: Cards, plan: &Plan) -> Self {
        let (unseen, longest) = (public.unplayed - hand, public.longest_against(public.turn));
        let rocket = variant::<N>().rocket().cards();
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
            rocket: usize::from(longest) >= rocket.len() && unseen.contains(rocket),
            classic: (N == 3).then(|| ClassicFeatures::new(public, unseen, Self::OWNER.end())),
        }
    }

    /// The inputs before any move.
    pub(crate) fn common(&self, inputs: &mut Vec<Input>) {
        let (public, terms, seat) = (self.public, self.terms, self.public.turn);
        let pays = |side| usize::from(terms.springs && public.spring_is_open(side));
        inputs.extend([
            Self::TERMS.on([seat, (terms.aim == Aim::Win).into(), terms.bidding.into()]),
            Self::SPRINGS.on([seat, pays(LANDLORD), pays(after::<N>(LANDLORD))]),
            Self::THREATS.on([self.bombs, self.rocket.into(), terms.rocket_triples.into()]),
        ]);
        if N == 2 {
            let needs = public.needs(after::<N>(seat));
            inputs.push(Self::SPARED.on([seat, public.spared.into(), needs.into()]));
        }
        for (which, other) in (1..N).map(|turns| (seat + turns) % N).enumerate() {
            let history = &public.histories[other];
            inputs.extend([
                Self::COUNTS.on([seat, which, public.counts[other].into()]),
                Self::LAST_MOVE.on([other, code::<N>(history.last_move)]),
                Self::LAST_LEAD.on([other, code::<N>(history.last_lead)]),
            ]);
            for rank in history.played.ranks_with(1) {
                inputs.push(Self::PLAYED.on([
                    other,
                    rank.index(),
                    usize::from(history.played.count(rank)) - 1,
                ]));
            }
            for (kind, rank) in history.declined.into_iter().enumerate() {
                inputs.extend(rank.map(|rank| Self::DECLINED.on([other, kind, rank.index()])));
            }
        }
        if seat != LANDLORD {
            for rank in public.kitty.ranks_with(1) {
                inputs.push(
                    Self::KITTY.on([rank.index(), usize::from(public.kitty.count(rank)) - 1]),
                );
            }
        }
        inputs.extend(Rank::all().map(|rank| Self::HELD.on(self.held(self.hand, rank))));
        for rank in self.loose.ranks_with(1) {
            inputs.push(Self::LOOSE.on(self.group(self.loose, rank)));
        }
        if let Some(classic) = &self.classic {
            classic.common(inputs);
        }
    }

    /// What `chosen` adds to the common inputs and takes from them; `plan` is for the cards left.
    pub(crate) fn after(&self, chosen: Move, plan: &Plan, inputs: &mut Vec<Input>) {
        let (public, seat, left) = (self.public, self.public.turn, self.hand - cards_of(chosen));
        for rank in cards_of(chosen).ranks_with(1) {
            inputs.extend([
                Self::HELD.off(self.held(self.hand, rank)),
                Self::HELD.on(self.held(left, rank)),
            ]);
        }
        let regrouped = self.loose.ranks_unlike(plan.loose);
        for rank in regrouped & self.loose.ranks_with(1) {
            inputs.push(Self::LOOSE.off(self.group(self.loose, rank)));
        }
        for rank in regrouped & plan.loose.ranks_with(1) {
            inputs.push(Self::LOOSE.on(self.group(plan.loose, rank)));
        }

        let beatable = |width: u8| {
            plan.loose
                .ranks_with_just(width)
                .below(self.safe[usize::from(width) - 1])
                .len()
        };
        let (singles, pairs, trios) = (beatable(1), beatable(2), beatable(3));
        let carriers = usize::from(plan.carriers);
        let carried_singles = if N == 4 { 0 } else { singles.min(carriers) };
        let (odd, even) = (
            singles - carried_singles,
            pairs.saturating_sub(carriers - carried_singles),
        );
        // The spared cards are the worst singles, and then pairs.
        let may_keep = usize::from(public.may_keep(seat));
        let kept = odd.min(may_keep) + even.min(may_keep.saturating_sub(odd) / 2);
        let mut weak = odd + even - kept + trios;
        let mut strong = plan.loose.ranks_with(1).len() - singles - pairs - trios;
        for chain in plan.chains() {
            let beaters = self.beaters(
                chain.low,
                chain.length,
                chain.width,
                chain.length * chain.width,
            );
            let width = usize::from(chain.width) - 1;
            inputs.push(Self::CHAINS.on([
                width,
                usize::from(chain.length) - [5, 3, 2][width],
                beaters,
            ]));
            weak += usize::from(beaters > 0);
            strong += usize::from(beaters == 0);
        }
        let rocket = left.contains(variant::<N>().rocket().cards());
        if N == 4 {
            inputs.push(Self::BOMB_RACE.on([
                (seat != LANDLORD).into(),
                left.ranks_with(4).len(),
                weak,
            ]));
        }
        inputs.extend([
            Self::LEFT.on([seat, left.len() - may_keep]),
            Self::TURNS.on([seat, usize::from(plan.turns).saturating_sub(kept)]),
            Self::CONTROL.on([weak, strong]),
            Self::SCRAPS.on([singles, pairs, plan.carriers.into()]),
            Self::BOMBS.on([
                left.ranks_with(4).len(),
                rocket.into(),
                self.terms.rocket_triples.into(),
            ]),
        ]);

        if let Some(classic) = &self.classic {
            classic.keeping(plan, inputs);
        }

        let Some(standing) = chosen.or(public.to_beat) else {
            return;
        };
        let owner = if chosen.is_some() {
            0
        } else {
            (public.owner + N - seat) % N
        };
        let (size, beaters) = (standing.cards().len() - 1, self.answers(standing));
        let needs = |turns| usize::from(public.needs((seat + turns) % N)) - 1;
        let (next, last) = (needs(1), (2..N).map(needs).min().unwrap_or_default());
        if N == 4 && owner > 0 {
            inputs.push(Self::OWNER.on([seat, owner, needs(owner) / 3]));
        }
        let (stands, threat) = (owner == 0 && beaters == 0, self.bombs > 0 || self.rocket);
        inputs.extend([
            Self::STANDING.on([owner, code::<N>(Some(standing))]),
            Self::SAFETY.on([seat, owner, size, beaters]),
            Self::DANGER.on([seat, size, next, last]),
            Self::RUN_OUT.on([stands.into(), threat.into(), weak]),
        ]);
        if let Some(classic) = &self.classic {
            classic.answering(standing, owner, inputs);
        }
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
        let (width, size) = (play.width(), play.cards().len() as u8);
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
