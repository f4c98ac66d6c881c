//! Times what the history screen, a circle's ledger and the coach need, with 100,000 hands stored, all in one
//! circle, and as many corrections as one member may make.
//!
//! `cargo run --release -p ddz-store --example history -- FOLDER [HANDS_A_MATCH]`
//! fills FOLDER on the first run, and only measures on later ones.

#[path = "../tests/history/evening.rs"]
mod evening;

use std::error::Error;
use std::time::Instant;
use std::{env, fs};

use store::history::{
    Correction, End, Filter, Findings, HandId, History, PlayedHand, RecordedPlayer,
};
use store::{Home, Profile};

const HANDS: u32 = 100_000;
const CORRECTIONS: u32 = 500;
const DAY: u64 = 24 * 60 * 60;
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
        correct(&history, HANDS / length)?;
        review(&history, length)?;
    }
    time("open the screen", |_| open_screen(&history))?;
    let (circle, start) = (evening::circle(1).id, evening::NEW_YEAR);
    for (what, period) in [
        ("an evening", Some(start..start + DAY)),
        ("a month", Some(start..start + 31 * DAY)),
        ("a period with every match", Some(0..u64::MAX)),
        ("all time", None),
    ] {
        let filter = Filter { game: None, period };
        time(&format!("ledger of {what}"), |_| {
            history.ledger(circle, &filter, 0, 7)
        })?;
    }
    time("the coach", |_| history.coaching("doudizhu", start))?;
    time("a mistake to practise", |_| {
        history.next_mistake("doudizhu", start)
    })?;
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
    // So that this player may correct the ledger.
    let me = history.own_key()?;
    if let (RecordedPlayer::Member { key, .. }, Some(table)) =
        (&mut result.sheet[0].player, &mut result.circle)
    {
        (*key, table.circle.founder) = (me, me);
    }
    history.record(&result, Some(0), &hands).map(drop)
}

/// Every hand, with two mistakes in each.
fn review(history: &History, length: u32) -> Result<(), store::Error> {
    let reviewed = |index: u32| {
        let id = HandId {
            of: evening::result(index / length, [0; 3]).id,
            number: 1 + index % length,
        };
        let reason = ["broke_chain", "spent_bomb", "overbid"][index as usize % 3];
        let mistakes = vec![(4, Some(reason)), (7, None)];
        (
            id,
            Findings {
                game: "doudizhu",
                accuracy: Some(80.0),
                mistakes,
            },
        )
    };
    history.keep_reviews(&Vec::from_iter((0..HANDS).map(reviewed)))
}

/// Ten joins, and then strikes, which cost a reader the most.
fn correct(history: &History, matches: u32) -> Result<(), store::Error> {
    let circle = evening::circle(1).id;
    for number in 0..CORRECTIONS.min(matches) {
        let correction = match number as u8 {
            friend if number < 10 => Correction::Join {
                device: evening::key(10 + friend),
                into: evening::key(20 + friend),
            },
            _ => Correction::Strike(
                evening::result(number * (matches / CORRECTIONS).max(1), [0; 3]).id,
            ),
        };
        history.correct(circle, &correction, evening::NEW_YEAR)?;
    }
    Ok(())
}

/// Every tab at once: matches, the newest one's hands, statistics and circles.
fn open_screen(history: &History) -> Result<(), store::Error> {
    let matches = history.matches(0, 20)?;
    history.hands(&matches.items[0].result.id, 0, 20)?;
    history.statistics("doudizhu")?;
    history.circles()?;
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
