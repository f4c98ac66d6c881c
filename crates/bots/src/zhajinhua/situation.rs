//! One decision.

use rules::Dice;
use zhajinhua_rules::{Action, COMPARING_ROUND, Record, TOP_STAKE, View};

use super::odds::{Range, share_beaten};
use super::style::Style;
use crate::chance;

/// Above this stake, playing blind is no longer cheap.
const BLIND_STAKE: u8 = 3;
const LAST_BLIND_ROUND: u8 = 4;
const NEARLY_EVEN: f32 = 0.9;
const CLEARLY_AHEAD: f32 = 1.1;
const MOST_RIVALS_TO_BLUFF: usize = 2;

pub(super) struct Situation<'a> {
    view: &'a View,
    record: &'a Record,
    style: Style,
    own: Range,
    rivals: Vec<Range>,
    dice: Dice,
}

impl Situation<'_> {
    /// `None` unless it is the viewer's turn.
    pub(super) fn new(view: &View, style: Style, dice: Dice) -> Option<Situation<'_>> {
        let (seat, record) = (view.seat().filter(|_| view.is_waited_for())?, view.record());
        let mut rivals = Range::read(record, &style);
        let own = rivals.remove(seat.index());
        rivals.retain(|rival| record.is_live(rival.seat));
        Some(Situation {
            view,
            record,
            style,
            own,
            rivals,
            dice,
        })
    }

    pub(super) fn decide(mut self) -> Action {
        match self.view.hand() {
            Some(hand) => self.seen(share_beaten(hand)),
            None => self.blind(),
        }
    }

    fn sometimes(&mut self, how_often: f32) -> bool {
        chance(&mut self.dice) < how_often
    }

    /// Stays blind at times, while it is cheap and the chance of winning is worth the call.
    fn blind(&mut self) -> Action {
        let against: f32 = self.rivals.iter().map(Range::best_of).sum();
        let wins = self.own.best_of() / (self.own.best_of() + against);
        let is_cheap =
            self.record.stake() <= BLIND_STAKE && self.record.round() <= LAST_BLIND_ROUND;
        let pays = self.edge(wins, 1.0, self.record.pot() as f32) >= 1.0
            && self.edge(wins, 1.0, self.rivals_calls()) >= NEARLY_EVEN;
        if !(is_cheap && pays && self.sometimes(self.style.blind)) {
            return Action::Look;
        }
        if self.record.stake() < BLIND_STAKE && self.sometimes(0.4 / (1 + self.rivals.len()) as f32)
        {
            return Action::Raise(self.record.stake() + 1);
        }
        match self.comparison() {
            Some(comparison) if self.rivals.len() == 1 && self.sometimes(0.15) => comparison,
            _ => Action::Call,
        }
    }

    /// With a hand that beats `share` of all hands.
    fn seen(&mut self, share: f32) -> Action {
        let wins = self.chance_to_win(share);
        // Those who pay again will be stronger than they look now, unless they never look.
        let wariness = self.style.wariness * f32::from(!self.faces_stubborn());
        let if_called = wins.powf(1.0 + wariness);
        let is_ahead = self.edge(if_called, 1.0, self.rivals_calls()) >= 1.0;
        let rounds_left = f32::from(self.style.patience.saturating_sub(self.record.round()));
        let is_late = rounds_left == 0.0;
        if is_ahead && !is_late {
            // A higher stake also makes the closing comparison dearer.
            let edge = self.edge(
                if_called,
                rounds_left + 2.0,
                rounds_left * self.rivals_calls(),
            );
            // A player who will not look cannot be scared off, so there is nothing to hide.
            if self.faces_stubborn() && edge >= CLEARLY_AHEAD && self.record.stake() < TOP_STAKE {
                return Action::Raise(TOP_STAKE);
            }
            let raises = edge >= self.style.raising_edge && self.sometimes(0.7);
            return if raises {
                self.raise(edge)
            } else {
                Action::Call
            };
        }
        let to_win = self.record.pot() as f32 + self.rivals_calls() / 2.0;
        let calls = self.style.caution + (self.rivals.len() - 1) as f32 / 2.0;
        if self.edge(wins, calls, to_win) >= 1.0 || is_ahead {
            let waits = !is_late && self.sometimes(if self.rivals.len() > 1 { 0.5 } else { 0.2 });
            return self.comparison().filter(|_| !waits).unwrap_or(Action::Call);
        }
        let may_scare = self.rivals.len() <= MOST_RIVALS_TO_BLUFF
            && self.record.stake() <= BLIND_STAKE
            && !is_late;
        match may_scare && self.sometimes(self.style.bluff / self.rivals.len() as f32) {
            true => self.raise(1.0),
            false => Action::Fold,
        }
    }

    /// Whether every rival has stayed blind for longer than is cheap.
    fn faces_stubborn(&self) -> bool {
        let is_blind = |rival: &Range| !self.record.has_looked(rival.seat);
        let is_dear = self.record.stake() > BLIND_STAKE || self.record.round() > LAST_BLIND_ROUND;
        is_dear && self.rivals.iter().all(is_blind)
    }

    fn chance_to_win(&self, share: f32) -> f32 {
        let beats = |rival: &Range| rival.loses_to(share, &self.style);
        self.rivals.iter().map(beats).product()
    }

    /// What it stands to win for each point that it stands to lose, by paying `calls` calls for
    /// the chance `wins` of `prize`.
    fn edge(&self, wins: f32, calls: f32, prize: f32) -> f32 {
        wins * prize / ((1.0 - wins) * calls * self.view.cost(Action::Call) as f32)
    }

    /// What the others put in if they all call once.
    fn rivals_calls(&self) -> f32 {
        let call = |rival: &Range| self.record.cost(rival.seat, Action::Call);
        self.rivals.iter().map(call).sum::<u32>() as f32
    }

    /// By more with a better edge, but by chance too, so that the size tells little.
    fn raise(&mut self, edge: f32) -> Action {
        let most = 2 + edge.min(6.0) as usize;
        let stake = self.record.stake() + 1 + self.dice.below(most) as u8;
        match self.record.stake() {
            TOP_STAKE => Action::Call,
            _ => Action::Raise(stake.min(TOP_STAKE)),
        }
    }

    /// With the rival who looks weakest.
    fn comparison(&self) -> Option<Action> {
        let weakest = (self.rivals.iter()).min_by(|a, b| a.best_of().total_cmp(&b.best_of()))?;
        (self.record.round() >= COMPARING_ROUND).then_some(Action::Compare(weakest.seat))
    }
}
