//! Writing a match's hands, and counting them in and out of the statistics.

use room::ShuffleVerdict;
use rusqlite::{Connection, OptionalExtension, params};

use super::database::{Sql, from_json, to_json};
use super::tally::Count;
use super::{HandSeat, Match, MatchId, PlayedHand, RecordedPlayer};

/// Notes that this player has played a hand with them.
pub(super) fn keep_company<'a>(
    db: &Connection,
    players: impl Iterator<Item = &'a RecordedPlayer>,
    at: u64,
) -> Sql<()> {
    let mut keep = db.prepare_cached(
        "INSERT INTO players VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE
         SET played_at = max(?3, coalesce(played_at, 0))",
    )?;
    for player in players {
        keep.execute(params![player.identity(), to_json(player)?, at as i64])?;
    }
    Ok(())
}

pub(super) fn kept_hand(db: &Connection, of: &MatchId, number: u32) -> Sql<Option<PlayedHand>> {
    let mut query =
        db.prepare_cached("SELECT json FROM hands WHERE match_id = ?1 AND number = ?2")?;
    let found = query.query_row(params![of.0, number], from_json);
    Ok(found.optional()?.flatten())
}

/// Whether any of `hands` is kept with another outcome or other cards.
pub(super) fn contradict(db: &Connection, of: &MatchId, hands: &[PlayedHand]) -> Sql<bool> {
    for hand in hands {
        if kept_hand(db, of, hand.number)?.is_some_and(|old| are_different(&old, hand)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// It takes the place of a different hand, and then the hands after that go too.
pub(super) fn keep_hand(db: &Connection, of: &Match, hand: &PlayedHand) -> Sql<()> {
    match kept_hand(db, &of.id, hand.number)? {
        None => insert(db, of, hand),
        Some(old) if are_different(&old, hand) => {
            drop_hands_after(db, of, hand.number - 1)?;
            insert(db, of, hand)
        }
        Some(old) => fill_in(db, of, &old, hand),
    }
}

/// Only adds to a hand that is kept already, and is the same.
pub(super) fn complete_hand(db: &Connection, of: &Match, hand: &PlayedHand) -> Sql<()> {
    match kept_hand(db, &of.id, hand.number)? {
        Some(old) if !are_different(&old, hand) => fill_in(db, of, &old, hand),
        Some(_) | None => Ok(()),
    }
}

fn fill_in(db: &Connection, of: &Match, old: &PlayedHand, new: &PlayedHand) -> Sql<()> {
    let fuller = merged(old, new);
    if fuller == *old {
        return Ok(());
    }
    Count::Out.hand(db, of.rules.game(), old)?;
    insert(db, of, &fuller)
}

fn insert(db: &Connection, of: &Match, hand: &PlayedHand) -> Sql<()> {
    db.prepare_cached("INSERT OR REPLACE INTO hands VALUES (?1, ?2, ?3)")?
        .execute(params![of.id.0, hand.number, to_json(hand)?])?;
    Count::In.hand(db, of.rules.game(), hand)
}

pub(super) fn drop_hands_after(db: &Connection, of: &Match, number: u32) -> Sql<()> {
    let mut delete =
        db.prepare_cached("DELETE FROM hands WHERE match_id = ?1 AND number > ?2 RETURNING json")?;
    for hand in delete.query_map(params![of.id.0, number], from_json)? {
        if let Some(hand) = hand? {
            Count::Out.hand(db, of.rules.game(), &hand)?;
        }
    }
    Ok(())
}

/// Keys are not compared, since a player may have moved to another computer.
fn are_different(one: &PlayedHand, other: &PlayedHand) -> bool {
    // The sheet of a match that was saved in format 1 never overrules a hand that was seen.
    if one.view.is_some() && !other.has_roles() {
        return false;
    }
    let with_roles = one.has_roles() && other.has_roles();
    let outcome = |it: &HandSeat| (it.line, it.score, with_roles.then_some((it.won, it.role)));
    let views = one.view.as_ref().zip(other.view.as_ref());
    !(one.seats.iter().map(outcome)).eq(other.seats.iter().map(outcome))
        || views.is_some_and(|(one, other)| one.seat() == other.seat() && one != other)
}

/// `old`, with whatever it lacks and `new` has.
fn merged(old: &PlayedHand, new: &PlayedHand) -> PlayedHand {
    let fuller = if old.has_roles() { old } else { new };
    PlayedHand {
        seat: old.seat.or(new.seat),
        seats: fuller.seats.clone(),
        view: old.view.as_ref().or(new.view.as_ref()).cloned(),
        unattended: if old.view.is_some() { old } else { new }
            .unattended
            .clone(),
        shuffle: match old.shuffle {
            ShuffleVerdict::Unverified => new.shuffle,
            known => known,
        },
        ..*old
    }
}
