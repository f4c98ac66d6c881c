//! One replay: where it stands, from which seat, and its review.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use replay::{Replay, Review};
use rules::Seat;

use crate::gui::kit::{Inbox, Waker};
use crate::gui::state::past_table::table_view;
use crate::gui::state::table::{TableMode, TableState};

const STEP_TIME: Duration = Duration::from_millis(1000);
const FASTEST: u32 = 4;

pub(crate) struct OpenReplay {
    pub(crate) replay: Arc<Replay>,
    pub(crate) step: usize,
    pub(crate) seat: Seat,
    pub(crate) table: TableState,
    pub(crate) reviewing: Option<ReviewState>,
    /// Steps a second.
    pub(crate) speed: u32,
    /// While it plays by itself.
    next_step: Option<Instant>,
    /// The review stops when this is dropped.
    reviewer: Option<(Inbox<ReviewState>, Arc<()>)>,
}

pub(crate) enum ReviewState {
    /// From 0 to 1.
    Progress(f32),
    Done(Review),
}

impl OpenReplay {
    pub(super) fn new(replay: Arc<Replay>) -> OpenReplay {
        let seat = replay.seat().unwrap_or(Seat::FIRST);
        let table = TableState::new(table_view(&replay, 0, seat), default(), mode(&replay, 0));
        OpenReplay {
            replay,
            step: 0,
            seat,
            table,
            reviewing: None,
            speed: 1,
            next_step: None,
            reviewer: None,
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.next_step.is_some()
    }

    pub(super) fn stop_at(&mut self, step: usize) {
        self.next_step = None;
        self.show(step);
    }

    pub(super) fn play(&mut self, on: bool) {
        if on && self.step == self.replay.steps() {
            self.show(0);
        }
        self.next_step = on.then(|| Instant::now() + STEP_TIME / 3);
    }

    /// After the fastest comes the slowest.
    pub(super) fn speed_up(&mut self) {
        self.speed = if self.speed < FASTEST {
            2 * self.speed
        } else {
            1
        };
    }

    pub(super) fn watch_from(&mut self, seat: Seat) {
        (self.seat, self.reviewing, self.reviewer) = (seat, None, None);
        self.show(self.step);
    }

    pub(super) fn review(&mut self, waker: &Waker) {
        self.next_step = None;
        if self.reviewing.is_some() {
            return;
        }
        let (inbox, wanted) = (Inbox::new(waker), Arc::new(()));
        let (replay, seat, tell, asker) = (
            self.replay.clone(),
            self.seat,
            inbox.sender(),
            Arc::downgrade(&wanted),
        );
        thread::spawn(move || {
            let progress = |done, of: usize| {
                tell(ReviewState::Progress(done as f32 / of.max(1) as f32));
                asker
                    .upgrade()
                    .map_or(ControlFlow::Break(()), |_| ControlFlow::Continue(()))
            };
            if let Ok(review) = replay::review(&replay, seat, progress) {
                tell(ReviewState::Done(review));
            }
        });
        (self.reviewing, self.reviewer) = (Some(ReviewState::Progress(0.0)), Some((inbox, wanted)));
    }

    pub(super) fn advance(&mut self, waker: &Waker) {
        if let Some(latest) = self
            .reviewer
            .as_mut()
            .and_then(|(inbox, _)| inbox.take().pop())
        {
            self.reviewing = Some(latest);
        }
        if self.next_step.is_some_and(|due| due <= Instant::now()) {
            self.show(self.step + 1);
            self.next_step =
                (self.step < self.replay.steps()).then(|| Instant::now() + STEP_TIME / self.speed);
        }
        self.next_step.inspect(|&due| waker.by(due));
    }

    fn show(&mut self, step: usize) {
        self.step = step.min(self.replay.steps());
        self.table
            .update(table_view(&self.replay, self.step, self.seat), default());
        self.table.mode = mode(&self.replay, self.step);
    }
}

fn mode(replay: &Replay, step: usize) -> TableMode {
    TableMode::Replay {
        revealed: replay.revealed(step),
        end: Box::new(replay.view(replay.steps(), None)),
    }
}
