//! What the reviews of this player's own hands found.

use rusqlite::{OptionalExtension, Row, params};

use super::database::Sql;
use super::hands::kept_hand;
use super::{History, MatchId, PlayedHand};
use crate::Error;

/// Only so many of the latest hands are reviewed unasked, which bounds the work that a long history
/// makes.
const LATEST_REVIEWED: u32 = 1000;
const LATEST_IN_TREND: u32 = 200;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HandId {
    pub of: MatchId,
    pub number: u32,
}

impl HandId {
    /// From a row's first two columns.
    pub(super) fn of(row: &Row) -> Sql<HandId> {
        Ok(HandId {
            of: MatchId(row.get(0)?),
            number: row.get(1)?,
        })
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Findings {
    pub game: &'static str,
    /// From 0 to 100. `None` if the player had no choice to make.
    pub accuracy: Option<f32>,
    /// The step of each costly choice, and the name of its reason.
    pub mistakes: Vec<(u32, Option<&'static str>)>,
}

/// Of one game.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Coaching {
    /// Of the latest 200 reviewed hands, oldest first.
    pub accuracies: Vec<f32>,
    /// How often each reason was given, the commonest first.
    pub reasons: Vec<(String, u32)>,
    /// Mistakes that are not yet learned, and those of them that can be practised now.
    pub open: u32,
    pub due: u32,
    /// Hands, of any game, that wait for their review.
    pub unreviewed: u32,
}

const UNREVIEWED: &str =
    "FROM (SELECT * FROM reviews ORDER BY at DESC LIMIT ?1) WHERE game IS NULL";

impl History {
    /// The latest hand that waits for its review. The hand itself is `None` if its row is garbled.
    pub fn next_to_review(&self) -> Result<Option<(HandId, Option<PlayedHand>)>, Error> {
        self.read(|db| {
            let query = format!("SELECT match_id, number {UNREVIEWED} ORDER BY at DESC LIMIT 1");
            let id = db
                .query_row(&query, [LATEST_REVIEWED], HandId::of)
                .optional()?;
            id.map(|id| Ok((id.clone(), kept_hand(db, &id.of, id.number)?)))
                .transpose()
        })
    }

    /// A hand is reviewed once. Findings for one that has gone, or has them, are dropped.
    pub fn keep_reviews(&self, reviews: &[(HandId, Findings)]) -> Result<(), Error> {
        self.write(|db| {
            let mut finish = db.prepare(
                "UPDATE reviews SET game = ?3, accuracy = ?4
                 WHERE match_id = ?1 AND number = ?2 AND game IS NULL RETURNING at",
            )?;
            let mut add = db.prepare(
                "INSERT OR IGNORE INTO mistakes (match_id, number, step, at, game, reason)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
            )?;
            for (id, found) in reviews {
                let values = params![id.of.0, id.number, found.game, found.accuracy];
                let Some(at) = finish
                    .query_row(values, |row| row.get::<_, i64>(0))
                    .optional()?
                else {
                    continue;
                };
                for (step, reason) in &found.mistakes {
                    add.execute(params![id.of.0, id.number, step, at, found.game, reason])?;
                }
            }
            Ok(())
        })
    }

    /// `now` is in seconds since 1970.
    pub fn coaching(&self, game: &str, now: u64) -> Result<Coaching, Error> {
        self.read(|db| {
            let mut accuracies: Vec<f32> = db
                .prepare(
                    "SELECT accuracy FROM reviews WHERE game = ?1 AND accuracy IS NOT NULL
                     ORDER BY at DESC LIMIT ?2",
                )?
                .query_map(params![game, LATEST_IN_TREND], |row| row.get(0))?
                .collect::<Sql<_>>()?;
            accuracies.reverse();
            let reasons = db
                .prepare(
                    "SELECT reason, count(*) FROM mistakes WHERE game = ?1 AND reason IS NOT NULL
                     GROUP BY reason ORDER BY 2 DESC, 1 LIMIT 100",
                )?
                .query_map([game], |row| Ok((row.get(0)?, row.get(1)?)))?
                .collect::<Sql<_>>()?;
            let open = "SELECT count(*) FROM mistakes WHERE game = ?1 AND due >= 0";
            let resting =
                "SELECT count(*) FROM mistakes WHERE game = ?1 AND due > ?2 AND successes > 0";
            let count = |row: &Row| row.get::<_, u32>(0);
            let open = db.query_row(open, [game], count)?;
            Ok(Coaching {
                accuracies,
                reasons,
                open,
                due: open.saturating_sub(db.query_row(
                    resting,
                    params![game, now as i64],
                    count,
                )?),
                unreviewed: db.query_row(
                    &format!("SELECT count(*) {UNREVIEWED}"),
                    [LATEST_REVIEWED],
                    count,
                )?,
            })
        })
    }
}
