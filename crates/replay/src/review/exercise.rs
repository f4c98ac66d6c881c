//! A position from a past hand, to try again.

use rules::Seat;

use super::judging::{Choice, Judged, Opinion};
use crate::Replay;

/// A move that gives up less than this is about as good as the best.
const NEARLY_BEST: f32 = 0.03;

pub struct Exercise {
    choice: Choice,
    opinion: Opinion,
    /// What was done in the hand itself.
    pub original: Judged,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Verdict {
    pub judged: Judged,
    pub is_right: bool,
}

impl Exercise {
    /// It takes as long as one step of a review. `None` unless the choice at `step` was costly.
    pub fn at(replay: &Replay, step: usize) -> Option<Exercise> {
        let choice = Choice::at(replay, step)?;
        let opinion = choice.opinion()?;
        let original = opinion
            .judge(&choice, choice.played)
            .filter(Judged::is_costly)?;
        Some(Exercise {
            choice,
            opinion,
            original,
        })
    }

    pub fn seat(&self) -> Seat {
        self.choice.view.seat().expect("a choice is a seat's")
    }

    /// It answers at once. `None` for a move that is illegal, or that the expert does not consider.
    pub fn judge(&self, action: games::Action) -> Option<Verdict> {
        let games::Action::Doudizhu(action) = action else {
            return None;
        };
        let is_offered = !self.original.is_call || self.choice.view.choices().contains(&action);
        let judged = self
            .opinion
            .judge(&self.choice, action)
            .filter(|_| is_offered)?;
        Some(Verdict {
            judged,
            is_right: judged.cost < NEARLY_BEST,
        })
    }
}
