//! How long the solver takes on the published positions, on the puzzles and on whole hands, and how
//! much memory. Each time is the least of a few runs, which leaves out the machine's other work.

use std::time::{Duration, Instant};

use doudizhu_rules::Rank;
use endgame::{Attempt, Position, Puzzle, Solver};
use rules::{Card, Seed};

const DEALS: usize = 20;

fn timed<T>(runs: usize, work: impl Fn(&mut Solver) -> T) -> (Duration, T) {
    let run = |_| {
        let start = Instant::now();
        let result = work(&mut Solver::default());
        (start.elapsed(), result)
    };
    (0..runs).map(run).min_by_key(|it| it.0).unwrap()
}

fn published() {
    for line in include_str!("../tests/published.txt").lines() {
        let position: Position = line.split_once(':').unwrap().0.parse().unwrap();
        let (first, steps) = timed(9, |solver| {
            solver.first_winning_lead(position).unwrap();
            solver.steps_taken()
        });
        let (all, _) = timed(3, |solver| solver.winning_leads(position).unwrap());
        println!("{position}: first lead {first:.2?} in {steps} steps, all leads {all:.2?}");
    }
}

/// The first turn is the slowest, having the most cards.
fn puzzles() {
    let hint = |puzzle: &Puzzle| {
        let state = Attempt::new(puzzle.position).state();
        timed(2, |solver| solver.choose(state).unwrap()).0
    };
    let mut times: Vec<_> = Puzzle::all().iter().map(hint).collect();
    times.sort();
    let (median, most) = (times[times.len() / 2], times[times.len() - 1]);
    println!("a puzzle's first hint: median {median:.2?}, at most {most:.2?}");
}

fn whole_hands(size: usize) {
    let mut dice = Seed::numbered(size as u64).dice();
    let solve = |_| {
        let mut deck = Card::deck();
        dice.shuffle(&mut deck);
        let hand = |from| {
            deck[from..][..size]
                .iter()
                .map(|&it| Rank::of(it))
                .collect()
        };
        let position = Position::new(hand(0), hand(size)).unwrap();
        timed(1, |solver| solver.first_winning_lead(position).is_err())
    };
    let mut runs: Vec<_> = (0..DEALS).map(solve).collect();
    runs.sort();
    let refused = runs.iter().filter(|(_, is_refused)| *is_refused).count();
    let (median, most) = (runs[DEALS / 2].0, runs[DEALS - 1].0);
    println!(
        "{size} cards each: {refused} of {DEALS} refused, median {median:.2?}, at most {most:.2?}"
    );
}

fn main() {
    published();
    puzzles();
    [14, 17, 20].into_iter().for_each(whole_hands);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("peak memory: {}", peak.trim());
    }
}
