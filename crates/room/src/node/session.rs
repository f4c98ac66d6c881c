//! What has passed between two ends, so that a new link can carry on where a quiet one stopped.

use std::collections::VecDeque;
use std::mem;

use crate::message::Body;
use crate::token::Token;

/// Beyond it the oldest is forgotten, and a session that needs it cannot be resumed.
const MOST_UNCONFIRMED: usize = 64;
/// After this many, the sender is told without waiting for the next heartbeat.
const CONFIRM_EVERY: u64 = 16;
/// With this many unconfirmed, a sender that can wait should. It leaves room for what is on its way.
const FAR_AHEAD: usize = MOST_UNCONFIRMED / 2;

#[derive(Default)]
pub(super) struct Session {
    /// From the caller's hello.
    pub(super) id: Option<Token>,
    pub(super) received: u64,
    /// Those of `received` that pings confirm.
    pub(super) answered: u64,
    sent: u64,
    /// The latest that were sent.
    unconfirmed: VecDeque<Body>,
}

/// The others belong to one link.
pub(super) fn is_numbered(body: &Body) -> bool {
    !matches!(
        body,
        Body::Ping(_) | Body::Hello(_) | Body::Resume { .. } | Body::Resumed(_)
    )
}

impl Session {
    pub(super) fn note_sent(&mut self, body: Body) {
        if self.unconfirmed.len() == MOST_UNCONFIRMED {
            self.unconfirmed.pop_front();
        }
        self.unconfirmed.push_back(body);
        self.sent += 1;
    }

    /// Returns whether the sender should be told now.
    pub(super) fn note_all_answered(&mut self) -> bool {
        let before = mem::replace(&mut self.answered, self.received);
        before / CONFIRM_EVERY != self.answered / CONFIRM_EVERY
    }

    pub(super) fn is_far_ahead(&self) -> bool {
        self.unconfirmed.len() >= FAR_AHEAD
    }

    /// The other end has had that many. Returns whether all that it lacks is still here.
    pub(super) fn confirm(&mut self, received: u64) -> bool {
        let kept = self.unconfirmed.len() as u64;
        let lacking = self.sent.checked_sub(received).filter(|&it| it <= kept);
        lacking
            .map(|it| drop(self.unconfirmed.drain(..(kept - it) as usize)))
            .is_some()
    }

    pub(super) fn unconfirmed(&self) -> Vec<Body> {
        self.unconfirmed.iter().cloned().collect()
    }
}
