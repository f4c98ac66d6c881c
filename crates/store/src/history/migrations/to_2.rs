//! In format 1 a seat was one player for a whole match, and a hand was won if it gained points.

use room::{Name, Revision, ShuffleVerdict};
use rules::Seat;
use rusqlite::{Connection, OptionalExtension, params};
use serde::Deserialize;

use crate::history::accounts::{Account, keep_parts};
use crate::history::database::{Sql, circle_key, from_json, to_json};
use crate::history::hands::keep_company;
use crate::history::tally::Count;
use crate::history::{
    CircleTable, End, HandSeat, Match, MatchId, PlayedHand, RecordedPlayer, SheetLine,
};

#[derive(Deserialize)]
struct OldMatch {
    id: MatchId,
    at: u64,
    name: Name,
    rules: games::Rules,
    players: Vec<RecordedPlayer>,
    totals: Vec<i64>,
    hands: u32,
    end: End,
    circle: Option<CircleTable>,
}

#[derive(Deserialize)]
struct OldHand {
    number: u32,
    at: u64,
    seat: Option<Seat>,
    view: games::View,
    shuffle: ShuffleVerdict,
}

/// Rewrites one row at a time, and counts it afresh. A garbled row stays as it is.
pub(super) fn migrate(db: &Connection) -> Sql<()> {
    db.execute_batch(include_str!("2.sql"))?;
    let mut next = db.prepare(
        "SELECT json, rowid, line IS NOT NULL, witnessed FROM matches
         WHERE rowid > ?1 ORDER BY rowid LIMIT 1",
    )?;
    let mut after = i64::MIN;
    let read = |row: &rusqlite::Row| Ok((from_json(row)?, row.get(1)?, row.get(2)?, row.get(3)?));
    while let Some((old, rowid, was_played, witnessed)) =
        next.query_row([after], read).optional()?
        && rowid > after
    {
        after = rowid;
        let Some(result) = old.and_then(new_match) else {
            continue;
        };
        let stamp = Account::of(result.clone()).stamp();
        let circle = result.circle_id().map(circle_key);
        db.prepare_cached("UPDATE matches SET json = ?2, circle = ?3, shared_in = ?3, stamp = ?4 WHERE rowid = ?1")?
            .execute(params![rowid, to_json(&result)?, circle, stamp])?;
        if witnessed {
            keep_parts(db, &result)?;
        }
        Count::In.result(db, &result)?;
        if was_played {
            keep_company(db, result.sheet.iter().map(|it| &it.player), result.at)?;
        }
        migrate_hands(db, &result)?;
    }
    db.execute_batch(include_str!("2_reviews.sql"))
}

fn migrate_hands(db: &Connection, of: &Match) -> Sql<()> {
    let mut next = db.prepare_cached(
        "SELECT json, number FROM hands WHERE match_id = ?1 AND number > ?2 ORDER BY number LIMIT 1",
    )?;
    let mut after = i64::MIN;
    let read = |row: &rusqlite::Row| Ok((from_json(row)?, row.get(1)?));
    while let Some((old, number)) = next.query_row(params![of.id.0, after], read).optional()?
        && number > after
    {
        after = number;
        if let Some(hand) = old.and_then(|old| new_hand(old, of)) {
            db.prepare_cached("UPDATE hands SET json = ?3 WHERE match_id = ?1 AND number = ?2")?
                .execute(params![of.id.0, number, to_json(&hand)?])?;
            Count::In.hand(db, of.rules.game(), &hand)?;
        }
    }
    Ok(())
}

fn new_match(old: OldMatch) -> Option<Match> {
    let seats = old.players.into_iter().zip(old.totals).enumerate();
    let sheet = seats.map(|(seat, (player, total))| SheetLine {
        bot_seat: Seat::new(seat).filter(|_| player.key().is_none()),
        player,
        total,
        hands: old.hands,
    });
    let mut new = Match {
        id: old.id,
        at: old.at,
        name: old.name,
        rules: old.rules,
        sheet: sheet.collect(),
        hands: old.hands,
        end: old.end,
        revision: Revision::default(),
        circle: None,
    };
    new.circle = old.circle.filter(|_| new.has_company());
    new.check().is_ok().then_some(new)
}

fn new_hand(old: OldHand, of: &Match) -> Option<PlayedHand> {
    let seats = of.sheet.iter().zip(old.view.results()?).enumerate();
    let seats = seats.map(|(line, (who, result))| HandSeat {
        line,
        player: who.player.clone(),
        score: result.score,
        won: result.won,
        role: Some(result.role),
    });
    let new = PlayedHand {
        number: old.number,
        at: old.at,
        seat: old.seat,
        seats: seats.collect(),
        view: Some(old.view),
        shuffle: old.shuffle,
        unattended: room::StepSet::default(),
    };
    new.check().is_ok().then_some(new)
}
