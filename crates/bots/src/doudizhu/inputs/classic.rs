//! What only the game for three is told: the odds that plays are beaten, and more of the history.

use doudizhu_rules::{Cards, Play, Rank};

use super::grid::{Grid, Input};
use super::move_code::{code, codes};
use super::odds::Odds;
use crate::doudizhu::plan::Plan;
use crate::doudizhu::public_state::{LANDLORD, PublicState};

const SEATS: usize = 3;

/// Seat, owner, which other seat, whether it has let as low a play stand, its odds of an answer.
const ANSWER: Grid<5> = Grid::at(0, [SEATS, SEATS, 2, 2, Odds::GRADES]);
/// Whether a peasant, plays needed, twice the planned plays that are expected to stand.
const TEMPO: Grid<3> = ANSWER.then([2, 8, 8]);
/// Whether a peasant, the lowest or the next single that no trio carries, the unseen ranks above.
const LOW_SINGLES: Grid<3> = TEMPO.then([2, 2, 13]);
/// Seat, which other seat, its odds of a bomb or the rocket.
const BOMB_ODDS: Grid<3> = LOW_SINGLES.then([SEATS, 2, Odds::GRADES]);
/// Another seat, a rank that it has played as a single or a kicker.
const SHED: Grid<2> = BOMB_ODDS.then([SEATS, Rank::COUNT]);
/// Another seat, single or pair, the last that it topped in threes, and with what in twos.
const TOPPED: Grid<4> = SHED.then([SEATS, 2, 4, 8]);
/// Another seat, whether its partner's, the last play that it let stand.
const LAST_DECLINED: Grid<3> = TOPPED.then([SEATS, 2, codes(SEATS)]);

pub(super) const COUNT: usize = LAST_DECLINED.end();

pub(super) struct ClassicFeatures<'a, const N: usize> {
    public: &'a PublicState<N>,
    unseen: Cards,
    /// The row of the first of these inputs.
    start: u16,
    /// The next seat, and the one after.
    others: [usize; 2],
    odds: [Odds; 2],
}

impl<'a, const N: usize> ClassicFeatures<'a, N> {
    pub(super) fn new(public: &'a PublicState<N>, unseen: Cards, start: usize) -> Self {
        let others = [1, 2].map(|turns| (public.turn + turns) % N);
        ClassicFeatures {
            public,
            unseen,
            start: start as u16,
            others,
            odds: others.map(|other| Odds::new(public, unseen, other)),
        }
    }

    /// The inputs before any move.
    pub(super) fn common(&self, inputs: &mut Vec<Input>) {
        for (which, other) in self.others.into_iter().enumerate() {
            let (history, bomb) = (&self.public.histories[other], self.odds[which].bomb());
            inputs.push(self.on(BOMB_ODDS, [self.public.turn, which, Odds::grade(bomb)]));
            for rank in history.shed.ranks_with(1) {
                inputs.push(self.on(SHED, [other, rank.index()]));
            }
            for (kind, topped) in history.topped.into_iter().enumerate() {
                let place = |[low, high]: [Rank; 2]| {
                    [other, kind, low.index() / 3, high.index().div_ceil(2)]
                };
                inputs.extend(topped.map(|ranks| self.on(TOPPED, place(ranks))));
            }
            for (whose, play) in history.last_declined.into_iter().enumerate() {
                let place = [other, whose, code::<N>(play)];
                inputs.extend(play.map(|_| self.on(LAST_DECLINED, place)));
            }
        }
    }

    /// The inputs for the cards that a move leaves.
    #[inline]
    pub(super) fn keeping(&self, plan: &Plan, inputs: &mut Vec<Input>) {
        let (peasant, mut standing) = (usize::from(self.public.turn != LANDLORD), 0.0);
        for rank in plan.loose.ranks_with(1) {
            standing += self.stands(rank, 1, plan.loose.count(rank));
        }
        for chain in plan.chains() {
            standing += self.stands(chain.low, chain.length, chain.width);
        }
        let singles = plan.loose.ranks_with_just(1).into_iter();
        for (place, rank) in singles.skip(plan.carriers.into()).take(2).enumerate() {
            let above = self.unseen.ranks_with(1).above(rank).len();
            inputs.push(self.on(LOW_SINGLES, [peasant, place, above]));
        }
        let turns = usize::from(plan.turns).saturating_sub(1);
        inputs.push(self.on(TEMPO, [peasant, turns, (2.0 * standing + 0.5) as usize]));
    }

    /// The inputs for the play that stands after a move. Its `owner` sits so many turns on.
    #[inline]
    pub(super) fn answering(&self, standing: Play, owner: usize, inputs: &mut Vec<Input>) {
        let (public, low) = (self.public, standing.low());
        // Only the seats before the play's owner still get to answer it.
        let answering = self.others.into_iter().take((owner + 2) % SEATS);
        for (which, other) in answering.enumerate() {
            let declined = (public.histories[other].declined).get(standing.kind() as usize);
            let has_declined = declined.is_some_and(|rank| rank.is_some_and(|rank| rank <= low));
            let odds = match standing.cards().len() <= public.counts[other].into() {
                true => self.odds[which].answer(low, standing.length(), standing.width()),
                false => 0.0,
            };
            let place = [
                public.turn,
                owner,
                which,
                has_declined.into(),
                Odds::grade(odds),
            ];
            inputs.push(self.on(ANSWER, place));
        }
    }

    #[inline(always)]
    fn on<const D: usize>(&self, grid: Grid<D>, place: [usize; D]) -> Input {
        let (row, sign) = grid.on(place);
        (self.start + row, sign)
    }

    /// The chance that no opponent holds a higher body of the same shape.
    #[inline(always)]
    fn stands(&self, low: Rank, length: u8, width: u8) -> f32 {
        let lacks = |which: usize| 1.0 - self.odds[which].answer(low, length, width);
        match self.public.turn {
            LANDLORD => lacks(0) * lacks(1),
            1 => lacks(1),
            _ => lacks(0),
        }
    }
}
