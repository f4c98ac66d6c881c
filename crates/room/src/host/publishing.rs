//! What each viewer is sent.

use rules::{Game, Seat};

use super::{Arrival, Host, HostEffect};
use crate::Key;
use crate::message::Body;
use crate::sealed::Origin;
use crate::shuffle::coin;
use crate::snapshot::Snapshot;

impl Host {
    pub(super) fn publish(&mut self) {
        self.table.forget_the_gone();
        (self.limits).retain(|&id, _| self.table.member(id).is_some());
        self.held.retain(|&id, _| self.table.member(id).is_some());
        self.audience().into_iter().for_each(|key| self.update(key));
        self.notices.clear();
    }

    /// The members who are here, and the watchers.
    pub(super) fn audience(&self) -> Vec<Key> {
        let here = self.table.members().filter(|(_, member)| member.is_here());
        (here
            .map(|(_, member)| member.key)
            .chain(self.watchers.keys()))
        .collect()
    }

    pub(super) fn update_seat(&mut self, seat: Seat) {
        if let Some(member) = self.table.member_at(seat).filter(|it| it.is_here()) {
            self.update(member.key);
        }
    }

    fn update(&mut self, key: Key) {
        let snapshot = Box::new(self.snapshot(key));
        let seat = snapshot.you();
        let own = self.notices.extract_if(.., |&mut (to, _)| Some(to) == seat);
        let notices = own.map(|(_, notice)| notice).collect();
        self.tell(key, Body::Update { snapshot, notices });
    }

    pub(super) fn tell(&mut self, key: Key, body: Body) {
        self.effects.push(HostEffect::Send(key, body));
    }

    fn snapshot(&self, viewer: Key) -> Snapshot {
        let (seat, mut table) = (self.table.seat_of_key(viewer), self.table.clone());
        let (id, round) = (table.id_of(viewer), self.table.dealing.round.as_ref());
        if let Some(sealed) = table.dealing.hand.as_mut().filter(|_| id.is_none()) {
            sealed.log.0.clear();
        }
        // They may have been back for a moment since the restart, too short to give their share.
        for holder in self.missing_holders().filter(|_| self.has_unopened_hand()) {
            (table.member_mut(holder).into_iter()).for_each(|it| it.awaited |= !it.is_here());
        }
        let hosts = id == Some(table.host());
        let game = self.live.as_ref().map(|live| live.hand.view(seat));
        let is_shuffled = (self.live.iter()).any(|live| live.log.origin == Origin::Shuffled);
        let scored =
            (game.as_ref()).filter(|it| seat.is_some() && is_shuffled && it.scores().is_some());
        let share = id.and_then(|id| self.secrets.shares.get(&id));
        Snapshot {
            viewer,
            proof: (self.secrets.key.zip(round).zip(scored))
                .map(|((key, round), view)| key.proof(round, view)),
            game,
            coin: round
                .zip(share)
                .map(|(round, &share)| coin(round.id, share)),
            decision: self.decision(seat),
            clock: self.clock(),
            vote_left_ms: (table.vote.as_ref()).map_or(0, |_| self.vote_left.as_millis() as u32),
            standstill: self.standstill(),
            watchers: self.watchers.list(),
            knocking: if hosts {
                self.knocking.iter().map(Arrival::visitor).collect()
            } else {
                Vec::new()
            },
            claim: self.claim.filter(|_| hosts),
            next_seats: self.next_seats(),
            table,
        }
    }
}
