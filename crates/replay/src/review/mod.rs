//! The expert's opinion of one seat's choices in a hand of Dou Dizhu.

mod exercise;
mod judging;
mod reason;

use std::ops::ControlFlow;

use rules::Seat;

use crate::Replay;
pub use exercise::{Exercise, Verdict};
use judging::Choice;
pub use judging::Judged;
pub use reason::Reason;

const MOST_MARKED: usize = 3;
/// A mean cost of 1 point of chance takes about this many points of accuracy.
const STRICTNESS: f32 = 12.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    pub seat: Seat,
    /// The seat's bids, calls, robs and doubles, in order.
    pub calls: Vec<Judged>,
    /// Its plays and passes.
    pub turns: Vec<Judged>,
    /// The steps left out of `turns`: uses of wild cards that the expert does not consider.
    pub unjudged: Vec<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NoReview {
    #[error("the review was cancelled")]
    Cancelled,
    #[error("the hand has no such seat; seats count from 0")]
    NoSuchSeat,
    #[error("only hands of Dou Dizhu are reviewed")]
    OtherGame,
}

impl Replay {
    /// Whether the expert knows its game.
    pub fn has_review(&self) -> bool {
        matches!(self.rules(), games::Rules::Doudizhu(_))
    }
}

impl Review {
    /// In the order of play.
    pub fn all(&self) -> impl Iterator<Item = &Judged> {
        self.calls.iter().chain(&self.turns)
    }

    /// The player's own choices that each gave up 5 points of chance or more, in the order of play.
    pub fn mistakes(&self) -> impl Iterator<Item = &Judged> {
        self.all().filter(|it| it.is_own && it.is_costly())
    }

    /// Up to three mistakes, the worst first.
    pub fn costliest(&self) -> Vec<&Judged> {
        let mut costly: Vec<_> = self.mistakes().collect();
        costly.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        costly.truncate(MOST_MARKED);
        costly
    }

    /// From 0 to 100, by the mean cost of the player's own choices. `None` if they had none to make.
    pub fn accuracy(&self) -> Option<f32> {
        let chosen = self.all().filter(|it| it.is_own && it.had_choice);
        let costs = Vec::from_iter(chosen.map(|it| it.cost));
        let mean = costs.iter().sum::<f32>() / costs.len() as f32;
        (!costs.is_empty()).then(|| 100.0 * (-STRICTNESS * mean).exp())
    }
}

/// Judges each choice from the view that `seat` had then. One hand always gets one review.
///
/// `progress` is told how many choices are done, of how many, before the first and after each.
pub fn review(
    replay: &Replay,
    seat: Seat,
    mut progress: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<Review, NoReview> {
    if !replay.has_review() {
        return Err(NoReview::OtherGame);
    } else if seat.index() >= replay.players().len() {
        return Err(NoReview::NoSuchSeat);
    }
    let choices = (0..replay.steps()).filter_map(|step| Choice::at(replay, step));
    let own: Vec<_> = choices.filter(|it| it.view.seat() == Some(seat)).collect();
    let mut report = |done| progress(done, own.len()).continue_value();
    report(0).ok_or(NoReview::Cancelled)?;
    let mut review = Review {
        seat,
        calls: Vec::new(),
        turns: Vec::new(),
        unjudged: Vec::new(),
    };
    for (done, choice) in (1..).zip(&own) {
        match choice
            .opinion()
            .and_then(|it| it.judge(choice, choice.played))
        {
            Some(judged) if judged.is_call => review.calls.push(judged),
            Some(judged) => review.turns.push(judged),
            None => review.unjudged.push(choice.step),
        }
        report(done).ok_or(NoReview::Cancelled)?;
    }
    Ok(review)
}
