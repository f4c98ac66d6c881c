//! An endgame that is being played against the computer.

use std::time::{Duration, Instant};

use endgame::{Attempt, Choice, Position, Side, TooHard};
use presentation::doudizhu::Pick;
use presentation::endgames::picked;
use rules::Pile;
use store::Solved;

use super::question::Question;
use crate::gui::kit::Waker;

/// So that the player sees their own play land before the reply.
const REPLY_PAUSE: Duration = Duration::from_millis(500);

pub(crate) struct Board {
    pub(crate) attempt: Attempt,
    /// Its place among the puzzles, unless the player set it up.
    pub(crate) puzzle: Option<usize>,
    pub(crate) selected: Pile,
    /// What a win would count as. A restart does not make a hint unseen.
    pub(crate) merit: Solved,
    /// About this turn: the computer's reply, or the player's hint.
    pub(crate) question: Option<Question<Option<Choice>>>,
}

impl Board {
    pub(super) fn new(position: Position, puzzle: Option<usize>) -> Board {
        Board {
            attempt: Attempt::new(position),
            puzzle,
            selected: Pile::EMPTY,
            merit: Solved::Unaided,
            question: None,
        }
    }

    /// What the solver has said of this turn.
    pub(crate) fn choice(&self) -> Option<Result<Choice, TooHard>> {
        self.question.as_ref()?.answer?.transpose()
    }

    pub(super) fn pick(&mut self, pick: Pick) {
        self.selected = picked(&self.attempt, self.selected, pick);
    }

    /// Whether the move was made.
    pub(super) fn play(&mut self, cards: Pile, waker: &Waker) -> bool {
        let is_made = self.attempt.play(cards);
        if is_made {
            self.selected = Pile::EMPTY;
            self.ask(waker);
        }
        is_made
    }

    pub(super) fn hint(&mut self, waker: &Waker) {
        match self.question {
            _ if self.attempt.mover() != Some(Side::Player) => {}
            Some(_) => self.show_hint(),
            None => self.ask(waker),
        }
    }

    pub(super) fn go_back(&mut self, go: impl FnOnce(&mut Attempt)) {
        go(&mut self.attempt);
        (self.selected, self.question) = (Pile::EMPTY, None);
    }

    fn ask(&mut self, waker: &Waker) {
        let state = self.attempt.state();
        let ask = |_| Question::ask(waker, move |solver| solver.choose(state));
        self.question = self.attempt.mover().map(ask);
    }

    fn show_hint(&mut self) {
        if let Some(Ok(Choice { made, wins: true })) = self.choice() {
            let cards = made.and_then(|it| it.cards().pick_from(self.attempt.hand(Side::Player)));
            (self.selected, self.merit) = (cards.unwrap_or_default(), Solved::Hinted);
        }
    }

    /// Takes what the solver has found, and returns whether the computer has moved.
    pub(super) fn receive(&mut self, waker: &Waker) -> bool {
        let Some(question) = &mut self.question else {
            return false;
        };
        let (has_come, due) = (question.receive(), question.asked + REPLY_PAUSE);
        match (self.attempt.mover(), self.choice()) {
            (Some(Side::Player), _) if has_come => self.show_hint(),
            (Some(Side::Computer), _) if Instant::now() < due => waker.by(due),
            (Some(Side::Computer), Some(Ok(choice))) => {
                self.question = None;
                return self.attempt.reply(choice);
            }
            _ => {}
        }
        false
    }
}
