//! The one account of each match that is kept, and which of two is the better.

use room::{Key, Revision};
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::database::{Sql, circle_key, from_json, to_json};
use super::hands::drop_hands_after;
use super::played::{checksum, identity_of};
use super::tally::{Count, Scope};
use super::{CircleTable, End, History, Match, MatchId};
use crate::Error;

/// What one machine holds to be true of a match.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Account {
    pub(super) result: Match,
    /// Its table went on without any of it.
    pub(super) dropped: bool,
}

/// Every machine keeps the account with the greatest, so all end with the same one.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(super) struct Rank {
    revision: Revision,
    stands: bool,
    progress: u32,
    /// Of all that standings are made of.
    checksum: u32,
}

impl Account {
    pub(super) fn of(result: Match) -> Account {
        let dropped = false;
        Account { result, dropped }
    }

    pub(super) fn rank(&self) -> Rank {
        let result = &self.result;
        let people = Vec::from_iter(result.people().map(|line| line.player.key()));
        Rank {
            revision: result.revision,
            stands: !self.dropped,
            progress: result.progress(),
            checksum: checksum(&(result.outcome(), people)),
        }
    }

    /// Two machines with one stamp have nothing to tell each other of this match.
    pub(super) fn stamp(&self) -> u32 {
        checksum(&(self.rank(), self.result.circle_id()))
    }

    pub(super) fn is_over(&self) -> bool {
        self.dropped || self.result.end != End::Unfinished
    }

    fn counted(&self) -> Option<&Match> {
        (!self.dropped).then_some(&self.result)
    }
}

/// A row of `matches`.
pub(super) struct Kept {
    pub(super) account: Account,
    /// Played or watched here, and not merely heard of.
    pub(super) witnessed: bool,
    /// This player's line of the sheet.
    pub(super) me: Option<usize>,
    /// The hands here may belong to the account that this one replaced.
    pub(super) unchecked: bool,
    pub(super) shared_in: Option<String>,
}

impl History {
    /// Whether the match is known to have ended, or to have been dropped.
    pub fn is_over(&self, id: &MatchId) -> Result<bool, Error> {
        self.read(|db| Ok(kept(db, id)?.is_some_and(|it| it.account.is_over())))
    }
}

pub(super) fn kept(db: &Connection, id: &MatchId) -> Sql<Option<Kept>> {
    let mut query = db.prepare_cached(
        "SELECT json, dropped, witnessed, line, unchecked, shared_in FROM matches WHERE id = ?1",
    )?;
    let found = query.query_row([&id.0], |row| {
        let Some(result) = from_json(row)? else {
            return Ok(None);
        };
        let dropped = row.get(1)?;
        Ok(Some(Kept {
            account: Account { result, dropped },
            witnessed: row.get(2)?,
            me: row.get::<_, u8>(3).ok().map(usize::from),
            unchecked: row.get(4)?,
            shared_in: row.get(5)?,
        }))
    });
    Ok(found.optional()?.flatten())
}

/// Puts `new` in the place of `old`, and removes the hands for which it has no place.
pub(super) fn keep_account(db: &Connection, old: Option<&Kept>, new: &Account) -> Sql<()> {
    let mut result = new.result.clone();
    if let Some(old) = old {
        result.at = result.at.min(old.account.result.at);
        if let Some(counted) = old.account.counted() {
            Count::Out.result(db, counted)?;
        }
        drop_hands_after(db, &result, new.counted().map_or(0, |it| it.hands))?;
    }
    let circle = result.circle_id().map(circle_key);
    db.prepare_cached(
        "INSERT INTO matches (id, at, stamp, game, circle, shared_in, dropped, json, witnessed)
         VALUES (?1, ?2, ?3, ?4, iif(?6, NULL, ?5), ?5, ?6, ?7, 0) ON CONFLICT DO UPDATE
         SET at = ?2, stamp = ?3, game = ?4, circle = excluded.circle,
             shared_in = coalesce(?5, shared_in), dropped = ?6, json = ?7",
    )?
    .execute(params![
        result.id.0,
        result.at as i64,
        new.stamp(),
        result.rules.game(),
        circle,
        new.dropped,
        to_json(&result)?,
    ])?;
    db.prepare_cached("UPDATE circles SET last_table = ?2 WHERE id = ?1 AND last_table < ?2")?
        .execute(params![circle, result.circle.as_ref().map(|it| it.number)])?;
    if !new.dropped {
        return Count::In.result(db, &result);
    }
    let unlist = "UPDATE matches SET witnessed = 0 WHERE id = ?1 AND witnessed";
    if db.execute(unlist, [&result.id.0])? > 0 {
        Count::Out.listed(db, Scope::Own)?;
    }
    Ok(())
}

/// Lists the match among this player's own, unless it is dropped.
pub(super) fn witness(db: &Connection, id: &MatchId, me: Option<usize>) -> Sql<()> {
    let list = "UPDATE matches SET witnessed = 1 WHERE id = ?1 AND NOT witnessed AND NOT dropped";
    if db.execute(list, [&id.0])? > 0 {
        Count::In.listed(db, Scope::Own)?;
    }
    // A sheet may be shorter than the one that it replaced.
    let line = "UPDATE matches SET line = CASE
                    WHEN coalesce(?2, line) < json_array_length(json, '$.sheet')
                    THEN coalesce(?2, line) END
                WHERE id = ?1";
    db.execute(line, params![id.0, me.map(|me| me as u32)])?;
    Ok(())
}

pub(super) fn set_unchecked(db: &Connection, id: &MatchId, unchecked: bool) -> Sql<()> {
    let sql = "UPDATE matches SET unchecked = ?2 WHERE id = ?1";
    db.execute(sql, params![id.0, unchecked]).map(drop)
}

/// Notes that the people on its sheet had a part in the match.
pub(super) fn keep_parts(db: &Connection, of: &Match) -> Sql<()> {
    let mut keep = db.prepare_cached("INSERT OR IGNORE INTO parts VALUES (?1, ?2)")?;
    for key in of.sheet.iter().filter_map(|line| line.player.key()) {
        keep.execute([&identity_of(key), &of.id.0])?;
    }
    Ok(())
}

pub(super) fn had_part(db: &Connection, key: Key, id: &MatchId) -> Sql<bool> {
    db.prepare_cached("SELECT 1 FROM parts WHERE identity = ?1 AND match_id = ?2")?
        .exists([&identity_of(key), &id.0])
}

/// A circle that is known already keeps its name and founder.
pub(super) fn keep_circle(
    db: &Connection,
    CircleTable { circle, number }: &CircleTable,
) -> Sql<()> {
    let (id, name) = (circle_key(circle.id), circle.name.as_str());
    let sql = "INSERT OR IGNORE INTO circles VALUES (?1, ?2, ?3, ?4)";
    db.execute(sql, params![id, name, to_json(circle)?, number])?;
    Ok(())
}

/// What happens to the nickname of a player who is kept already.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nicknames {
    Replace,
    KeepOld,
}

pub(super) fn keep_players(db: &Connection, of: &Match, nicknames: Nicknames) -> Sql<()> {
    let mut keep = db.prepare_cached(
        "INSERT INTO players VALUES (?1, ?2, NULL) ON CONFLICT DO UPDATE SET json = ?2 WHERE ?3",
    )?;
    for player in of.sheet.iter().map(|line| &line.player) {
        let replace = nicknames == Nicknames::Replace;
        keep.execute(params![player.identity(), to_json(player)?, replace])?;
    }
    Ok(())
}
