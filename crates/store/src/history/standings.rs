//! The circles that this profile belongs to, and how their members stand.

use room::{Key, Name, Person};
use rusqlite::{Connection, OptionalExtension, params};

use super::database::{Sql, circle_key, from_json, to_json};
use super::pages::latest_in;
use super::tally::Scope;
use super::{Circle, CircleId, Entry, History, MOST_LISTED, RecordedPlayer, Tally};
use crate::Error;
use crate::profile::entropy;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Standings {
    /// Of all time.
    pub matches: usize,
    /// When each of the latest 100 matches was played, oldest first.
    pub times: Vec<u64>,
    /// The 100 with the most points, best first. Bots are not members.
    pub members: Vec<MemberStanding>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MemberStanding {
    pub key: Key,
    pub person: Person,
    pub tally: Tally,
    /// The all-time total before the matches of [`Standings::times`], and after each.
    pub series: Vec<i64>,
}

impl History {
    pub fn found_circle(
        &self,
        name: Name,
        founder: Key,
        founder_name: Name,
    ) -> Result<Circle, Error> {
        let drawn = entropy().map_err(Error::at(&self.folder))?;
        let circle = Circle {
            id: CircleId(std::array::from_fn(|index| drawn[index])),
            name,
            founder,
            founder_name,
        };
        self.join_circle(&circle)?;
        Ok(circle)
    }

    /// A circle that is known already keeps its name and founder.
    pub fn join_circle(&self, circle: &Circle) -> Result<(), Error> {
        self.transact(|db| keep_circle(db, circle))
    }

    /// The 100 that played most recently, latest first.
    pub fn circles(&self) -> Result<Vec<Circle>, Error> {
        self.transact(|db| {
            let mut query = db.prepare(&format!("SELECT json FROM circles {LATEST} LIMIT ?1"))?;
            let rows = query.query_map([MOST_LISTED as u32], from_json)?;
            rows.filter_map(Result::transpose).collect()
        })
    }

    /// Of several with one name, the one that played most recently.
    pub fn circle_named(&self, name: &Name) -> Result<Option<Circle>, Error> {
        let sql = format!("SELECT json FROM circles WHERE name = ?1 {LATEST}");
        self.transact(|db| {
            let found = db.query_row(&sql, [name.as_str()], from_json);
            Ok(found.optional()?.flatten())
        })
    }

    /// One more than the highest number among the circle's tables known here.
    pub fn next_table(&self, circle: CircleId) -> Result<u32, Error> {
        let sql = "SELECT max(table_no) FROM matches WHERE circle = ?1";
        let last: Option<u32> =
            self.transact(|db| db.query_row(sql, [circle_key(circle)], |row| row.get(0)))?;
        Ok(last.unwrap_or(0).saturating_add(1))
    }

    /// Each game has its own, since their points are not of one size.
    pub fn standings(&self, circle: CircleId, game: &str) -> Result<Standings, Error> {
        self.transact(|db| {
            let latest = latest_in(db, circle, game)?;
            Ok(Standings {
                matches: latest.total,
                times: latest.items.iter().rev().map(|it| it.result.at).collect(),
                members: members(db, Scope::GameInCircle(circle, game), &latest.items)?,
            })
        })
    }
}

const LATEST: &str =
    "ORDER BY (SELECT max(at) FROM matches WHERE circle = circles.id) DESC, rowid DESC";

pub(super) fn keep_circle(db: &Connection, circle: &Circle) -> Sql<()> {
    let row = params![
        circle_key(circle.id),
        circle.name.as_str(),
        to_json(circle)?
    ];
    db.execute("INSERT OR IGNORE INTO circles VALUES (?1, ?2, ?3)", row)?;
    Ok(())
}

fn members(db: &Connection, scope: Scope, newest_first: &[Entry]) -> Sql<Vec<MemberStanding>> {
    let mut query = db.prepare(
        "SELECT json, played, won, points FROM tallies JOIN players ON identity = subject
         WHERE scope = ?1 AND kind = 'member' AND played > 0
         ORDER BY points DESC, subject LIMIT ?2",
    )?;
    let rows = query.query_map(params![scope.key(), MOST_LISTED as u32], |row| {
        let Some(RecordedPlayer::Member { key, person }) = from_json(row)? else {
            return Ok(None);
        };
        let tally = Tally::read(row, 1)?;
        Ok(Some(MemberStanding {
            series: series(key, tally.points, newest_first),
            key,
            person,
            tally,
        }))
    })?;
    rows.filter_map(Result::transpose).collect()
}

/// Works back from today's total, so that the older matches need not be read.
fn series(member: Key, mut total: i64, newest_first: &[Entry]) -> Vec<i64> {
    let is_member = |player: &RecordedPlayer| matches!(player, RecordedPlayer::Member { key, .. } if *key == member);
    let mut series = vec![total];
    for Entry { result, .. } in newest_first {
        if let Some(seat) = result.players.iter().position(is_member) {
            total = total.saturating_sub(result.totals[seat]);
        }
        series.push(total);
    }
    series.reverse();
    series
}
