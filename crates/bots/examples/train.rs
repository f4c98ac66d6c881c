//! Trains the model from random weights, or carries on from the checkpoint in its folder.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fs, io, thread};

use bots::doudizhu::duel::{self, Contestant};
use bots::doudizhu::training::Trainer;
use bots::doudizhu::{Aim, Terms};
use clap::Parser;
use doudizhu_rules::Variant;
use rules::{Level, Seed};

/// Trains the Dou Dizhu model by self-play. Stop it at any time; the same command carries on.
#[derive(Parser)]
struct Options {
    /// Where `checkpoint` and `weights.bin` go
    folder: PathBuf,
    /// The game for 2, 3 or 4
    #[arg(long, default_value_t = 3)]
    players: usize,
    /// Games in all
    #[arg(long, default_value_t = 8_000_000)]
    games: u64,
    /// Games between checkpoints
    #[arg(long, default_value_t = 200_000)]
    every: u64,
    /// The learning rate, which falls to nothing over the last 70% of the games
    #[arg(long, default_value_t = 1e-3)]
    rate: f32,
    /// [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let threads = options
        .threads
        .map_or_else(thread::available_parallelism, Ok)?;
    let variant = Variant::for_seats(options.players).ok_or("Dou Dizhu is for 2, 3 or 4")?;
    fs::create_dir_all(&options.folder)?;
    let checkpoint = options.folder.join("checkpoint");
    let mut trainer = match fs::read(&checkpoint) {
        Ok(bytes) => Trainer::resume(variant, &bytes, threads)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => Trainer::new(variant, threads),
        Err(error) => return Err(error.into()),
    };
    while trainer.games() < options.games {
        let (start, before) = (Instant::now(), trainer.games());
        while trainer.games() < options.games.min(before + options.every) {
            let left = 1.0 - trainer.games() as f32 / options.games as f32;
            trainer.step(options.rate * (left / 0.7).min(1.0));
        }
        let speed = (trainer.games() - before) as f64 / start.elapsed().as_secs_f64();
        replace(&checkpoint, &trainer.checkpoint())?;
        replace(
            &options.folder.join("weights.bin"),
            &trainer.model().to_bytes(),
        )?;
        let contestants = [
            Contestant::Level(trainer.model(), Level::Expert, 0),
            Contestant::Rules,
        ];
        let score = duel::card_play(
            variant,
            contestants,
            Terms::plain(Aim::Win),
            2000,
            Seed::numbered(0),
        );
        let (done, all, wins) = (trainer.games(), options.games, score.wins);
        let minutes = all.saturating_sub(done) as f64 / speed / 60.0;
        println!(
            "{done} of {all} games, {speed:.0} a second, {minutes:.0} min left; WP {wins} against the rules"
        );
    }
    Ok(())
}

/// An interruption leaves the old file whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("part");
    fs::write(&draft, bytes)?;
    fs::rename(draft, path)
}
