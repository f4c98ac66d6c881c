//! Writing what a table shows, so that writing it twice changes nothing.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::accounts::{
    Account, Kept, Nicknames, keep_account, keep_circle, keep_parts, keep_players, kept,
    set_unchecked, witness,
};
use super::database::Sql;
use super::hands::{complete_hand, contradict, keep_company, keep_hand};
use super::{CircleTable, End, Match, PlayedHand};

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

    /// Returns whether it is now the account that is kept.
    pub(super) fn keep(&self, db: &Connection) -> Sql<bool> {
        let Record { result, me, hands } = self;
        let old = kept(db, &result.id)?;
        let prevails = (old.as_ref()).map_or(Ok(true), |old| self.prevails_over(db, old))?;
        for hand in hands {
            match prevails {
                true => keep_hand(db, result, hand)?,
                false => complete_hand(db, result, hand)?,
            }
            if hand.seat.is_some() {
                keep_company(db, hand.seats.iter().map(|it| &it.player), hand.at)?;
            }
        }
        let standing = old.as_ref().map(|old| &old.account.result);
        if prevails && let Some(new) = self.as_counted(standing) {
            keep_players(db, &new, Nicknames::Replace)?;
            if let Some(table) = &new.circle {
                keep_circle(db, table)?;
            }
            keep_account(db, old.as_ref(), &Account::of(new))?;
            set_unchecked(db, &result.id, false)?;
        }
        keep_parts(db, result)?;
        witness(db, &result.id, *me).map(|()| prevails)
    }

    fn prevails_over(&self, db: &Connection, old: &Kept) -> Sql<bool> {
        let (new, was) = (&self.result, &old.account.result);
        if old.account.dropped || new.revision < was.revision {
            return Ok(new.revision >= was.revision);
        }
        let is_over = new.end != End::Unfinished;
        let goes_on = match new.revision == was.revision {
            true => is_over || new.hands > was.hands || new.progress() >= was.progress(),
            // A new host may take the last score back for a moment.
            false => is_over || was.hands.checked_sub(1) != Some(new.hands),
        };
        Ok(goes_on || contradict(db, &new.id, &self.hands)?)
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
