//! What has passed between two ends, so that a new link can carry on where a quiet one stopped.

use std::collections::VecDeque;

use crate::message::Body;
use crate::token::Token;

/// Beyond it the oldest is forgotten, and a session that needs it cannot be resumed.
const MOST_UNCONFIRMED: usize = 64;
/// After this many, the sender is told without waiting for the next heartbeat.
const CONFIRM_EVERY: u64 = 16;

#[derive(Default)]
pub(super) struct Session {
    /// From the caller's hello.
    pub(super) id: Option<Token>,
    pub(super) received: u64,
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
    pub(super) fn note_received(&mut self) -> bool {
        self.received += 1;
        self.received.is_multiple_of(CONFIRM_EVERY)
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
