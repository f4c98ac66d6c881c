//! Lists of matches and hands, a page at a time.

use rules::Seat;
use rusqlite::{Connection, Row, params_from_iter};

use super::database::{Sql, circle_key, from_json};
use super::tally::Scope;
use super::{CircleId, History, MOST_LISTED, Match, MatchId, PlayedHand};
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
    /// `None` for a match that was watched, or heard of from a member of the circle.
    pub seat: Option<Seat>,
}

/// Pages count from 0, and hold `size` items, at most 100.
impl History {
    /// The matches played or watched here, newest first.
    pub fn matches(&self, page: usize, size: usize) -> Result<Page<Entry>, Error> {
        self.transact(|db| {
            let list = List {
                query: "SELECT json, seat FROM matches WHERE witnessed ORDER BY at DESC, id DESC",
                keys: &[],
                total: Scope::Own.listed(db)?,
            };
            list.page(db, page, size, entry)
        })
    }

    /// The hands of a match that were seen here, in the order of play.
    pub fn hands(&self, of: &MatchId, page: usize, size: usize) -> Result<Page<PlayedHand>, Error> {
        self.transact(|db| {
            let count = "SELECT count(*) FROM hands WHERE match_id = ?1";
            let list = List {
                query: "SELECT json FROM hands WHERE match_id = ?1 ORDER BY number",
                keys: &[&of.0],
                total: db.query_row(count, [&of.0], |row| row.get(0))?,
            };
            list.page(db, page, size, from_json)
        })
    }
}

/// The first page of a circle's matches of one game, newest first.
pub(super) fn latest_in(db: &Connection, circle: CircleId, game: &str) -> Sql<Page<Entry>> {
    let list = List {
        query: "SELECT json, seat FROM matches WHERE circle = ?1 AND game = ?2
                ORDER BY at DESC, id DESC",
        keys: &[&circle_key(circle), game],
        total: Scope::GameInCircle(circle, game).listed(db)?,
    };
    list.page(db, 0, MOST_LISTED, entry)
}

fn entry(row: &Row) -> Sql<Option<Entry>> {
    let seat = row.get::<_, u8>(1).ok();
    let seat = seat.and_then(|seat| Seat::try_from(seat).ok());
    let sound = |result: &Match| result.check().and(result.check_seat(seat)).is_ok();
    let result = from_json(row)?.filter(sound);
    Ok(result.map(|result| Entry { result, seat }))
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
