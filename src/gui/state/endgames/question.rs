//! One question to the solver, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Instant;

use endgame::{Solver, TooHard};

use crate::gui::kit::{Inbox, Waker};

/// Dropping it stops the search.
pub(crate) struct Question<T> {
    pub(crate) asked: Instant,
    pub(crate) answer: Option<Result<T, TooHard>>,
    inbox: Inbox<Result<T, TooHard>>,
    stop: Arc<AtomicBool>,
}

impl<T: Send + 'static> Question<T> {
    /// Each has a new solver, so that its answer never depends on what was asked before.
    pub(super) fn ask(
        waker: &Waker,
        ask: impl FnOnce(&mut Solver) -> Result<T, TooHard> + Send + 'static,
    ) -> Question<T> {
        let (inbox, stop) = (Inbox::new(waker), Arc::<AtomicBool>::default());
        let (send, mut solver) = (inbox.sender(), Solver::default().stopped_by(stop.clone()));
        thread::spawn(move || send(ask(&mut solver)));
        Question {
            asked: Instant::now(),
            answer: None,
            inbox,
            stop,
        }
    }

    /// Whether the answer has just come.
    pub(super) fn receive(&mut self) -> bool {
        let arrived = self.inbox.take().pop();
        arrived.map(|it| self.answer = Some(it)).is_some()
    }
}

impl<T> Drop for Question<T> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
