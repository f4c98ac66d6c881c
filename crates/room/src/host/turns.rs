//! The turn clock, and when the host acts for a seat.

use std::time::Duration;

use games::Action;
use rules::{Game, Level, Seat, Seed};

use super::actions::Mover;
use super::{Host, HostEffect};
use crate::{Clock, Decision};

/// How long the computer takes over a turn, so that people can follow.
const COMPUTER_TURN: Duration = Duration::from_millis(900);
/// How much of that it may think, and the most at any pace.
const THINK: Duration = Duration::from_millis(700);
const MOST_THINK: Duration = Duration::from_secs(1);
/// How long answers are gathered in secret, however few have a choice.
const GATHERING: Duration = Duration::from_millis(700);
/// How long after the clock the host waits to hear that a player's own has run out too. It is longer
/// than a link may be silent, so the clock never acts for somebody who is cut off.
const GRACE: Duration = Duration::from_secs(5);
/// A player's clock is set to the millisecond, and runs on for a moment while the host's stands.
const CLOCK_ERROR: Duration = Duration::from_millis(250);

/// Asks a bot for an action. The bot sees only what the seat's player would.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BotRequest {
    pub id: BotRequestId,
    pub view: games::View,
    pub level: Level,
    pub think: Duration,
    pub seed: Seed,
}

/// Comes back with the bot's answer, so that one for an earlier turn is ignored.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BotRequestId {
    seat: Seat,
    turn: (u32, u32),
}

/// A decision that the hand is waiting for.
pub(super) struct PendingTurn {
    /// The deal and the decision's number.
    id: (u32, u32),
    began: Duration,
    /// When the computer may act, or a secret answer is taken.
    earliest: Duration,
    /// Kept, since it is asked for at every input.
    forced: Option<Action>,
    answer: PendingAnswer,
    /// The player's own clock has run out.
    is_up: bool,
    has_had_time_back: bool,
}

enum PendingAnswer {
    Open,
    Thinking,
    FromBot(Option<Action>),
    /// A person's, which waits for the end of the gathering.
    Held(Action),
}

impl Host {
    /// Starts the clock of each seat with a new decision to make, after `delay`.
    pub(super) fn start_turns(&mut self, delay: Duration) {
        let Some(live) = &self.live else { return };
        let began = self.play_time + delay;
        let earliest = began + self.pause_before_acting();
        for (seat, state) in self.table.seats().zip(&mut self.seat_states) {
            let id = (self.table.deal_no, live.decision(seat));
            if !live.hand.waits_for(seat) {
                state.turn = None;
            } else if state.turn.as_ref().is_none_or(|turn| turn.id != id) {
                state.turn = Some(PendingTurn {
                    id,
                    began,
                    earliest,
                    forced: live.hand.forced_action(seat),
                    answer: PendingAnswer::Open,
                    is_up: false,
                    has_had_time_back: false,
                });
            }
        }
        self.plan_empty_pause(began, earliest);
    }

    /// After an aside the seat decides afresh, on the same clock.
    pub(super) fn keep_turn(&mut self, seat: Seat) {
        let earliest = self.play_time + self.pause_before_acting();
        if let (Some(live), Some(turn)) = (&self.live, &mut self.seat_states[seat.index()].turn) {
            (turn.id.1, turn.forced) = (live.decision(seat), live.hand.forced_action(seat));
            (turn.earliest, turn.answer) = (earliest.max(turn.earliest), PendingAnswer::Open);
        }
    }

    pub(super) fn is_gathering(&self) -> bool {
        (self.live.as_ref()).is_some_and(|live| live.hand.gathers_answers())
    }

    fn pause_before_acting(&self) -> Duration {
        self.paced(match self.is_gathering() {
            true => GATHERING,
            false => COMPUTER_TURN,
        })
    }

    pub(super) fn hold_answer(&mut self, seat: Seat, action: Action) {
        let state = &mut self.seat_states[seat.index()];
        if let Some(turn) = &mut state.turn {
            (state.thinking).remember(self.play_time.saturating_sub(turn.began));
            turn.answer = PendingAnswer::Held(action);
        }
    }

    pub(super) fn has_answered(&self, seat: Seat) -> bool {
        let turn = self.seat_states[seat.index()].turn.as_ref();
        turn.is_some_and(|turn| matches!(turn.answer, PendingAnswer::Held(_)))
    }

    pub(super) fn forced_action(&self, seat: Seat) -> Option<Action> {
        self.seat_states[seat.index()].turn.as_ref()?.forced
    }

    fn deadline(&self, turn: &PendingTurn) -> Option<Duration> {
        Some(turn.began + Duration::from_secs(self.table.clock()?.get().into()))
    }

    pub(super) fn deadline_of(&self, seat: Seat) -> Option<Duration> {
        self.deadline(self.seat_states[seat.index()].turn.as_ref()?)
    }

    /// Any move that the player made in time has come before this.
    pub(crate) fn take_time_up(&mut self, seat: Seat, decision: Decision) {
        let is_due = (self.deadline_of(seat)).is_some_and(|it| it <= self.play_time + CLOCK_ERROR);
        if is_due
            && decision == self.decision(Some(seat))
            && let Some(turn) = &mut self.seat_states[seat.index()].turn
        {
            turn.is_up = true;
        }
    }

    /// Once a turn. Secret answers share a clock, so all of them get it.
    pub(super) fn give_back_time(&mut self, seat: Seat, time: Duration) {
        let is_shared = self.is_gathering();
        for (other, state) in self.table.seats().zip(&mut self.seat_states) {
            if let Some(turn) = state.turn.as_mut().filter(|_| is_shared || other == seat)
                && !std::mem::replace(&mut turn.has_had_time_back, true)
            {
                (turn.began, turn.is_up) = (turn.began + time, false);
            }
        }
    }

    /// One clock for everybody, so that it does not tell who is waited for.
    pub(super) fn clock(&self) -> Option<Clock> {
        let turns = self
            .seat_states
            .iter()
            .filter_map(|state| state.turn.as_ref());
        let deadline = turns.filter_map(|turn| self.deadline(turn)).max()?;
        Some(Clock {
            left_ms: deadline.saturating_sub(self.play_time).as_millis() as u32,
        })
    }

    /// When the host acts for `seat`, unless it still waits for the bot.
    pub(super) fn turn_due(&self, seat: Seat) -> Option<Duration> {
        let turn = self.seat_states[seat.index()].turn.as_ref()?;
        match (self.table.computer(seat), &turn.answer) {
            (Some(_), PendingAnswer::FromBot(_)) | (_, PendingAnswer::Held(_)) => {
                Some(turn.earliest)
            }
            // An absent seat is waited for until it has a stand-in. If its forced actions were taken
            // at once, any wait would show that it had a choice.
            (None, _) if !self.table.is_here(seat) => None,
            _ if self.forced_action(seat).is_some() => self.forced_due(turn.earliest),
            (None, _) if turn.is_up || self.table.is_phone_at(seat) => self.deadline(turn),
            (None, _) => Some(self.deadline(turn)? + GRACE),
            (Some(_), _) => None,
        }
    }

    pub(crate) fn take_answer(&mut self, id: BotRequestId, action: Option<Action>) {
        let state = self.seat_states.get_mut(id.seat.index());
        if let Some(turn) = state.and_then(|state| state.turn.as_mut())
            && turn.id == id.turn
            && let PendingAnswer::Thinking = turn.answer
        {
            turn.answer = PendingAnswer::FromBot(action);
        }
    }

    /// Secret answers that are due together are taken together, so that they show no order.
    pub(super) fn run_turns(&mut self) {
        for seat in self.table.seats() {
            self.ask_bot(seat);
            if self.turn_due(seat).is_some_and(|due| due <= self.play_time) {
                self.act_for(seat);
            }
            if self.changed || self.unshown.is_some() {
                return;
            }
        }
    }

    fn ask_bot(&mut self, seat: Seat) {
        // An answer that came after the gathering would show that there was a choice.
        let think = match self.is_gathering() {
            true => GATHERING / 2,
            false => THINK,
        };
        let think = self.paced(think).min(MOST_THINK);
        if let Some(level) = self.table.computer(seat)
            && let Some(live) = &self.live
            && let Some(turn) = &mut self.seat_states[seat.index()].turn
            && let PendingAnswer::Open = turn.answer
            && turn.forced.is_none()
        {
            turn.answer = PendingAnswer::Thinking;
            self.effects.push(HostEffect::AskBot(BotRequest {
                id: BotRequestId {
                    seat,
                    turn: turn.id,
                },
                view: live.hand.view(Some(seat)),
                level,
                think,
                seed: self.dice.seed(),
            }));
        }
    }

    fn act_for(&mut self, seat: Seat) {
        let turn = self.seat_states[seat.index()].turn.as_ref();
        let chosen = match (self.table.computer(seat), turn.map(|turn| &turn.answer)) {
            (_, Some(&PendingAnswer::Held(action))) => Some(action),
            (Some(_), Some(&PendingAnswer::FromBot(action))) => action,
            _ => self.forced_action(seat).or_else(|| {
                self.count_timeout(seat);
                None
            }),
        };
        let mover = if self.forced_action(seat).is_some() {
            Mover::Player
        } else {
            Mover::Host
        };
        // A bot with no answer, or a wrong one, must not hold up the table.
        if chosen.is_none_or(|action| self.apply(seat, &action, mover).is_err())
            && let Some(live) = &self.live
            && let Some(action) = live.hand.timeout_action(seat)
        {
            self.apply(seat, &action, mover)
                .expect("a game accepts its own timeout action");
        }
    }
}
