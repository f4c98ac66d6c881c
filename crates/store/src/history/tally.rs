//! Running sums, so that statistics and standings need not read every hand.

use std::collections::HashMap;

use room::Key;
use rusqlite::{Connection, Row, params};

use super::database::{Sql, circle_key};
use super::played::identity_of;
use super::{CircleId, Match, PlayedHand};

/// It counts hands in statistics, and matches in standings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: u64,
    pub won: u64,
    pub points: i64,
}

impl Tally {
    /// From three columns, starting at `first`.
    pub(super) fn read(row: &Row, first: usize) -> Sql<Tally> {
        let count = |column| Ok::<_, rusqlite::Error>(row.get::<_, i64>(column)?.max(0) as u64);
        Ok(Tally {
            played: count(first)?,
            won: count(first + 1)?,
            points: row.get(first + 2)?,
        })
    }

    pub(super) fn plus(self, other: Tally) -> Tally {
        Tally {
            played: self.played.saturating_add(other.played),
            won: self.won.saturating_add(other.won),
            points: self.points.saturating_add(other.points),
        }
    }

    pub(super) fn minus(self, other: Tally) -> Tally {
        Tally {
            played: self.played.saturating_sub(other.played),
            won: self.won.saturating_sub(other.won),
            points: self.points.saturating_sub(other.points),
        }
    }
}

impl Match {
    /// What it adds to each device's standing.
    pub(super) fn tallies(&self) -> impl Iterator<Item = (Key, Tally)> {
        self.tallies_by(|device| device)
    }

    /// The same, with the devices of one row as one player. It is won by whoever gained the most.
    pub(super) fn tallies_by(
        &self,
        row_of: impl Fn(Key) -> Key,
    ) -> impl Iterator<Item = (Key, Tally)> {
        let mut totals = HashMap::<Key, i64>::new();
        for (device, total) in (self.people()).filter_map(|it| Some((it.player.key()?, it.total))) {
            let sum = totals.entry(row_of(device)).or_default();
            *sum = sum.saturating_add(total);
        }
        let bots = self.sheet.iter().filter(|line| line.player.key().is_none());
        let best = (bots.map(|line| line.total).chain(totals.values().copied())).max();
        totals.into_iter().map(move |(row, points)| {
            let tally = Tally {
                played: 1,
                won: (points > 0 && Some(points) == best).into(),
                points,
            };
            (row, tally)
        })
    }
}

/// Which matches a sum runs over.
#[derive(Clone, Copy)]
pub(super) enum Scope<'a> {
    /// Those played or watched here.
    Own,
    Circle(CircleId),
    GameInCircle(CircleId, &'a str),
}

impl Scope<'_> {
    pub(super) fn key(self) -> String {
        match self {
            Scope::Own => String::new(),
            Scope::Circle(circle) => circle_key(circle),
            Scope::GameInCircle(circle, game) => format!("{} {game}", circle_key(circle)),
        }
    }

    /// How many matches [`Count::listed`] has counted.
    pub(super) fn listed(self, db: &Connection) -> Sql<u32> {
        let sql =
            "SELECT coalesce(max(played), 0) FROM tallies WHERE scope = ?1 AND kind = 'matches'";
        db.query_row(sql, [self.key()], |row| row.get(0))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Count {
    In = 1,
    Out = -1,
}

impl Count {
    pub(super) fn hand(self, db: &Connection, game: &str, hand: &PlayedHand) -> Sql<()> {
        let Some(mine) = hand.mine() else {
            return Ok(());
        };
        let add = |kind, subject: &str| self.add(db, [game, kind, subject], mine.won, mine.score);
        add("role", mine.role.map_or("", Into::into))?;
        // Without roles, nobody can tell partners from opponents.
        let others = hand.seats.iter().filter(|other| other.line != mine.line);
        let mut others: Vec<_> = others
            .filter_map(|it| Some((mine.role?.is_partner_of(it.role?), it.player.identity())))
            .collect();
        // A hand against two bots of one level is still one hand.
        others.sort();
        others.dedup();
        (others.iter()).try_for_each(|(ally, who)| add(if *ally { "with" } else { "against" }, who))
    }

    pub(super) fn result(self, db: &Connection, result: &Match) -> Sql<()> {
        let Some(circle) = result.circle_id() else {
            return Ok(());
        };
        let game = result.rules.game();
        for scope in [Scope::Circle(circle), Scope::GameInCircle(circle, game)] {
            self.listed(db, scope)?;
            for (person, tally) in result.tallies() {
                let key = [&scope.key(), "member", &identity_of(person)];
                self.add(db, key, tally.won > 0, tally.points)?;
            }
        }
        self.lines(db, circle, result)
    }

    fn lines(self, db: &Connection, circle: CircleId, result: &Match) -> Sql<()> {
        let (circle, at, id) = (circle_key(circle), result.at as i64, &result.id.0);
        if let Count::Out = self {
            let sql = "DELETE FROM lines WHERE circle = ?1 AND at = ?2 AND match_id = ?3";
            return (db.prepare_cached(sql)?.execute(params![circle, at, id])).map(drop);
        }
        let mut insert =
            db.prepare_cached("INSERT OR REPLACE INTO lines VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)")?;
        for (person, Tally { won, points, .. }) in result.tallies() {
            let (person, game) = (identity_of(person), result.rules.game());
            insert.execute(params![circle, at, id, person, game, won > 0, points])?;
        }
        Ok(())
    }

    pub(super) fn listed(self, db: &Connection, scope: Scope) -> Sql<()> {
        self.add(db, [&scope.key(), "matches", ""], false, 0)
    }

    fn add(self, db: &Connection, key: [&str; 3], won: bool, points: i64) -> Sql<()> {
        let [scope, kind, subject] = key;
        let sign = self as i64;
        let (won, points) = (sign * i64::from(won), sign.saturating_mul(points));
        db.prepare_cached(
            "INSERT INTO tallies VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
             SET played = played + ?4, won = won + ?5, points = points + ?6",
        )?
        .execute(params![scope, kind, subject, sign, won, points])?;
        Ok(())
    }
}
