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
    /// The game for 2, 3 or 4
    #[arg(long, global = true, default_value_t = 3)]
    players: usize,
}

#[derive(Subcommand)]
enum Contest {
    /// Each deal twice, with the sides swapped and no bidding
    Play {
        /// `newcomer`, `rules` or LEVEL[:DEALS A SEARCH][@WEIGHTS FILE], such as `expert:400`.
        /// `no-endings` counts as a level: the expert without that part
        first: String,
        second: String,
        /// Play for points, not for the win
        #[arg(long)]
        points: bool,
    },
    /// One learned bidder against others who bid by rule
    Bid,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let (deals, seed) = (options.deals as usize, Seed::numbered(options.seed));
    let variant = Variant::for_seats(options.players).ok_or("Dou Dizhu is for 2, 3 or 4")?;
    match options.contest {
        Contest::Play {
            first,
            second,
            points,
        } => {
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
        Contest::Bid => println!(
            "{} points a deal over {deals} deals",
            duel::bidding(Model::shipped(variant), deals, seed)
        ),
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
        ("no-endings", deals) => Contestant::NoEndings(model, deals.parse()?),
        (level, deals) => Contestant::Level(model, level.parse()?, deals.parse()?),
    })
}
