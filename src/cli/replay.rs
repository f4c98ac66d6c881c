//! `doudizhu replay`: an exported hand for the window, or as JSON lines.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use replay::{Judged, NoReview, Replay, Review};
use room::PlayerLabel;
use rules::Seat;
use serde_json::{Value, json};

use super::{json, lines};
use crate::Failure;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// A hand that the game exported
    file: PathBuf,
    /// No window: print the hand step by step, a JSON object a line
    #[arg(long)]
    pub(crate) json: bool,
    /// Print the expert's review of this seat's plays instead; seats count from 0
    #[arg(long, value_name = "SEAT", requires = "json")]
    review: Option<usize>,
}

impl Options {
    pub(crate) fn open(&self) -> Result<Replay, Failure> {
        let named = |error| format!("{}: {error}", self.file.display());
        Ok(Replay::load(&self.file).map_err(named)?)
    }
}

pub(crate) fn print(options: &Options) -> Result<(), Failure> {
    let replay = options.open()?;
    let mut events = vec![heading(&replay)];
    if let Some(seat) = options.review {
        let seat = Seat::new(seat).ok_or(NoReview::NoSuchSeat)?;
        let review = replay::review(&replay, seat, |_, _| ControlFlow::Continue(()))?;
        events.extend(review.turns.iter().map(turn));
        events.push(verdict(&review));
    } else {
        events.extend((0..=replay.steps()).map(|number| step(&replay, number)));
        events.push(json!({"event": "hand_over", "scores": replay.scores()}));
    }
    match (events.iter()).try_for_each(|event| lines::write(&event.to_string())) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

fn heading(replay: &Replay) -> Value {
    let player = |player: &PlayerLabel| match player {
        PlayerLabel::Person(person) => json!(person),
        PlayerLabel::Bot(level) => json!({"bot": level}),
    };
    json!({
        "event": "replay",
        "game": replay.rules().game(),
        "rules": replay.rules().to_string(),
        "players": replay.players().iter().map(player).collect::<Value>(),
        "seat": replay.seat(),
        "at": replay.at(),
        "steps": replay.steps(),
    })
}

fn step(replay: &Replay, step: usize) -> Value {
    json::joined(
        json!({"event": "step", "step": step}),
        json::step(replay, step),
    )
}

fn turn(judged: &Judged) -> Value {
    let rounded = |chance: f32| (f64::from(chance) * 1000.0).round() / 1000.0;
    json!({
        "event": "turn",
        "step": judged.step,
        "played": json::command(judged.played),
        "chance": rounded(judged.chance),
        "best": json::command(judged.best),
        "best_chance": rounded(judged.best_chance),
    })
}

fn verdict(review: &Review) -> Value {
    let costliest: Value = review.costliest().iter().map(|turn| turn.step).collect();
    json!({"event": "review", "seat": review.seat, "costliest": costliest, "unjudged": review.unjudged})
}
