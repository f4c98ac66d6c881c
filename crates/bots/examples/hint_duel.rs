//! Measures the order of the hints.

use clap::Parser;
use rules::Seed;

/// Prints the share of games that the first hint wins against the cheapest play, with its 95% interval.
#[derive(Parser)]
struct Options {
    /// Such as "doudizhu classic wild=on"
    #[arg(default_value = "doudizhu")]
    rules: games::Rules,
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u32).range(2..))]
    deals: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Options { rules, deals, seed } = Options::parse();
    let games::Rules::Doudizhu(rules) = rules else {
        panic!("the duel is at Dou Dizhu")
    };
    let seed = Seed::numbered(seed);
    let wins = bots::doudizhu::house::duel::hints_against_cheapest(&rules, deals as usize, seed);
    println!("WP {wins} over {deals} deals");
}
