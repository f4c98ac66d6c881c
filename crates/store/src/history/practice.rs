//! Which of this player's mistakes to practise next.

use rusqlite::{OptionalExtension, params};

use super::hands::kept_hand;
use super::reviews::HandId;
use super::{History, PlayedHand};
use crate::Error;

/// Seconds until a missed position comes back, if there are others to do meanwhile.
const AFTER_A_MISS: u64 = 120;
/// And from then until its second try, which is on the next day at about the same hour.
const AFTER_A_SUCCESS: u64 = 20 * 3600;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MistakeId {
    pub hand: HandId,
    pub step: u32,
}

/// Times are in seconds since 1970.
impl History {
    /// One that has come back, or else the latest that was never tried, or else the first that was
    /// missed a moment ago. The hand is `None` if its row is garbled.
    pub fn next_mistake(
        &self,
        game: &str,
        now: u64,
    ) -> Result<Option<(MistakeId, Option<PlayedHand>)>, Error> {
        self.read(|db| {
            for wanted in [
                "due BETWEEN 1 AND ?2 ORDER BY due",
                "due = 0 AND ?2 IS NOT NULL ORDER BY at DESC",
                "due > ?2 AND successes = 0 ORDER BY due",
            ] {
                let query = format!("SELECT match_id, number, step FROM mistakes WHERE game = ?1 AND {wanted} LIMIT 1");
                let id = |row: &rusqlite::Row| Ok(MistakeId { hand: HandId::of(row)?, step: row.get(2)? });
                if let Some(id) = db.query_row(&query, params![game, now as i64], id).optional()? {
                    let hand = kept_hand(db, &id.hand.of, id.hand.number)?;
                    return Ok(Some((id, hand)));
                }
            }
            Ok(None)
        })
    }

    /// A mistake is learned if it is right at the first try, or twice running after a miss.
    pub fn keep_try(&self, id: &MistakeId, was_right: bool, now: u64) -> Result<(), Error> {
        let (change, wait) = match was_right {
            true => (
                "due = iif(due = 0 OR successes > 0, NULL, ?4), successes = successes + 1",
                AFTER_A_SUCCESS,
            ),
            false => ("due = ?4, successes = 0", AFTER_A_MISS),
        };
        let update = format!(
            "UPDATE mistakes SET {change} WHERE match_id = ?1 AND number = ?2 AND step = ?3"
        );
        let values = params![id.hand.of.0, id.hand.number, id.step, (now + wait) as i64];
        self.write(|db| db.execute(&update, values).map(drop))
    }

    /// For one that cannot be set up, or that the expert no longer counts as a mistake.
    pub fn forget_mistake(&self, id: &MistakeId) -> Result<(), Error> {
        let delete = "DELETE FROM mistakes WHERE match_id = ?1 AND number = ?2 AND step = ?3";
        self.write(|db| {
            db.execute(delete, params![id.hand.of.0, id.hand.number, id.step])
                .map(drop)
        })
    }
}
