//! Some of a circle's matches: those of one game, or of one stretch of time.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use room::Key;
use rusqlite::{Connection, OptionalExtension, Row};

use super::database::{Sql, circle_key};
use super::pages::entry;
use super::played::identity_of;
use super::tally::Scope;
use super::{CircleId, Entry, LAST_SECOND, Match, MatchId, Tally};

/// The default lets every match through.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Filter {
    /// As [`games::Rules::game`] names it.
    pub game: Option<String>,
    /// In seconds since 1970.
    pub period: Option<Range<u64>>,
}

/// All time, in the game of that name.
impl From<&str> for Filter {
    fn from(game: &str) -> Filter {
        Filter {
            game: Some(game.to_owned()),
            period: None,
        }
    }
}

/// It knows nothing of corrections.
pub(super) struct Selection<'a> {
    pub(super) db: &'a Connection,
    pub(super) circle: CircleId,
    pub(super) filter: &'a Filter,
}

const ALL_TIME: Range<u64> = 0..LAST_SECOND + 1;

impl Selection<'_> {
    pub(super) fn includes(&self, result: &Match) -> bool {
        let game = self.filter.game.as_deref();
        self.period().contains(&result.at) && game.is_none_or(|it| it == result.rules.game())
    }

    pub(super) fn count(&self) -> Sql<usize> {
        let count: u32 = match self.filter.period {
            None => self.scope().listed(self.db)?,
            Some(_) => {
                let sql = format!("SELECT count(*) FROM matches WHERE {}", self.condition());
                (self.db).query_row(&sql, self.keys(self.period()), |row| row.get(0))?
            }
        };
        Ok(count as usize)
    }

    /// Each device's sum.
    pub(super) fn tallies(&self) -> Sql<Vec<(Key, Tally)>> {
        let read = |row: &Row| {
            let key = serde_json::from_value(row.get::<_, String>(0)?.into()).ok();
            Ok(key.zip(Some(Tally::read(row, 1)?)))
        };
        let rows: Sql<Vec<_>> = match self.filter.period {
            None => {
                let sql = "SELECT subject, played, won, points FROM tallies
                           WHERE scope = ?1 AND kind = 'member' AND played > 0";
                (self
                    .db
                    .prepare(sql)?
                    .query_map([self.scope().key()], read)?)
                .collect()
            }
            Some(_) => {
                let sql = format!(
                    "SELECT identity, count(*), sum(won), sum(points) FROM lines
                     WHERE {} GROUP BY identity",
                    self.condition()
                );
                (self
                    .db
                    .prepare(&sql)?
                    .query_map(self.keys(self.period()), read)?)
                .collect()
            }
        };
        Ok(rows?.into_iter().flatten().collect())
    }

    /// The matches in which two of one group's devices played.
    pub(super) fn shared_within(&self, groups: &HashMap<Key, Vec<Key>>) -> Sql<HashSet<MatchId>> {
        let members = groups.iter().flat_map(|(&row, joined)| {
            (joined.iter().copied().chain([row])).map(move |device| (identity_of(device), row))
        });
        let (rows, mut shared) = (HashMap::<_, _>::from_iter(members), HashSet::new());
        if rows.is_empty() {
            return Ok(shared);
        }
        let condition = self.condition();
        let sql = format!("SELECT match_id, identity FROM lines WHERE {condition}");
        let mut query = self.db.prepare(&sql)?;
        let (mut lines, mut seen) = (query.query(self.keys(self.period()))?, HashSet::new());
        while let Some(line) = lines.next()? {
            if let Some(&row) = rows.get(line.get_ref(1)?.as_str()?) {
                let id = MatchId(line.get(0)?);
                if !seen.insert((id.clone(), row)) {
                    shared.insert(id);
                }
            }
        }
        Ok(shared)
    }

    /// Newest first, and only those that are `wanted`. A garbled row is `None`.
    pub(super) fn entries(
        &self,
        wanted: impl Fn(&MatchId) -> bool,
        skip: usize,
        size: usize,
    ) -> Sql<Vec<Option<Entry>>> {
        let condition = self.condition();
        let sql = format!("SELECT id FROM matches WHERE {condition} ORDER BY at DESC, id DESC");
        let mut query = self.db.prepare(&sql)?;
        let mut by_id = (self.db).prepare_cached("SELECT json, line FROM matches WHERE id = ?1")?;
        let ids = query.query_map(self.keys(self.period()), |row| Ok(MatchId(row.get(0)?)))?;
        let ids = ids.filter(|id| id.as_ref().map_or(true, &wanted));
        (ids.skip(skip).take(size))
            .map(|id| Ok(by_id.query_row([id?.0], entry).optional()?.flatten()))
            .collect()
    }

    /// When the last match before the period was played, and the first after it.
    pub(super) fn neighbours(&self) -> Sql<[Option<u64>; 2]> {
        let time = |which: &str, period| -> Sql<_> {
            let sql = format!("SELECT {which}(at) FROM matches WHERE {}", self.condition());
            let at: Option<i64> = self
                .db
                .query_row(&sql, self.keys(period), |row| row.get(0))?;
            Ok(at.map(|at| at as u64))
        };
        let Range { start, end } = self.period();
        Ok([time("max", 0..start)?, time("min", end..ALL_TIME.end)?])
    }

    fn period(&self) -> Range<u64> {
        self.filter.period.clone().unwrap_or(ALL_TIME)
    }

    fn scope(&self) -> Scope<'_> {
        match &self.filter.game {
            Some(game) => Scope::GameInCircle(self.circle, game),
            None => Scope::Circle(self.circle),
        }
    }

    /// For `matches` or `lines`. One condition for both cases would keep SQLite from its indexes.
    fn condition(&self) -> &'static str {
        match self.filter.game {
            Some(_) => "circle = ?1 AND at >= ?2 AND at < ?3 AND game = ?4",
            None => "circle = ?1 AND at >= ?2 AND at < ?3 AND ?4 IS NULL",
        }
    }

    fn keys(&self, period: Range<u64>) -> (String, i64, i64, Option<&str>) {
        let [start, end] = [period.start, period.end].map(|it| it.min(ALL_TIME.end) as i64);
        (
            circle_key(self.circle),
            start,
            end,
            self.filter.game.as_deref(),
        )
    }
}
