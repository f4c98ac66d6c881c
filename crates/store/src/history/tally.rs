//! Running sums, so that statistics and standings need not read every hand.

use rules::Seat;
use rusqlite::{Connection, Row, params};

use super::database::{Sql, circle_key};
use super::{CircleId, Match, PlayedHand, roles};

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
    /// A hand is won if it gained points.
    pub(super) fn hand(self, db: &Connection, of: &Match, hand: &PlayedHand) -> Sql<()> {
        let Some(seat) = hand.seat else {
            return Ok(());
        };
        let points = hand.scores.get(seat.index()).copied().unwrap_or(0);
        let game = of.rules.game();
        let add = |kind, subject: &str| self.add(db, [game, kind, subject], points > 0, points);
        add("role", roles::role(&hand.view, seat))?;
        let mut others: Vec<_> = Seat::all(of.players.len())
            .zip(of.identities())
            .filter(|&(other, _)| other != seat)
            .map(|(other, who)| (roles::are_partners(&hand.view, seat, other), who))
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
        let scope = Scope::GameInCircle(circle, result.rules.game());
        self.listed(db, Scope::Circle(circle))?;
        self.listed(db, scope)?;
        let seats = result.players.iter().zip(&result.totals);
        for (player, &total) in seats.filter(|(player, _)| player.is_member()) {
            let won = total > 0 && result.totals.iter().all(|&other| other <= total);
            self.add(db, [&scope.key(), "member", &player.identity()], won, total)?;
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
