//! The two searches: who wins, and how soon.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use doudizhu_rules::PlayRules;

use super::key::Key;
use super::order::{self, FATAL, FINAL};
use super::table::{Known, Table};
use crate::{Move, State};

/// The steps ran out, or the search was stopped.
pub(super) struct Spent;

pub(super) struct Search {
    pub(super) rules: PlayRules,
    /// A step is one move listed.
    pub(super) steps_left: u64,
    pub(super) stop: Arc<AtomicBool>,
    table: Table,
    /// The moves of every state on the path being searched, with their costs.
    stack: Vec<(i32, Move)>,
}

impl Search {
    pub(super) fn new(rules: PlayRules, steps: u64) -> Search {
        Search {
            rules,
            steps_left: steps,
            stop: Arc::default(),
            table: Table::new(),
            stack: Vec::new(),
        }
    }

    pub(super) fn mover_wins(&mut self, state: State) -> Result<bool, Spent> {
        Ok(!state.is_over() && self.known(state, Key::of(state))?.mover_wins)
    }

    fn known(&mut self, state: State, key: Key) -> Result<Known, Spent> {
        if let Some(known) = self.table.get(key) {
            return Ok(known);
        }
        let known = Known {
            mover_wins: self.winning_move(state)?.is_some(),
            at_least: 1,
            at_most: u8::MAX,
        };
        self.table.put(key, known);
        Ok(known)
    }

    pub(super) fn winning_move(&mut self, state: State) -> Result<Option<Move>, Spent> {
        self.find_move(state, |search, cost, next| {
            Ok(cost == FINAL || (cost != FATAL && !search.mover_wins(next)?))
        })
    }

    /// The quickest win, or else the longest defence.
    pub(super) fn best_move(&mut self, state: State) -> Result<Option<Move>, Spent> {
        let wins = self.mover_wins(state)?;
        // The winner makes the last move.
        let mut turns = if wins { 1 } else { 2 };
        while !self.ends_within(state, turns)? {
            turns += 2;
        }
        match wins {
            true => self.win_within(state, turns),
            false => self.defence_beyond(state, turns - 1),
        }
    }

    /// Whether the winner can go out within so many turns of both sides, passes included.
    fn ends_within(&mut self, state: State, turns: u8) -> Result<bool, Spent> {
        if state.is_over() || turns == 0 {
            return Ok(state.is_over());
        }
        let key = Key::of(state);
        let mut known = self.known(state, key)?;
        if turns < known.at_least || turns >= known.at_most {
            return Ok(turns >= known.at_most);
        }
        let ends = match known.mover_wins {
            true => self.win_within(state, turns)?.is_some(),
            false => self.defence_beyond(state, turns)?.is_none(),
        };
        match ends {
            true => known.at_most = turns,
            false => known.at_least = turns + 1,
        }
        self.table.put(key, known);
        Ok(ends)
    }

    fn win_within(&mut self, state: State, turns: u8) -> Result<Option<Move>, Spent> {
        self.find_move(state, |search, cost, next| {
            Ok(cost == FINAL
                || (cost != FATAL
                    && turns > 2
                    && !search.mover_wins(next)?
                    && search.ends_within(next, turns - 1)?))
        })
    }

    /// Of a mover who loses.
    fn defence_beyond(&mut self, state: State, turns: u8) -> Result<Option<Move>, Spent> {
        self.find_move(state, |search, _, next| {
            Ok(!search.ends_within(next, turns - 1)?)
        })
    }

    /// The cheapest move that `fits`, which is given its cost and the state after it.
    pub(super) fn find_move(
        &mut self,
        state: State,
        fits: impl Fn(&mut Search, i32, State) -> Result<bool, Spent>,
    ) -> Result<Option<Move>, Spent> {
        let listed = self.list(state);
        let (start, mut found) = (listed.start, self.spend(listed.len()).map(|()| None));
        for place in listed {
            if !matches!(found, Ok(None)) {
                break;
            }
            let (cost, made) = self.stack[place];
            found = fits(self, cost, state.after(made)).map(|fits| fits.then_some(made));
        }
        self.stack.truncate(start);
        found
    }

    fn list(&mut self, state: State) -> Range<usize> {
        let start = self.stack.len();
        state.for_each_move(self.rules, |made| {
            self.stack.push((order::cost(state, made), made));
        });
        self.stack[start..].sort_by_key(|&(cost, _)| cost);
        start..self.stack.len()
    }

    fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        self.steps_left = self.steps_left.saturating_sub(steps as u64);
        match self.steps_left == 0 || self.stop.load(Ordering::Relaxed) {
            true => Err(Spent),
            false => Ok(()),
        }
    }
}
