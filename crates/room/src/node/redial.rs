//! A guest whose host has gone quiet calls again before the link is given up. After a stall TCP
//! may wait seconds more to send again, and a new link does not. Nobody is told of it.

use std::mem;
use std::time::Duration;

use super::links::{Link, Purpose};
use super::session::Session;
use super::{Effect, LinkId, Node, Opened};
use crate::Message;
use crate::message::Body;
use crate::token::Token;

const QUIET: Duration = Duration::from_millis(1500);

impl Node {
    /// The link to the host, and from when it counts as quiet.
    pub(super) fn host_link(&self) -> Option<(&Link, Duration)> {
        let mut links = self.links.iter();
        let link = links.find(|link| matches!(link.purpose, Purpose::Host))?;
        Some((link, link.heard + QUIET))
    }

    /// Takes up a call that was made for this, unless the host has been heard again.
    pub(super) fn resume_on(&mut self, opened: Opened) {
        let quiet =
            (self.host_link()).filter(|(it, at)| *at <= self.now && it.opened.key == opened.key);
        let old = quiet.map(|(link, _)| link.opened.link);
        let Some((session, id)) = old
            .and_then(|old| self.retire(old))
            .and_then(|it| it.id.map(|id| (it, id)))
        else {
            return self.effects.push(Effect::Close(opened.link));
        };
        let received = session.received;
        self.links.add(opened, Purpose::Redialled, self.now).session = session;
        self.send(
            opened.link,
            Body::Resume {
                session: id,
                received,
            },
        );
    }

    /// It stays open for now, since the host would take its closing for the guest's loss.
    fn retire(&mut self, id: LinkId) -> Option<Session> {
        let link = self.links.get_mut(id)?;
        link.purpose = Purpose::Retired;
        Some(mem::take(&mut link.session))
    }

    /// At the host. If the session is gone, the guest finds the link closed and comes back anew.
    pub(super) fn take_resume(&mut self, id: LinkId, session: Token, received: u64) {
        let key = self.links.opened(id).map(|opened| opened.key);
        let old = self.links.ids(|link| {
            let is_admitted = matches!(link.purpose, Purpose::Admitted { .. });
            is_admitted && Some(link.opened.key) == key && link.session.id == Some(session)
        });
        let resumable = (old.first()).and_then(|&old| self.links.get_mut(old));
        let Some(old) = resumable.and_then(|it| it.session.confirm(received).then_some(it)) else {
            return self.drop_link(id);
        };
        let (old_id, session) = (old.opened.link, mem::take(&mut old.session));
        let had = session.received;
        if let (Some(purpose), Some(link)) = (self.close(old_id), self.links.get_mut(id)) {
            (link.purpose, link.session) = (purpose, session);
        }
        self.send(id, Body::Resumed(had));
        self.send_again(id);
    }

    pub(super) fn take_resumed(&mut self, id: LinkId, received: u64) {
        if !(self.links.get_mut(id)).is_some_and(|link| link.session.confirm(received)) {
            return self.drop_link(id);
        }
        self.close_all(|link| matches!(link.purpose, Purpose::Retired));
        self.links.set_purpose(id, Purpose::Host);
        self.send_again(id);
    }

    fn send_again(&mut self, id: LinkId) {
        let lacking = self.links.get_mut(id).map(|it| it.session.unconfirmed());
        let send = |body| Effect::Send(id, Message(body));
        self.effects.extend(lacking.into_iter().flatten().map(send));
    }
}
