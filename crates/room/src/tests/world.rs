//! Machines that run nodes, on one clock and one network.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::num::NonZeroU16;
use std::time::Duration;

use rules::{Dice, Level, Seat, Seed};

use super::machine::{Machine, readable_bytes};
use super::network::{MACHINES, Network};
use super::referee::Referee;
use super::{ms, people, secs};
use crate::*;

/// A machine that no table has a seat for.
pub(super) const WATCHER: usize = Seat::MAX;

enum Chore {
    Hand(Input),
    /// With or without the code, and how many more times it is tried.
    Connect(SocketAddr, bool, u8),
    Sync(Box<Saved>),
    Look(Box<TableView>, games::TurnFlags),
}

pub(super) type Tamper = Box<dyn FnMut(usize, &mut Vec<Effect>)>;

pub(super) struct World {
    pub(super) now: Duration,
    pub(super) dice: Dice,
    pub(super) machines: Vec<Machine>,
    pub(super) network: Network,
    pub(super) least_delay: Duration,
    pub(super) most_delay_ms: usize,
    /// Planted bugs: a machine that wakes lives through the time that it slept; a sync is reported
    /// before it is done.
    pub(super) ticks_through_sleep: bool,
    pub(super) answers_syncs_early: bool,
    /// Whether messages pass through their bytes, which is slow.
    pub(super) encodes: bool,
    pub(super) referee: Option<Referee>,
    /// Plants a bug, or makes a machine cheat.
    pub(super) tamper: Option<Tamper>,
    chores: BTreeMap<(Duration, u64), (usize, u32, Chore)>,
    chores_made: u64,
}

pub(super) fn key(machine: usize) -> Key {
    [machine as u8; 32].into()
}

/// Two hands, with no clock and no pauses.
pub(super) fn setup() -> Setup {
    let usual = Setup::new("Table".parse().unwrap(), games::Rules::default());
    Setup {
        hands: NonZeroU16::new(2),
        clock: None,
        pace: 0,
        ..usual
    }
}

pub(super) fn setup_of(rules: &str, seats: u8) -> Setup {
    Setup {
        rules: rules.parse().unwrap(),
        seats,
        ..setup()
    }
}

impl World {
    /// Machine 0 hosts.
    pub(super) fn new(seed: u64, setup: Setup, bots: usize, code: Option<Code>) -> World {
        World::hosted_by_friend_of(None, seed, setup, bots, code)
    }

    pub(super) fn hosted_by_friend_of(
        friends: Option<Vec<Key>>,
        seed: u64,
        setup: Setup,
        bots: usize,
        code: Option<Code>,
    ) -> World {
        let mut world = World {
            now: Duration::ZERO,
            dice: Seed::numbered(seed).dice(),
            machines: (0..MACHINES).map(|_| Machine::default()).collect(),
            network: Network::default(),
            least_delay: ms(1),
            ticks_through_sleep: false,
            answers_syncs_early: false,
            most_delay_ms: 5,
            encodes: true,
            referee: Some(Referee::default()),
            tamper: None,
            chores: BTreeMap::new(),
            chores_made: 0,
        };
        world.machines[0].friends = friends;
        let node = Node::host(
            world.local(0),
            NewTable {
                setup,
                bots: vec![Level::Normal; bots],
                code,
                circle: None,
            },
        );
        world.start(0, node.unwrap(), Input::Tick);
        world
    }

    /// Machine N has seat N, and the first cards are dealt.
    pub(super) fn seated(seed: u64, setup: Setup, people: usize) -> World {
        let bots = usize::from(setup.seats) - people;
        let mut world = World::new(seed, setup, bots, None);
        for guest in 1..people {
            world.join(guest, 0, false);
            world.run_until(secs(1), |world| world.machines[guest].view.is_some());
        }
        world.run_until(secs(1), |world| {
            (0..people).all(|it| world.view(it).game.is_some())
        });
        world
    }

    /// Machine 0 puts `hand` on the table in place of its deal. From here on every packet takes
    /// the same time, so that two worlds can be compared.
    pub(super) fn stack(&mut self, hand: impl Into<games::Hand>) {
        (self.referee, self.most_delay_ms) = (None, 1);
        self.handle(0, Input::Tick);
        let host = self.machines[0].node.as_mut().and_then(Node::as_host);
        host.unwrap().stack(hand.into());
        self.handle(0, Input::Tick);
        self.run_for(ms(50));
    }

    /// What each of `machines` is sent and shown during `events`.
    pub(super) fn transcribe(
        &mut self,
        machines: &[usize],
        events: impl FnOnce(&mut World),
    ) -> Vec<Vec<(Duration, String)>> {
        for &machine in machines {
            self.machines[machine].transcript = Some(Vec::new());
        }
        events(self);
        let take = |&machine: &usize| self.machines[machine].transcript.take().unwrap();
        let transcripts: Vec<_> = machines.iter().map(take).collect();
        assert!(transcripts.iter().all(|it| !it.is_empty()));
        transcripts
    }

    fn address(&self, machine: usize) -> SocketAddr {
        (
            [10, 0, self.machines[machine].moved.into(), machine as u8],
            7757,
        )
            .into()
    }

    fn local(&mut self, machine: usize) -> Local {
        Local {
            key: key(machine),
            // Two members may share a nickname.
            person: Person {
                name: "Ada".parse().unwrap(),
                avatar: Avatar(machine as u8),
            },
            listening: Some(self.address(machine)),
            friends: self.machines[machine].friends.clone(),
            seed: self.dice.seed(),
        }
    }

    fn start(&mut self, index: usize, node: Node, first: Input) {
        let machine = &mut self.machines[index];
        if let Some(referee) = &mut self.referee {
            referee.forget_copy(index, machine);
        }
        self.network.asleep[index] = false;
        (machine.node, machine.began, machine.view) = (Some(node), self.now, None);
        machine.life += 1;
        self.handle(index, first);
    }

    fn load(&self, machine: usize) -> Option<Saved> {
        let json = serde_json::to_string(self.machines[machine].written.as_ref()?).unwrap();
        let saved: Saved = serde_json::from_str(&json).unwrap();
        assert!(saved.is_sound(), "an unsound save");
        Some(saved)
    }

    pub(super) fn join(&mut self, guest: usize, host: usize, knows_code: bool) {
        self.arrive(guest, host, knows_code, Wish::Seat);
    }

    pub(super) fn watch(&mut self, guest: usize, host: usize, knows_code: bool) {
        self.arrive(guest, host, knows_code, Wish::Watch);
    }

    pub(super) fn arrive(&mut self, guest: usize, host: usize, knows_code: bool, wish: Wish) {
        let node = Node::join(self.local(guest), self.load(guest), wish);
        self.start(guest, node, Input::Tick);
        self.connect(guest, host, knows_code);
    }

    pub(super) fn resume(&mut self, machine: usize) {
        let node = Node::resume(self.local(machine), self.load(machine).unwrap());
        self.start(machine, node.unwrap(), Input::Tick);
    }

    pub(super) fn view(&self, machine: usize) -> &TableView {
        self.machines[machine]
            .view
            .as_ref()
            .expect("the machine has no view")
    }

    /// Asks, waits for the answer, and returns the refusal if there is one.
    pub(super) fn ask(&mut self, machine: usize, intent: Intent) -> Option<Refusal> {
        self.request(machine, Request::new(intent, self.view(machine)))
    }

    pub(super) fn request(&mut self, machine: usize, request: Request) -> Option<Refusal> {
        let before = self.machines[machine].reports.len();
        self.handle(machine, Input::Ask(request));
        self.run_for(ms(50));
        self.machines[machine].reports[before..]
            .iter()
            .find_map(|report| match report {
                Report::Refused(refusal) => Some(*refusal),
                _ => None,
            })
    }

    fn delay(&mut self) -> Duration {
        self.least_delay + ms(self.dice.below(self.most_delay_ms) as u64)
    }

    fn later(&mut self, delay: Duration, machine: usize, chore: Chore) {
        self.chores_made += 1;
        let life = self.machines[machine].life;
        self.chores
            .insert((self.now + delay, self.chores_made), (machine, life, chore));
    }

    /// Puts somebody at the machine, who looks at its screen in a moment.
    pub(super) fn attend(&mut self, machine: usize) {
        self.machines[machine].attended = true;
        let Machine {
            view: Some(view),
            flags,
            ..
        } = &self.machines[machine]
        else {
            return;
        };
        if people::has_a_move(view, *flags) {
            let look = Chore::Look(Box::new(view.clone()), *flags);
            let delay = ms(20 + self.dice.below(600) as u64);
            self.later(delay, machine, look);
        }
    }

    fn connect(&mut self, caller: usize, listener: usize, knows_code: bool) {
        let [out, back] = self.network.connect(caller, listener);
        for (machine, link, other) in [(listener, back, caller), (caller, out, listener)] {
            let opened = Opened {
                link,
                key: key(other),
                address: self.address(other),
                called: machine == caller,
                knows_code,
            };
            self.handle(machine, Input::Opened(opened));
        }
    }

    pub(super) fn handle(&mut self, index: usize, input: Input) {
        let machine = &mut self.machines[index];
        let Some(node) = machine
            .node
            .as_mut()
            .filter(|_| !self.network.asleep[index])
        else {
            return;
        };
        if let Some(referee) = &mut self.referee {
            referee.overhear(index, &input);
        }
        let mut effects = node.handle(self.now - machine.began, input);
        if let Some(referee) = &mut self.referee {
            referee.check_copy(index, node.table());
        }
        if let Some(tamper) = &mut self.tamper {
            tamper(index, &mut effects);
        }
        for effect in effects {
            if let Some(referee) = &mut self.referee {
                referee.watch(index, &self.machines[index], &self.network, &effect);
            }
            let update = matches!(
                &effect,
                Effect::Send(
                    _,
                    Message(message::Body::Update { .. } | message::Body::Hold { .. })
                )
            );
            match &mut self.machines[index].dies_after {
                Some(0) if update => return self.kill(index),
                Some(sends) if update => *sends -= 1,
                _ => {}
            }
            self.perform(index, effect);
        }
    }

    fn perform(&mut self, index: usize, effect: Effect) {
        let delay = self.delay();
        let machine = &mut self.machines[index];
        if let Effect::Report(_) | Effect::Hosting(_) | Effect::Parcel(..) | Effect::Ended(_) =
            effect
        {
            machine.note(self.now, || format!("{effect:?}"));
        }
        match effect {
            Effect::Save { saved, sync } => {
                if !machine.disk_is_full {
                    machine.written = Some(saved.clone());
                }
                match machine.sync_time {
                    _ if !sync => {}
                    _ if self.answers_syncs_early => self.handle(index, Input::Saved),
                    Duration::ZERO => self.run_chore(index, Chore::Sync(saved)),
                    time => self.later(time, index, Chore::Sync(saved)),
                }
            }
            Effect::Send(link, mut message) => {
                if self.encodes {
                    message = Message::decode(&message.encode()).expect("an unsound message");
                }
                if let Some(to) = self.network.other_end(link).filter(|_| index == 0) {
                    self.machines[to].note(self.now, || hex::encode(readable_bytes(&message)));
                }
                self.network.send(link, self.now + delay, |link| {
                    Input::Received(link, message)
                });
            }
            Effect::Close(link) => self.network.close(link, self.now + delay),
            Effect::Call { address, code } => self.later(
                delay * 3,
                index,
                Chore::Connect(address, code.is_some(), 12),
            ),
            Effect::AskBot(request) => {
                let action = people::choose(&request.view, &mut self.dice);
                self.later(
                    delay,
                    index,
                    Chore::Hand(Input::BotAnswer(request.id, Some(action))),
                );
            }
            Effect::Report(Report::Update { view, flags }) => {
                (machine.view, machine.flags) = (Some(*view), flags);
                if machine.attended {
                    self.attend(index);
                }
            }
            Effect::Report(report) => machine.reports.push(report),
            Effect::Hosting(hosting) => machine.has_hosted |= hosting,
            Effect::Parcel(..) => {}
            Effect::Phone(key, told) => machine.told_phones.push((key, told)),
            Effect::Ended(reason) => machine.endings.push(reason),
        }
    }

    fn run_chore(&mut self, machine: usize, chore: Chore) {
        match chore {
            Chore::Hand(input) => self.handle(machine, input),
            Chore::Look(view, flags) => {
                let attended = self.machines[machine].attended;
                if let Some(intent) =
                    people::answer(&view, flags, &mut self.dice).filter(|_| attended)
                {
                    self.handle(machine, Input::Ask(Request::new(intent, &view)));
                }
            }
            Chore::Sync(saved) => {
                let own = &mut self.machines[machine];
                own.has_lost_a_save = own.written.as_ref() != Some(&saved) || own.disk_is_full;
                if !own.has_lost_a_save {
                    own.synced = Some(saved);
                }
                self.handle(machine, Input::Saved);
            }
            Chore::Connect(address, knows_code, tries) => {
                let Network {
                    blocked, asleep, ..
                } = self.network;
                let answers = |&other: &usize| {
                    let is_open = !blocked[machine][other] && !blocked[other][machine];
                    let listens = !asleep[other] && !self.machines[other].has_firewall;
                    self.address(other) == address && is_open && listens
                };
                match (0..MACHINES).find(answers) {
                    Some(other) if self.machines[other].is_running() => {
                        self.connect(machine, other, knows_code)
                    }
                    None if tries > 0 => self.later(
                        ms(250),
                        machine,
                        Chore::Connect(address, knows_code, tries - 1),
                    ),
                    _ => self.handle(machine, Input::Unreachable(address)),
                }
            }
        }
    }

    /// Does the next thing that happens by `end`, and returns whether there was one.
    fn step(&mut self, end: Duration) -> bool {
        let wakes = self
            .machines
            .iter()
            .enumerate()
            .filter_map(|(index, machine)| {
                let node = machine
                    .node
                    .as_ref()
                    .filter(|_| !self.network.asleep[index])?;
                Some((machine.began + node.wake_at()?, index))
            });
        let (wake, packet) = (wakes.min(), self.network.next());
        let chore = self.chores.keys().next().map(|&(at, _)| at);
        let times = [packet.map(|(at, _)| at), chore, wake.map(|(at, _)| at)];
        let Some(next) = times
            .into_iter()
            .flatten()
            .min()
            .filter(|&next| next <= end)
        else {
            return false;
        };
        self.now = self.now.max(next);
        if let Some((_, link)) = packet.filter(|&(at, _)| at == next) {
            let (machine, input) = self.network.receive(link);
            self.handle(machine, input);
        } else if chore == Some(next) {
            let (_, (machine, life, chore)) = self.chores.pop_first().unwrap();
            if self.machines[machine].life == life && self.machines[machine].node.is_some() {
                match self.network.asleep[machine] {
                    true => self.later(ms(100), machine, chore),
                    false => self.run_chore(machine, chore),
                }
            }
        } else if let Some((_, machine)) = wake {
            self.handle(machine, Input::Tick);
        }
        true
    }

    pub(super) fn run_for(&mut self, time: Duration) {
        let end = self.now + time;
        while self.step(end) {}
        self.now = end;
    }

    #[track_caller]
    pub(super) fn run_until(&mut self, most: Duration, done: impl Fn(&World) -> bool) {
        let end = self.now + most;
        while !done(self) {
            assert!(self.step(end), "it did not happen within {most:?}");
        }
    }
}
