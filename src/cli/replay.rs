//! `doudizhu replay`: an exported hand for the window, or as JSON lines.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use doudizhu::{Action, Cards};
use replay::{Judged, NoReview, Player, Replay, Review};
use rules::Seat;
use serde_json::{Value, json};

use super::lines;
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
    let player = |player: &Player| match player {
        Player::Person(person) => json!(person),
        Player::Bot(level) => json!({"bot": level}),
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

/// The position, and the action that led to it.
fn step(replay: &Replay, number: usize) -> Value {
    let mut event = match replay.view(number, None) {
        games::View::Doudizhu(view) => {
            let hand = |games::View::Doudizhu(view): games::View| text(view.hand());
            json!({
                "hands": replay.revealed(number).into_iter().map(hand).collect::<Value>(),
                "landlord": view.record().landlord(),
                "kitty": text(view.record().kitty()),
                "wild": view.record().wild().map(|rank| rank.to_string()),
            })
        }
    };
    event["event"] = json!("step");
    event["step"] = json!(number);
    if let Some((seat, done)) = number.checked_sub(1).and_then(|it| replay.action(it)) {
        event["seat"] = json!(seat);
        event["action"] = action(done);
    }
    event
}

fn text(cards: impl Into<Cards>) -> String {
    cards.into().to_string()
}

fn action(games::Action::Doudizhu(action): games::Action) -> Value {
    match action {
        Action::Bid(bid) => json!({"do": "bid", "points": bid.points()}),
        Action::Say(word) => json!({"do": word.name()}),
        Action::IamIsBiggest { cards } => json!({"do": "play", "cards": text(cards)}),
        Action::IamIsBiggestAs { cards, reading } => {
            json!({"do": "play", "cards": text(cards), "as": text(reading)})
        }
        Action::Pass => json!({"do": "pass"}),
    }
}

fn turn(judged: &Judged) -> Value {
    let rounded = |chance: f32| (f64::from(chance) * 1000.0).round() / 1000.0;
    json!({
        "event": "turn",
        "step": judged.step,
        "played": action(judged.played),
        "chance": rounded(judged.chance),
        "best": action(judged.best),
        "best_chance": rounded(judged.best_chance),
    })
}

fn verdict(review: &Review) -> Value {
    let costliest: Value = review.costliest().iter().map(|turn| turn.step).collect();
    json!({"event": "review", "seat": review.seat, "costliest": costliest, "unjudged": review.unjudged})
}
