//! Writing matches and hands, so that writing one twice changes nothing.

use room::ShuffleVerdict;
use rules::Seat;
use rusqlite::{Connection, OptionalExtension, params};

use super::database::{Sql, circle_key, from_json, to_json};
use super::standings::keep_circle;
use super::tally::{Count, Scope};
use super::{End, History, Match, MatchId, PlayedHand};
use crate::Error;

impl History {
    /// Keeps a match as it stands, seen from `seat`, and any of its hands.
    ///
    /// A hand that was kept with other cards has been dropped from the match and played again, so
    /// it is replaced, and the hands after it go. A match without a scored hand is not kept.
    pub fn record(
        &self,
        result: &Match,
        seat: Option<Seat>,
        hands: &[PlayedHand],
    ) -> Result<(), Error> {
        if result.hands == 0 && hands.is_empty() {
            return Ok(());
        }
        (result.check())
            .and_then(|()| result.check_seat(seat))
            .and_then(|()| hands.iter().try_for_each(|hand| result.check_hand(hand)))
            .map_err(Error::BadResult)?;
        self.transact(|db| {
            let old = kept_match(db, &result.id)?;
            let mut went_back = false;
            for hand in hands {
                went_back |= keep_hand(db, old.as_ref().unwrap_or(result), result, hand)?;
            }
            let is_stale = |old: &Match| old.progress() > result.progress();
            if went_back || result.end != End::Unfinished || !old.as_ref().is_some_and(is_stale) {
                keep_match(db, old.as_ref(), result)?;
                keep_players(db, result, "REPLACE")?;
            }
            let witness = "UPDATE matches SET witnessed = 1 WHERE id = ?1 AND NOT witnessed";
            if db.execute(witness, [&result.id.0])? > 0 {
                Count::In.listed(db, Scope::Own)?;
            }
            db.execute(
                "UPDATE matches SET seat = coalesce(?2, seat) WHERE id = ?1",
                params![result.id.0, seat.map(u8::from)],
            )?;
            (result.circle.iter()).try_for_each(|table| keep_circle(db, &table.circle))
        })
    }
}

pub(super) fn kept_match(db: &Connection, id: &MatchId) -> Sql<Option<Match>> {
    let mut query = db.prepare_cached("SELECT json FROM matches WHERE id = ?1")?;
    Ok(query.query_row([&id.0], from_json).optional()?.flatten())
}

pub(super) fn keep_match(db: &Connection, old: Option<&Match>, new: &Match) -> Sql<()> {
    let mut new = new.clone();
    if let Some(old) = old {
        new.at = new.at.min(old.at);
        Count::Out.result(db, old)?;
    }
    db.prepare_cached(
        "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, ?6, 0, NULL, ?7) ON CONFLICT DO UPDATE
         SET at = ?2, progress = ?3, game = ?4, circle = ?5, table_no = ?6, json = ?7",
    )?
    .execute(params![
        new.id.0,
        new.at as i64,
        new.progress(),
        new.rules.game(),
        new.circle_id().map(circle_key),
        new.circle.as_ref().map(|table| table.number),
        to_json(&new)?,
    ])?;
    Count::In.result(db, &new)
}

/// `if_known` is SQLite's word for what happens to a player who is kept already.
pub(super) fn keep_players(db: &Connection, of: &Match, if_known: &str) -> Sql<()> {
    let sql = format!("INSERT OR {if_known} INTO players VALUES (?1, ?2)");
    for player in &of.players {
        (db.prepare_cached(&sql)?).execute([player.identity(), to_json(player)?])?;
    }
    Ok(())
}

/// Returns whether it took the place of a different hand.
fn keep_hand(db: &Connection, old_match: &Match, of: &Match, hand: &PlayedHand) -> Sql<bool> {
    let place = params![of.id.0, hand.number];
    let mut query =
        db.prepare_cached("SELECT json FROM hands WHERE match_id = ?1 AND number = ?2")?;
    let old: Option<PlayedHand> = query.query_row(place, from_json).optional()?.flatten();
    let is_other = old.as_ref().is_some_and(|old| old.view != hand.view);
    if is_other {
        let mut dropped =
            db.prepare("DELETE FROM hands WHERE match_id = ?1 AND number >= ?2 RETURNING json")?;
        let dropped: Vec<_> = dropped.query_map(place, from_json)?.collect::<Sql<_>>()?;
        (dropped.iter().flatten()).try_for_each(|hand| Count::Out.hand(db, old_match, hand))?;
    }
    let kept = match old.filter(|_| !is_other) {
        Some(old) if old.shuffle != ShuffleVerdict::Unverified => return Ok(false),
        Some(old) => PlayedHand {
            shuffle: hand.shuffle,
            ..old
        },
        None => {
            Count::In.hand(db, of, hand)?;
            hand.clone()
        }
    };
    db.prepare_cached("INSERT OR REPLACE INTO hands VALUES (?1, ?2, ?3)")?
        .execute(params![of.id.0, kept.number, to_json(&kept)?])?;
    Ok(is_other)
}
