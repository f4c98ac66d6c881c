//! Exact answers, in bounded time and memory.

mod counts;
mod key;
mod order;
mod search;
mod table;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use doudizhu_rules::{Kickers, Play, PlayRules};

use crate::{Move, Position, State};
use search::{Search, Spent};

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "too hard: no answer within {} million steps; try it with fewer cards",
    Solver::MOST_STEPS / 1_000_000
)]
pub struct TooHard;

impl From<Spent> for TooHard {
    fn from(_: Spent) -> TooHard {
        TooHard
    }
}

/// What to do at a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Choice {
    pub made: Move,
    /// If not, no move does.
    pub wins: bool,
}

/// All the questions put to one solver share its steps. Steps are counted and never timed, so a new
/// solver gives the same answer on every machine.
pub struct Solver {
    search: Search,
    /// For choosing among moves of the same outcome, which takes far longer than finding the outcome.
    ranking_steps_left: u64,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new(Kickers::Competitive)
    }
}

impl Solver {
    /// A step is one move listed.
    pub const MOST_STEPS: u64 = 15_000_000;
    pub(crate) const MOST_RANKING_STEPS: u64 = 10_000_000;

    pub fn new(kickers: Kickers) -> Solver {
        let rules = PlayRules {
            kickers,
            ..PlayRules::CLASSIC
        };
        Solver {
            search: Search::new(rules, Solver::MOST_STEPS),
            ranking_steps_left: Solver::MOST_RANKING_STEPS,
        }
    }

    /// It gives up as soon as another thread sets `stop`.
    pub fn stopped_by(mut self, stop: Arc<AtomicBool>) -> Solver {
        self.search.stop = stop;
        self
    }

    pub fn steps_taken(&self) -> u64 {
        Solver::MOST_STEPS - self.search.steps_left
    }

    /// Whether every choice so far was the quickest win or the longest defence.
    pub fn has_ranked_all(&self) -> bool {
        self.ranking_steps_left > 0
    }

    pub fn first_winning_lead(&mut self, position: Position) -> Result<Option<Play>, TooHard> {
        Ok(self.search.winning_move(position.into())?.flatten())
    }

    /// By kind, and then from low to high.
    pub fn winning_leads(&mut self, position: Position) -> Result<Vec<Play>, TooHard> {
        let moves = self.winning_moves(position.into())?;
        Ok(moves.into_iter().flatten().collect())
    }

    pub(crate) fn winning_moves(&mut self, state: State) -> Result<Vec<Move>, TooHard> {
        let mut winning = Vec::new();
        for made in state.moves(self.search.rules) {
            if !self.search.mover_wins(state.after(made))? {
                winning.push(made);
            }
        }
        Ok(winning)
    }

    /// The quickest win, or else the longest defence. Once the ranking steps are spent, it is any
    /// win, or else the likeliest defence. `None` when the game is over.
    pub fn choose(&mut self, state: State) -> Result<Option<Choice>, TooHard> {
        if state.is_over() {
            return Ok(None);
        }
        let winning = self.search.winning_move(state)?;
        std::mem::swap(&mut self.search.steps_left, &mut self.ranking_steps_left);
        let best = self.search.best_move(state).unwrap_or_default();
        std::mem::swap(&mut self.search.steps_left, &mut self.ranking_steps_left);
        let made = match best.or(winning) {
            Some(made) => Some(made),
            None => self.search.find_move(state, |_, _, _| Ok(true))?,
        };
        let wins = winning.is_some();
        Ok(made.map(|made| Choice { made, wins }))
    }

    /// What both sides choose, turn by turn to the end. The first side wins if their number is odd.
    pub fn line(&mut self, mut state: State) -> Result<Vec<Move>, TooHard> {
        let mut line = Vec::new();
        while let Some(Choice { made, .. }) = self.choose(state)? {
            line.push(made);
            state = state.after(made);
        }
        Ok(line)
    }
}
