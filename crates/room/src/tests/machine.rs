//! One simulated computer: its process, its disk, its screen and perhaps somebody at it.

use std::time::Duration;

use crate::message::Body;
use crate::{Key, LeaveReason, Message, Node, Report, Saved, TableView, ToPhone};

#[derive(Default)]
pub(super) struct Machine {
    pub(super) node: Option<Node>,
    pub(super) began: Duration,
    /// Counts its processes, so that what was meant for one never reaches the next.
    pub(super) life: u32,
    pub(super) moved: bool,
    /// For its next process; see [`crate::Local::friends`].
    pub(super) friends: Option<Vec<Key>>,
    /// What would outlast a power cut, and what would outlast only a kill.
    pub(super) synced: Option<Box<Saved>>,
    pub(super) written: Option<Box<Saved>>,
    pub(super) sync_time: Duration,
    /// Every save fails.
    pub(super) disk_is_full: bool,
    /// Since its last sync.
    pub(super) has_lost_a_save: bool,
    pub(super) has_firewall: bool,
    pub(super) view: Option<TableView>,
    pub(super) flags: games::TurnFlags,
    /// All but updates.
    pub(super) reports: Vec<Report>,
    /// What its node has told phones.
    pub(super) told_phones: Vec<(Key, ToPhone)>,
    pub(super) has_hosted: bool,
    /// Why each of its nodes ended.
    pub(super) endings: Vec<LeaveReason>,
    /// Somebody answers what is on the screen.
    pub(super) attended: bool,
    /// It is killed in the middle of its next effects, after this many sends of a step.
    pub(super) dies_after: Option<usize>,
    /// Once it is `Some`: all that the machine is shown, or sent by machine 0, and when.
    pub(super) transcript: Option<Vec<(Duration, String)>>,
}

impl Machine {
    pub(super) fn is_running(&self) -> bool {
        self.node.as_ref().is_some_and(|node| !node.has_ended())
    }

    pub(super) fn is_hosting(&self) -> bool {
        self.node.as_ref().is_some_and(Node::is_hosting)
    }

    pub(super) fn note(&mut self, now: Duration, text: impl FnOnce() -> String) {
        if let Some(transcript) = &mut self.transcript {
            transcript.push((now, text()));
        }
    }
}

/// Its bytes, with only the length of what is encrypted.
pub(super) fn readable_bytes(message: &Message) -> Vec<u8> {
    let mut message = message.clone();
    let sealed = match &mut message.0 {
        Body::Update { snapshot, .. } => snapshot.table.dealing.hand.as_mut(),
        Body::Hold { hand, .. } => hand.as_mut(),
        _ => None,
    };
    sealed.into_iter().for_each(|it| it.log.0.fill(0));
    message.encode()
}
