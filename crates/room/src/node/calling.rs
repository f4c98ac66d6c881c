//! Calls to the members who are missing, and to a host who has gone quiet.

use std::net::SocketAddr;
use std::time::Duration;

use super::{Effect, Node, Role};
use crate::participant::Member;
use crate::table::Table;
use crate::{Stage, TableView};

const MOST_CALLS: usize = TableView::MOST_PEOPLE;
const SEEKER_CALLS_EVERY: Duration = Duration::from_millis(250);
const HOST_CALLS_EVERY: Duration = Duration::from_millis(500);

/// In a lobby, those who may have gone on from the last match without this host.
fn is_missed(table: &Table, member: &Member) -> bool {
    let is_of_interest =
        table.stage != Stage::Lobby || (table.has_had_a_match() && !member.has_left());
    is_of_interest && !member.is_here()
}

impl Node {
    /// A host calls too: whoever is away may be hosting a fork, or may not know its new address.
    fn calls_every(&self) -> Option<Duration> {
        let misses = |table: &Table| table.computers().any(|(_, it)| is_missed(table, it));
        match &self.role {
            Role::Seeking(_) => Some(SEEKER_CALLS_EVERY),
            Role::Hosting(host) if misses(host.table()) => Some(HOST_CALLS_EVERY),
            _ => None,
        }
    }

    pub(super) fn next_call(&self) -> Option<Duration> {
        let quiet_at = self.host_link().map(|(_, at)| at);
        let due = quiet_at.or(self.calls_every().map(|_| Duration::ZERO));
        due.map(|at| at.max(self.links.next_call))
    }

    pub(super) fn call_the_missing(&mut self) {
        if let Some((link, _)) = self.host_link()
            && self.next_call().is_some_and(|at| at <= self.now)
        {
            self.call(link.opened.address, usize::MAX);
            self.links.next_call = self.now + SEEKER_CALLS_EVERY;
        }
        let due = self
            .calls_every()
            .filter(|_| self.links.next_call <= self.now);
        let Some((interval, table)) = due.zip(self.table()) else {
            return;
        };
        let hosting = matches!(self.role, Role::Hosting(_));
        let missing = table
            .computers()
            .map(|(_, member)| member)
            .filter(|member| {
                let seated = member.key == self.local.key || (hosting && !is_missed(table, member));
                !seated && !self.links.has_called(member.key)
            });
        for address in missing
            .filter_map(|member| member.address)
            .collect::<Vec<_>>()
        {
            self.call(address, usize::MAX);
        }
        self.links.next_call = self.now + interval;
    }

    /// For an address from mDNS or a redirection. Such calls are limited, and never keep a member's
    /// own address from being called.
    pub(super) fn call_once(&mut self, address: SocketAddr) {
        if self.calls_every().is_some() {
            self.call(address, MOST_CALLS);
        }
    }

    fn call(&mut self, address: SocketAddr, most: usize) {
        let calling = &mut self.links.calling;
        if calling.len() < most && !calling.contains(&address) {
            calling.push(address);
            // A member is known by their key, but a new host may not know a watcher.
            let code = self.code().filter(|_| !self.is_member());
            self.effects.push(Effect::Call { address, code });
        }
    }
}
