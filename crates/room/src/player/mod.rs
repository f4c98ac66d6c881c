//! One member's side of the table. The host's own player is no different.

mod audit;
mod share;

use std::collections::BTreeMap;

use rules::Dice;

use crate::message::Body;
use crate::snapshot::Snapshot;
use crate::{Dropped, Report, ShuffleVerdict, Stage, Standstill};
pub(crate) use audit::{Audit, Next};
pub(crate) use share::Share;

pub(crate) struct Player {
    /// The latest from the host.
    pub(crate) snapshot: Snapshot,
    pub(crate) audit: Audit,
    pub(crate) share: Option<Share>,
    flags: games::TurnFlags,
    /// The hands of this match that this process has reported.
    reported: u32,
    /// Whether it has reported the end of this match.
    has_reported_end: bool,
}

/// What a player does about an update.
pub(crate) struct Reaction {
    pub(crate) reports: Vec<Report>,
    /// A commitment or a share. It may be sent only once the share is on disk.
    pub(crate) reply: Option<Body>,
}

impl Player {
    pub(crate) fn new(snapshot: Snapshot, audit: Audit, share: Option<Share>) -> Player {
        let table = &snapshot.table;
        // A process that has just started reports the result that is still on the table.
        let showing = table.stage != Stage::Playing && table.sheet.scored == table.hand_no;
        Player {
            reported: table.sheet.scored.saturating_sub(showing.into()),
            has_reported_end: false,
            flags: games::TurnFlags::default(),
            snapshot,
            audit,
            share,
        }
    }

    pub(crate) fn update(
        &mut self,
        snapshot: Snapshot,
        notices: &[games::Notice],
        dice: &mut Dice,
    ) -> Reaction {
        let before = std::mem::replace(&mut self.snapshot, snapshot);
        let is_old_view = self.snapshot.keep_view_of(&before);
        let mut reports = Vec::from_iter(self.take_back_results(&before).map(Report::Dropped));
        self.move_flags(&before, notices, is_old_view);
        if !is_old_view {
            self.audit.follow(&before, &self.snapshot);
        }
        // This player may have counted deals of a branch that does not go on.
        if before.table.host() != self.snapshot.table.host() {
            self.audit.abandoned = self.snapshot.table.dealing.abandoned;
        }
        let reply = self.answer_round(dice);
        // The share may open the hand, and the host answers it in any case.
        if reply.is_none() || self.snapshot.standstill != Some(Standstill::Locked) {
            let mut view = Box::new(self.snapshot.view());
            view.abandoned = view.abandoned.max(self.audit.abandoned);
            let flags = self.flags;
            reports.push(Report::Update { view, flags });
            reports.extend(self.new_results());
        }
        Reaction { reports, reply }
    }

    /// Forgets having reported what the table no longer has.
    fn take_back_results(&mut self, before: &Snapshot) -> Option<Dropped> {
        let (old, table) = (&before.table, &self.snapshot.table);
        let is_same_match = (old.match_no, old.match_tag) == (table.match_no, table.match_tag);
        let mut dropped = old.branch.lost_to(&table.branch);
        // Its last action was kept, but the new host could not open the hand to score it.
        let is_void = self.reported > table.sheet.scored && old.round_id() != table.round_id();
        // A lobby keeps the last match's number, but not its scores.
        if is_same_match && is_void && dropped.is_none() && table.stage != Stage::Lobby {
            dropped = Some(Dropped {
                actions: 1,
                hands: (self.reported - table.sheet.scored).into(),
                last_shared_match: table.match_no,
            });
        }
        if let Some(dropped) = dropped {
            let scored = u64::from(self.reported.max(old.sheet.scored));
            self.reported = (self.reported).min(scored.saturating_sub(dropped.hands) as u32);
            self.has_reported_end = false;
            self.audit.forget_next();
        }
        if !is_same_match {
            (self.reported, self.has_reported_end) = (0, false);
        }
        dropped
    }

    fn move_flags(&mut self, before: &Snapshot, notices: &[games::Notice], is_old_view: bool) {
        let game = self.snapshot.game.as_ref();
        if game.is_none() || self.snapshot.you() != before.you() {
            self.flags = games::TurnFlags::default();
        }
        let restated = game.filter(|_| is_old_view).and_then(games::View::notice);
        for notice in notices.iter().copied().chain(restated) {
            self.flags.take(notice);
        }
    }

    fn answer_round(&mut self, dice: &mut Dice) -> Option<Body> {
        let table = &self.snapshot.table;
        let round = table.dealing.round.as_ref()?;
        let answer = share::answer(&mut self.share, &self.snapshot, round, dice)?;
        if answer.adds_coin {
            self.audit.contribute(table, round);
        }
        Some(answer.message)
    }

    fn new_results(&mut self) -> Vec<Report> {
        let table = &self.snapshot.table;
        // A new host may score again a hand that this player has been told of.
        let reported = self.reported;
        self.reported = reported.max(table.sheet.scored);
        let standings = table.sheet.standings.iter();
        let mut totals: BTreeMap<_, _> = standings.map(|it| (it.player, it.total)).collect();
        let mut results = Vec::new();
        let numbers = (reported + 1..=table.sheet.scored).rev();
        for (hand_no, hand) in numbers.zip(table.sheet.hands.iter().rev()) {
            results.push(Report::HandOver {
                hand_no,
                scores: hand.iter().map(|seat| seat.score).collect(),
                totals: hand.iter().map(|seat| totals[&seat.player]).collect(),
                shuffle: (self.audit.verdict(hand_no)).unwrap_or(ShuffleVerdict::Unverified),
            });
            for seat in hand {
                totals.entry(seat.player).and_modify(|it| *it -= seat.score);
            }
        }
        results.reverse();
        if let Stage::MatchOver { dissolved } = table.stage
            && !std::mem::replace(&mut self.has_reported_end, true)
        {
            let totals = table
                .seats
                .iter()
                .flatten()
                .map(|&id| table.sheet.total(id))
                .collect();
            results.push(Report::MatchOver { totals, dissolved });
        }
        results
    }
}
