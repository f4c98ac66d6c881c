//! How long the solver takes on the published positions, on the puzzles and on whole hands, and how
//! much memory. Where Linux tells it, a time is the thread's CPU time.

use std::time::{Duration, Instant};

use doudizhu_rules::{Rank, plays};
use endgame::{Attempt, Position, Puzzle, Side, Solver};
use rules::{Card, Seed};

const DEALS: usize = 20;

/// Linux's count is exact only just after the scheduler has run.
fn cpu_time() -> Option<Duration> {
    std::thread::yield_now();
    let counts = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    Some(Duration::from_nanos(
        counts.split(' ').next()?.parse().ok()?,
    ))
}

/// The fastest of some runs.
fn timed<T>(runs: usize, work: impl Fn(&mut Solver) -> T) -> (Duration, T) {
    let run = |_| {
        let (cpu, start) = (cpu_time(), Instant::now());
        let result = work(&mut Solver::default());
        let spent = cpu.zip(cpu_time()).map(|(before, after)| after - before);
        (spent.unwrap_or(start.elapsed()), result)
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

/// The first turns are the slowest, having the most cards.
fn puzzles() {
    let (mut hints, mut replies) = (Vec::new(), Vec::new());
    let choose = |attempt: &Attempt| {
        timed(1, |solver| {
            solver.choose(attempt.state()).unwrap();
            solver.has_ranked_all()
        })
    };
    for &Puzzle { position, .. } in Puzzle::all() {
        hints.push(choose(&Attempt::new(position)));
        for lead in plays(position.hand(Side::Player), None) {
            replies.push(choose(&Attempt::along(position, &[Some(lead)])));
        }
    }
    for (name, mut runs) in [("first hints", hints), ("replies to any lead", replies)] {
        runs.sort();
        let (count, unranked) = (runs.len(), runs.iter().filter(|it| !it.1).count());
        let (median, most) = (runs[count / 2].0, runs[count - 1].0);
        println!("{count} {name}: median {median:.2?}, at most {most:.2?}, {unranked} unranked");
    }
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
