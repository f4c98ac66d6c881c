//! What a host tells this node's player, wherever that host is.

use std::time::Duration;

use super::{Effect, Node, Role, Unsaved};
use crate::branch::{Branch, Hosting};
use crate::message::Body;
use crate::player::{Audit, Player};
use crate::sealed::SealedHand;
use crate::snapshot::Snapshot;
use crate::{Report, Speaker, Wish};

impl Node {
    /// Returns whether it is something that a host may say to a player.
    pub(super) fn take_from_host(&mut self, body: Body) -> bool {
        let seats = self.table().map_or(0, |table| table.seats.len());
        match body {
            Body::Update { snapshot, notices } => self.take_update(*snapshot, &notices),
            Body::Hold { branch, hand } => return self.take_hold(*branch, hand),
            Body::Refused(refusal) => self.report(Report::Refused(refusal)),
            Body::Said(Speaker::Seat(seat), _) if seat.index() >= seats => {
                return false;
            }
            Body::Said(speaker, chat) => self.report(Report::Said { speaker, chat }),
            Body::Parcel(from, text) => self.effects.push(Effect::Parcel(from, text)),
            _ => return false,
        }
        true
    }

    fn take_update(&mut self, snapshot: Snapshot, notices: &[games::Notice]) {
        self.has_sat = true;
        // What it asks for if it has to call again, and is no member by then.
        let waits = snapshot
            .table
            .queue
            .iter()
            .any(|it| it.key == self.local.key);
        self.wish = match snapshot.you() {
            Some(_) => Wish::Seat,
            None if waits => Wish::SeatOrWait,
            None => Wish::Watch,
        };
        let before = self
            .player
            .as_ref()
            .map(|it| it.snapshot.table.branch.position());
        self.promised = Some(snapshot.table.branch.term());
        let left = snapshot
            .own_time_left()
            .map(|ms| Duration::from_millis(ms.into()));
        self.time_up = left.map(|left| (self.now + left, snapshot.decision));
        let player = (self.player)
            .get_or_insert_with(|| Player::new(snapshot.clone(), Audit::default(), None));
        let reaction = player.update(snapshot, notices, &mut self.dice);
        for report in reaction.reports {
            self.report(report);
        }
        self.keep_copy(before);
        if let Some(reply) = reaction.reply {
            self.must_save(Unsaved::Promise);
            self.tell_host(reply);
        }
    }

    fn take_hold(&mut self, branch: Branch, hand: Option<SealedHand>) -> bool {
        let Some(table) = self.player.as_mut().map(|it| &mut it.snapshot.table) else {
            return false;
        };
        let before = table.branch.position();
        let fits = branch.hosting == table.branch.hosting && table.dealing.round.is_some();
        if fits {
            (table.branch, table.dealing.hand) = (branch, hand);
            self.keep_copy(Some(before));
        }
        fits
    }

    /// Saves the copy that was at `before`, and tells the host how far it goes. A guest does not
    /// wait for its disk at each step, since the host has.
    fn keep_copy(&mut self, before: Option<(Hosting, u64)>) {
        let Some(branch) = self.player.as_ref().map(|it| &it.snapshot.table.branch) else {
            return;
        };
        let (hosting, steps) = branch.position();
        let has_moved = before != Some((hosting, steps));
        let is_awaited = has_moved || branch.shown < branch.progress.actions;
        let hosts = matches!(self.role, Role::Hosting(_));
        let is_relied_on = before.is_none_or(|it| it.0 != hosting) || (hosts && has_moved);
        self.must_save(if is_relied_on {
            Unsaved::Promise
        } else {
            Unsaved::Copy
        });
        if is_awaited && self.is_member() {
            self.tell_host(Body::Holds(steps));
        }
    }
}
