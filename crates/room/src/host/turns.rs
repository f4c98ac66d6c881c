//! Actions, the turn clock, and the seats that the computer plays.

use std::time::Duration;

use rules::{Game, Level, Seat, Seed};

use super::{Host, Mail};
use crate::{Clock, Decision, Refusal};

/// How long the computer takes over a turn, so that people can follow.
const COMPUTER_TURN: Duration = Duration::from_millis(900);
/// How much of that it may think, and the most at any pace.
const THINK: Duration = Duration::from_millis(700);
const MOST_THINK: Duration = Duration::from_secs(1);
const TIMEOUTS_TO_AUTO: u8 = 2;

/// Asks a bot what to do. It sees what the seat's player would.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Question {
    pub ticket: Ticket,
    pub view: games::View,
    pub level: Level,
    pub think: Duration,
    pub seed: Seed,
}

/// Goes back with the answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket {
    seat: Seat,
    turn: (u32, u32),
}

/// The hand waits for a seat.
pub(super) struct Turn {
    /// The deal and the decision's number.
    id: (u32, u32),
    began: Duration,
    bot: Bot,
}

enum Bot {
    NotAsked,
    Thinking,
    Chose(Option<games::Action>),
}

impl Host {
    pub(super) fn decision(&self, seat: Seat) -> Decision {
        Decision {
            term: self.table.history.reign.term,
            deal_no: self.table.deal_no,
            number: self
                .live
                .as_ref()
                .map_or(0, |live| live.decisions[seat.index()]),
        }
    }

    pub(super) fn act(
        &mut self,
        seat: Seat,
        decision: Decision,
        action: &games::Action,
    ) -> Result<(), Refusal> {
        if decision != self.decision(seat) {
            return Err(Refusal::Stale);
        }
        if self.is_still() {
            return Err(Refusal::Paused);
        }
        self.apply(seat, action)?;
        self.tabs[seat.index()].timeouts = 0;
        Ok(())
    }

    /// The one path for people, bots and timeouts.
    fn apply(&mut self, seat: Seat, action: &games::Action) -> Result<(), Refusal> {
        let live = self.live.as_mut().ok_or(Refusal::NotNow)?;
        self.notices
            .extend(live.apply(seat, action).map_err(Refusal::Game)?);
        self.secrets.actions.push((seat, *action));
        self.table.history.progress.actions += 1;
        self.stepped();
        self.start_turns(Duration::ZERO);
        self.conclude();
        Ok(())
    }

    /// Starts the clock of each seat with a new decision to make, after `delay`.
    pub(super) fn start_turns(&mut self, delay: Duration) {
        let Some(live) = &self.live else { return };
        for (seat, tab) in self.table.seats().zip(&mut self.tabs) {
            let id = (self.table.deal_no, live.decisions[seat.index()]);
            if !live.hand.waits_for(seat) {
                tab.turn = None;
            } else if tab.turn.as_ref().is_none_or(|turn| turn.id != id) {
                tab.turn = Some(Turn {
                    id,
                    began: self.play_time + delay,
                    bot: Bot::NotAsked,
                });
            }
        }
    }

    fn deadline(&self, turn: &Turn) -> Option<Duration> {
        Some(turn.began + Duration::from_secs(self.table.setup.clock?.get().into()))
    }

    /// One clock for everybody, so that it does not tell who is waited for.
    pub(super) fn clock(&self) -> Option<Clock> {
        let turns = self.tabs.iter().filter_map(|tab| tab.turn.as_ref());
        let deadline = turns.filter_map(|turn| self.deadline(turn)).max()?;
        Some(Clock {
            left_ms: deadline.saturating_sub(self.play_time).as_millis() as u32,
        })
    }

    /// When the host acts for `seat`, unless it still waits for the bot.
    pub(super) fn turn_due(&self, seat: Seat) -> Option<Duration> {
        let turn = self.tabs[seat.index()].turn.as_ref()?;
        match (self.table.computer(seat), &turn.bot) {
            (None, _) => self.deadline(turn),
            (Some(_), Bot::Chose(_)) => Some(turn.began + self.paced(COMPUTER_TURN)),
            (Some(_), _) => None,
        }
    }

    pub(crate) fn take_answer(&mut self, ticket: Ticket, action: Option<games::Action>) {
        let turn = self
            .tabs
            .get_mut(ticket.seat.index())
            .and_then(|tab| tab.turn.as_mut());
        if let Some(turn) =
            turn.filter(|turn| turn.id == ticket.turn && matches!(turn.bot, Bot::Thinking))
        {
            turn.bot = Bot::Chose(action);
        }
    }

    pub(super) fn run_turns(&mut self) {
        for seat in self.table.seats() {
            self.ask_bot(seat);
            if self.turn_due(seat).is_some_and(|due| due <= self.play_time) {
                return self.act_for(seat);
            }
        }
    }

    fn ask_bot(&mut self, seat: Seat) {
        let think = self.paced(THINK).min(MOST_THINK);
        if let Some(level) = self.table.computer(seat)
            && let Some(live) = &self.live
            && let Some(turn) = &mut self.tabs[seat.index()].turn
            && let Bot::NotAsked = turn.bot
        {
            turn.bot = Bot::Thinking;
            self.mail.push(Mail::Think(Question {
                ticket: Ticket {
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
        let tab = &mut self.tabs[seat.index()];
        let chosen = match (
            self.table.computer(seat),
            tab.turn.as_ref().map(|turn| &turn.bot),
        ) {
            (Some(_), Some(&Bot::Chose(action))) => action,
            _ => {
                // Turns missed while away do not count: the stand-in hands the seat back.
                if let Some(member) = self.table.member_mut(seat).filter(|it| it.is_here()) {
                    tab.timeouts = tab.timeouts.saturating_add(1);
                    member.auto |= tab.timeouts >= TIMEOUTS_TO_AUTO;
                }
                None
            }
        };
        // A bot with no answer, or a wrong one, must not hold up the table.
        if chosen.is_none_or(|action| self.apply(seat, &action).is_err())
            && let Some(action) = self
                .live
                .as_ref()
                .and_then(|live| live.hand.timeout_action(seat))
        {
            self.apply(seat, &action)
                .expect("a game accepts its own timeout action");
        }
    }

    pub(super) fn set_auto(&mut self, seat: Seat, on: bool) {
        self.tabs[seat.index()].timeouts = 0;
        if let Some(member) = self
            .table
            .member_mut(seat)
            .filter(|member| member.auto != on)
        {
            member.auto = on;
            self.changed();
        }
    }
}
