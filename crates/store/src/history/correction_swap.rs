//! The end of a swap: the corrections that the asker lacks. They follow the accounts, which show
//! who is a member.

use room::Key;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::correction::{CorrectionId, Signed};
use super::correction_rows::{self, Added};
use super::database::Sql;
use super::members::{kept_circle, member};
use super::played::checksum;
use super::{CircleId, Correction};

/// This many fit in a parcel.
const MOST_IDS: usize = 300;
/// So do this many, with room to spare for [`correction_rows::farewells`].
const MOST_GIVEN: usize = 14;

#[derive(Serialize, Deserialize)]
pub(super) struct Wanted {
    /// Without one the swap of corrections begins.
    after: Option<CorrectionId>,
    /// Whether the asker takes both for members of the table's circle.
    circle: bool,
    /// All that the asker has from there on; if the list is full, up to its last.
    have: Vec<CorrectionId>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Given {
    /// Read one by one, so that one of an unknown kind does not spoil the others.
    pub(super) corrections: Vec<serde_json::Value>,
    /// The id after which to ask next.
    pub(super) next: Option<CorrectionId>,
}

pub(super) struct CorrectionSwap<'a> {
    pub(super) db: &'a Connection,
    pub(super) me: Key,
    pub(super) other: Key,
    /// The table's, if this history shows that both are its members.
    pub(super) circle: Option<CircleId>,
}

impl CorrectionSwap<'_> {
    /// Two machines with one stamp have the same corrections. `None` if there are none.
    pub(super) fn stamp(&self) -> Sql<Option<u32>> {
        let ids = self.ids_after(None)?;
        Ok((!ids.is_empty()).then(|| checksum(&ids)))
    }

    pub(super) fn has_news(&self, takes_for_members: bool, their_stamp: Option<u32>) -> Sql<bool> {
        let differs = self.stamp()?.is_some_and(|it| Some(it) != their_stamp);
        Ok((takes_for_members && differs) || !self.farewells()?.is_empty())
    }

    pub(super) fn ask(&self, after: Option<CorrectionId>) -> Sql<Wanted> {
        let mut have = self.ids_after(after.as_ref())?;
        have.truncate(MOST_IDS);
        let circle = self.circle.is_some();
        Ok(Wanted {
            after,
            circle,
            have,
        })
    }

    pub(super) fn give(&self, wanted: &Wanted) -> Sql<Given> {
        let mut given = match wanted.after {
            None => self.farewells()?,
            Some(_) => Vec::new(),
        };
        let mut next = None;
        if let Some(circle) = self.circle.filter(|_| wanted.circle) {
            let ours = self.ids_after(wanted.after.as_ref())?;
            let last_listed = wanted.have.get(MOST_IDS - 1);
            let listed = (ours.iter()).take_while(|&id| last_listed.is_none_or(|last| id <= last));
            let lacking = listed.filter(|id| !wanted.have.contains(id));
            let lacking = Vec::from_iter(lacking.take(MOST_GIVEN));
            for id in &lacking {
                given.extend(correction_rows::with_id(self.db, circle, id)?);
            }
            let reached = lacking.get(MOST_GIVEN - 1).copied().or(last_listed);
            next = reached.filter(|&id| ours.last() > Some(id)).cloned();
        }
        let corrections = given.iter().map(|it| serde_json::json!(it)).collect();
        Ok(Given { corrections, next })
    }

    /// Returns how many were new here.
    pub(super) fn take(&self, given: &Given) -> Sql<usize> {
        let mut added = 0;
        for signed in (given.corrections.iter()).filter_map(|it| Signed::deserialize(it).ok()) {
            let it = &signed.statement;
            let is_farewell = it.by == self.other && it.correction == Correction::Leave;
            if (self.circle == Some(it.circle) || is_farewell) && self.has_say(it.circle, it.by)? {
                added += usize::from(correction_rows::add(self.db, &signed)? == Added::Yes);
            }
        }
        Ok(added)
    }

    fn has_say(&self, circle: CircleId, key: Key) -> Sql<bool> {
        let Some(kept) = kept_circle(self.db, circle)? else {
            return Ok(false);
        };
        Ok(kept.founder == key || member(self.db, circle, key)?.is_some())
    }

    /// Whoever leaves a circle comes to none of its tables, so they say so at any table.
    fn farewells(&self) -> Sql<Vec<Signed>> {
        correction_rows::farewells(self.db, self.me, self.other)
    }

    fn ids_after(&self, after: Option<&CorrectionId>) -> Sql<Vec<CorrectionId>> {
        let ids = self.circle.map(|it| correction_rows::ids(self.db, it));
        let mut ids = ids.transpose()?.unwrap_or_default();
        ids.retain(|id| Some(id) > after);
        Ok(ids)
    }
}
