//! What makes a position a puzzle, and how hard it is.

use doudizhu_rules::{Kickers, PlayRules, cheapest_plays};

use crate::{Move, Position, Puzzle, Solver, State, TooHard};

const MOST_WINNING_LEADS: usize = 2;

/// Why a position is no puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    NoWin,
    ManyLeadsWin,
    HabitWins,
    DependsOnKickers,
    TooHard,
}

impl From<TooHard> for Flaw {
    fn from(_: TooHard) -> Flaw {
        Flaw::TooHard
    }
}

impl Puzzle {
    /// Proves that the position is a win that takes thought, and measures it.
    pub fn prove(position: Position) -> Result<Puzzle, Flaw> {
        let mut solver = Solver::default();
        solver.first_winning_lead(position)?.ok_or(Flaw::NoWin)?;
        let leads = solver.winning_leads(position)?;
        if leads.len() > MOST_WINNING_LEADS {
            return Err(Flaw::ManyLeadsWin);
        }
        for habit in [cheapest, running_out_or_cheapest] {
            if habit_wins(&mut solver, position.into(), habit)? {
                return Err(Flaw::HabitWins);
            }
        }
        if Solver::new(Kickers::Strict).winning_leads(position)? != leads {
            return Err(Flaw::DependsOnKickers);
        }
        let odds = odds(&mut solver, position.into())?;
        match solver.has_ranked_all() {
            true => Ok(Puzzle { position, odds }),
            false => Err(Flaw::TooHard),
        }
    }
}

/// What a plain hint button offers first.
fn cheapest(state: State) -> Move {
    cheapest_plays(state.mover, state.to_beat).first().copied()
}

/// What a better one does.
fn running_out_or_cheapest(state: State) -> Move {
    running_out(state).or_else(|| cheapest(state))
}

/// The first of some plays that empty the hand, of which only the last can be topped.
fn running_out(state: State) -> Move {
    let mut plays = state.moves(PlayRules::CLASSIC).into_iter().flatten();
    plays.find(|&play| {
        let next = state.after(Some(play));
        let must_pass = || next.moves(PlayRules::CLASSIC) == [None];
        next.is_over() || (must_pass() && running_out(next.after(None)).is_some())
    })
}

fn habit_wins(
    solver: &mut Solver,
    mut state: State,
    habit: fn(State) -> Move,
) -> Result<bool, TooHard> {
    loop {
        state = state.after(habit(state));
        match solver.choose(state)? {
            None => return Ok(true),
            Some(reply) if reply.wins => return Ok(false),
            Some(reply) => state = state.after(reply.made),
        }
    }
}

/// See [`Puzzle::odds`].
fn odds(solver: &mut Solver, mut state: State) -> Result<u64, TooHard> {
    let (line, mut odds) = (solver.line(state)?, 1.0);
    // That leaves out the last turn: nobody overlooks going out.
    for turns in line.chunks_exact(2) {
        let legal = state.moves(PlayRules::CLASSIC).len();
        odds *= legal as f64 / solver.winning_moves(state)?.len() as f64;
        state = state.after(turns[0]).after(turns[1]);
    }
    Ok(odds.round() as u64)
}
