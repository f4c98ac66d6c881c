//! The authority over one table. It knows people and seats, and nothing of connections.
//!
//! Each file holds one job. A job changes the table and calls [`Host::changed`];
//! [`Host::settle`] then tells every member, and takes whatever step has fallen due.

mod actions;
mod arrivals;
mod dealing;
mod entry;
mod flow;
mod holding;
mod live;
mod pauses;
mod phones;
mod publishing;
mod requests;
mod resizing;
mod seating;
mod secrets;
mod stand_ins;
mod standstill;
mod time;
mod turns;
mod undo;
mod vote;
mod watchers;

use std::collections::BTreeMap;
use std::mem;
use std::time::Duration;

use rules::{Dice, Seat};

use crate::locks::{Openers, Shares};
use crate::message::Body;
use crate::participant::{Device, Presence};
use crate::table::Table;
use crate::{Decision, Key, LeaveReason, PlayerId, Ticket};
pub(crate) use arrivals::{Arrival, Via};
use holding::Unshown;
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
    /// That member, watcher or stranger has to go.
    Remove(Key, LeaveReason),
    /// That stranger may now come in.
    LetIn(Key),
}

pub(crate) struct Host {
    table: Table,
    secrets: Secrets,
    /// What the locks were last renewed from.
    locked_with: Option<(Openers, Shares)>,
    /// The hand as it is shown.
    live: Option<LiveHand>,
    unshown: Option<Unshown>,
    /// The last step that each member's computer has said it holds.
    held: BTreeMap<PlayerId, u64>,
    last_action_step: u64,
    dice: Dice,
    now: Duration,
    /// Whether the node waits for its disk, so that nobody has seen the latest changes.
    is_saving: bool,
    /// Time in which people could play. Every timer of the match runs on it.
    play_time: Duration,
    /// When the pause after a deal or a hand ends, or the wait for shares.
    wait_until: Duration,
    /// When a hand that nobody can open is dealt again.
    redeal_at: Option<Duration>,
    vote_left: Duration,
    /// The host chose to play on with fewer than half.
    going_on: bool,
    /// By seat.
    seat_states: Vec<SeatState>,
    pauses: pauses::EmptyPauses,
    limits: BTreeMap<PlayerId, Limits>,
    watchers: Watchers,
    knocking: Vec<Arrival>,
    /// What gives a phone that member's seat.
    claim: Option<(PlayerId, Ticket)>,
    notices: Vec<(Seat, games::Notice)>,
    changed: bool,
    /// The sealed hand has changed, and perhaps nothing else.
    is_resealed: bool,
    /// Seats whose own view has changed, and nobody else's.
    changed_for: Vec<Seat>,
    effects: Vec<HostEffect>,
}

/// What the host tracks about one seat, and no other member needs.
#[derive(Default)]
struct SeatState {
    turn: Option<PendingTurn>,
    /// An action that came while another was not yet shown.
    queued: Option<(Decision, games::Action)>,
    thinking: pauses::Thinking,
    timeouts: u8,
    away_since: Duration,
}

impl Host {
    /// Hosts `table`, which is new, saved or taken over, for the member that it names as host.
    /// Everybody else is away until they are admitted, but for seated phones, which are asleep.
    pub(crate) fn new(mut table: Table, secrets: Secrets, dice: Dice, now: Duration) -> Host {
        for it in &mut table.participants {
            let sleeps =
                matches!(it.device, Device::Phone(_)) && table.seats.contains(&Some(it.id));
            if let Some(member) = it.member_mut().filter(|member| member.is_here()) {
                member.presence = if sleeps {
                    Presence::Asleep
                } else {
                    Presence::Lost
                };
            }
        }
        // A round goes on only under the host who committed to it.
        let secrets = table
            .dealing
            .hand
            .as_ref()
            .map(|_| secrets)
            .unwrap_or_default();
        let mut host = Host {
            live: None,
            unshown: None,
            locked_with: None,
            held: BTreeMap::new(),
            last_action_step: table.branch.progress.steps,
            is_saving: false,
            redeal_at: None,
            is_resealed: false,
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
            claim: None,
            notices: Vec::new(),
            changed: true,
            changed_for: Vec::new(),
            effects: Vec::new(),
        };
        host.open_hand();
        if host.table.is_dissolving() {
            host.hold_back_dissolving();
        }
        host
    }

    pub(crate) fn table(&self) -> &Table {
        &self.table
    }

    pub(crate) fn secrets(&self) -> &Secrets {
        &self.secrets
    }

    /// The next effects, in the order to perform them. Empty once nothing more is due.
    pub(crate) fn settle(&mut self) -> Vec<HostEffect> {
        self.show_if_held();
        if !self.changed && self.effects.is_empty() {
            self.step();
        }
        self.renew_locks();
        let changed_for = mem::take(&mut self.changed_for);
        let is_resealed = mem::take(&mut self.is_resealed);
        if mem::take(&mut self.changed) {
            self.publish();
        } else {
            if is_resealed {
                self.send_sealed_hand();
            }
            // Otherwise they get their views with the action, which tells no order of answers.
            if self.unshown.is_none() {
                changed_for.into_iter().for_each(|it| self.update_seat(it));
            }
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
        self.act_on_queued();
        self.settle_vote();
        for job in jobs {
            if !self.changed && !self.is_suspended() && self.unshown.is_none() {
                job(self);
            }
        }
    }

    fn changed(&mut self) {
        self.changed = true;
    }

    /// A change that counts as progress when two copies of the match are compared.
    fn stepped(&mut self) {
        self.table.branch.progress.steps += 1;
        self.changed();
    }
}
