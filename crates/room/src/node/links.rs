//! Connections: what each is for, heartbeats, and how many there may be.

use std::net::SocketAddr;
use std::time::Duration;

use super::seeking::Caller;
use super::session::{self, Session};
use super::{Effect, LinkId, Node, Opened, Role};
use crate::message::{Body, Hello, Seeker};
use crate::token::Token;
use crate::{Key, LeaveReason, Message, PlayerId};

const HEARTBEAT: Duration = Duration::from_millis(500);
/// A link that has been quiet for this long is dead.
const SILENCE: Duration = Duration::from_millis(4500);
/// How long a link may take to say, or be told, what it is for.
const INTRODUCTION: Duration = Duration::from_secs(8);
const MOST_STRANGERS: usize = 32;
const MOST_FROM_ONE_KEY: usize = 4;

pub(super) struct Link {
    pub(super) opened: Opened,
    pub(super) purpose: Purpose,
    pub(super) heard: Duration,
    pub(super) session: Session,
    ping_at: Duration,
    since: Duration,
}

pub(super) enum Purpose {
    // The other end called.
    /// Before its hello.
    Silent,
    /// A guest or a watcher: the table knows which.
    Admitted {
        process: Token,
    },
    /// A stranger who waits to be let in.
    Knocking(Box<Hello>),
    Waiting(Box<Caller>),

    // This end called.
    /// Before the answer.
    Called,
    /// To a host that has yet to let this node in.
    Knocked,
    Host,
    /// To the host, which has yet to say where the session goes on.
    Redialled,
    /// The quiet link that a redialled one replaces.
    Retired,
    Lost(Seeker),
    Resuming,
}

#[derive(Default)]
pub(super) struct Links {
    /// Oldest first.
    open: Vec<Link>,
    pub(super) calling: Vec<SocketAddr>,
    pub(super) next_call: Duration,
}

impl Link {
    pub(super) fn leads_to_host(&self) -> bool {
        matches!(self.purpose, Purpose::Host | Purpose::Redialled)
    }

    fn dies_at(&self) -> Duration {
        match self.purpose {
            Purpose::Silent | Purpose::Called | Purpose::Resuming => {
                (self.heard + SILENCE).min(self.since + INTRODUCTION)
            }
            _ => self.heard + SILENCE,
        }
    }
}

impl Links {
    pub(super) fn iter(&self) -> impl Iterator<Item = &Link> + Clone {
        self.open.iter()
    }

    pub(super) fn get_mut(&mut self, id: LinkId) -> Option<&mut Link> {
        self.open.iter_mut().find(|link| link.opened.link == id)
    }

    pub(super) fn opened(&self, id: LinkId) -> Option<Opened> {
        self.iter()
            .map(|link| link.opened)
            .find(|opened| opened.link == id)
    }

    pub(super) fn ids(&self, wanted: impl Fn(&Link) -> bool) -> Vec<LinkId> {
        self.iter()
            .filter(|link| wanted(link))
            .map(|link| link.opened.link)
            .collect()
    }

    pub(super) fn set_purpose(&mut self, id: LinkId, purpose: Purpose) {
        if let Some(link) = self.get_mut(id) {
            link.purpose = purpose;
        }
    }

    pub(super) fn call_ended(&mut self, address: SocketAddr) {
        self.calling.retain(|&calling| calling != address);
    }

    pub(super) fn add(&mut self, opened: Opened, purpose: Purpose, now: Duration) -> &mut Link {
        self.open.push_mut(Link {
            opened,
            purpose,
            heard: now,
            session: Session::default(),
            ping_at: now + HEARTBEAT,
            since: now,
        })
    }

    /// Whether that peer has missed at most one heartbeat.
    pub(super) fn is_lively(&self, key: Key, now: Duration) -> bool {
        (self.iter()).any(|link| link.opened.key == key && now <= link.heard + 2 * HEARTBEAT)
    }

    pub(super) fn has_called(&self, key: Key) -> bool {
        self.iter()
            .any(|link| link.opened.called && link.opened.key == key)
    }

    pub(super) fn wake_at(&self) -> Option<Duration> {
        self.iter()
            .map(|link| link.dies_at().min(link.ping_at))
            .min()
    }
}

impl Node {
    pub(super) fn open(&mut self, opened: Opened) {
        let mut purpose = Purpose::Silent;
        if opened.called {
            self.links.call_ended(opened.address);
            let wanted = match &self.role {
                Role::Joining => true,
                Role::Seeking(search) if search.named_host == Some(opened.key) => true,
                Role::Hosting(_) | Role::Seeking(_) => {
                    self.id_of(opened.key).is_some() && opened.key != self.local.key
                }
                Role::Following => return self.resume_on(opened),
                Role::Ended => false,
            };
            if !wanted || self.links.has_called(opened.key) {
                return self.effects.push(Effect::Close(opened.link));
            }
            purpose = Purpose::Called;
        }
        self.make_room_for(opened.key);
        self.links.add(opened, purpose, self.now);
        if opened.called {
            self.say_hello(opened.link);
        }
    }

    /// At the limit, a stranger's link replaces only another stranger's, and a member's only an
    /// older one of their own.
    fn make_room_for(&mut self, key: Key) {
        let unseated = |link: &Link| matches!(link.purpose, Purpose::Silent | Purpose::Waiting(_));
        let (rivals, most) = match self.id_of(key) {
            Some(_) => (
                self.links
                    .ids(|link| unseated(link) && link.opened.key == key),
                MOST_FROM_ONE_KEY,
            ),
            None => (
                self.links
                    .ids(|link| unseated(link) && self.id_of(link.opened.key).is_none()),
                MOST_STRANGERS,
            ),
        };
        if rivals.len() >= most {
            self.close(rivals[0]);
        }
    }

    pub(super) fn id_of(&self, key: Key) -> Option<PlayerId> {
        self.table()?.id_of(key)
    }

    /// Whether the host has so much to answer that further requests should wait. Nothing else
    /// keeps them from filling the link's queue, which would close it.
    pub fn is_ahead_of_host(&self) -> bool {
        (self.links.iter()).any(|link| link.leads_to_host() && link.session.is_far_ahead())
    }

    pub(super) fn send(&mut self, id: LinkId, body: Body) {
        // Before it is numbered, so that both ends count alike.
        if self.is_surplus_refusal(id, &body) {
            return;
        }
        let Some(link) = self.links.get_mut(id) else {
            return;
        };
        if session::is_numbered(&body) {
            link.session.note_sent(body.clone());
            if let Purpose::Redialled = link.purpose {
                return;
            }
        }
        self.effects.push(Effect::Send(id, Message(body)));
    }

    /// Closes a link, and leaves the consequences to the caller.
    pub(super) fn close(&mut self, id: LinkId) -> Option<Purpose> {
        let index = self.links.iter().position(|link| link.opened.link == id)?;
        self.effects.push(Effect::Close(id));
        Some(self.links.open.remove(index).purpose)
    }

    pub(super) fn close_all(&mut self, unwanted: impl Fn(&Link) -> bool) {
        for link in self.links.ids(unwanted) {
            self.close(link);
        }
    }

    pub(super) fn turn_away(&mut self, id: LinkId, reason: LeaveReason) {
        self.send(id, Body::TurnedAway(reason));
        self.close(id);
    }

    /// A link has ended, died or broken the protocol.
    pub(super) fn drop_link(&mut self, id: LinkId) {
        let Some(link) = self.links.get_mut(id) else {
            return;
        };
        let (key, silence) = (link.opened.key, (self.now - link.heard).min(SILENCE));
        match (self.close(id), &mut self.role) {
            (Some(Purpose::Admitted { .. }), Role::Hosting(host)) => host.lose_after(key, silence),
            (Some(Purpose::Knocking(_)), Role::Hosting(host)) => _ = host.stop_knocking(key),
            (Some(Purpose::Host | Purpose::Redialled), _) => self.begin_seeking(),
            (Some(Purpose::Called | Purpose::Knocked | Purpose::Resuming), Role::Joining) => {
                self.end(LeaveReason::NoAnswer)
            }
            _ => {}
        }
    }

    pub(super) fn keep_links(&mut self) {
        let now = self.now;
        for link in self.links.ids(|link| link.dies_at() <= now) {
            self.drop_link(link);
        }
        // Answers wait for the disk, so whoever asks has to as well.
        let can_answer = !self.waits_for_disk();
        for link in &mut self.links.open {
            if (can_answer && link.session.note_all_answered()) || link.ping_at <= now {
                link.ping_at = now + HEARTBEAT;
                let ping = Message(Body::Ping(link.session.answered));
                self.effects.push(Effect::Send(link.opened.link, ping));
            }
        }
    }
}
