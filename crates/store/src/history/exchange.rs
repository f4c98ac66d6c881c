//! How two members of a circle give each other the results that they lack.
//!
//! One asks, listing what it has in a stretch of ids. The other gives what is missing there, and
//! says where to ask next. Neither keeps any state, and each parcel gets at most one in reply.
//! Each deals with the other only if its own history shows that both have finished a hand there.

use room::Key;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::database::{Sql, circle_key, to_json};
use super::played::identity_of;
use super::recording::{Nicknames, keep_match, keep_players, kept_match};
use super::tally::Scope;
use super::{CircleId, History, Match, MatchId, SheetLine};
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
    pub progress: Progress,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    MoreToCome,
    /// The reply is the last that the sender lacked.
    GaveAll,
    /// The parcel was the last that the sender had.
    GotAll,
}

/// `between` is this player and the other. Unless both are members, the result is `None`.
impl History {
    /// The first parcel for somebody who has just been met.
    pub fn ask(&self, circle: CircleId, between: [Key; 2]) -> Result<Option<String>, Error> {
        self.read(|db| {
            let allowed = are_members(db, circle, between)?;
            allowed.then(|| ask(db, circle, None)).transpose()
        })
    }

    /// Takes a parcel at one of `circle`'s tables. No other circle is read or changed.
    pub fn answer(
        &self,
        circle: CircleId,
        between: [Key; 2],
        parcel: &str,
    ) -> Result<Option<ParcelOutcome>, Error> {
        if parcel.len() > MOST_PARCEL {
            return Err(Error::BadResult("the parcel is too large"));
        }
        let parcel = serde_json::from_str(parcel);
        let parcel = parcel.map_err(|_| Error::BadResult("the parcel is unreadable"))?;
        let work = |db: &Connection| {
            let allowed = are_members(db, circle, between)?;
            allowed.then(|| answer(db, circle, &parcel)).transpose()
        };
        match &parcel {
            Parcel::Give { results, .. } if !results.is_empty() => self.write(work),
            Parcel::Give { .. } | Parcel::Ask { .. } => self.read(work),
        }
    }
}

fn are_members(db: &Connection, circle: CircleId, keys: [Key; 2]) -> Sql<bool> {
    let [one, other] = keys.map(identity_of);
    db.query_row(
        "SELECT count(*) = 2 FROM tallies
         WHERE scope = ?1 AND kind = 'member' AND subject IN (?2, ?3) AND played > 0",
        [Scope::Circle(circle).key(), one, other],
        |row| row.get(0),
    )
}

fn answer(db: &Connection, circle: CircleId, parcel: &Parcel) -> Sql<ParcelOutcome> {
    let (reply, imported, progress) = match parcel {
        Parcel::Ask { after, have } => {
            let reply = give(db, circle, after.as_ref(), have)?;
            let progress = match reply {
                Parcel::Give {
                    ask_after: None, ..
                } => Progress::GaveAll,
                _ => Progress::MoreToCome,
            };
            (Some(to_json(&reply)?), 0, progress)
        }
        Parcel::Give { results, ask_after } => {
            let imported = import(db, circle, results)?;
            match ask_after.clone() {
                None => (None, imported, Progress::GotAll),
                after => (
                    Some(ask(db, circle, after)?),
                    imported,
                    Progress::MoreToCome,
                ),
            }
        }
    };
    Ok(ParcelOutcome {
        reply,
        imported,
        progress,
    })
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
) -> Sql<Parcel> {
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
    let ask_after = ask_after.cloned();
    Ok(Parcel::Give { results, ask_after })
}

fn import(db: &Connection, circle: CircleId, results: &[serde_json::Value]) -> Sql<usize> {
    let mut imported = 0;
    let readable = results.iter().filter_map(|it| Match::deserialize(it).ok());
    let counts = |it: &Match| it.circle_id() == Some(circle) && it.has_company();
    for new in readable.filter(|it| counts(it) && it.check().is_ok()) {
        let old = kept_match(db, &new.id)?;
        let has_room = Scope::Circle(circle).listed(db)? < MOST_RESULTS;
        let welcome = match &old {
            None => has_room,
            // It was only watched here, or had one person so far.
            Some(old) if old.circle.is_none() => {
                has_room && (old.leads_to(&new) || agree(old, &new))
            }
            Some(old) => old.circle_id() == Some(circle) && old.leads_to(&new),
        };
        if welcome {
            keep_match(db, old.as_ref(), &new)?;
            keep_players(db, &new, Nicknames::KeepOld)?;
            imported += 1;
        }
    }
    Ok(imported)
}

fn agree(one: &Match, other: &Match) -> bool {
    let lines = |of: &Match| {
        let line = |it: &SheetLine| (it.player.identity(), it.total, it.hands);
        Vec::from_iter(of.sheet.iter().map(line))
    };
    (one.rules, one.hands, one.end, lines(one))
        == (other.rules, other.hands, other.end, lines(other))
}
