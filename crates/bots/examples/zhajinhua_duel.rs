//! Measures the Zha Jin Hua levels against the fixed strategies, and against each other.

use bots::zhajinhua::duel::{Strategy, duel};
use clap::Parser;
use rules::{Level, Seed};

/// Prints the points that a level wins in a hand, alone at a table of another strategy, with the
/// 95% interval.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(2..))]
    hands: u32,
    #[arg(long, default_values_t = [2, 3, 8], value_parser = clap::value_parser!(u8).range(2..=8))]
    seats: Vec<u8>,
    /// The levels were tuned on seeds from 1000
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Options { hands, seats, seed } = Options::parse();
    for seats in seats {
        for level in Level::ALL {
            for others in Strategy::FIXED
                .into_iter()
                .chain(Level::ALL.map(Strategy::Bot))
            {
                let lone = Strategy::Bot(level);
                let figures = duel(lone, others, seats, hands as usize, Seed::numbered(seed));
                println!(
                    "{seats} seats, {level:?} against {others:?}: {} points, {:.1} rounds, {} showdowns",
                    figures.points, figures.rounds, figures.showdowns
                );
            }
        }
    }
}
