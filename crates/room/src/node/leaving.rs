//! Leaving by choice. A host first hands a match over, with its cards.

use super::following::make_addresses_callable;
use super::links::{Link, Purpose};
use super::{LinkId, Node, Opened, Role, Unsaved};
use crate::Key;
use crate::host::Secrets;
use crate::message::Body;
use crate::participant::Presence;
use crate::table::Table;

impl Node {
    pub(super) fn leave(&mut self) {
        let handed = self.hand_over();
        let is_seated =
            |link: &Link| matches!(link.purpose, Purpose::Admitted { .. } | Purpose::Host);
        for id in self.links.ids(is_seated) {
            let key = self.links.opened(id).map(|opened| opened.key);
            let goodbye = match &handed {
                Some((heir, take_over)) if key == Some(*heir) => take_over.clone(),
                Some((heir, _)) => Body::HandedTo(*heir),
                None => Body::Bye,
            };
            self.send(id, goodbye);
        }
        self.close_all(|_| true);
        self.role = Role::Ended;
    }

    /// This node's own copy names the new host, so that a restart looks for them.
    fn hand_over(&mut self) -> Option<(Key, Body)> {
        let (Role::Hosting(host), Some(player)) = (&mut self.role, &mut self.player) else {
            return None;
        };
        let table = host.hand_over(|key| self.links.is_lively(key, self.now))?;
        let (heir, secrets) = (table.member(table.host())?.key, host.secrets().clone());
        player.snapshot.table = table.clone();
        player.share.iter_mut().for_each(|it| it.entrust_to(heir));
        self.must_save(Unsaved::Promise);
        let table = Box::new(table);
        Some((heir, Body::TakeOver { table, secrets }))
    }

    pub(super) fn inherit(&mut self, from: &Opened, mut table: Table, secrets: Secrets) {
        let is_for_this_node = self.table_id() == Some(table.id)
            && table.id_of(self.local.key) == Some(table.host())
            && Some(table.branch.term()) >= self.promised;
        if !is_for_this_node {
            return self.drop_link(from.link);
        }
        make_addresses_callable(&mut table, from);
        self.close_all(|link| !matches!(link.purpose, Purpose::Silent));
        self.begin_hosting(table, secrets);
    }

    /// The host counts in no majority from here on.
    pub(super) fn see_host_off(&mut self, link: LinkId, heir: Option<Key>) {
        if let Some(player) = &mut self.player {
            let table = &mut player.snapshot.table;
            (table.member_mut(table.host()).into_iter())
                .for_each(|it| it.presence = Presence::Left);
            if let Some((share, heir)) = player.share.as_mut().zip(heir) {
                share.entrust_to(heir);
            }
        }
        self.must_save(Unsaved::Copy);
        self.drop_link(link);
        if let Role::Seeking(search) = &mut self.role {
            search.named_host = heir;
        }
    }
}
