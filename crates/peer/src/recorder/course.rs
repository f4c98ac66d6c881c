//! Follows a table from match to match, and through play that it drops.

use room::{Stage, TableId};
use store::history::{Match, Turning};

use super::results::Sight;

pub(super) struct Course {
    /// The match that was last shown, by this process or in a save.
    left: Vec<(TableId, Match)>,
    /// Since then.
    lost_contact: bool,
    has_come: bool,
    merges: u32,
}

impl Course {
    pub(super) fn from_saves(saves: impl Iterator<Item = Sight>) -> Course {
        Course {
            left: (saves.filter_map(|it| Some((it.view.id, it.result()?)))).collect(),
            lost_contact: true,
            has_come: false,
            merges: 0,
        }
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
            turnings.push(Turning::Dropped {
                left,
                hands: dropped.hands,
                last_shared_match: dropped.last_shared_match,
            });
        }
        if let Some(now) = sight.result().filter(|_| view.stage != Stage::Lobby) {
            if !self.has_come || left.as_ref().is_none_or(|left| left.id != now.id) {
                turnings.push(Turning::Came {
                    to: now.id.clone(),
                    circle: view.circle.as_ref().map(|it| it.circle.id),
                    left,
                    lost_contact: self.lost_contact,
                });
            }
            (left, self.lost_contact, self.has_come) = (Some(now), false, true);
        }
        if let Some(left) = left {
            if !self.lost_contact && view.revision.merges > self.merges {
                self.merges = view.revision.merges;
                let (left, merges) = (left.clone(), self.merges);
                turnings.push(Turning::Upheld { left, merges });
            }
            self.left.push((view.id, left));
        }
        turnings
    }
}
