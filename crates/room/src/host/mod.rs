//! The authority over one table. It knows seats, and nothing of connections.
//!
//! Each file holds one job. A job changes the table and calls [`Host::changed`];
//! [`Host::settle`] then tells every member, and takes whatever step has fallen due.

mod actions;
mod dealing;
mod flow;
mod live;
mod requests;
mod roster;
mod secrets;
mod turns;
mod vote;
mod watchers;

use std::mem;
use std::time::Duration;

use rules::{Dice, Game, Seat};

use crate::message::{Body, Snapshot};
use crate::table::{Presence, Table};
use crate::{Key, Stage};
use live::LiveHand;
use requests::Limits;
pub(crate) use roster::Arrival;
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
    /// That member has lost their seat.
    Remove(Key),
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
    poll_left: Duration,
    /// The host chose to play on with fewer than half.
    going_on: bool,
    /// By seat.
    seat_states: Vec<SeatState>,
    watchers: Watchers,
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
    timeouts: u8,
    away_since: Duration,
    limits: Limits,
}

impl Host {
    /// Hosts `table`, which is new, saved or taken over, from the seat that its reign names.
    /// Everybody else is away until they are admitted.
    pub(crate) fn new(mut table: Table, mut secrets: Secrets, dice: Dice, now: Duration) -> Host {
        for seat in table.seats() {
            if let Some(member) = table.member_mut(seat).filter(|member| member.is_here()) {
                member.presence = Presence::Lost;
            }
        }
        secrets.shares.resize(table.chairs.len(), None);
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
            poll_left: vote::PATIENCE,
            going_on: false,
            watchers: Watchers::default(),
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
            self.poll_left = self.poll_left.saturating_sub(passed);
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
            false => changed_for.into_iter().for_each(|seat| self.update(seat)),
        }
        mem::take(&mut self.effects)
    }

    /// Takes at most one step, so that every state of the table is shown.
    fn step(&mut self) {
        let jobs = [Host::start_stand_ins, Host::move_on, Host::run_turns];
        self.close_expired_poll();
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
        if self.table.poll.is_some() {
            return Some(self.now + self.poll_left);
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
        self.table.seats().for_each(|seat| self.update(seat));
        self.show_watchers();
    }

    fn update(&mut self, seat: Seat) {
        let own = self.notices.extract_if(.., |&mut (to, _)| to == seat);
        let notices = own.map(|(_, notice)| notice).collect();
        if self.table.is_here(seat) {
            let snapshot = Box::new(self.snapshot(Some(seat)));
            self.tell(seat, Body::Update { snapshot, notices });
        }
    }

    fn tell(&mut self, seat: Seat, body: Body) {
        let here = self.table.member(seat).filter(|member| member.is_here());
        self.effects
            .extend(here.map(|member| HostEffect::Send(member.key, body)));
    }

    fn snapshot(&self, seat: Option<Seat>) -> Snapshot {
        Snapshot {
            table: self.table.clone(),
            you: seat,
            game: self.live.as_ref().map(|live| live.hand.view(seat)),
            decision: seat.map(|seat| self.decision(seat)).unwrap_or_default(),
            clock: self.clock(),
            poll_left_ms: self
                .table
                .poll
                .as_ref()
                .map_or(0, |_| self.poll_left.as_millis() as u32),
            stalled: self.is_stalled(),
            watchers: self.watchers.list(),
        }
    }

    fn is_suspended(&self) -> bool {
        self.table.paused_by.is_some() || self.table.poll.is_some() || self.is_stalled()
    }

    fn paced(&self, time: Duration) -> Duration {
        time * u32::from(self.table.setup.pace) / 100
    }
}
