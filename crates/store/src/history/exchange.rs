//! How two members of a circle give each other the results that they lack.
//!
//! One asks, listing what it has in a stretch of ids. The other gives what is missing there, and
//! says where to ask next. Neither keeps any state, and each parcel gets at most one in reply.

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::database::{Sql, circle_key, to_json};
use super::recording::{keep_match, keep_players, kept_match};
use super::tally::Scope;
use super::{CircleId, History, Match, MatchId};
use crate::Error;

/// The most bytes in a parcel.
pub const MOST_PARCEL: usize = 16 * 1024;
/// With ids and numbers at their longest, this many still fit in a parcel.
const MOST_STAMPS: usize = 300;
/// A circle with this many results takes no new ones from other members.
const MOST_RESULTS: u32 = 20_000;

/// A match, and its progress.
type Stamp = (MatchId, u32);

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Parcel {
    Ask {
        after: Option<MatchId>,
        /// All that the asker has after `after`; if the list is full, up to its last.
        have: Vec<Stamp>,
    },
    Give {
        /// Read one by one, so that a result of an unknown game does not spoil the others.
        results: Vec<serde_json::Value>,
        ask_after: Option<MatchId>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParcelOutcome {
    /// For the parcel's sender.
    pub reply: Option<String>,
    /// Results that were new here, or further along.
    pub imported: usize,
}

impl History {
    /// The first parcel for a member who has just been met.
    pub fn ask(&self, circle: CircleId) -> Result<String, Error> {
        self.transact(|db| ask(db, circle, None))
    }

    /// Takes a parcel from a member at one of `circle`'s tables. No other circle is read or changed.
    pub fn answer(&self, circle: CircleId, parcel: &str) -> Result<ParcelOutcome, Error> {
        if parcel.len() > MOST_PARCEL {
            return Err(Error::BadResult("the parcel is too large"));
        }
        let parcel = serde_json::from_str(parcel);
        let parcel = parcel.map_err(|_| Error::BadResult("the parcel is unreadable"))?;
        self.transact(|db| match &parcel {
            Parcel::Ask { after, have } => Ok(ParcelOutcome {
                reply: give(db, circle, after.as_ref(), have)?,
                imported: 0,
            }),
            Parcel::Give { results, ask_after } => {
                let imported = import(db, circle, results)?;
                let go_on = |after| ask(db, circle, Some(after));
                let reply = ask_after.clone().map(go_on).transpose()?;
                Ok(ParcelOutcome { reply, imported })
            }
        })
    }
}

fn stamps(db: &Connection, circle: CircleId, after: Option<&MatchId>) -> Sql<Vec<Stamp>> {
    let after = after.map_or("", |id| &id.0);
    db.prepare(
        "SELECT id, progress FROM matches WHERE circle = ?1 AND id > ?2 ORDER BY id LIMIT ?3",
    )?
    .query_map(
        params![circle_key(circle), after, MOST_STAMPS as u32],
        |row| Ok((MatchId(row.get(0)?), row.get(1)?)),
    )?
    .collect()
}

/// The last id of a list that is full, and so may have left some out.
fn cut_at(stamps: &[Stamp]) -> Option<&MatchId> {
    stamps.get(MOST_STAMPS - 1).map(|(id, _)| id)
}

fn ask(db: &Connection, circle: CircleId, after: Option<MatchId>) -> Sql<String> {
    let have = stamps(db, circle, after.as_ref())?;
    to_json(&Parcel::Ask { after, have })
}

fn give(
    db: &Connection,
    circle: CircleId,
    after: Option<&MatchId>,
    theirs: &[Stamp],
) -> Sql<Option<String>> {
    const ENVELOPE: usize = 128;
    let ours = stamps(db, circle, after)?;
    let last = [cut_at(theirs), cut_at(&ours)].into_iter().flatten().min();
    let lacked = ours.iter().filter(|(id, progress)| {
        let has = |(other, as_far): &Stamp| other == id && as_far >= progress;
        last.is_none_or(|last| id <= last) && !theirs.iter().any(has)
    });
    let (mut results, mut bytes, mut given, mut ask_after) = (Vec::new(), ENVELOPE, None, last);
    for (id, _) in lacked {
        let Some(result) = kept_match(db, id)? else {
            continue;
        };
        bytes += to_json(&result)?.len() + 1;
        if bytes > MOST_PARCEL {
            ask_after = given.or(Some(id));
            break;
        }
        results.push(serde_json::json!(result));
        given = Some(id);
    }
    if results.is_empty() && ask_after.is_none() {
        return Ok(None);
    }
    let ask_after = ask_after.cloned();
    to_json(&Parcel::Give { results, ask_after }).map(Some)
}

fn import(db: &Connection, circle: CircleId, results: &[serde_json::Value]) -> Sql<usize> {
    let mut imported = 0;
    let readable = results.iter().filter_map(|it| Match::deserialize(it).ok());
    for new in readable.filter(|it| it.circle_id() == Some(circle) && it.check().is_ok()) {
        let old = kept_match(db, &new.id)?;
        let welcome = match &old {
            Some(old) => continues(old, &new),
            None => Scope::Circle(circle).listed(db)? < MOST_RESULTS,
        };
        if welcome {
            keep_match(db, old.as_ref(), &new)?;
            keep_players(db, &new, "IGNORE")?;
            imported += 1;
        }
    }
    Ok(imported)
}

/// Nobody can rewrite a match that is over, or change who played an unfinished one, or how.
fn continues(old: &Match, new: &Match) -> bool {
    let table = |of: &Match| (of.circle_id(), of.rules, of.identities());
    new.progress() > old.progress() && table(old) == table(new)
}
