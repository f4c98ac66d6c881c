//! The phones that one host serves: which page speaks for which, and when each falls asleep.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use room::{FromPhone, Key, Setup, TableView, ToPhone};
use rules::{Dice, Seed};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, timeout_at};

use crate::link::{Connections, Link, LinkEvent, LinkId};
use crate::messages::{FromPage, Hello};
use crate::phone::Phone;

/// An open page pings more than twice in this time.
const SILENCE: Duration = Duration::from_secs(8);
/// A reload is back sooner, so it is no sleep.
const BEFORE_SLEEP: Duration = Duration::from_secs(5);
const LONG_SLEEP: Duration = Duration::from_secs(600);

pub struct Server {
    connections: Connections,
    events: mpsc::UnboundedReceiver<LinkEvent>,
    pages: HashMap<LinkId, Page>,
    phones: HashMap<Key, Served>,
    for_room: VecDeque<(Key, FromPhone)>,
    table: String,
    setup: Setup,
    dice: Dice,
}

struct Page {
    link: Box<Link>,
    /// Once it has said hello.
    key: Option<Key>,
    taps: u32,
    heard: Instant,
}

struct Served {
    phone: Phone,
    state: Wakefulness,
    has_changed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Wakefulness {
    On(LinkId),
    /// With when the room is told.
    AsleepAt(Instant),
    LongAsleepAt(Instant),
}

impl Server {
    /// It must be made and used inside a tokio runtime. Dropping it closes every connection.
    pub fn start(table: &TableView, seed: Seed) -> Server {
        let (connections, events) = Connections::new(table.id.to_string());
        Server {
            connections,
            events,
            pages: HashMap::new(),
            phones: HashMap::new(),
            for_room: VecDeque::new(),
            table: table.id.to_string(),
            setup: table.setup.clone(),
            dice: seed.dice(),
        }
    }

    pub fn serve(&mut self, browser: TcpStream) {
        self.connections.serve(browser);
    }

    /// For those who have not come in yet.
    pub fn describe(&mut self, setup: &Setup) {
        if self.setup != *setup {
            self.setup = setup.clone();
            self.phones
                .values_mut()
                .for_each(|it| it.has_changed = true);
        }
    }

    /// The phone sees it once [`Server::next`] runs again.
    pub fn tell(&mut self, key: Key, told: ToPhone) {
        if let Some(served) = self.phones.get_mut(&key) {
            served.phone.take_from_room(told);
            served.has_changed = true;
        }
    }

    /// Serves until there is something for the room. It is safe to cancel.
    pub async fn next(&mut self) -> (Key, FromPhone) {
        loop {
            if let Some(next) = self.for_room.pop_front() {
                return next;
            }
            self.show_changes();
            let event = match self.next_timer() {
                Some(at) => timeout_at(at, self.events.recv()).await.ok().flatten(),
                None => self.events.recv().await,
            };
            match event {
                Some(event) => self.take(event),
                None => self.run_timers(),
            }
        }
    }

    /// Gives the last screens a moment to leave.
    pub async fn finish(mut self) {
        self.show_changes();
        self.pages.clear();
        sleep(Duration::from_millis(50)).await;
    }

    fn take(&mut self, event: LinkEvent) {
        match event {
            LinkEvent::Opened(id, link) => {
                let (key, taps, heard) = (None, 0, Instant::now());
                self.pages.insert(
                    id,
                    Page {
                        link,
                        key,
                        taps,
                        heard,
                    },
                );
            }
            LinkEvent::Said(id, message) => self.hear(id, message),
            LinkEvent::Closed(id) => self.close(id, BEFORE_SLEEP),
        }
    }

    fn hear(&mut self, id: LinkId, message: FromPage) {
        let Some(page) = self.pages.get_mut(&id) else {
            return;
        };
        page.heard = Instant::now();
        let served = page
            .key
            .and_then(|key| Some((key, self.phones.get_mut(&key)?)));
        match (message, served) {
            (FromPage::Hello(hello), None) if page.link.proof.is_of(hello.key, &hello.proof) => {
                page.key = Some(hello.key.into());
                self.greet(id, hello);
            }
            (FromPage::Tap(tap), Some((key, served))) => {
                (page.taps, served.has_changed) = (page.taps + 1, true);
                let asked = served.phone.take_tap(tap, &self.table, &mut self.dice);
                self.for_room.extend(asked.map(|it| (key, it)));
            }
            (FromPage::Ping, Some(_)) if page.link.answer_ping() => {}
            _ => self.close(id, BEFORE_SLEEP),
        }
    }

    /// The newer page replaces an older one, and finds the screen as that left it.
    fn greet(&mut self, id: LinkId, hello: Hello) {
        let key = hello.key.into();
        let served = self.phones.entry(key).or_insert_with(|| Served {
            phone: Phone::new(&hello, &mut self.dice),
            state: Wakefulness::On(id),
            has_changed: true,
        });
        if let Wakefulness::On(old) = served.state
            && old != id
            && let Some(mut page) = self.pages.remove(&old)
        {
            page.link.set_at_table(false);
            page.link.show(&served.phone.replaced_screen(&self.table));
        }
        (served.state, served.has_changed) = (Wakefulness::On(id), true);
        let hello = served.phone.wake(&hello, &self.table);
        self.for_room.extend(hello.map(|it| (key, it)));
    }

    fn close(&mut self, id: LinkId, before_sleep: Duration) {
        let Some(page) = self.pages.remove(&id) else {
            return;
        };
        page.link.set_at_table(false);
        if let Some(served) = page.key.and_then(|key| self.phones.get_mut(&key)) {
            served.state = Wakefulness::AsleepAt(Instant::now() + before_sleep);
        }
    }

    fn show_changes(&mut self) {
        let mut stuck = Vec::new();
        for served in self.phones.values_mut().filter(|it| it.has_changed) {
            if let Wakefulness::On(id) = served.state
                && let Some(page) = self.pages.get_mut(&id)
            {
                served.has_changed = false;
                page.link.set_at_table(served.phone.is_at_table());
                let screen = served.phone.screen(&self.table, &self.setup, page.taps);
                stuck.extend((!page.link.show(&screen)).then_some(id));
            }
        }
        stuck
            .into_iter()
            .for_each(|id| self.close(id, BEFORE_SLEEP));
        // So there are at most as many phones as the links and the room have places for.
        (self.phones)
            .retain(|_, it| matches!(it.state, Wakefulness::On(_)) || it.phone.is_in_room());
    }

    fn next_timer(&self) -> Option<Instant> {
        let own = self.phones.values().filter_map(|it| match it.state {
            Wakefulness::On(_) => it.phone.order_due_at().map(Instant::from_std),
            Wakefulness::AsleepAt(at) | Wakefulness::LongAsleepAt(at) => Some(at),
        });
        (own.chain(self.pages.values().map(|it| it.heard + SILENCE))).min()
    }

    fn run_timers(&mut self) {
        let now = Instant::now();
        let silent = self
            .pages
            .iter()
            .filter(|(_, it)| it.heard + SILENCE <= now);
        for id in Vec::from_iter(silent.map(|(&id, _)| id)) {
            self.close(id, Duration::ZERO);
        }
        for (&key, served) in &mut self.phones {
            let news = match served.state {
                Wakefulness::AsleepAt(at) if at <= now => FromPhone::Asleep,
                Wakefulness::LongAsleepAt(at) if at <= now => FromPhone::LongAsleep,
                Wakefulness::On(_) => {
                    let ordered = served.phone.take_due_order();
                    served.has_changed |= ordered.is_some();
                    self.for_room.extend(ordered.map(|it| (key, it)));
                    continue;
                }
                _ => continue,
            };
            served.state = Wakefulness::LongAsleepAt(now + LONG_SLEEP);
            self.for_room.push_back((key, news));
        }
    }
}
