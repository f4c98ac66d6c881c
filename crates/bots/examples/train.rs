//! Trains the model from random or given weights, or carries on from the checkpoint in its folder.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Instant;
use std::{fs, io, thread};

use bots::doudizhu::duel::{self, Contestant, Score};
use bots::doudizhu::training::{Trainer, learn_calls};
use bots::doudizhu::{Aim, Model, Terms};
use clap::Parser;
use doudizhu_rules::Variant;
use rules::{Level, Seed};

/// Trains the Dou Dizhu model by self-play. Stop it at any time; the same command carries on.
#[derive(Parser)]
struct Options {
    /// Where `checkpoint`, `weights.bin` and `calls.bin` go
    folder: PathBuf,
    /// The game for 2, 3 or 4
    #[arg(long, default_value_t = 3)]
    players: usize,
    /// Weights to start from, if the folder has no checkpoint [default: random ones]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Games in all
    #[arg(long, default_value_t = 80_000_000)]
    games: u64,
    /// Games between checkpoints
    #[arg(long, default_value_t = 200_000)]
    every: u64,
    /// The learning rate, which falls to nothing over the last 70% of the games
    #[arg(long, default_value_t = 2e-3)]
    rate: f32,
    /// Deals from which it then learns to bid, rob and double
    #[arg(long, default_value_t = 60_000)]
    auctions: usize,
    /// Weights that each checkpoint plays against [default: it plays the rules of thumb]
    #[arg(long)]
    against: Option<PathBuf>,
    /// Deals that each checkpoint plays
    #[arg(long, default_value_t = 5000, value_parser = clap::value_parser!(u32).range(2..))]
    deals: u32,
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
    let read = |file: &Path| -> Result<_, Box<dyn Error>> {
        let bytes = fs::read(file).map_err(|cause| format!("{}: {cause}", file.display()))?;
        Ok(Model::from_bytes(variant, &bytes)?)
    };
    let rival = options.against.as_deref().map(read).transpose()?;
    fs::create_dir_all(&options.folder)?;
    let checkpoint = options.folder.join("checkpoint");
    let mut trainer = match fs::read(&checkpoint) {
        Ok(bytes) => Trainer::resume(variant, &bytes, threads)?,
        Err(error) if error.kind() == io::ErrorKind::NotFound => match &options.from {
            Some(file) => Trainer::starting_from(&read(file)?, threads),
            None => Trainer::new(variant, threads),
        },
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
        let model = trainer.model();
        replace(&options.folder.join("weights.bin"), &model.to_bytes())?;
        let expert = |model| Contestant::Level(model, Level::Expert, 0);
        let contestants = [
            expert(&model),
            rival.as_ref().map_or(Contestant::Rules, expert),
        ];
        let terms = Terms::plain(Aim::Points);
        let Score { wins, points } = duel::card_play(
            variant,
            contestants,
            terms,
            options.deals as usize,
            Seed::numbered(0),
        );
        let (done, all) = (trainer.games(), options.games);
        let minutes = all.saturating_sub(done) as f64 / speed / 60.0;
        println!(
            "{done} of {all} games, {speed:.0} a second, {minutes:.0} min left; WP {wins} ADP {points}"
        );
    }
    let model = read(&options.folder.join("weights.bin"))?;
    let calls = learn_calls(&model, options.auctions);
    Ok(replace(
        &options.folder.join("calls.bin"),
        &calls.to_bytes(),
    )?)
}

/// An interruption leaves the old file whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("part");
    fs::write(&draft, bytes)?;
    fs::rename(draft, path)
}
