//! Running sums, so that statistics and standings need not read every hand.

use rusqlite::{Connection, Row, params};

use super::database::{Sql, circle_key};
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

    /// A match is won by whoever gained the most.
    pub(super) fn result(self, db: &Connection, result: &Match) -> Sql<()> {
        let Some(circle) = result.circle_id() else {
            return Ok(());
        };
        let best = result.sheet.iter().map(|line| line.total).max();
        let game = result.rules.game();
        for scope in [Scope::Circle(circle), Scope::GameInCircle(circle, game)] {
            self.listed(db, scope)?;
            for line in result.people() {
                let won = line.total > 0 && Some(line.total) == best;
                let key = [&scope.key(), "member", &line.player.identity()];
                self.add(db, key, won, line.total)?;
            }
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
