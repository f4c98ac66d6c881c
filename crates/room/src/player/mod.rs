//! One member's side of the table. The host's own player is no different.

mod audit;

use std::collections::BTreeMap;

use rules::Dice;

use crate::message::Body;
use crate::snapshot::Snapshot;
use crate::{Report, ShuffleVerdict, Stage};
pub(crate) use audit::Audit;

pub(crate) struct Player {
    /// The latest from the host.
    pub(crate) snapshot: Snapshot,
    pub(crate) audit: Audit,
    flags: games::TurnFlags,
    /// The hands of this match that this process has reported.
    reported: u32,
    /// The last match whose end it has reported.
    reported_match: Option<u32>,
}

/// What a player does about an update.
pub(crate) struct Reaction {
    pub(crate) reports: Vec<Report>,
    /// A commitment or a share. It may be sent only once the audit is on disk.
    pub(crate) reply: Option<Body>,
}

impl Player {
    pub(crate) fn new(snapshot: Snapshot, audit: Audit) -> Player {
        let table = &snapshot.table;
        // A process that has just started reports the result that is still on the table.
        let showing = table.stage != Stage::Playing && table.sheet.scored == table.hand_no;
        Player {
            reported: table.sheet.scored.saturating_sub(showing.into()),
            reported_match: None,
            flags: games::TurnFlags::default(),
            snapshot,
            audit,
        }
    }

    pub(crate) fn update(
        &mut self,
        snapshot: Snapshot,
        notices: &[games::Notice],
        dice: &mut Dice,
    ) -> Reaction {
        let before = std::mem::replace(&mut self.snapshot, snapshot);
        self.snapshot.keep_result_of(&before);
        let (old, table) = (&before.table, &self.snapshot.table);
        let dropped = old.history.lost_to(&table.history);
        if old.match_no != table.match_no {
            self.reported = 0;
        }
        if let Some(dropped) = dropped {
            let kept = u64::from(old.sheet.scored).saturating_sub(dropped.hands);
            self.reported = self.reported.min(kept as u32);
            self.reported_match = None;
            self.audit.forget_next();
        }

        if self.snapshot.game.is_none() || self.snapshot.you() != before.you() {
            self.flags = games::TurnFlags::default();
        }
        for &notice in notices {
            self.flags.take(notice);
        }
        let reply = self.audit.follow(&before, &self.snapshot, dice);
        let mut view = Box::new(self.snapshot.view());
        view.abandoned = view.abandoned.max(self.audit.abandoned());

        let mut reports: Vec<_> = dropped.map(Report::Dropped).into_iter().collect();
        reports.push(Report::Update {
            view,
            flags: self.flags,
        });
        reports.extend(self.new_results());
        Reaction { reports, reply }
    }

    fn new_results(&mut self) -> Vec<Report> {
        let table = &self.snapshot.table;
        let reported = std::mem::replace(&mut self.reported, table.sheet.scored);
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
            && self.reported_match.replace(table.match_no) != Some(table.match_no)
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
