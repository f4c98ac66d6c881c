//! The corrections that a history holds. None is ever changed or removed.

use room::Key;
use rules::Named;
use rusqlite::{Connection, params};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::CircleId;
use super::correction::{CorrectionId, Signed, Statement};
use super::database::{Sql, circle_key, from_json, to_json};
use super::played::identity_of;

const MOST_IN_A_CIRCLE: u32 = 5000;
/// So no one member can use up a circle's.
const MOST_BY_A_MEMBER: u32 = 500;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Added {
    Yes,
    Already,
    /// It is forged, or beyond a limit.
    No,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kinds {
    All,
    /// The circle's name and who has left, which is quick to work out.
    OfTheCircleItself,
}

/// Whether its author may make it is decided on reading, since the match may arrive later.
pub(super) fn add(db: &Connection, signed: &Signed) -> Sql<Added> {
    let statement = &signed.statement;
    let (circle, id) = (circle_key(statement.circle), statement.id().0);
    let author = identity_of(statement.by);
    let mut same = db.prepare_cached("SELECT 1 FROM corrections WHERE circle = ?1 AND id = ?2")?;
    if same.exists([&circle, &id])? {
        return Ok(Added::Already);
    }
    let (all, own): (u32, u32) = db
        .prepare_cached(
            "SELECT count(*), count(*) FILTER (WHERE author = ?2) FROM corrections WHERE circle = ?1",
        )?
        .query_row([&circle, &author], |row| Ok((row.get(0)?, row.get(1)?)))?;
    // The highest possible number could never be overruled.
    let highest = next_number(db, statement.circle)?.saturating_add(MOST_IN_A_CIRCLE);
    let fits = all < MOST_IN_A_CIRCLE && own < MOST_BY_A_MEMBER && statement.number <= highest;
    if !(fits && signed.is_genuine()) {
        return Ok(Added::No);
    }
    let kind = statement.correction.name();
    db.prepare_cached("INSERT INTO corrections VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?
        .execute(params![
            circle,
            id,
            statement.number,
            author,
            kind,
            to_json(signed)?
        ])?;
    Ok(Added::Yes)
}

pub(super) fn next_number(db: &Connection, circle: CircleId) -> Sql<u32> {
    let sql = "SELECT coalesce(
                   (SELECT number FROM corrections WHERE circle = ?1 ORDER BY id DESC LIMIT 1), 0)";
    let highest: u32 =
        (db.prepare_cached(sql)?).query_row([circle_key(circle)], |row| row.get(0))?;
    Ok(highest.saturating_add(1))
}

/// In the order in which they apply.
pub(super) fn statements(db: &Connection, circle: CircleId, kinds: Kinds) -> Sql<Vec<Statement>> {
    #[derive(Deserialize)]
    struct Unchecked {
        statement: Statement,
    }
    let rows = read::<Unchecked>(db, circle, kinds)?.into_iter();
    Ok(rows.map(|it| it.statement).collect())
}

pub(super) fn signed(db: &Connection, circle: CircleId) -> Sql<Vec<Signed>> {
    read(db, circle, Kinds::All)
}

fn read<T: DeserializeOwned>(db: &Connection, circle: CircleId, kinds: Kinds) -> Sql<Vec<T>> {
    let mut query = db.prepare_cached(
        "SELECT json FROM corrections
         WHERE circle = ?1 AND (?2 OR kind IN ('rename', 'leave', 'rejoin')) ORDER BY id LIMIT ?3",
    )?;
    let keys = params![circle_key(circle), kinds == Kinds::All, MOST_IN_A_CIRCLE];
    let rows = query.query_map(keys, from_json)?;
    rows.filter_map(Result::transpose).collect()
}

/// In order.
pub(super) fn ids(db: &Connection, circle: CircleId) -> Sql<Vec<CorrectionId>> {
    db.prepare_cached("SELECT id FROM corrections WHERE circle = ?1 ORDER BY id LIMIT ?2")?
        .query_map(params![circle_key(circle), MOST_IN_A_CIRCLE], |row| {
            row.get(0).map(CorrectionId)
        })?
        .collect()
}

pub(super) fn with_id(db: &Connection, circle: CircleId, id: &CorrectionId) -> Sql<Option<Signed>> {
    db.prepare_cached("SELECT json FROM corrections WHERE circle = ?1 AND id = ?2")?
        .query_row([&circle_key(circle), &id.0], from_json)
}

/// By which `me` has left circles that `other` is a member of.
pub(super) fn farewells(db: &Connection, me: Key, other: Key) -> Sql<Vec<Signed>> {
    const MOST: u32 = 8;
    let mut query = db.prepare_cached(
        "SELECT json FROM (
             SELECT json, circle, kind AS latest, max(id) FROM corrections
             WHERE author = ?1 AND kind IN ('leave', 'rejoin') GROUP BY circle)
         JOIN tallies ON scope = circle AND kind = 'member' AND subject = ?2 AND played > 0
         WHERE latest = 'leave' LIMIT ?3",
    )?;
    let rows = query.query_map(
        params![identity_of(me), identity_of(other), MOST],
        from_json,
    )?;
    rows.filter_map(Result::transpose).collect()
}
