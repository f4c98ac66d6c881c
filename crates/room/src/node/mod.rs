//! One process's part in a table: its links, its player, and whether it hosts, follows or seeks.

mod calling;
mod election;
mod following;
mod greeting;
mod hosting;
mod io;
mod leaving;
mod links;
mod phones;
mod receiving;
mod redial;
mod saving;
mod seeking;
mod session;
mod starting;

use std::mem;
use std::time::Duration;

use rules::Dice;

use crate::host::Host;
use crate::message::{Body, CopySummary, Hello};
use crate::player::Player;
use crate::table::Table;
use crate::term::HostTerm;
use crate::token::Token;
use crate::{
    Code, Contact, Decision, Intent, LeaveReason, Message, Refusal, Report, Request, TableId, Wish,
};
pub use io::{Effect, Input, LinkId, Local, NewTable, Opened};
use links::{Links, Purpose};
use saving::{Saving, Unsaved};
use seeking::Search;

/// A process that is this much later than it asked to be woken has been asleep, or stopped.
const ASLEEP: Duration = Duration::from_secs(1);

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
    /// When this player's own clock runs out, and on which decision.
    time_up: Option<(Duration, Decision)>,
    wake_at: Option<Duration>,
    phones: phones::Phones,
    saving: Saving,
    effects: Vec<Effect>,
}

enum Role {
    Joining,
    Hosting(Box<Host>),
    Following,
    Seeking(Box<Search>),
    Ended,
}

impl Node {
    /// `now` is the time since the node was made. Perform the effects in order.
    pub fn handle(&mut self, now: Duration, input: Input) -> Vec<Effect> {
        self.now = now.max(self.now);
        if let Input::Saved = input {
            self.note_saved();
        }
        let has_slept = self.wake_at.is_some_and(|at| self.now > at + ASLEEP);
        match &mut self.role {
            Role::Ended => return self.release_effects(),
            Role::Hosting(host) if has_slept => host.skip_to(self.now),
            Role::Hosting(host) => host.advance(self.now),
            _ => {}
        }
        self.take(input);
        self.keep_links();
        self.seek();
        self.run_host();
        self.watch_own_clock();
        self.call_the_missing();
        let effects = self.release_effects();
        self.wake_at = self.next_timer();
        effects
    }

    /// When to hand in [`Input::Tick`], if nothing else happens first.
    pub fn wake_at(&self) -> Option<Duration> {
        self.wake_at
    }

    fn next_timer(&self) -> Option<Duration> {
        let role = match &self.role {
            Role::Ended => return None,
            Role::Hosting(host) => host.wake_at(),
            _ => None,
        };
        let time_up = self.time_up.map(|(at, _)| at);
        let times = [role, time_up, self.links.wake_at(), self.next_call()];
        times.into_iter().flatten().min()
    }

    #[cfg(test)]
    pub(crate) fn has_ended(&self) -> bool {
        matches!(self.role, Role::Ended)
    }

    #[cfg(test)]
    pub(crate) fn is_hosting(&self) -> bool {
        matches!(self.role, Role::Hosting(_))
    }

    pub fn table_id(&self) -> Option<TableId> {
        self.table().map(|table| table.id)
    }

    /// The code that newcomers to this node must know.
    pub fn code(&self) -> Option<Code> {
        self.table()?.code
    }

    pub(crate) fn table(&self) -> Option<&Table> {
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
            Input::Phone(key, heard) => self.hear_phone(key, heard),
            Input::Leave => self.leave(),
        }
    }

    fn receive(&mut self, id: LinkId, body: Body) {
        let Some(link) = self.links.get_mut(id) else {
            return;
        };
        link.heard = self.now;
        link.session.received += u64::from(session::is_numbered(&body));
        match (&link.purpose, body) {
            // A host who leaves will not send these again.
            (Purpose::Retired, body @ (Body::TakeOver { .. } | Body::HandedTo(_))) => {
                self.hear_host(id, body)
            }
            (Purpose::Retired, _) => {}
            (_, Body::Ping(received)) => _ = link.session.confirm(received),
            (Purpose::Silent, Body::Hello(hello)) => self.greet(id, *hello),
            (Purpose::Silent, Body::Resume { session, received }) => {
                self.take_resume(id, session, received)
            }
            (Purpose::Redialled, Body::Resumed(received)) => self.take_resumed(id, received),
            (Purpose::Admitted { .. }, body) => self.hear_guest(id, body),
            (Purpose::Host, body) => self.hear_host(id, body),
            (Purpose::Called | Purpose::Knocked | Purpose::Lost(_) | Purpose::Resuming, body) => {
                self.hear_answer(id, body)
            }
            (Purpose::Waiting(_), body) => self.hear_caller(id, body),
            _ => self.drop_link(id),
        }
    }

    /// The host times nobody out before they say this, so a move that was made in time counts.
    fn watch_own_clock(&mut self) {
        if let Some((_, decision)) = self.time_up.take_if(|(at, _)| *at <= self.now) {
            self.tell_host(Body::TimeUp(decision));
            self.run_host();
        }
    }

    fn ask(&mut self, request: Request) {
        // Every later hello names the person anew.
        if let Intent::Appear(person) = &request.intent {
            self.local.person = person.clone();
        }
        match &self.role {
            Role::Hosting(_) | Role::Following => self.tell_host(Body::Request(request)),
            Role::Seeking(_) if request.intent == Intent::GoOn && self.is_member() => self.go_on(),
            _ => self.report(Report::Refused(Refusal::Offline)),
        }
    }

    fn say_hello(&mut self, id: LinkId) {
        let session = Token::draw(&mut self.dice);
        let summary = |(table, promised): (&Table, _)| CopySummary {
            table: table.id,
            branch: table.branch.clone(),
            promised,
            is_hosted: matches!(self.role, Role::Hosting(_)),
        };
        let hello = Hello {
            person: self.local.person.clone(),
            port: self.local.listening.map(|address| address.port()),
            process: self.process,
            session,
            copy: self.table().zip(self.promised).map(summary),
            joining: matches!(self.role, Role::Joining),
            returning: self.has_sat,
            wish: self.wish,
        };
        if let Some(link) = self.links.get_mut(id) {
            link.session.id = Some(session);
        }
        self.send(id, Body::Hello(Box::new(hello)));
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
}
