//! Lists of matches and hands, a page at a time.

use rusqlite::{Connection, Row, params, params_from_iter};

use super::database::{Sql, from_json};
use super::tally::Scope;
use super::{History, MOST_LISTED, Match, MatchId, PlayedHand};
use crate::Error;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Page<T> {
    pub items: Vec<T>,
    /// On all pages together.
    pub total: usize,
    /// Garbled rows that belong on this page. They stay in the file.
    pub unreadable: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub result: Match,
    /// This player's line of the sheet. `None` for a match that was watched, or heard of from a
    /// member of the circle.
    pub me: Option<usize>,
}

/// Pages count from 0, and hold `size` items, at most 100.
impl History {
    /// The matches played or watched here, newest first.
    pub fn matches(&self, page: usize, size: usize) -> Result<Page<Entry>, Error> {
        self.read(|db| {
            let list = List {
                query: "SELECT json, line FROM matches WHERE witnessed ORDER BY at DESC, id DESC",
                keys: &[],
                total: Scope::Own.listed(db)?,
            };
            list.page(db, page, size, entry)
        })
    }

    /// The hands of a match that are known here, in the order of play.
    pub fn hands(&self, of: &MatchId, page: usize, size: usize) -> Result<Page<PlayedHand>, Error> {
        self.read(|db| {
            let count = "SELECT count(*) FROM hands WHERE match_id = ?1";
            let list = List {
                query: "SELECT json FROM hands WHERE match_id = ?1 ORDER BY number",
                keys: &[&of.0],
                total: db.query_row(count, [&of.0], |row| row.get(0))?,
            };
            list.page(db, page, size, from_json)
        })
    }

    /// Every match, also those known only from a circle, oldest first. A garbled row is `None`.
    ///
    /// It reads 100 at a time, and holds no lock in between.
    pub fn all_matches(&self) -> impl Iterator<Item = Result<Option<Entry>, Error>> {
        let mut after = Some((i64::MIN, 0));
        let batches = std::iter::from_fn(move || {
            let (at, rowid) = after.take()?;
            let batch = self.read(|db| {
                db.prepare(
                    "SELECT json, line, at, rowid FROM matches
                     WHERE (at, rowid) > (?1, ?2) AND NOT dropped
                     ORDER BY at, rowid LIMIT ?3",
                )?
                .query_map(params![at, rowid, MOST_LISTED as u32], |row| {
                    Ok((entry(row)?, (row.get(2)?, row.get(3)?)))
                })?
                .collect::<Sql<Vec<_>>>()
            });
            Some(match batch {
                Ok(batch) => {
                    let last = batch.get(MOST_LISTED - 1).map(|&(_, place)| place);
                    // A damaged index could lead round in a circle.
                    after = last.filter(|&last| last > (at, rowid));
                    batch.into_iter().map(|(entry, _)| Ok(entry)).collect()
                }
                Err(error) => vec![Err(error)],
            })
        });
        batches.flatten()
    }
}

pub(super) fn entry(row: &Row) -> Sql<Option<Entry>> {
    let me = row.get::<_, u8>(1).ok().map(usize::from);
    let sound = |result: &Match| result.check().and(result.check_line(me)).is_ok();
    let result = from_json(row)?.filter(sound);
    Ok(result.map(|result| Entry { result, me }))
}

struct List<'a> {
    query: &'static str,
    keys: &'a [&'a str],
    total: u32,
}

impl List<'_> {
    fn page<T>(
        &self,
        db: &Connection,
        page: usize,
        size: usize,
        read: fn(&Row) -> Sql<Option<T>>,
    ) -> Sql<Page<T>> {
        let (total, size) = (self.total as usize, size.min(MOST_LISTED));
        let skip = page.saturating_mul(size).min(total);
        let mut query = db.prepare(&format!("{} LIMIT {skip}, {size}", self.query))?;
        let rows = query.query_map(params_from_iter(self.keys), read)?;
        let found: Vec<_> = rows.collect::<Sql<_>>()?;
        Ok(Page {
            total,
            unreadable: found.iter().filter(|item| item.is_none()).count(),
            items: found.into_iter().flatten().collect(),
        })
    }
}
