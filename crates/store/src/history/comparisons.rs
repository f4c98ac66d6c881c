//! When a circle's results were last compared with another member's, which is how recent they are.

use room::{Key, Name};
use rusqlite::{Connection, OptionalExtension, params};

use super::database::{Sql, circle_key, from_json};
use super::played::identity_of;
use super::{CircleId, RecordedPlayer};

/// A table swaps with everybody at once, which is worth one write.
const SAME_OCCASION_SECONDS: u64 = 60;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    /// Seconds since 1970.
    pub at: u64,
    pub with: Name,
}

pub(super) fn latest(db: &Connection, circle: CircleId) -> Sql<Option<Comparison>> {
    let sql = "SELECT json, at FROM comparisons JOIN players USING (identity) WHERE circle = ?1";
    let found = db.query_row(sql, [circle_key(circle)], |row| {
        let Some(RecordedPlayer::Member { person, .. }) = from_json(row)? else {
            return Ok(None);
        };
        let (at, with) = (row.get::<_, i64>(1)?.max(0) as u64, person.name);
        Ok(Some(Comparison { at, with }))
    });
    Ok(found.optional()?.flatten())
}

pub(super) fn is_due(db: &Connection, circle: CircleId, now: u64) -> Sql<bool> {
    Ok(latest(db, circle)?.is_none_or(|it| it.at.abs_diff(now) >= SAME_OCCASION_SECONDS))
}

pub(super) fn note(db: &Connection, circle: CircleId, with: Key, now: u64) -> Sql<()> {
    let keys = params![circle_key(circle), now as i64, identity_of(with)];
    (db.execute(
        "INSERT OR REPLACE INTO comparisons VALUES (?1, ?2, ?3)",
        keys,
    ))
    .map(drop)
}
