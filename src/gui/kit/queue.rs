//! Lets input through one action a frame, so that each acts on the screen that the one before left.
//!
//! Keys can come faster than frames. Taken together, `9 9 Enter` would find Enter still bound to
//! what was selected before the nines.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use super::input_event::InputEvent;
use super::wake::Waker;

/// Any more events than this go through together, so that none is lost and the wait has an end.
const MOST_WAITING: usize = 512;
/// Longer than any burst of keys takes. Endless input must not shut out the table for good.
const LONGEST_HOLD: Duration = Duration::from_secs(2);
/// An answer that takes longer than this is not waited for. A stall that long ends a link anyway.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

#[derive(Resource, Default)]
pub(crate) struct InputQueue {
    waiting: VecDeque<InputEvent>,
    /// For this frame.
    due: VecDeque<InputEvent>,
    backlog_since: Option<Instant>,
    paused_until: Option<Instant>,
}

impl InputQueue {
    /// While it does, nothing else should change the screen: the waiting input was made without
    /// seeing that.
    pub(crate) fn holds_the_screen(&self) -> bool {
        self.paused_until.is_none()
            && self.has_backlog()
            && (self.backlog_since).is_some_and(|it| it.elapsed() < LONGEST_HOLD)
    }

    /// The last action takes effect only when another thread answers, so the next must wait for that.
    pub(crate) fn pause(&mut self) {
        self.paused_until = Some(Instant::now() + LONGEST_PAUSE);
    }

    pub(crate) fn resume(&mut self) {
        self.paused_until = None;
    }

    fn pop_if(&mut self, wanted: impl Fn(&InputEvent) -> bool) -> Option<InputEvent> {
        let is_paused = self.paused_until.is_some();
        (self.waiting).pop_front_if(|it| wanted(it) && !(is_paused && it.is_action()))
    }

    pub(super) fn push(&mut self, event: InputEvent) {
        self.waiting.push_back(event);
    }

    pub(super) fn has_action(&self) -> bool {
        self.waiting.iter().any(InputEvent::is_action)
    }

    pub(super) fn has_backlog(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The next event of this frame. While nothing has had an effect, the pointer need not wait.
    pub(super) fn next(&mut self, had_effect: bool) -> Option<InputEvent> {
        let may_go = |event: &InputEvent| !had_effect && matches!(event, InputEvent::Pointer(_));
        (self.due.pop_front()).or_else(|| self.pop_if(may_go))
    }
}

/// Bevy's text fields read the keys and the input method themselves, so they get the same share.
pub(super) fn let_through(
    mut queue: ResMut<InputQueue>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut imes: ResMut<Messages<Ime>>,
) {
    let now = Instant::now();
    queue.paused_until.take_if(|until| *until <= now);
    keys.clear();
    imes.clear();
    while let Some(event) = queue.pop_if(|_| true) {
        match &event {
            InputEvent::Key(key) => _ = keys.write(key.clone()),
            InputEvent::Ime(ime) => _ = imes.write(ime.clone()),
            InputEvent::Pointer(_) | InputEvent::ScreenReader(_) => {}
        }
        let is_last = event.is_action() && queue.waiting.len() <= MOST_WAITING;
        queue.due.push_back(event);
        if is_last {
            break;
        }
    }
    queue.backlog_since = queue
        .has_backlog()
        .then(|| queue.backlog_since.unwrap_or(now));
}

pub(super) fn wake_for_backlog(queue: Res<InputQueue>, waker: Res<Waker>) {
    if queue.has_backlog() {
        waker.by(queue.paused_until.unwrap_or_else(Instant::now));
    }
}
