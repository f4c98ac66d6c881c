//! Measures the Mahjong players.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use bots::mahjong::{choose, duel};
use clap::{Parser, Subcommand};
use mahjong_rules::{Hand, Rules};
use rules::{Deal, Game, Level, Seed};

/// Measures the Mahjong players. Margins are 95% intervals.
#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    contest: Contest,
    #[arg(long, global = true, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..))]
    deals: u32,
    /// The players were tuned on seeds from 1000
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    #[arg(long, global = true, default_value_t = 4, value_parser = clap::value_parser!(u8).range(2..=4))]
    seats: u8,
    /// A house rule, such as claims=high
    #[arg(long, global = true)]
    rule: Vec<String>,
}

#[derive(Subcommand)]
enum Contest {
    /// Each deal once with the lone player in each seat
    Play { lone: Level, others: Level },
    /// The time of each choice at a table of experts
    Time,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let (seats, deals, seed) = (
        options.seats,
        options.deals as usize,
        Seed::numbered(options.seed),
    );
    let mut rules = Rules::STANDARD;
    for rule in &options.rule {
        let changed = rule
            .split_once('=')
            .and_then(|(name, value)| rules.with(name, value));
        rules = changed.ok_or(format!("{rule} is no house rule of Mahjong"))?;
    }
    match options.contest {
        Contest::Play { lone, others } => {
            let duel::Score { points, finished } =
                duel::lone_against([lone, others], &rules, seats, deals, seed);
            println!("{points:.2} points a hand, {finished} of hands won, over {deals} deals");
        }
        Contest::Time => time(&rules, seats, deals, seed),
    }
    Ok(())
}

fn time(rules: &Rules, seats: u8, deals: usize, seed: Seed) {
    /// Each time is the fastest of so many rounds, which sheds other programs' load.
    const ROUNDS: usize = 3;
    let (mut times, mut dice) = (Vec::new(), seed.dice());
    for _ in 0..deals {
        let hand = Hand::deal(rules, &Deal::new(dice.seed(), seats, None, 0));
        duel::play_out(
            hand,
            |_| Level::Expert,
            seed,
            |hand, seat, _| {
                let view = hand.view(Some(seat));
                let round = |_| {
                    let start = Instant::now();
                    black_box(choose(&view, Level::Expert, seed));
                    start.elapsed()
                };
                times.extend((0..ROUNDS).map(round).min());
            },
        );
    }
    let (count, slowest) = (times.len(), times.iter().max().copied().unwrap_or_default());
    let mean = times.iter().sum::<Duration>() / count as u32;
    println!("mean {mean:.1?}, slowest {slowest:.1?}, over {count} choices");
}
