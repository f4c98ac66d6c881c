//! When play must wait for people who are not there, and the host's choice to go on without them.

use super::Host;
use crate::participant::Presence;
use crate::{PlayerId, Refusal, Stage, Standstill};

impl Host {
    pub(super) fn standstill(&self) -> Option<Standstill> {
        match () {
            () if self.has_too_few() => Some(Standstill::TooFew),
            () if !self.has_unopened_hand() => None,
            () if self.missing_holders().next().is_some() => Some(Standstill::Locked),
            () => Some(Standstill::DealingAgain),
        }
    }

    pub(super) fn is_stalled(&self) -> bool {
        (self.standstill()).is_some_and(|it| it != Standstill::DealingAgain)
    }

    pub(super) fn reaches_half(&self) -> bool {
        self.table.half_of_electors(|_, member| member.is_here())
    }

    /// The others may have a majority and a new host, so whatever were done here would be a fork.
    fn has_too_few(&self) -> bool {
        let is_under_way = match self.table.stage {
            Stage::Lobby => false,
            Stage::Playing | Stage::HandOver => true,
            Stage::MatchOver { .. } => self.table.members().any(|(_, it)| it.is_here() && it.ready),
        };
        let is_overdue = (self.unshown.as_ref()).is_some_and(|it| it.overdue_at <= self.now);
        is_under_way && !self.going_on && (is_overdue || !self.reaches_half())
    }

    pub(super) fn has_unopened_hand(&self) -> bool {
        let dealing = &self.table.dealing;
        self.table.stage == Stage::Playing
            && dealing.hand.is_some()
            && !dealing.played_out
            && self.live.is_none()
    }

    /// Who may yet open the hand. Members give the shares that fit only to the host who made the locks.
    pub(super) fn missing_holders(&self) -> impl Iterator<Item = PlayerId> {
        let (table, shares) = (&self.table, &self.secrets.shares);
        let may_come = |id: &PlayerId| {
            let member = table.member(*id).filter(|_| !shares.contains_key(id));
            member.is_some_and(|it| !it.stand_in && !table.sent_away.contains(&it.key))
        };
        let own = (table.dealing.hand.iter()).filter(|it| it.locks.maker() == Some(table.host()));
        own.flat_map(|it| it.locks.holders()).filter(may_come)
    }

    /// After a restart, the others are likely to be starting too.
    pub(crate) fn await_the_absent(&mut self) {
        let table = &mut self.table;
        // Their owners may have put them down while the computer started.
        for member in table.members_mut().filter(|it| it.is_asleep()) {
            member.presence = Presence::Lost;
        }
        let holders = Vec::from_iter(table.dealing.hand.iter().flat_map(|it| it.locks.holders()));
        let absent = table.members().filter(|&(id, it)| {
            let is_needed = holders.contains(&id) || (table.seat_of(id).is_some() && !it.stand_in);
            table.in_match() && is_needed && !it.is_here() && !table.sent_away.contains(&it.key)
        });
        for id in Vec::from_iter(absent.map(|(id, _)| id)) {
            if let Some(member) = table.member_mut(id) {
                (member.awaited, member.stand_in) = (true, false);
            }
        }
    }

    pub(crate) fn go_on(&mut self) -> Result<(), Refusal> {
        if !self.is_stalled() {
            return Err(Refusal::NotNow);
        }
        if self.has_too_few() {
            let (term, host) = (self.table.branch.term(), self.table.host());
            self.table.branch.begin(term, host, &mut self.dice);
            self.table.branch.force();
        }
        self.go_on_regardless();
        Ok(())
    }

    /// The hand is dealt again, or a fork that is dropped later would be a free look at its cards.
    pub(crate) fn go_on_regardless(&mut self) {
        self.going_on = self.has_too_few();
        self.table.members_mut().for_each(|it| it.awaited = false);
        if self.table.stage == Stage::Playing {
            self.shuffle();
        }
        self.changed();
    }
}
