//! `doudizhu replay`: an exported hand for the window, or as JSON lines.

use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;

use replay::{NoReview, Replay};
use rules::Seat;

use super::json::Line;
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
    let review = options.review.map(|seat| {
        let seat = Seat::new(seat).ok_or(NoReview::NoSuchSeat)?;
        replay::review(&replay, seat, |_, _| ControlFlow::Continue(()))
    });
    let review = review.transpose()?;
    let mut output = vec![Line::replay(&replay)];
    if let Some(review) = &review {
        output.extend(review.turns.iter().map(Line::judged));
        output.push(Line::review(review));
    } else {
        output.extend((0..=replay.steps()).map(|step| Line::step(&replay, step)));
        output.push(Line::ReplayOver {
            scores: replay.scores(),
        });
    }
    match (output.iter()).try_for_each(|line| lines::write(&line.to_string())) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
