//! One process's part in a table: its links, its player, and whether it hosts, follows or seeks.

mod following;
mod hosting;
mod io;
mod links;
mod seeking;

use std::mem;
use std::time::Duration;

use rules::{Dice, Level, Seat};

use crate::host::{Host, Secrets};
use crate::message::{Body, Hello};
use crate::player::Player;
use crate::reign::Reign;
use crate::table::Table;
use crate::token::Token;
use crate::{
    Code, Contact, Intent, Message, Parting, Refusal, Report, Request, Saved, Setup, Stage, TableId,
};
pub use io::{Effect, Input, LinkId, Local, Opened};
use links::{Link, Links, Use};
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
    /// The lowest reign that this node follows: that of its copy, or one that it pledged to.
    promised: Option<Reign>,
    /// What `Report::Contact` last said.
    contact: Contact,
    has_sat: bool,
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
    /// What the host has safe already.
    Copy,
    /// What others are about to rely on.
    Promise,
}

impl Node {
    fn new(local: Local, saved: Option<&Saved>) -> Node {
        let mut dice = local.seed.dice();
        Node {
            process: Token::draw(&mut dice),
            local,
            dice,
            now: Duration::ZERO,
            role: Role::Joining,
            links: Links::default(),
            player: saved.map(|saved| Player::new(saved.snapshot.clone(), saved.audit.clone())),
            promised: saved.map(|saved| saved.promised),
            contact: Contact::Seated,
            has_sat: false,
            unsaved: Unsaved::Nothing,
            effects: Vec::new(),
        }
    }

    /// Opens a table, with `bots` in its last seats. `None` if they and the host do not fit the
    /// seats, or the seats do not fit the game.
    pub fn host(local: Local, setup: Setup, bots: &[Level], code: Option<Code>) -> Option<Node> {
        let seats = usize::from(setup.seats);
        if !setup.rules.seats().contains(&setup.seats) || bots.len() >= seats {
            return None;
        }
        let mut node = Node::new(local, None);
        let table = Table::new(TableId(Token::draw(&mut node.dice)), setup, code);
        let host = node.begin_hosting(table, Secrets::default());
        for (seat, &level) in Seat::all(seats).skip(seats - bots.len()).zip(bots) {
            host.seat_bot(seat, level).ok()?;
        }
        Some(node)
    }

    /// Asks for a seat over the first link that opens. `saved` counts if it is of the same table.
    pub fn join(local: Local, saved: Option<&Saved>) -> Node {
        let own = saved.filter(|saved| saved.belongs_to(local.key));
        Node::new(local, own)
    }

    /// Looks for the saved table. Its last host hosts again if it finds no other.
    /// `None` if the match is somebody else's.
    pub fn resume(local: Local, saved: Saved) -> Option<Node> {
        if !saved.belongs_to(local.key) {
            return None;
        }
        let mut node = Node::new(local, Some(&saved));
        let hosted =
            saved.secrets.is_some() && saved.promised == saved.snapshot.table.history.reign;
        node.role = Role::Seeking(Box::new(Search::new(node.now, saved.secrets, hosted)));
        Some(node)
    }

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

    pub fn has_ended(&self) -> bool {
        matches!(self.role, Role::Ended)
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

    fn take(&mut self, input: Input) {
        match input {
            Input::Tick => {}
            Input::Opened(opened) => self.open(opened),
            Input::Received(link, Message(body)) => self.receive(link, body),
            Input::Closed(link) => self.drop_link(link),
            Input::Unreachable(address) => self.links.call_ended(address),
            Input::Sighted(address) => self.call_once(address),
            Input::Ask(request) => self.ask(request),
            Input::Answer(ticket, action) => {
                if let Role::Hosting(host) = &mut self.role {
                    host.take_answer(ticket, action);
                }
            }
            Input::Leave => self.leave(),
        }
    }

    fn receive(&mut self, id: LinkId, body: Body) {
        let Some(link) = self.links.get_mut(id) else {
            return;
        };
        link.heard = self.now;
        match (&link.used, body) {
            (_, Body::Ping) => {}
            (Use::Silent, Body::Hello(hello)) => self.greet(id, *hello),
            (&Use::Guest { seat, .. }, body) => self.hear_guest(id, seat, body),
            (Use::Host, body) => self.hear_host(id, body),
            (Use::Called | Use::Lost(_) | Use::Resuming, body) => self.hear_answer(id, body),
            (Use::Waiting { .. }, Body::Pledge { term, snapshot }) => {
                self.take_pledge(id, term, *snapshot)
            }
            _ => self.drop_link(id),
        }
    }

    fn ask(&mut self, request: Request) {
        match &self.role {
            Role::Hosting(_) | Role::Following => self.tell_host(Body::Request(request)),
            Role::Seeking(_) if request.intent == Intent::GoOn => self.go_on(),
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
        }))
    }

    fn leave(&mut self) {
        let seated = |link: &Link| matches!(link.used, Use::Guest { .. } | Use::Host);
        for link in self.links.ids(seated) {
            self.send(link, Body::Bye);
        }
        self.close_all(|_| true);
        self.role = Role::Ended;
    }

    fn end(&mut self, parting: Parting) {
        self.close_all(|_| true);
        self.role = Role::Ended;
        self.report(Report::Ended(parting));
    }

    fn report(&mut self, report: Report) {
        self.effects.push(Effect::Report(report));
    }

    fn set_contact(&mut self, contact: Contact) {
        if mem::replace(&mut self.contact, contact) != contact {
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
        // A lobby holds nothing worth the unfinished match that it would replace.
        if unsaved == Unsaved::Nothing || player.snapshot.table.stage == Stage::Lobby {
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
