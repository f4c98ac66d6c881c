//! The people who have finished a hand in a circle.

use room::{Key, Person};
use rusqlite::{Connection, OptionalExtension};

use super::database::{Sql, from_json};
use super::played::identity_of;
use super::tally::Scope;
use super::{Circle, CircleId, RecordedPlayer};

/// Under their latest nickname.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Member {
    pub key: Key,
    pub person: Person,
}

pub(super) fn member(db: &Connection, circle: CircleId, key: Key) -> Sql<Option<Member>> {
    let mut query = db.prepare_cached(
        "SELECT json FROM tallies JOIN players ON identity = subject
         WHERE scope = ?1 AND kind = 'member' AND subject = ?2 AND played > 0",
    )?;
    let found = query.query_row([Scope::Circle(circle).key(), identity_of(key)], from_json);
    Ok(match found.optional()?.flatten() {
        Some(RecordedPlayer::Member { person, .. }) => Some(Member { key, person }),
        Some(RecordedPlayer::Bot(_)) | None => None,
    })
}

/// As it was first heard of.
pub(super) fn kept_circle(db: &Connection, id: CircleId) -> Sql<Option<Circle>> {
    let mut query = db.prepare_cached("SELECT json FROM circles WHERE id = ?1")?;
    let found = query.query_row([Scope::Circle(id).key()], from_json);
    Ok(found.optional()?.flatten())
}
