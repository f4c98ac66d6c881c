//! From the lobby through the hands of a match to its standings, and round again.

use std::num::NonZeroU16;
use std::time::Duration;

use rules::{Game, Outcome, Seat};

use super::Host;
use super::live::LiveHand;
use crate::message::next_hand;
use crate::participant::{Auto, Presence};
use crate::scores::Sheet;
use crate::table::DealState;
use crate::{PlayerId, Refusal, SeatScore, Stage};

/// How long a thrown-in deal stays on the table.
const THROWN_IN: Duration = Duration::from_millis(1500);
/// How long a result stays up for somebody whose seat is ready only through 托管.
const RESULT: Duration = Duration::from_secs(4);

impl Host {
    /// Returns whether the member was not ready before.
    pub(super) fn ready(&mut self, id: PlayerId, hand: (u32, u32)) -> Result<bool, Refusal> {
        let table = &mut self.table;
        if hand != next_hand(table.stage, table.match_no, table.hand_no) {
            return Err(Refusal::Stale);
        }
        if table.stage == Stage::Playing {
            return Err(Refusal::NotNow);
        }
        let member = table.member_mut(id).ok_or(Refusal::NotNow)?;
        let news = !std::mem::replace(&mut member.ready, true);
        self.changed |= news;
        Ok(news)
    }

    pub(super) fn move_on(&mut self) {
        let table = &self.table;
        let present = || {
            (table.seats())
                .filter_map(|it| table.member_at(it))
                .filter(|it| it.is_here())
        };
        let all_said = present().all(|it| it.ready);
        // The standings stay up until somebody asks for more, even if everybody is standing up.
        let wants_more = present().all(|it| it.ready || it.standing_up || it.is_asleep())
            && table.members().any(|(_, it)| it.is_here() && it.ready);
        let all_ready = table.seats().all(|seat| table.is_ready(seat));
        // Nobody waits for a sleeping phone, but sleepers alone start nothing.
        let all_sleep = present().count() > 0 && present().all(|it| it.is_asleep() && !it.ready);
        let waited = self.play_time >= self.wait_until;
        match table.stage {
            Stage::Playing if self.live.is_none() => self.work_towards_a_deal(),
            Stage::Playing if table.dealing.played_out && waited => self.deal_again(),
            Stage::Playing => {}
            Stage::Lobby if self.will_change_seats() => self.change_seats(self.next_seats()),
            _ if all_sleep || !self.will_seat_a_person() => {}
            Stage::HandOver if self.is_next_deal_ready() && (waited || all_said) => {
                self.start_hand()
            }
            Stage::HandOver => {}
            Stage::Lobby if all_ready => self.start_match(),
            Stage::MatchOver { .. } if wants_more && self.is_next_match_full() => {
                self.start_match()
            }
            // Some want another match and the rest are gone: wait for them, or for others.
            Stage::MatchOver { .. } if wants_more => self.open_lobby(),
            Stage::Lobby | Stage::MatchOver { .. } => {}
        }
    }

    fn seats_given_away(&self) -> Vec<Seat> {
        self.next_seats()
            .into_iter()
            .map(|(_, seat)| seat)
            .collect()
    }

    /// Nobody waits for an absent player whose seat goes to somebody else.
    fn is_next_deal_ready(&self) -> bool {
        let (table, given) = (&self.table, self.seats_given_away());
        (table.seats()).all(|it| table.is_ready(it) || (!table.is_here(it) && given.contains(&it)))
    }

    fn is_next_match_full(&self) -> bool {
        let (table, given) = (&self.table, self.seats_given_away());
        let stays = |seat| (table.member_at(seat)).is_none_or(|it| it.is_here() && !it.standing_up);
        table.seats().all(|it| stays(it) || given.contains(&it))
    }

    pub(super) fn open_lobby(&mut self) {
        if self.table.stage != Stage::Lobby {
            // After a change of game everybody has been asked, and their answers stand.
            let is_same_game = self.table.setup.rules == self.table.match_rules;
            self.clear_match();
            self.table
                .members_mut()
                .for_each(|it| it.ready |= is_same_game);
            self.table.stage = Stage::Lobby;
            self.stepped();
        }
        self.changed();
    }

    /// A member who is away and has no seat is not kept for the next match.
    fn clear_match(&mut self) {
        self.clear_hand();
        let table = &mut self.table;
        (table.hand_no, table.sheet) = (0, Sheet::default());
        table.dealing = DealState::default();
        let seats = table.seats.clone();
        for participant in table
            .participants
            .iter_mut()
            .filter(|it| !seats.contains(&Some(it.id)))
        {
            if let Some(member) = participant.member_mut().filter(|it| !it.is_here()) {
                member.presence = Presence::Left;
                table.queue.retain(|request| request.key != member.key);
            }
        }
    }

    fn start_match(&mut self) {
        self.clear_match();
        self.table.match_no += 1;
        self.table.match_tag = self.table.branch.hosting.tag;
        self.table.branch.progress.matches = self.table.match_no;
        self.table.match_rules = self.table.setup.rules;
        self.start_hand();
    }

    /// Starts a match in the middle of a hand that no shuffle made.
    pub(crate) fn play_on_from(&mut self, hand: games::Hand) {
        self.table.stage = Stage::Playing;
        (self.table.match_no, self.table.hand_no) = (1, 1);
        self.seat_for_the_deal();
        self.unready();
        self.begin_deal(hand, Duration::ZERO);
    }

    fn start_hand(&mut self) {
        self.seat_for_the_deal();
        self.table.stage = Stage::Playing;
        self.table.hand_no += 1;
        self.table.dealing.redeals = 0;
        self.unready();
        self.shuffle();
    }

    /// After a deal that was thrown in. The seats change as between hands, if a person is left in them.
    fn deal_again(&mut self) {
        if self.will_seat_a_person() {
            self.seat_for_the_deal();
        }
        self.shuffle();
    }

    fn seat_for_the_deal(&mut self) {
        self.change_seats(self.next_seats());
        self.seat_bots_in_free_seats();
        for &id in self.table.seats.iter().flatten() {
            self.table.sheet.enter(id);
        }
    }

    pub(super) fn unready(&mut self) {
        self.table.members_mut().for_each(|it| it.ready = false);
    }

    /// Scores the hand, or throws it in, if the last action ended it.
    pub(super) fn conclude(&mut self) {
        let Some(LiveHand { hand, .. }) = &self.live else {
            return;
        };
        let Some(outcome) = hand.outcome() else {
            return;
        };
        let (view, dealing) = (hand.view(None), &mut self.table.dealing);
        let results = view.results().unwrap_or_default();
        (dealing.next_opener, dealing.played_out) = (Some(view.next_opener()), true);
        self.stepped();
        match outcome {
            Outcome::Redeal => {
                self.table.dealing.redeals = self.table.dealing.redeals.saturating_add(1);
                self.wait_until = self.play_time + self.paced(THROWN_IN);
            }
            Outcome::Scores(_) => {
                for (seat, feat) in view.feats() {
                    if let Some(player) = self.table.id_at(seat) {
                        self.table.sheet.count_feat(player, feat);
                    }
                }
                self.score(results);
            }
        }
    }

    fn score(&mut self, results: Vec<games::SeatResult>) {
        let table = &mut self.table;
        let seat_score = |(&player, result): (_, games::SeatResult)| SeatScore {
            player,
            score: result.score,
            won: result.won,
            role: Some(result.role),
        };
        let hand = table.seats.iter().flatten().zip(results).map(seat_score);
        table.sheet.add(hand.collect());
        for seat in table.seats() {
            if let Some(member) = table.member_at_mut(seat) {
                member.hands_in_a_row += 1;
            }
        }
        table.branch.progress.hands += 1;
        table.stage = Stage::HandOver;
        table.add_weight(1);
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
            self.clear_hand();
        }
        if dissolved {
            let planned = self.table.setup.hands.unwrap_or(NonZeroU16::MAX).get();
            self.table
                .add_weight(u32::from(planned).saturating_sub(self.table.sheet.scored));
        }
        self.table.stage = Stage::MatchOver { dissolved };
        (self.table.pause, self.table.vote) = (None, None);
        self.unready();
        self.seat_states.iter_mut().for_each(|it| it.timeouts = 0);
        for member in self.table.members_mut() {
            (member.auto, member.stand_in, member.awaited) = (Auto::Off, false, false);
        }
        self.stepped();
    }
}
