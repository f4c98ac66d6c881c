//! Times what the history screen needs, with 100,000 hands stored, all in one circle.
//!
//! `cargo run --release -p ddz-store --example history -- FOLDER [HANDS_A_MATCH]`
//! fills FOLDER on the first run, and only measures on later ones.

#[path = "../tests/history/evening.rs"]
mod evening;

use std::error::Error;
use std::time::Instant;
use std::{env, fs};

use store::history::{End, History, PlayedHand};
use store::{Home, Profile};

const HANDS: u32 = 100_000;
const RUNS: usize = 21;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let folder = arguments.next().ok_or("name a scratch folder")?;
    let length = arguments.next().map_or(Ok(8), |it| it.parse())?;
    let profile = Profile::take(&Home::at(folder))?;
    let (history, file) = (
        History::of(&profile),
        profile.folder().join("history.sqlite"),
    );
    let dealt: Vec<_> = (0..101).map(|seed| evening::hand(1, seed)).collect();
    if !file.exists() {
        (0..HANDS / length).try_for_each(|number| record(&history, &dealt, number, length))?;
    }
    time("open the screen", |_| open_screen(&history))?;
    let matches = history.matches(0, 0)?.total;
    time("last page", |_| history.matches(matches / 20 - 1, 20))?;
    time("record a hand", |run| {
        record(&history, &dealt, (matches + run) as u32, 1)
    })?;
    let hands = history.statistics("doudizhu")?.all.played;
    let megabytes = fs::metadata(file)?.len() / 1_000_000;
    println!("{hands} hands in {megabytes} MB");
    Ok(())
}

fn record(
    history: &History,
    dealt: &[PlayedHand],
    match_no: u32,
    length: u32,
) -> Result<(), store::Error> {
    let hand = |number| PlayedHand {
        number,
        ..dealt[(match_no * length + number) as usize % dealt.len()].clone()
    };
    let hands: Vec<_> = (1..=length).map(hand).collect();
    let mut result = evening::after(match_no, &hands);
    result.end = End::Finished;
    result.sheet[1].player = evening::member(10 + (match_no % 97) as u8, "Friend");
    history.record(&result, Some(0), &hands).map(drop)
}

/// Every tab at once: matches, the newest one's hands, statistics, circles and standings.
fn open_screen(history: &History) -> Result<(), store::Error> {
    let matches = history.matches(0, 20)?;
    history.hands(&matches.items[0].result.id, 0, 20)?;
    history.statistics("doudizhu")?;
    history.standings(history.circles()?[0].circle.id, "doudizhu")?;
    history.set_aside().map(drop)
}

fn time<T>(
    what: &str,
    work: impl Fn(usize) -> Result<T, store::Error>,
) -> Result<(), store::Error> {
    let mut times = Vec::new();
    for run in 0..RUNS {
        let start = Instant::now();
        work(run)?;
        times.push(start.elapsed());
    }
    let first = times[0];
    times.sort();
    let (median, slowest) = (times[RUNS / 2], times[RUNS - 1]);
    println!("{what}: first {first:.1?}, median {median:.1?}, slowest {slowest:.1?}");
    Ok(())
}
