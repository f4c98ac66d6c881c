//! Writing matches and hands, so that writing one twice changes nothing.

use room::ShuffleVerdict;
use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::database::{Sql, circle_key, from_json, to_json};
use super::tally::{Count, Scope};
use super::{CircleTable, End, HandSeat, Match, MatchId, PlayedHand, RecordedPlayer};

/// A match as it stands, and some of its hands.
#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) result: Match,
    /// This player's line of the sheet.
    pub(super) me: Option<usize>,
    pub(super) hands: Vec<PlayedHand>,
}

impl Record {
    pub(super) fn check(&self) -> Result<(), &'static str> {
        self.result.check()?;
        self.result.check_line(self.me)?;
        (self.hands.iter()).try_for_each(|hand| self.result.check_hand(hand))
    }

    /// The circle's table, if this player has finished a hand there.
    pub(super) fn table_played_at(&self) -> Option<&CircleTable> {
        let has_played = self.result.sheet.get(self.me?)?.hands > 0;
        self.result.circle.as_ref().filter(|_| has_played)
    }

    pub(super) fn keep(&self, db: &Connection) -> Sql<()> {
        let Record { result, me, hands } = self;
        let old = kept_match(db, &result.id)?;
        let mut went_back = false;
        for hand in hands {
            went_back |= keep_hand(db, result, hand)?;
        }
        let is_over = result.end != End::Unfinished;
        if is_over {
            drop_hands_after(db, result, result.hands)?;
        }
        let is_later =
            |old: &Match| result.hands > old.hands || result.progress() >= old.progress();
        if (went_back || is_over || old.as_ref().is_none_or(is_later))
            && let Some(new) = self.as_counted(old.as_ref())
        {
            keep_match(db, old.as_ref(), &new)?;
            keep_players(db, &new, Nicknames::Replace)?;
            if let Some(table) = &new.circle {
                keep_circle(db, table)?;
            }
        }
        let witness = "UPDATE matches SET witnessed = 1 WHERE id = ?1 AND NOT witnessed";
        if db.execute(witness, [&result.id.0])? > 0 {
            Count::In.listed(db, Scope::Own)?;
        }
        let line = "UPDATE matches SET line = coalesce(?2, line) WHERE id = ?1";
        db.execute(line, params![result.id.0, me.map(|me| me as u32)])?;
        Ok(())
    }

    /// The result, in the circle in which it counts. A watcher brings none into a circle, and can
    /// only follow one that a member has brought.
    fn as_counted(&self, old: Option<&Match>) -> Option<Match> {
        let circle = match (self.table_played_at(), old) {
            (Some(table), _) => Some(table.clone()),
            (None, Some(old)) if old.circle.is_some() => {
                old.leads_to(&self.result).then(|| old.circle.clone())?
            }
            (None, _) => None,
        };
        Some(Match {
            circle: circle.filter(|_| self.result.has_company()),
            ..self.result.clone()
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
    let circle = new.circle_id().map(circle_key);
    db.prepare_cached(
        "INSERT INTO matches VALUES (?1, ?2, ?3, ?4, ?5, 0, NULL, ?6) ON CONFLICT DO UPDATE
         SET at = ?2, progress = ?3, game = ?4, circle = ?5, json = ?6",
    )?
    .execute(params![
        new.id.0,
        new.at as i64,
        new.progress(),
        new.rules.game(),
        circle,
        to_json(&new)?,
    ])?;
    db.prepare_cached("UPDATE circles SET last_table = ?2 WHERE id = ?1 AND last_table < ?2")?
        .execute(params![circle, new.circle.as_ref().map(|it| it.number)])?;
    Count::In.result(db, &new)
}

/// A circle that is known already keeps its name and founder.
fn keep_circle(db: &Connection, CircleTable { circle, number }: &CircleTable) -> Sql<()> {
    let (id, name) = (circle_key(circle.id), circle.name.as_str());
    let sql = "INSERT OR IGNORE INTO circles VALUES (?1, ?2, ?3, ?4)";
    db.execute(sql, params![id, name, to_json(circle)?, number])?;
    Ok(())
}

/// What happens to the nickname of a player who is kept already.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nicknames {
    Replace,
    KeepOld,
}

pub(super) fn keep_players(db: &Connection, of: &Match, nicknames: Nicknames) -> Sql<()> {
    let mut keep = db.prepare_cached(
        "INSERT INTO players VALUES (?1, ?2, NULL) ON CONFLICT DO UPDATE SET json = ?2 WHERE ?3",
    )?;
    for player in of.sheet.iter().map(|line| &line.player) {
        let replace = nicknames == Nicknames::Replace;
        keep.execute(params![player.identity(), to_json(player)?, replace])?;
    }
    Ok(())
}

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

/// Returns whether it took the place of a different hand.
fn keep_hand(db: &Connection, of: &Match, hand: &PlayedHand) -> Sql<bool> {
    let (game, place) = (of.rules.game(), params![of.id.0, hand.number]);
    let mut query =
        db.prepare_cached("SELECT json FROM hands WHERE match_id = ?1 AND number = ?2")?;
    let old: Option<PlayedHand> = query.query_row(place, from_json).optional()?.flatten();
    let (kept, is_other) = match old {
        None => (hand.clone(), false),
        Some(old) if old.view.is_some() && !hand.has_roles() => return Ok(false),
        Some(old) if are_different(&old, hand) => {
            drop_hands_after(db, of, hand.number - 1)?;
            (hand.clone(), true)
        }
        Some(old) => {
            let fuller = merged(&old, hand);
            if fuller == old {
                return Ok(false);
            }
            Count::Out.hand(db, game, &old)?;
            (fuller, false)
        }
    };
    Count::In.hand(db, game, &kept)?;
    if kept.seat.is_some() {
        keep_company(db, kept.seats.iter().map(|it| &it.player), kept.at)?;
    }
    db.prepare_cached("INSERT OR REPLACE INTO hands VALUES (?1, ?2, ?3)")?
        .execute(params![of.id.0, kept.number, to_json(&kept)?])?;
    Ok(is_other)
}

fn drop_hands_after(db: &Connection, of: &Match, number: u32) -> Sql<()> {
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
        shuffle: match old.shuffle {
            ShuffleVerdict::Unverified => new.shuffle,
            known => known,
        },
        ..*old
    }
}
