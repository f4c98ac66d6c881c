//! Measures one computer player against another.

use std::error::Error;
use std::fs;

use bots::doudizhu::duel::{self, Contestant};
use bots::doudizhu::{Aim, Model, Terms};
use clap::{Parser, Subcommand};
use doudizhu_rules::Variant;
use rules::Seed;

/// Measures one computer player against another. Margins are 95% intervals.
#[derive(Parser)]
struct Options {
    #[command(subcommand)]
    contest: Contest,
    #[arg(long, global = true, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..))]
    deals: u32,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
}

#[derive(Subcommand)]
enum Contest {
    /// Each deal twice, with the sides swapped and no bidding
    Play {
        /// `newcomer`, `rules` or LEVEL[:DEALS A SEARCH][@WEIGHTS FILE], such as `expert:400`.
        /// `model` counts as a level: the model's favourite move, and nothing else
        first: String,
        second: String,
        /// Play for points, not for the win
        #[arg(long)]
        points: bool,
        /// The game for 2, 3 or 4
        #[arg(long, default_value_t = 3)]
        players: usize,
    },
    /// One learned caller against others who count their high cards
    Bid {
        /// Such as "doudizhu happy"
        #[arg(default_value = "doudizhu")]
        rules: games::Rules,
    },
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let (deals, seed) = (options.deals as usize, Seed::numbered(options.seed));
    match options.contest {
        Contest::Play {
            first,
            second,
            points,
            players,
        } => {
            let variant = Variant::for_seats(players).ok_or("Dou Dizhu is for 2, 3 or 4")?;
            let terms = Terms::plain(if points { Aim::Points } else { Aim::Win });
            let score = duel::card_play(
                variant,
                [contestant(variant, &first)?, contestant(variant, &second)?],
                terms,
                deals,
                seed,
            );
            println!(
                "WP {:.4} ADP {:.4} over {deals} deals",
                score.wins, score.points
            );
        }
        Contest::Bid { rules } => match rules {
            games::Rules::Doudizhu(rules) if rules.cap.is_none() => {
                let points = duel::calling(rules, deals, seed);
                println!("{points} points a deal over {deals} deals");
            }
            _ => return Err("the duel is at Dou Dizhu without a cap".into()),
        },
    }
    Ok(())
}

fn contestant(variant: Variant, name: &str) -> Result<Contestant<'static>, Box<dyn Error>> {
    let (name, model) = match name.split_once('@') {
        Some((name, file)) => {
            let bytes = fs::read(file).map_err(|cause| format!("{file}: {cause}"))?;
            (
                name,
                &*Box::leak(Box::new(Model::from_bytes(variant, &bytes)?)),
            )
        }
        None => (name, Model::shipped(variant)),
    };
    Ok(match name.split_once(':').unwrap_or((name, "0")) {
        ("newcomer", _) => Contestant::Newcomer,
        ("rules", _) => Contestant::Rules,
        ("model", _) => Contestant::Model(model),
        (level, deals) => Contestant::Level(model, level.parse()?, deals.parse()?),
    })
}
