//! How this profile has fared in one game.

use games::Role;
use rusqlite::{Connection, params};

use super::database::{Sql, from_json};
use super::{History, MOST_LISTED, RecordedPlayer, Tally};
use crate::Error;

/// Every tally counts this profile's own hands and points.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Statistics {
    pub all: Tally,
    /// In the order of their names.
    pub roles: Vec<(Role, Tally)>,
    /// The 100 most often met, most often first.
    pub opponents: Vec<Opponent>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opponent {
    pub player: RecordedPlayer,
    pub against: Tally,
    /// As partners.
    pub with: Tally,
}

impl History {
    /// `game` is as [`games::Rules::game`] names it.
    pub fn statistics(&self, game: &str) -> Result<Statistics, Error> {
        self.read(|db| {
            let roles = roles(db, game)?;
            let all = roles.iter().fold(Tally::default(), |all, (_, role)| Tally {
                played: all.played.saturating_add(role.played),
                won: all.won.saturating_add(role.won),
                points: all.points.saturating_add(role.points),
            });
            Ok(Statistics {
                all,
                roles: roles.into_iter().filter_map(with_role).collect(),
                opponents: opponents(db, game)?,
            })
        })
    }
}

/// A hand whose role is unknown counts only in the whole.
fn with_role((name, tally): (String, Tally)) -> Option<(Role, Tally)> {
    Some((serde_json::from_value(name.into()).ok()?, tally))
}

fn roles(db: &Connection, game: &str) -> Sql<Vec<(String, Tally)>> {
    db.prepare(
        "SELECT subject, played, won, points FROM tallies
         WHERE scope = ?1 AND kind = 'role' AND played > 0 ORDER BY subject",
    )?
    .query_map([game], |row| Ok((row.get(0)?, Tally::read(row, 1)?)))?
    .collect()
}

fn opponents(db: &Connection, game: &str) -> Sql<Vec<Opponent>> {
    let mut query = db.prepare(
        "SELECT json,
             sum(played * foe), sum(won * foe), sum(points * foe),
             sum(played * ally), sum(won * ally), sum(points * ally)
         FROM (SELECT *, kind = 'against' AS foe, kind = 'with' AS ally FROM tallies)
         JOIN players ON identity = subject
         WHERE scope = ?1 AND (foe OR ally) AND played > 0
         GROUP BY subject ORDER BY sum(played) DESC, subject LIMIT ?2",
    )?;
    let rows = query.query_map(params![game, MOST_LISTED as u32], |row| {
        let (against, with) = (Tally::read(row, 1)?, Tally::read(row, 4)?);
        Ok(from_json(row)?.map(|player| Opponent {
            player,
            against,
            with,
        }))
    })?;
    rows.filter_map(Result::transpose).collect()
}
