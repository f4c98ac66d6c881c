//! What a node saves, and the effects that wait until a save would outlast a power cut.

use std::mem;

use super::{Effect, LinkId, Node, Role};
use crate::message::Body;
use crate::{Message, Saved, Stage};

/// With this many effects waiting for the disk, the save counts as failed and play goes on.
const MOST_WAITING: usize = 4096;
/// To one link, for each sync. Those of two syncs can go out at once, and must not fill the link's
/// queue. A guest that heeds [`Node::is_ahead_of_host`] stays below it.
const MOST_REFUSALS: usize = 64;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Unsaved {
    #[default]
    Nothing,
    /// Nobody relies on it, so it needs no sync.
    Copy,
    /// Something that others are about to rely on, which must be synced first.
    Promise,
}

#[derive(Default)]
pub(super) struct Saving {
    unsaved: Unsaved,
    /// While a sync is under way: the effects that it is for.
    waiting: Option<Vec<Effect>>,
    /// Syncs that have yet to be answered, including any that were given up.
    unanswered: usize,
}

/// A slow disk must not look like a dead computer.
fn keeps_in_touch(effect: &mut Effect) -> bool {
    matches!(
        effect,
        Effect::Send(_, Message(Body::Ping(_))) | Effect::Call { .. }
    )
}

impl Node {
    /// Whether effects wait for [`super::Input::Saved`]. That can be so after leaving too.
    pub fn is_saving(&self) -> bool {
        self.saving.waiting.is_some()
    }

    /// Unlike [`Node::is_saving`], it is false for a moment between one sync and the next.
    pub(super) fn waits_for_disk(&self) -> bool {
        self.is_saving() && self.saving.unanswered > 0
    }

    pub(super) fn is_surplus_refusal(&self, link: LinkId, body: &Body) -> bool {
        let is_held =
            |it: &&Effect| matches!(it, Effect::Send(to, Message(Body::Refused(_))) if *to == link);
        matches!(body, Body::Refused(_))
            && self.effects.iter().filter(is_held).count() >= MOST_REFUSALS
    }

    pub(super) fn must_save(&mut self, unsaved: Unsaved) {
        if unsaved > self.saving.unsaved {
            self.saving.unsaved = unsaved;
        }
    }

    pub(super) fn note_saved(&mut self) {
        self.saving.unanswered = self.saving.unanswered.saturating_sub(1);
    }

    /// The effects that may be performed now.
    pub(super) fn release_effects(&mut self) -> Vec<Effect> {
        let is_over = self.saving.unanswered == 0 || self.effects.len() > MOST_WAITING;
        let mut ready = self.saving.waiting.take_if(|_| is_over).unwrap_or_default();
        let mut in_touch = Vec::from_iter(self.effects.extract_if(.., keeps_in_touch));
        if !self.is_saving() {
            let unsaved = mem::take(&mut self.saving.unsaved);
            let sync = unsaved == Unsaved::Promise;
            let saved = (unsaved != Unsaved::Nothing)
                .then(|| self.saved())
                .flatten();
            let effects = mem::take(&mut self.effects);
            if sync && saved.is_some() {
                self.saving.waiting = Some(effects);
                self.saving.unanswered += 1;
            } else {
                ready.extend(effects);
            }
            ready.append(&mut in_touch);
            ready.extend(saved.map(|saved| Effect::Save { saved, sync }));
        }
        if let Role::Hosting(host) = &mut self.role {
            host.set_saving(self.saving.waiting.is_some());
        }
        ready.append(&mut in_touch);
        ready
    }

    /// A lobby or a watched match is not saved, since that would overwrite an unfinished match.
    fn saved(&self) -> Option<Box<Saved>> {
        let player = self.player.as_ref()?;
        let snapshot = &player.snapshot;
        let is_kept = snapshot.me().is_some() && snapshot.table.stage != Stage::Lobby;
        let promised = self.promised.filter(|_| is_kept)?;
        Some(Box::new(Saved {
            snapshot: snapshot.clone(),
            promised,
            audit: player.audit.clone(),
            share: player.share,
            listened: self.local.listening,
        }))
    }
}
