//! Nothing is shown until half of the computers hold it. Any majority that elects a new host then
//! has it too, so that being cut off takes back nothing that was seen.

use std::time::Duration;

use super::Host;
use super::live::Step;
use crate::PlayerId;
use crate::message::Body;

/// A step that is not held by then is a standstill, even if the links are alive.
const PATIENCE: Duration = Duration::from_secs(5);

/// What the table already counts, and nobody has been shown.
pub(super) struct Unshown {
    what: Outcome,
    steps: u64,
    pub(super) overdue_at: Duration,
}

enum Outcome {
    Action(Box<Step>),
    Dissolving,
}

impl Host {
    pub(super) fn hold_back(&mut self, step: Step) {
        self.wait_for_holders(Outcome::Action(Box::new(step)));
    }

    pub(super) fn hold_back_dissolving(&mut self) {
        self.wait_for_holders(Outcome::Dissolving);
    }

    fn wait_for_holders(&mut self, what: Outcome) {
        self.unshown = Some(Unshown {
            what,
            steps: self.table.branch.progress.steps,
            overdue_at: self.now + PATIENCE,
        });
        self.show_if_held();
    }

    pub(super) fn forget_unshown_action(&mut self) {
        (self.unshown).take_if(|it| matches!(it.what, Outcome::Action(_)));
    }

    /// That member's computer holds the table up to `steps`.
    pub(crate) fn take_receipt(&mut self, id: PlayerId, steps: u64) {
        self.held.insert(id, steps);
        if steps >= self.last_action_step {
            self.table.branch.note_held_by(id);
        }
    }

    pub(super) fn show_if_held(&mut self) {
        let is_held = |it: &mut Unshown| {
            let holds = |id| id == self.table.host() || self.held.get(&id) >= Some(&it.steps);
            self.going_on || self.table.half_of_electors(|id, _| holds(id))
        };
        let Some(unshown) = self.unshown.take_if(is_held) else {
            return;
        };
        self.table.branch.shown = self.table.branch.progress.actions;
        self.changed();
        match unshown.what {
            Outcome::Action(step) => self.show(*step),
            Outcome::Dissolving => self.end_match(true),
        }
    }

    /// Counts an action that others will see.
    pub(super) fn count_action(&mut self) {
        self.table.branch.progress.actions += 1;
        self.stepped_unseen();
        self.last_action_step = self.table.branch.progress.steps;
    }

    /// A step that changes only the sealed hand, and so no view.
    pub(super) fn stepped_unseen(&mut self) {
        self.table.branch.progress.steps += 1;
        self.is_resealed = true;
    }

    pub(super) fn send_sealed_hand(&mut self) {
        let here = self
            .table
            .computers()
            .filter(|(_, member)| member.is_here());
        for key in Vec::from_iter(here.map(|(_, member)| member.key)) {
            let body = Body::Hold {
                branch: Box::new(self.table.branch.clone()),
                hand: self.table.dealing.hand.clone(),
            };
            self.tell(key, body);
        }
    }
}
