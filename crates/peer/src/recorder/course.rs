//! Follows a table from match to match, and through play that it drops.

use room::{Stage, TableId};
use store::history::{End, Match, Turning};

use super::results::Sight;

pub(super) struct Course {
    /// The match that was last shown, by this process or in a save.
    left: Vec<(TableId, Match)>,
    /// Since then.
    lost_contact: bool,
    merges: u32,
}

impl Course {
    pub(super) fn from_saves(saves: impl Iterator<Item = Sight>) -> Course {
        Course {
            left: (saves.filter_map(|it| Some((it.view.id, it.result()?)))).collect(),
            lost_contact: true,
            merges: 0,
        }
    }

    /// The process that saved them may have ended before the history knew of them.
    pub(super) fn saved_matches(&self) -> Vec<Turning> {
        let came = |(_, saved): &(TableId, Match)| Turning::Came {
            to: saved.id.clone(),
            circle: saved.circle.as_ref().map(|it| it.circle.id),
            left: None,
            lost_contact: true,
        };
        let unfinished = self.left.iter().filter(|(_, it)| it.end == End::Unfinished);
        unfinished.map(came).collect()
    }

    pub(super) fn lose_contact(&mut self) {
        self.lost_contact = true;
    }

    /// What lies between the last sight and this one.
    pub(super) fn follow(&mut self, sight: &Sight) -> Vec<Turning> {
        let (view, mut turnings) = (&sight.view, Vec::new());
        let mut tables = self.left.drain(..);
        let mut left = tables.find_map(|(table, left)| (table == view.id).then_some(left));
        drop(tables);
        if let Some(dropped) = sight.dropped
            && let Some(left) = left.take()
        {
            // Otherwise what is left of the match could outrank the table's own account of it.
            let is_outranked = view.revision.merges > left.revision.merges;
            turnings.push(Turning::Dropped {
                left,
                hands: if is_outranked { dropped.hands } else { 0 },
                last_shared_match: dropped.last_shared_match,
            });
        }
        if let Some(now) = sight.result().filter(|_| view.stage != Stage::Lobby) {
            if left.as_ref().is_none_or(|left| left.id != now.id) {
                turnings.push(Turning::Came {
                    to: now.id.clone(),
                    circle: view.circle.as_ref().map(|it| it.circle.id),
                    left: left.take(),
                    lost_contact: self.lost_contact,
                });
            }
            // The history keeps a score that a new host has taken back, until that is dropped.
            left = left.filter(|left| left.hands > now.hands).or(Some(now));
            self.lost_contact = false;
        }
        let has_merged = view.revision.merges > self.merges && !self.lost_contact;
        if let Some(left) = left {
            if has_merged && (view.stage == Stage::Lobby || left.hands == view.scored) {
                self.merges = view.revision.merges;
                let (left, merges) = (left.clone(), self.merges);
                turnings.push(Turning::Upheld { left, merges });
            }
            self.left.push((view.id, left));
        }
        turnings
    }
}
