//! One process's part in a table: its links, its player, and whether it hosts, follows or seeks.

mod following;
mod hosting;
mod io;
mod links;
mod seeking;
mod starting;

use std::mem;
use std::time::Duration;

use rules::Dice;

use crate::host::Host;
use crate::message::{Body, Hello};
use crate::player::Player;
use crate::table::Table;
use crate::term::HostTerm;
use crate::token::Token;
use crate::{
    Code, Contact, Intent, LeaveReason, Message, PlayerId, Refusal, Report, Request, Saved, Stage,
    TableId, Wish,
};
pub use io::{Effect, Input, LinkId, Local, NewTable, Opened};
use links::{Link, Links, Purpose};
use seeking::Search;

pub struct Node {
    local: Local,
    process: Token,
    dice: Dice,
    now: Duration,
    role: Role,
    links: Links,
    /// `None` until the first update.
    player: Option<Player>,
    /// The lowest term that this node follows: that of its copy, or one that it pledged to.
    promised: Option<HostTerm>,
    /// What `Report::Contact` last said.
    contact: Contact,
    has_sat: bool,
    wish: Wish,
    /// While joining: this profile's saved matches, one of which may be of the table that answers.
    saves: Vec<Saved>,
    unsaved: Unsaved,
    effects: Vec<Effect>,
}

enum Role {
    Joining,
    Hosting(Box<Host>),
    Following,
    Seeking(Box<Search>),
    Ended,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Unsaved {
    Nothing,
    /// A copy of what the host has saved, which needs no sync.
    Copy,
    /// Something that others are about to rely on, which must be synced first.
    Promise,
}

impl Node {
    /// `now` is the time since the node was made. Perform the effects in order.
    pub fn handle(&mut self, now: Duration, input: Input) -> Vec<Effect> {
        self.now = now.max(self.now);
        match &mut self.role {
            Role::Ended => return Vec::new(),
            Role::Hosting(host) => host.advance(self.now),
            _ => {}
        }
        self.take(input);
        self.keep_links();
        self.seek();
        self.run_host();
        self.call_the_missing();
        if let Some(save) = self.save() {
            self.effects.insert(0, save);
        }
        mem::take(&mut self.effects)
    }

    /// When to hand in [`Input::Tick`], if nothing else happens first.
    pub fn wake_at(&self) -> Option<Duration> {
        let role = match &self.role {
            Role::Ended => return None,
            Role::Hosting(host) => host.wake_at(),
            _ => None,
        };
        [role, self.links.wake_at(), self.next_call()]
            .into_iter()
            .flatten()
            .min()
    }

    #[cfg(test)]
    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.role, Role::Ended)
    }

    /// Whether effects wait for [`Input::Saved`]. That can be so after [`Input::Leave`] too.
    pub fn is_saving(&self) -> bool {
        false
    }

    pub fn table_id(&self) -> Option<TableId> {
        self.table().map(|table| table.id)
    }

    /// The code that newcomers to this node must know.
    pub fn code(&self) -> Option<Code> {
        self.table()?.code
    }

    fn table(&self) -> Option<&Table> {
        match &self.role {
            Role::Hosting(host) => Some(host.table()),
            _ => self.player.as_ref().map(|player| &player.snapshot.table),
        }
    }

    fn is_member(&self) -> bool {
        self.id_of(self.local.key).is_some()
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Tick | Input::Saved => {}
            Input::Opened(opened) => self.open(opened),
            Input::Received(link, Message(body)) => self.receive(link, body),
            Input::Closed(link) => self.drop_link(link),
            Input::Unreachable(address) => self.links.call_ended(address),
            Input::Discovered(address) => self.call_once(address),
            Input::Ask(request) => self.ask(request),
            Input::BotAnswer(id, action) => {
                if let Role::Hosting(host) = &mut self.role {
                    host.take_answer(id, action);
                }
            }
            Input::SendParcel(to, text) => self.tell_host(Body::Parcel(to, text)),
            Input::Leave => self.leave(),
        }
    }

    fn receive(&mut self, id: LinkId, body: Body) {
        let Some(link) = self.links.get_mut(id) else {
            return;
        };
        link.heard = self.now;
        match (&link.purpose, body) {
            (_, Body::Ping) => {}
            (Purpose::Silent, Body::Hello(hello)) => self.greet(id, *hello),
            (Purpose::Admitted { .. }, body) => self.hear_guest(id, body),
            (Purpose::Host, body) => self.hear_host(id, body),
            (Purpose::Called | Purpose::Knocked | Purpose::Lost(_) | Purpose::Resuming, body) => {
                self.hear_answer(id, body)
            }
            (Purpose::Waiting { .. }, Body::Pledge { term, snapshot }) => {
                self.take_pledge(id, term, *snapshot)
            }
            _ => self.drop_link(id),
        }
    }

    fn ask(&mut self, request: Request) {
        match &self.role {
            Role::Hosting(_) | Role::Following => self.tell_host(Body::Request(request)),
            Role::Seeking(_) if request.intent == Intent::GoOn && self.is_member() => self.go_on(),
            _ => self.report(Report::Refused(Refusal::Offline)),
        }
    }

    fn hello(&self) -> Body {
        Body::Hello(Box::new(Hello {
            person: self.local.person.clone(),
            port: self.local.listening.map(|address| address.port()),
            process: self.process,
            copy: self.table_id().zip(self.promised),
            joining: matches!(self.role, Role::Joining),
            returning: self.has_sat,
            wish: self.wish,
        }))
    }

    fn leave(&mut self) {
        let seated = |link: &Link| matches!(link.purpose, Purpose::Admitted { .. } | Purpose::Host);
        for link in self.links.ids(seated) {
            self.send(link, Body::Bye);
        }
        self.close_all(|_| true);
        // The others take over, so a restart must look for them and not host beside them.
        if let (Role::Hosting(host), Some(promised)) = (&self.role, self.promised)
            && host.has_successor()
        {
            let (number, host) = (promised.number.saturating_add(1), PlayerId(u32::MAX));
            self.promise(HostTerm { number, host });
            let save = self.save();
            self.effects.splice(..0, save);
        }
        self.role = Role::Ended;
    }

    fn end(&mut self, reason: LeaveReason) {
        self.close_all(|_| true);
        self.role = Role::Ended;
        self.effects.push(Effect::Ended(reason));
    }

    fn report(&mut self, report: Report) {
        self.effects.push(Effect::Report(report));
    }

    fn set_contact(&mut self, contact: Contact) {
        if mem::replace(&mut self.contact, contact.clone()) != contact {
            self.report(Report::Contact(contact));
        }
    }

    fn must_save(&mut self, unsaved: Unsaved) {
        if unsaved > self.unsaved {
            self.unsaved = unsaved;
        }
    }

    fn save(&mut self) -> Option<Effect> {
        let unsaved = mem::replace(&mut self.unsaved, Unsaved::Nothing);
        let player = self.player.as_ref()?;
        // A lobby or a watched match is not saved, since that would overwrite an unfinished match.
        if unsaved == Unsaved::Nothing
            || player.snapshot.me().is_none()
            || player.snapshot.table.stage == Stage::Lobby
        {
            return None;
        }
        let saved = Saved {
            snapshot: player.snapshot.clone(),
            promised: self.promised?,
            audit: player.audit.clone(),
            secrets: match &self.role {
                Role::Hosting(host) => Some(host.secrets().clone()),
                Role::Seeking(search) => search.secrets.clone(),
                _ => None,
            },
            listened: self.local.listening,
        };
        Some(Effect::Save {
            saved: Box::new(saved),
            sync: unsaved == Unsaved::Promise,
        })
    }
}
