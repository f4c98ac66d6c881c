//! Lists of matches and hands, a page at a time.

use rules::Seat;
use rusqlite::{Connection, Row, params_from_iter};

use super::database::{Sql, circle_key, from_json};
use super::tally::listed;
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
        self.transact(|db| matches(db, None, page, size))
    }

    /// All of a circle's matches, newest first.
    pub fn circle_matches(
        &self,
        circle: CircleId,
        page: usize,
        size: usize,
    ) -> Result<Page<Entry>, Error> {
        self.transact(|db| matches(db, Some(circle), page, size))
    }

    /// The hands of a match that were seen here, in the order of play.
    pub fn hands(&self, of: &MatchId, page: usize, size: usize) -> Result<Page<PlayedHand>, Error> {
        self.transact(|db| {
            let count = "SELECT count(*) FROM hands WHERE match_id = ?1";
            let list = List {
                query: "SELECT json FROM hands WHERE match_id = ?1 ORDER BY number",
                key: Some(of.0.clone()),
                total: db.query_row(count, [&of.0], |row| row.get(0))?,
            };
            list.page(db, page, size, from_json)
        })
    }
}

/// A circle's, or with `None` the player's own.
pub(super) fn matches(
    db: &Connection,
    circle: Option<CircleId>,
    page: usize,
    size: usize,
) -> Sql<Page<Entry>> {
    let list = List {
        query: match circle {
            Some(_) => "SELECT json, seat FROM matches WHERE circle = ?1 ORDER BY at DESC, id DESC",
            None => "SELECT json, seat FROM matches WHERE witnessed ORDER BY at DESC, id DESC",
        },
        key: circle.map(circle_key),
        total: listed(db, circle)?,
    };
    list.page(db, page, size, entry)
}

fn entry(row: &Row) -> Sql<Option<Entry>> {
    let seat = row.get::<_, u8>(1).ok();
    let seat = seat.and_then(|seat| Seat::try_from(seat).ok());
    let sound = |result: &Match| result.check().and(result.check_seat(seat)).is_ok();
    let result = from_json(row)?.filter(sound);
    Ok(result.map(|result| Entry { result, seat }))
}

struct List {
    query: &'static str,
    key: Option<String>,
    total: u32,
}

impl List {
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
        let rows = query.query_map(params_from_iter(&self.key), read)?;
        let found: Vec<_> = rows.collect::<Sql<_>>()?;
        Ok(Page {
            total,
            unreadable: found.iter().filter(|item| item.is_none()).count(),
            items: found.into_iter().flatten().collect(),
        })
    }
}
