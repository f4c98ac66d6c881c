//! From the lobby through the hands of a match to its standings, and round again.

use std::time::Duration;

use rules::{Game, Outcome, Seat};

use super::Host;
use super::live::LiveHand;
use crate::message::next_hand;
use crate::shuffle::next_opener;
use crate::table::{DealState, Sitter};
use crate::{Refusal, Stage, TableView};

/// How long a thrown-in deal stays on the table.
const THROWN_IN: Duration = Duration::from_millis(1500);
/// How long a result stays up for somebody whose seat is ready only through 托管.
const RESULT: Duration = Duration::from_secs(4);

impl Host {
    /// Returns whether the seat was not ready before.
    pub(super) fn ready(&mut self, seat: Seat, hand: (u32, u32)) -> Result<bool, Refusal> {
        let table = &mut self.table;
        if hand != next_hand(table.stage, table.match_no, table.hand_no) {
            return Err(Refusal::Stale);
        }
        if table.stage == Stage::Playing {
            return Err(Refusal::NotNow);
        }
        let news = !std::mem::replace(&mut table.chairs[seat.index()].ready, true);
        self.changed |= news;
        Ok(news)
    }

    pub(super) fn move_on(&mut self) {
        let said = |seat: Seat| !self.table.is_here(seat) || self.table.chairs[seat.index()].ready;
        let all_said = self.table.seats().all(said);
        if all_said && !self.table.in_match() {
            self.seat_claimants();
        }
        let table = &self.table;
        let all_ready = table.seats().all(|seat| table.is_ready(seat));
        let waited = self.play_time >= self.wait_until;
        match table.stage {
            Stage::Lobby | Stage::MatchOver { .. } if all_ready => self.start_match(),
            // Some want another match and the rest are gone: wait for them, or for others.
            Stage::MatchOver { .. } if all_said => self.open_lobby(),
            Stage::HandOver if all_ready && (waited || all_said) => self.start_hand(),
            Stage::Playing if self.live.is_none() => self.gather_shares(),
            Stage::Playing if table.dealing.played_out && waited => self.shuffle(),
            _ => {}
        }
    }

    pub(super) fn open_lobby(&mut self) {
        if self.table.stage != Stage::Lobby {
            self.clear_match();
            self.table.stage = Stage::Lobby;
            self.stepped();
        }
        self.changed();
    }

    /// Whoever was ready for another match agreed to the old rules, and must say so again.
    pub(super) fn change_rules(&mut self, rules: games::Rules, seats: u8) -> Result<(), Refusal> {
        if self.table.in_match() {
            return Err(Refusal::NotNow);
        }
        if !rules.seats().contains(&seats) {
            return Err(Refusal::BadSeats);
        }
        if seats != self.table.setup.seats {
            self.resize(seats)?;
        }
        self.clear_hand();
        self.table.dealing = DealState::default();
        self.table.setup.rules = rules;
        if self.table.stage != Stage::Lobby {
            self.unready();
        }
        self.stepped();
        Ok(())
    }

    fn clear_match(&mut self) {
        self.clear_hand();
        let table = &mut self.table;
        (table.hand_no, table.scored) = (0, 0);
        table.scores.clear();
        table.dealing = DealState::default();
        for chair in &mut table.chairs {
            (chair.ready, chair.total) = (true, 0);
        }
    }

    fn start_match(&mut self) {
        self.clear_match();
        self.table.match_no += 1;
        self.table.match_rules = self.table.setup.rules;
        self.start_hand();
    }

    /// Starts a match in the middle of a hand that no shuffle made.
    pub(crate) fn play_on_from(&mut self, hand: games::Hand) {
        self.table.stage = Stage::Playing;
        (self.table.match_no, self.table.hand_no) = (1, 1);
        self.unready();
        self.begin_deal(LiveHand::new(hand, &self.table), Duration::ZERO);
    }

    fn start_hand(&mut self) {
        self.table.stage = Stage::Playing;
        self.table.hand_no += 1;
        self.table.dealing.redeals = 0;
        self.unready();
        self.shuffle();
    }

    fn unready(&mut self) {
        for chair in &mut self.table.chairs {
            chair.ready = false;
        }
    }

    /// Scores the hand, or throws it in, if the last action ended it.
    pub(super) fn conclude(&mut self) {
        let Some(LiveHand { hand, .. }) = &self.live else {
            return;
        };
        let Some(outcome) = hand.outcome() else {
            return;
        };
        let (dealing, seats) = (&mut self.table.dealing, self.table.setup.seats);
        dealing.next_opener = (dealing.opener).map(|opener| next_opener(hand, opener, seats));
        dealing.played_out = true;
        self.reveal_round();
        match outcome {
            Outcome::Redeal => {
                self.table.dealing.redeals = self.table.dealing.redeals.saturating_add(1);
                self.wait_until = self.play_time + self.paced(THROWN_IN);
            }
            Outcome::Scores(scores) => self.score(scores),
        }
    }

    fn score(&mut self, scores: Vec<i64>) {
        let table = &mut self.table;
        for (chair, score) in table.chairs.iter_mut().zip(&scores) {
            chair.total += score;
        }
        if table.scores.len() == TableView::MOST_SCORES {
            table.scores.remove(0);
        }
        table.scores.push(scores);
        table.scored += 1;
        table.history.progress.hands += 1;
        table.stage = Stage::HandOver;
        if table
            .setup
            .hands
            .is_some_and(|hands| table.hand_no >= hands.get().into())
        {
            self.end_match(false);
        }
        self.wait_until = self.play_time + self.paced(RESULT);
    }

    pub(super) fn end_match(&mut self, dissolved: bool) {
        if self.table.stage == Stage::Playing {
            self.reveal_round();
            self.clear_hand();
        }
        self.table.stage = Stage::MatchOver { dissolved };
        (self.table.paused_by, self.table.poll) = (None, None);
        self.going_on = false;
        self.unready();
        for (chair, state) in self.table.chairs.iter_mut().zip(&mut self.seat_states) {
            state.timeouts = 0;
            if let Sitter::Member(member) = &mut chair.sitter {
                (member.auto, member.stand_in) = (false, false);
            }
        }
        self.stepped();
    }
}
