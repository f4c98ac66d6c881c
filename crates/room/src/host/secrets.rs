//! What only the hosting process knows, and how it leaves that to the table in sealed form.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Host;
use super::live::LiveHand;
use crate::PlayerId;
use crate::deal_key::DealKey;
use crate::locks::{Locks, Openers, Shares};
use crate::player::Share;
use crate::sealed::HandLog;
use crate::token::Token;

/// Of the table's round. They are never saved.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Secrets {
    pub(super) key: Option<DealKey>,
    pub(super) shares: Shares,
}

impl Secrets {
    /// Ignores a share that is not of `round`.
    pub(crate) fn add(&mut self, round: Option<Token>, id: PlayerId, share: &Share) {
        if round == Some(share.round) {
            self.shares.insert(id, share.secret);
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.shares.len() <= crate::TableView::MOST_PEOPLE
    }
}

impl Host {
    /// Takes up the sealed hand, if there is one and the shares so far open it.
    pub(super) fn open_hand(&mut self) {
        let Some((live, unshown)) = self.live.is_none().then(|| self.replay()).flatten() else {
            return;
        };
        let step = unshown.and_then(|(seat, action)| live.after(seat, &action).ok());
        self.put_on_table(live, Duration::ZERO);
        if let Some(step) = step {
            self.hold_back(step);
        }
    }

    /// The hand as far as it was shown, and the action after that if there is one.
    fn replay(&mut self) -> Option<(LiveHand, Option<(rules::Seat, games::Action)>)> {
        let (table, secrets) = (&self.table, &mut self.secrets);
        let (round, sealed) = (table.dealing.round.as_ref()?, table.dealing.hand.as_ref()?);
        let key = (secrets.key).or_else(|| sealed.find_key(round.id, &secrets.shares))?;
        let mut log = sealed.read(key)?;
        let is_ahead = table.branch.shown < table.branch.progress.actions;
        let waits = is_ahead && !table.dealing.played_out && !table.is_dissolving();
        let unshown = waits.then(|| log.actions.pop()).flatten();
        let hand = log.origin.hand(key, &table.setup.rules, round)?;
        let mut live = LiveHand::new(hand, log.origin, table);
        for (seat, action) in log.actions {
            live.apply(seat, &action).ok()?;
        }
        secrets.key = Some(key);
        Some((live, unshown))
    }

    /// A hand that no shuffle made has no key, and is not kept.
    pub(super) fn seal(&mut self, log: &HandLog) {
        if let Some(key) = self.secrets.key {
            self.table.dealing.hand.get_or_insert_default().log = log.seal(key, &mut self.dice);
        }
    }

    /// Brings the locks up to the shares that this host has, and to the number of electors.
    pub(super) fn renew_locks(&mut self) {
        let (table, secrets) = (&self.table, &mut self.secrets);
        secrets.shares.retain(|&id, _| table.member(id).is_some());
        let (host, electors) = (table.host(), table.electors().count());
        let has_company =
            (table.members()).any(|(id, _)| id != host && table.seat_of(id).is_some());
        let is_phone = |id| table.is_phone(id);
        let computers = secrets.shares.keys().filter(|&&id| !is_phone(id)).count();
        let openers = match has_company {
            true => Openers::groups(electors, computers.saturating_sub(1)),
            false => Openers::HostAlone,
        };
        // This runs at every input, and they seldom change.
        let is_as_before =
            (self.locked_with.as_ref()).is_some_and(|it| it.0 == openers && it.1 == secrets.shares);
        if let (Some(key), Some(round)) = (secrets.key, table.round_id())
            && let Some(sealed) = table.dealing.hand.as_ref().filter(|_| !is_as_before)
        {
            self.locked_with = Some((openers, secrets.shares.clone()));
            let locks = Locks::new(round, key, host, &secrets.shares, openers, is_phone);
            if let Some(locks) = locks.filter(|it| !sealed.locks.covers(it)) {
                self.table.dealing.hand.get_or_insert_default().locks = locks;
                self.stepped_unseen();
            }
        }
    }
}
