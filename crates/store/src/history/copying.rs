//! A whole history on its way to another computer, and what it adds to one that is there already.

use std::io;
use std::path::Path;

use rusqlite::{Connection, params};

use super::accounts::{
    Kept, Nicknames, keep_account, keep_circle, keep_parts, keep_players, kept, witness,
};
use super::database::{Access, FILE, Sql};
use super::hands::{complete_hand, keep_company, keep_hand, kept_hand};
use super::{CircleTable, History, MOST_LISTED, Match, MatchId, PlayedHand, correction_rows};
use crate::Error;

/// A row's place, its match, its stamp, and whether it was played or watched there.
type Listed = (i64, MatchId, u32, bool);

impl History {
    /// Writes the database to a new file, with any records that wait.
    pub(crate) fn copy_to(&self, path: &Path) -> Result<(), Error> {
        let turn = self.turn()?;
        turn.transact(Access::Write, |_| Ok(()))?;
        turn.remember(None)?;
        let copy = || {
            let name = path.as_os_str().as_encoded_bytes();
            Connection::open(self.folder.join(FILE))?
                .execute("VACUUM INTO CAST(?1 AS TEXT)", [name])
        };
        (copy().map(drop)).map_err(|cause| Error::at(path)(io::Error::other(cause)))
    }

    /// How many matches it has, after a check of the whole file. `None` if that finds damage.
    pub(crate) fn count_if_whole(&self) -> Result<Option<usize>, Error> {
        let (verdict, matches) = self.read(|db| {
            let sql = "SELECT quick_check, (SELECT count(*) FROM matches WHERE NOT dropped)
                       FROM pragma_quick_check(1)";
            db.query_row(sql, [], |row| {
                Ok((row.get::<_, String>(0)?, row.get::<_, u32>(1)?))
            })
        })?;
        Ok((verdict == "ok" && self.set_aside()?.is_empty()).then_some(matches as usize))
    }

    /// Takes the circles, matches, hands and corrections that only `other`, of the same player, has.
    /// Returns how many matches were new, or went further there.
    pub(crate) fn add_missing(&self, other: &History) -> Result<usize, Error> {
        for known in other.circles()? {
            let corrections = other.read(|db| correction_rows::signed(db, known.circle.id))?;
            let table = CircleTable {
                circle: known.circle,
                number: known.last_table,
            };
            self.write(|db| {
                keep_circle(db, &table)?;
                (corrections.iter()).try_for_each(|it| correction_rows::add(db, it).map(drop))
            })?;
        }
        let (mut after, mut added) = (i64::MIN, 0);
        loop {
            let listed = other.read(|db| list(db, after))?;
            match listed.last() {
                Some(&(last, ..)) if last > after => after = last,
                _ => break,
            }
            for id in self.read(|db| differing(db, &listed))? {
                added += usize::from(self.add_match(other, &id)?);
            }
        }
        self.turn()?.remember(None).map(|()| added)
    }

    fn add_match(&self, other: &History, id: &MatchId) -> Result<bool, Error> {
        let theirs = other.read(|db| kept(db, id))?;
        let Some(theirs) = theirs.filter(|it| it.account.result.check().is_ok()) else {
            return Ok(false);
        };
        let Some(is_new) = self.write(|db| add_account(db, &theirs))? else {
            return Ok(false);
        };
        for page in 0.. {
            let hands = other.hands(id, page, MOST_LISTED)?;
            if hands.items.len() + hands.unreadable == 0 {
                break;
            }
            self.write(|db| add_hands(db, &theirs.account.result, &hands.items))?;
        }
        Ok(is_new && !theirs.account.dropped)
    }
}

fn list(db: &Connection, after: i64) -> Sql<Vec<Listed>> {
    db.prepare(
        "SELECT rowid, id, stamp, witnessed FROM matches WHERE rowid > ?1 ORDER BY rowid LIMIT ?2",
    )?
    .query_map(params![after, MOST_LISTED as u32], |row| {
        Ok((row.get(0)?, MatchId(row.get(1)?), row.get(2)?, row.get(3)?))
    })?
    .collect()
}

fn differing(db: &Connection, theirs: &[Listed]) -> Sql<Vec<MatchId>> {
    let mut same =
        db.prepare("SELECT 1 FROM matches WHERE id = ?1 AND stamp = ?2 AND witnessed >= ?3")?;
    let mut found = Vec::new();
    for (_, id, stamp, witnessed) in theirs {
        if !same.exists(params![id.0, stamp, witnessed])? {
            found.push(id.clone());
        }
    }
    Ok(found)
}

/// Whether the account is new here. `None` if one that disagrees with it stays.
fn add_account(db: &Connection, theirs: &Kept) -> Sql<Option<bool>> {
    let (new, result) = (&theirs.account, &theirs.account.result);
    let old = kept(db, &result.id)?;
    let goes_on = old.as_ref().is_none_or(|Kept { account: old, .. }| {
        let is_later = old.result.leads_to(result) && old.result.hands <= result.hands;
        is_later && new.rank() > old.rank() && !old.dropped && !new.dropped
    });
    if goes_on {
        keep_players(db, result, Nicknames::KeepOld)?;
        keep_account(db, old.as_ref(), new)?;
    } else if old.is_some_and(|old| old.account.rank() != new.rank()) {
        return Ok(None);
    }
    if theirs.witnessed {
        keep_parts(db, result)?;
        witness(db, &result.id, theirs.me)?;
    }
    Ok(Some(goes_on))
}

fn add_hands(db: &Connection, of: &Match, hands: &[PlayedHand]) -> Sql<()> {
    for hand in hands.iter().filter(|hand| of.check_hand(hand).is_ok()) {
        match kept_hand(db, &of.id, hand.number)? {
            None => keep_hand(db, of, hand)?,
            Some(_) => complete_hand(db, of, hand)?,
        }
        if hand.seat.is_some() {
            keep_company(db, hand.seats.iter().map(|it| &it.player), hand.at)?;
        }
    }
    Ok(())
}
