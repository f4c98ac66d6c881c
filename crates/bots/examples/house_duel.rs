//! Measures a level against the rule-based player under house rules.

use clap::Parser;
use rules::{Level, Seed};

/// Prints the share of games that a level wins against the rule-based player, with its 95% interval.
#[derive(Parser)]
struct Options {
    /// Such as "doudizhu classic wild=on"
    rules: games::Rules,
    #[arg(long, default_value = "expert")]
    level: Level,
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..))]
    deals: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() {
    let Options {
        rules,
        level,
        deals,
        seed,
    } = Options::parse();
    let games::Rules::Doudizhu(rules) = rules else {
        panic!("the duel is at Dou Dizhu")
    };
    let wins = bots::doudizhu::house::duel::against_rules(
        &rules,
        level,
        deals as usize,
        Seed::numbered(seed),
    );
    println!("WP {wins} over {deals} deals");
}
