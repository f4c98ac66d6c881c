//! The puzzles that come with the game.

use std::collections::HashSet;

use endgame::{Attempt, Flaw, Grade, Puzzle, Side, Solver};

#[test]
fn there_are_enough_of_every_grade_in_order_and_none_twice() {
    let all = Puzzle::all();
    assert!(all.is_sorted_by_key(|puzzle| puzzle.odds));
    assert_eq!(
        HashSet::<_>::from_iter(all.iter().map(|it| it.position)).len(),
        240
    );
    for grade in Grade::ALL {
        assert_eq!(all.iter().filter(|it| it.grade() == grade).count(), 48);
    }
}

#[test]
fn every_puzzle_is_proved_and_has_the_odds_that_it_states() {
    for &puzzle in Puzzle::all() {
        assert_eq!(Puzzle::prove(puzzle.position), Ok(puzzle));
    }
}

#[test]
fn hints_win_against_the_computer() {
    for puzzle in Puzzle::all().iter().step_by(12) {
        let line = Solver::default().line(puzzle.position.into()).unwrap();
        let attempt = Attempt::along(puzzle.position, &line);
        assert_eq!(attempt.winner(), Some(Side::Player), "{puzzle}");
    }
}

#[test]
fn a_position_with_a_flaw_is_no_puzzle() {
    for (position, flaw) in [
        ("45577TTKK2 vs 8AA", Flaw::NoWin),
        ("KA2 vs 3", Flaw::ManyLeadsWin),
        ("3A vs K", Flaw::HabitWins),
    ] {
        assert_eq!(Puzzle::prove(position.parse().unwrap()), Err(flaw));
    }
}
