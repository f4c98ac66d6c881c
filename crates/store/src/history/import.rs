//! Whose word can change what in this history.

use room::Key;
use rusqlite::Connection;

use super::accounts::{
    Account, Kept, Nicknames, had_part, keep_account, keep_circle, keep_parts, keep_players, kept,
    set_unchecked, witness,
};
use super::database::{Sql, circle_key};
use super::forks::{Visit, drop_what_followed, visit};
use super::hands::{contradict, drop_hands_after, keep_hand};
use super::tally::Scope;
use super::told::Told;
use super::{CircleId, Match};

/// A circle with this many accounts, dropped ones included, takes no new ones from other members.
const MOST_ACCOUNTS: u32 = 20_000;

pub(super) struct Source {
    pub(super) me: Key,
    pub(super) sender: Key,
    /// The table's, if both are its members.
    pub(super) circle: Option<CircleId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Import {
    /// The account is as it was, though it may have gained hands.
    Nothing,
    Account,
    /// The account overruled an ending from which this player had gone on.
    DroppedLaterMatches,
}

impl Source {
    pub(super) fn import(&self, db: &Connection, told: &Told) -> Sql<Import> {
        let result = &told.account.result;
        let (old, visit) = (kept(db, &result.id)?, visit(db, &result.id)?);
        let old = old.as_ref();
        let is_another_game = old.is_some_and(|old| old.account.result.rules != result.rules);
        if result.check().is_err() || is_another_game {
            return Ok(Import::Nothing);
        }
        let of_circle = self.is_of_circle(db, old, result)?;
        let was_here = match old {
            Some(old) => old.witnessed || old.me.is_some() || visit.is_some(),
            None => visit.is_some() && result.line_of(self.me).is_some(),
        };
        let Some(new) = as_counted(&told.account, old, visit.as_ref(), of_circle) else {
            return Ok(Import::Nothing);
        };
        let is_better = old.is_none_or(|old| {
            let joins_circle = old.account.result.circle.is_none() && new.result.circle.is_some();
            new.rank() > old.account.rank() || (new.rank() == old.account.rank() && joins_circle)
        });
        if was_here {
            let offer = Offer {
                told,
                new: &new,
                is_better,
                of_circle,
            };
            return self.import_own(db, old, &offer);
        }
        // One member's hearsay is as good as another's.
        if !(of_circle && is_better) {
            return Ok(Import::Nothing);
        }
        keep_players(db, &new.result, Nicknames::KeepOld)?;
        keep_account(db, old, &new).map(|()| Import::Account)
    }

    /// A match that was played or watched here is overruled only by somebody who was seen to have a
    /// part in it. A latecomer to it, or a member of its circle, can only tell how it went on.
    fn import_own(&self, db: &Connection, old: Option<&Kept>, offer: &Offer) -> Sql<Import> {
        let (new, result) = (offer.new, &offer.new.result);
        let me = result.line_of(self.me).or(old.and_then(|old| old.me));
        let Some(mut hands) = offer.told.hands(me) else {
            return Ok(Import::Nothing);
        };
        let is_on_sheet = result.line_of(self.sender).is_some();
        let is_trusted = had_part(db, self.sender, &result.id)?;
        let has_say = is_trusted || is_on_sheet;
        if !has_say || new.dropped {
            hands.clear();
        }
        let parted = match hands.is_empty() {
            true => None,
            false => offer.told.first_played_otherwise(db)?,
        };
        let is_same = old.is_some_and(|old| old.account.rank() == new.rank());
        let goes_on = old.is_none_or(|old| {
            let was = &old.account;
            let is_later = was.result.leads_to(result) && was.result.hands <= result.hands;
            is_same || (is_later && !was.dropped && !new.dropped)
        });
        let may = is_trusted
            || ((is_on_sheet || offer.of_circle)
                && goes_on
                && parted.is_none()
                && !contradict(db, &result.id, &hands)?);
        let was_unchecked = old.is_none_or(|old| old.unchecked);
        if !may || !(offer.is_better || (is_same && was_unchecked)) {
            return Ok(Import::Nothing);
        }

        if offer.is_better {
            keep_players(db, result, Nicknames::KeepOld)?;
            if let Some(table) = result.circle.as_ref().filter(|_| !new.dropped) {
                keep_circle(db, table)?;
            }
            keep_account(db, old, new)?;
            witness(db, &result.id, me)?;
        }
        if is_trusted || old.is_none() {
            keep_parts(db, result)?;
        }
        if let Some(number) = parted {
            drop_hands_after(db, result, number - 1)?;
        }
        (hands.iter()).try_for_each(|hand| keep_hand(db, result, hand))?;
        let is_checked =
            new.dropped || (has_say && offer.told.has_last_hands()) || (is_same && !was_unchecked);
        set_unchecked(db, &result.id, !is_checked)?;
        Ok(match offer.is_better {
            false => Import::Nothing,
            true if is_trusted && drop_what_followed(db, new)? => Import::DroppedLaterMatches,
            true => Import::Account,
        })
    }

    /// Whether the circle that both belong to vouches for this match, and has room for it.
    fn is_of_circle(&self, db: &Connection, old: Option<&Kept>, new: &Match) -> Sql<bool> {
        let Some(circle) = self.circle else {
            return Ok(false);
        };
        if let Some(shared_in) = old.and_then(|old| old.shared_in.as_ref()) {
            return Ok(*shared_in == circle_key(circle));
        }
        let uncounted: u32 = db
            .prepare_cached("SELECT count(*) FROM matches WHERE shared_in = ?1 AND circle IS NULL")?
            .query_row([circle_key(circle)], |row| row.get(0))?;
        let has_room = Scope::Circle(circle).listed(db)?.saturating_add(uncounted) < MOST_ACCOUNTS;
        Ok(new.circle_id() == Some(circle) && new.has_company() && has_room)
    }
}

struct Offer<'a> {
    told: &'a Told,
    /// Its account, as it would be kept.
    new: &'a Account,
    is_better: bool,
    of_circle: bool,
}

/// The account, in the circle in which it counts here. `None` if it would move to another circle.
fn as_counted(
    told: &Account,
    old: Option<&Kept>,
    visit: Option<&Visit>,
    of_circle: bool,
) -> Option<Account> {
    let claimed = told.result.circle_id().map(circle_key);
    let shared_in = old.and_then(|old| old.shared_in.as_ref());
    let known = shared_in.or(visit.and_then(|visit| visit.circle.as_ref()));
    let claim = match (&claimed, known) {
        (Some(claimed), Some(known)) if claimed != known => return None,
        (_, None) if !of_circle => None,
        _ => told.result.circle.clone(),
    };
    let mut new = told.clone();
    let before = old.and_then(|old| old.account.result.circle.clone());
    new.result.circle = before.or(claim).filter(|_| told.result.has_company());
    Some(new)
}
