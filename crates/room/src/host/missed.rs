//! The end of a match, kept for those who were away, so that its last hands reach their history.

use super::Host;
use crate::message::Body;
use crate::{Stage, TableView};

impl Host {
    /// Call it whenever the standings may be up: the next match clears the sheet.
    pub(super) fn keep_missed_ends(&mut self) {
        let table = &self.table;
        if !matches!(table.stage, Stage::MatchOver { .. }) {
            return;
        }
        let absent = (table.members())
            .filter(|&(id, member)| !member.is_here() && table.sheet.standing(id).is_some());
        for (_, member) in absent {
            let end = self.snapshot(member.key);
            self.missed_ends.retain(|it| it.viewer != member.key);
            if self.missed_ends.len() == TableView::MOST_PEOPLE {
                self.missed_ends.remove(0);
            }
            self.missed_ends.push(end);
        }
    }

    /// After their update, since only a guest who follows this host listens.
    pub(super) fn send_missed_ends(&mut self) {
        let audience = self.audience();
        let due = (self.missed_ends).extract_if(.., |it| audience.contains(&it.viewer));
        for end in Vec::from_iter(due) {
            let is_on_show =
                (end.table.match_no, end.table.stage) == (self.table.match_no, self.table.stage);
            if !is_on_show {
                self.tell(end.viewer, Body::MissedEnd(Box::new(end)));
            }
        }
    }
}
