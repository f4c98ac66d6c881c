//! Which match led to which, and what leaves the history when a table's copies have forked.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::accounts::{Account, Kept, keep_account, kept};
use super::database::{Sql, circle_key, from_json, to_json};
use super::hands::{drop_hands_after, kept_hand};
use super::{CircleId, End, Match, MatchId};

/// No more of one table's matches are followed, backwards or forwards.
const MOST_FOLLOWED: usize = 1000;

/// A turn that this player's table has taken. Each `left` is a match as it was last shown here.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Turning {
    /// This player is at another match.
    Came {
        to: MatchId,
        circle: Option<CircleId>,
        /// The match before it, unless play was dropped since.
        left: Option<Match>,
        /// Whether contact was lost since then, so that the table may have had another ending.
        lost_contact: bool,
    },
    /// As [`room::Dropped`] says.
    Dropped {
        left: Match,
        hands: u64,
        last_shared_match: u32,
    },
    /// The table has dropped somebody else's play, which confirms the endings that led here.
    Upheld { left: Match, merges: u32 },
}

/// Enough of an account to know it again.
#[derive(Serialize, Deserialize)]
struct Mark {
    id: MatchId,
    hands: u32,
    weight: u32,
    outcome: u32,
    /// The table surely went on from this ending.
    is_ending: bool,
}

impl Mark {
    fn of(result: &Match) -> Mark {
        Mark {
            id: result.id.clone(),
            hands: result.hands,
            weight: result.revision.weight,
            outcome: result.outcome(),
            is_ending: result.end != End::Unfinished,
        }
    }

    /// The account, unless another has taken its place.
    fn find(&self, db: &Connection) -> Sql<Option<Kept>> {
        Ok(kept(db, &self.id)?.filter(|Kept { account, .. }| {
            let found = (account.result.revision.weight, account.result.outcome());
            !account.dropped && found == (self.weight, self.outcome)
        }))
    }
}

/// That this player was at a match.
pub(super) struct Visit {
    pub(super) circle: Option<String>,
    after: Option<Mark>,
}

pub(super) fn visit(db: &Connection, id: &MatchId) -> Sql<Option<Visit>> {
    let mut query = db.prepare_cached("SELECT after, circle FROM visits WHERE match_id = ?1")?;
    let found = query.query_row([&id.0], |row| {
        let (after, circle) = (from_json(row)?, row.get(1)?);
        Ok(Visit { circle, after })
    });
    found.optional()
}

impl Turning {
    pub(super) fn keep(&self, db: &Connection) -> Sql<()> {
        match self {
            Turning::Came {
                to,
                circle,
                left,
                lost_contact,
            } => {
                let before = left.as_ref().filter(|it| it.id.number() < to.number());
                let mut after = before.map(Mark::of);
                (after.iter_mut()).for_each(|it| it.is_ending &= !lost_contact);
                let keys = params![
                    to.0,
                    circle.map(circle_key),
                    after.as_ref().map(|it| &it.id.0),
                    after.as_ref().map(to_json).transpose()?,
                ];
                let sql = "INSERT OR IGNORE INTO visits VALUES (?1, ?2, ?3, ?4)";
                db.execute(sql, keys).map(drop)
            }
            Turning::Dropped {
                left,
                hands,
                last_shared_match,
            } => drop_play(db, left, *hands, *last_shared_match),
            Turning::Upheld { left, merges } => uphold(db, left, *merges),
        }
    }
}

/// `latest`, and then each match that led to the one before.
fn way_back(db: &Connection, latest: &Match) -> Sql<Vec<Mark>> {
    let (mut way, mut next) = (Vec::new(), Some(Mark::of(latest)));
    while let Some(mark) = next.filter(|_| way.len() < MOST_FOLLOWED) {
        next = visit(db, &mark.id)?.and_then(|visit| visit.after);
        way.push(mark);
    }
    Ok(way)
}

fn drop_play(db: &Connection, left: &Match, mut hands: u64, last_shared: u32) -> Sql<()> {
    // If this player missed a match on the way, nobody knows how many hands to take back.
    let mut expected = left.id.number();
    for mark in way_back(db, left)? {
        let number = mark.id.number();
        if number <= Some(last_shared) {
            return match number == expected {
                true => take_back(db, &mark, hands),
                false => Ok(()),
            };
        }
        drop_match(db, &mark.id)?;
        hands = hands.saturating_sub(mark.hands.into());
        expected = expected.filter(|_| number == expected).map(|it| it - 1);
    }
    Ok(())
}

/// Only an account of a later merge can bring it back. Returns whether there was one to drop.
fn drop_match(db: &Connection, id: &MatchId) -> Sql<bool> {
    let Some(old) = kept(db, id)?.filter(|it| !it.account.dropped) else {
        return Ok(false);
    };
    let mut new = old.account.clone();
    (new.dropped, new.result.revision.weight) = (true, u32::MAX);
    keep_account(db, Some(&old), &new).map(|()| true)
}

/// Cuts a match back to what both copies share, in an account that outranks those of the fork.
fn take_back(db: &Connection, mark: &Mark, hands: u64) -> Sql<()> {
    let Some(old) = mark.find(db)?.filter(|_| hands > 0) else {
        return Ok(());
    };
    let shared = u64::from(mark.hands).saturating_sub(hands) as u32;
    let mut result = old.account.result.clone();
    for number in shared + 1..=mark.hands {
        let Some(hand) = kept_hand(db, &mark.id, number)? else {
            // The totals have to wait for the true account.
            return drop_hands_after(db, &result, shared);
        };
        for seat in &hand.seats {
            if let Some(line) = result.sheet.get_mut(seat.line) {
                line.total = line.total.saturating_sub(seat.score);
                line.hands = line.hands.saturating_sub(1);
            }
        }
    }
    (result.hands, result.end) = (shared, End::Unfinished);
    result.circle = result.circle.clone().filter(|_| result.has_company());
    let dropped = result.check().is_err();
    let mut new = match dropped {
        true => old.account.clone(),
        false => Account::of(result),
    };
    (new.dropped, new.result.revision.weight) = (dropped, mark.weight.saturating_add(1));
    keep_account(db, Some(&old), &new)
}

/// The dropped copy may have parted from this one matches ago, and have the heavier account there.
fn uphold(db: &Connection, left: &Match, merges: u32) -> Sql<()> {
    let way = way_back(db, left)?;
    let earlier = way.iter().skip(1).take_while(|mark| mark.is_ending);
    for mark in way
        .first()
        .filter(|it| it.is_ending)
        .into_iter()
        .chain(earlier)
    {
        if let Some(old) = mark.find(db)?
            && old.account.result.revision.merges < merges
        {
            let mut new = old.account.clone();
            new.result.revision.merges = merges;
            keep_account(db, Some(&old), &new)?;
        }
    }
    Ok(())
}

/// Drops the matches that this player went on to from another ending than that of `true_one`.
/// Returns whether there were any.
pub(super) fn drop_what_followed(db: &Connection, true_one: &Account) -> Sql<bool> {
    let result = &true_one.result;
    let mut doomed = Vec::new();
    for (id, after) in following(db, &result.id)? {
        let is_overruled =
            after.is_ending && (true_one.dropped || after.outcome != result.outcome());
        let next = kept(db, &id)?.map(|it| it.account.result);
        if is_overruled && next.is_some_and(|next| has_lost(&next, result)) {
            doomed.push(id);
        }
    }
    let mut dropped = false;
    for _ in 0..MOST_FOLLOWED {
        let Some(id) = doomed.pop() else { break };
        dropped |= drop_match(db, &id)?;
        let later = following(db, &id)?.into_iter();
        doomed.extend(later.filter(|(_, after)| after.is_ending).map(|(id, _)| id));
    }
    Ok(dropped)
}

/// Where no table has decided, a match stays if most of the earlier one's people went on to it:
/// somebody who played a dissolved match out alone must not cost the others their evening.
fn has_lost(next: &Match, true_one: &Match) -> bool {
    let people = || true_one.people().filter_map(|line| line.player.key());
    let went_on = people().filter(|&key| next.people().any(|it| it.player.key() == Some(key)));
    let is_majority = 2 * went_on.count() > people().count();
    (true_one.revision.merges, !is_majority) > (next.revision.merges, false)
}

fn following(db: &Connection, id: &MatchId) -> Sql<Vec<(MatchId, Mark)>> {
    let mut query =
        db.prepare_cached("SELECT after, match_id FROM visits WHERE after_id = ?1 LIMIT ?2")?;
    let rows = query.query_map(params![id.0, MOST_FOLLOWED as u32], |row| {
        let next = MatchId(row.get(1)?);
        Ok(from_json(row)?.map(|after| (next, after)))
    })?;
    rows.filter_map(Result::transpose).collect()
}
