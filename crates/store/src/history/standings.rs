//! How the members of a circle stand.

use room::{Key, Person};
use rusqlite::{Connection, params};

use super::database::{Sql, from_json};
use super::pages::latest_in;
use super::tally::Scope;
use super::{CircleId, Entry, History, MOST_LISTED, RecordedPlayer, Tally};
use crate::Error;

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
    /// Each game has its own, since their points are not of one size.
    pub fn standings(&self, circle: CircleId, game: &str) -> Result<Standings, Error> {
        self.read(|db| {
            let latest = latest_in(db, circle, game)?;
            Ok(Standings {
                matches: latest.total,
                times: latest.items.iter().rev().map(|it| it.result.at).collect(),
                members: members(db, Scope::GameInCircle(circle, game), &latest.items)?,
            })
        })
    }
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
    let mut series = vec![total];
    for Entry { result, .. } in newest_first {
        if let Some(line) = result.people().find(|it| it.player.key() == Some(member)) {
            total = total.saturating_sub(line.total);
        }
        series.push(total);
    }
    series.reverse();
    series
}
