//! The authority over one table. It knows people and seats, and nothing of connections.
//!
//! Each file holds one job. A job changes the table and calls [`Host::changed`];
//! [`Host::settle`] then tells every member, and takes whatever step has fallen due.

mod actions;
mod arrivals;
mod dealing;
mod entry;
mod flow;
mod live;
mod missed;
mod pauses;
mod requests;
mod resizing;
mod seating;
mod secrets;
mod stand_ins;
mod turns;
mod vote;
mod watchers;

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use rules::{Dice, Game, Seat};

use crate::message::Body;
use crate::participant::Presence;
use crate::snapshot::Snapshot;
use crate::table::Table;
use crate::{Key, LeaveReason, PlayerId, Stage, Visitor};
pub(crate) use arrivals::Arrival;
use live::LiveHand;
use requests::Limits;
pub(crate) use secrets::Secrets;
use turns::PendingTurn;
pub use turns::{BotRequest, BotRequestId};
use watchers::Watchers;

pub(crate) enum HostEffect {
    /// A member or a watcher. A key, since seats can change under a connection.
    Send(Key, Body),
    AskBot(BotRequest),
    /// The secrets have changed, though the table has not.
    Save,
    /// That member, watcher or stranger has to go.
    Remove(Key, LeaveReason),
    /// That stranger may now come in.
    LetIn(Key),
}

pub(crate) struct Host {
    table: Table,
    secrets: Secrets,
    live: Option<LiveHand>,
    dice: Dice,
    now: Duration,
    /// Time that excludes pauses, votes and stalls. Every timer of the match runs on it.
    play_time: Duration,
    /// When the pause after a deal or a hand ends, or the wait for shares.
    wait_until: Duration,
    vote_left: Duration,
    /// The host chose to play on with fewer than half.
    going_on: bool,
    /// By seat.
    seat_states: Vec<SeatState>,
    pauses: pauses::EmptyPauses,
    limits: BTreeMap<PlayerId, Limits>,
    watchers: Watchers,
    knocking: Vec<Visitor>,
    /// At most one for each viewer, the oldest first.
    missed_ends: Vec<Snapshot>,
    notices: Vec<(Seat, games::Notice)>,
    changed: bool,
    /// Seats whose own view has changed, and nobody else's.
    changed_for: Vec<Seat>,
    effects: Vec<HostEffect>,
}

/// What the host tracks about one seat, and no other member needs.
#[derive(Default)]
struct SeatState {
    turn: Option<PendingTurn>,
    thinking: pauses::Thinking,
    timeouts: u8,
    away_since: Duration,
}

impl Host {
    /// Hosts `table`, which is new, saved or taken over, for the member that its term names.
    /// Everybody else is away until they are admitted.
    pub(crate) fn new(mut table: Table, mut secrets: Secrets, dice: Dice, now: Duration) -> Host {
        for member in table.members_mut().filter(|member| member.is_here()) {
            member.presence = Presence::Lost;
        }
        secrets.shares.resize(table.seats.len(), None);
        let live = secrets.replay(&table);
        // Other players' views are dropped unless the hand could be rebuilt from them.
        secrets.origin.take_if(|_| live.is_none());
        let mut host = Host {
            live,
            seat_states: table.seats().map(|_| SeatState::default()).collect(),
            table,
            secrets,
            dice,
            now,
            play_time: Duration::ZERO,
            wait_until: Duration::ZERO,
            vote_left: vote::PATIENCE,
            going_on: false,
            pauses: Default::default(),
            limits: BTreeMap::new(),
            watchers: Watchers::default(),
            knocking: Vec::new(),
            missed_ends: Vec::new(),
            notices: Vec::new(),
            changed: true,
            changed_for: Vec::new(),
            effects: Vec::new(),
        };
        host.start_turns(Duration::ZERO);
        host
    }

    /// Deals again if the hand did not survive. Call it once those who are waiting are admitted.
    pub(crate) fn redeal_if_lost(&mut self) {
        if self.table.stage == Stage::Playing && self.live.is_none() {
            self.shuffle();
        }
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    /// Moves the clocks. Call it before anything else happens at `now`.
    pub(crate) fn advance(&mut self, now: Duration) {
        let passed = now.saturating_sub(mem::replace(&mut self.now, now));
        if !self.is_suspended() {
            self.play_time += passed;
        }
        if !self.is_stalled() {
            self.vote_left = self.vote_left.saturating_sub(passed);
        }
    }

    /// The next effects, in the order to perform them. Empty once nothing more is due.
    pub(crate) fn settle(&mut self) -> Vec<HostEffect> {
        if !self.changed && self.effects.is_empty() {
            self.step();
        }
        let changed_for = mem::take(&mut self.changed_for);
        match mem::take(&mut self.changed) {
            true => self.publish(),
            false => changed_for
                .into_iter()
                .for_each(|seat| self.update_seat(seat)),
        }
        mem::take(&mut self.effects)
    }

    /// Takes at most one step, so that every state of the table is shown.
    fn step(&mut self) {
        let jobs = [
            Host::pause_if_unattended,
            Host::start_stand_ins,
            Host::move_on,
            Host::run_turns,
        ];
        self.settle_vote();
        for job in jobs {
            if !self.changed && !self.is_suspended() {
                job(self);
            }
        }
    }

    pub(crate) fn wake_at(&self) -> Option<Duration> {
        if self.is_stalled() {
            return None;
        }
        if self.table.vote.is_some() {
            return Some(self.now + self.vote_left);
        }
        let timers = self
            .table
            .seats()
            .flat_map(|seat| [self.turn_due(seat), self.stand_in_due(seat)]);
        let coming = timers
            .flatten()
            .chain([self.wait_until])
            .filter(|&at| at > self.play_time);
        coming
            .min()
            .filter(|_| !self.is_suspended())
            .map(|at| self.now + (at - self.play_time))
    }

    fn changed(&mut self) {
        self.changed = true;
    }

    /// A change that counts as progress when two copies of the match are compared.
    fn stepped(&mut self) {
        self.table.history.progress.steps += 1;
        self.changed();
    }

    fn publish(&mut self) {
        self.table.forget_the_gone();
        (self.limits).retain(|&id, _| self.table.member(id).is_some());
        self.audience().into_iter().for_each(|key| self.update(key));
        self.notices.clear();
        self.send_missed_ends();
        self.keep_missed_ends();
    }

    /// The members who are here, and the watchers.
    fn audience(&self) -> Vec<Key> {
        let here = self.table.members().filter(|(_, member)| member.is_here());
        (here
            .map(|(_, member)| member.key)
            .chain(self.watchers.keys()))
        .collect()
    }

    fn update_seat(&mut self, seat: Seat) {
        if let Some(member) = self.table.member_at(seat).filter(|it| it.is_here()) {
            self.update(member.key);
        }
    }

    fn update(&mut self, key: Key) {
        let snapshot = Box::new(self.snapshot(key));
        let seat = snapshot.you();
        let own = self.notices.extract_if(.., |&mut (to, _)| Some(to) == seat);
        let notices = own.map(|(_, notice)| notice).collect();
        self.tell(key, Body::Update { snapshot, notices });
    }

    fn tell(&mut self, key: Key, body: Body) {
        self.effects.push(HostEffect::Send(key, body));
    }

    fn snapshot(&self, viewer: Key) -> Snapshot {
        let (seat, mut table) = (self.table.seat_of_key(viewer), self.table.clone());
        // The shares would give away cards that a game never shows.
        table.dealing.proof.take_if(|_| seat.is_none());
        let hosts = table.id_of(viewer) == Some(table.host());
        Snapshot {
            viewer,
            game: self.live.as_ref().map(|live| live.hand.view(seat)),
            decision: self.decision(seat),
            clock: self.clock(),
            vote_left_ms: (table.vote.as_ref()).map_or(0, |_| self.vote_left.as_millis() as u32),
            stalled: self.is_stalled(),
            watchers: self.watchers.list(),
            knocking: if hosts {
                self.knocking.clone()
            } else {
                Vec::new()
            },
            next_seats: self.next_seats(),
            table,
        }
    }

    fn is_suspended(&self) -> bool {
        self.table.pause.is_some() || self.table.vote.is_some() || self.is_stalled()
    }

    fn paced(&self, time: Duration) -> Duration {
        time * u32::from(self.table.setup.pace) / 100
    }
}
