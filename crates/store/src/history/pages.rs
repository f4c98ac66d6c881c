//! Lists of matches and hands, a page at a time.

use rules::Seat;
use rusqlite::{Connection, Row, params_from_iter};

use super::database::{Sql, circle_key, from_json};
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
        self.transact(|db| matches(None).page(db, page, size, entry))
    }

    /// All of a circle's matches, newest first.
    pub fn circle_matches(
        &self,
        circle: CircleId,
        page: usize,
        size: usize,
    ) -> Result<Page<Entry>, Error> {
        self.transact(|db| circle_matches(db, circle, page, size))
    }

    /// The hands of a match that were seen here, in the order of play.
    pub fn hands(&self, of: &MatchId, page: usize, size: usize) -> Result<Page<PlayedHand>, Error> {
        let list = List {
            columns: "json",
            rows: "hands WHERE match_id = ?1",
            key: Some(of.0.clone()),
            order: "number",
        };
        self.transact(|db| list.page(db, page, size, from_json))
    }
}

pub(super) fn circle_matches(
    db: &Connection,
    circle: CircleId,
    page: usize,
    size: usize,
) -> Sql<Page<Entry>> {
    matches(Some(circle)).page(db, page, size, entry)
}

fn matches(circle: Option<CircleId>) -> List {
    List {
        columns: "json, seat",
        rows: match circle {
            Some(_) => "matches WHERE circle = ?1",
            None => "matches WHERE witnessed",
        },
        key: circle.map(circle_key),
        order: "at DESC, id DESC",
    }
}

fn entry(row: &Row) -> Sql<Option<Entry>> {
    let seat = row.get::<_, u8>(1).ok();
    let seat = seat.and_then(|seat| Seat::try_from(seat).ok());
    let sound = |result: &Match| result.check().and(result.check_seat(seat)).is_ok();
    let result = from_json(row)?.filter(sound);
    Ok(result.map(|result| Entry { result, seat }))
}

/// The parts of a query.
struct List {
    columns: &'static str,
    rows: &'static str,
    key: Option<String>,
    order: &'static str,
}

impl List {
    fn page<T>(
        &self,
        db: &Connection,
        page: usize,
        size: usize,
        read: fn(&Row) -> Sql<Option<T>>,
    ) -> Sql<Page<T>> {
        let (columns, rows, order) = (self.columns, self.rows, self.order);
        let key = || params_from_iter(&self.key);
        let count = format!("SELECT count(*) FROM {rows}");
        let total = db.query_row(&count, key(), |row| row.get::<_, u32>(0))? as usize;
        let size = size.min(MOST_LISTED);
        let skip = page.saturating_mul(size).min(total);
        let list = format!("SELECT {columns} FROM {rows} ORDER BY {order} LIMIT {skip}, {size}");
        let found: Vec<_> = (db.prepare(&list)?.query_map(key(), read)?).collect::<Sql<_>>()?;
        Ok(Page {
            total,
            unreadable: found.iter().filter(|item| item.is_none()).count(),
            items: found.into_iter().flatten().collect(),
        })
    }
}
