//! An account as it travels in a parcel, with its hands' scores but no card.

use games::Role;
use room::ShuffleVerdict;
use rules::Seat;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::accounts::Account;
use super::database::{Sql, from_json, to_json};
use super::hands::kept_hand;
use super::{HandSeat, PlayedHand};

/// Later hands of a match are neither given nor taken.
const MOST_HANDS: u32 = 10_000;

/// Its number; for each seat the line of the sheet, the score, the win and the role; and its
/// [`PlayedHand::public_checksum`].
type ToldHand = (u32, Vec<(usize, i64, bool, Option<Role>)>, Option<u32>);

#[derive(Serialize, Deserialize)]
pub(super) struct Told {
    pub(super) account: Account,
    hands: Option<Stretch>,
}

#[derive(Serialize, Deserialize)]
struct Stretch {
    scored: Vec<ToldHand>,
    is_last: bool,
}

impl Told {
    /// With as many of the hands after `after` as fit in `room` bytes, and the bytes that it takes.
    /// `None` if the account, with the first of those hands, does not fit.
    pub(super) fn within(
        db: &Connection,
        account: Account,
        after: Option<u32>,
        room: usize,
    ) -> Sql<Option<(Told, usize)>> {
        let hands = after.map(|_| Stretch {
            scored: Vec::new(),
            is_last: false,
        });
        let mut told = Told { account, hands };
        let mut bytes = to_json(&told)?.len() + 1;
        if let Some(stretch) = &mut told.hands {
            let mut query = db.prepare_cached(
                "SELECT json FROM hands WHERE match_id = ?1 AND number > ?2 AND number <= ?3
                 ORDER BY number",
            )?;
            let keys = params![told.account.result.id.0, after, MOST_HANDS];
            stretch.is_last = true;
            for hand in query.query_map(keys, from_json::<PlayedHand>)? {
                let Some(hand) = hand? else { continue };
                let seats = (hand.seats.iter()).map(|it| (it.line, it.score, it.won, it.role));
                let hand = (hand.number, seats.collect(), hand.public_checksum());
                let size = to_json(&hand)?.len() + 1;
                if bytes + size > room && !stretch.scored.is_empty() {
                    stretch.is_last = false;
                    break;
                }
                bytes += size;
                stretch.scored.push(hand);
            }
        }
        Ok((bytes <= room).then_some((told, bytes)))
    }

    /// The last hand given, if more are to come.
    pub(super) fn cut_after(&self) -> Option<u32> {
        let stretch = self.hands.as_ref().filter(|it| !it.is_last)?;
        stretch.scored.last().map(|&(number, ..)| number)
    }

    pub(super) fn has_last_hands(&self) -> bool {
        self.hands.as_ref().is_some_and(|it| it.is_last)
    }

    /// The first hand whose replay here is of other play, though it may have scored the same.
    pub(super) fn first_played_otherwise(&self, db: &Connection) -> Sql<Option<u32>> {
        for &(number, _, theirs) in self.hands.iter().flat_map(|it| &it.scored) {
            let kept = kept_hand(db, &self.account.result.id, number)?;
            let both = theirs.zip(kept.and_then(|hand| hand.public_checksum()));
            if both.is_some_and(|(theirs, ours)| theirs != ours) {
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    /// As the player on line `me` keeps them. `None` if one of them cannot have been played.
    pub(super) fn hands(&self, me: Option<usize>) -> Option<Vec<PlayedHand>> {
        let result = &self.account.result;
        let hand = |(number, seats, _): &ToldHand| {
            let seat = seats.iter().position(|&(line, ..)| Some(line) == me);
            let seats = seats.iter().map(|&(line, score, won, role)| {
                Some(HandSeat {
                    line,
                    player: result.sheet.get(line)?.player.clone(),
                    score,
                    won,
                    role,
                })
            });
            let hand = PlayedHand {
                number: *number,
                at: result.at,
                seat: seat.and_then(Seat::new),
                seats: seats.collect::<Option<_>>()?,
                view: None,
                shuffle: ShuffleVerdict::Unverified,
                unattended: room::StepSet::default(),
            };
            (*number <= MOST_HANDS && result.check_hand(&hand).is_ok()).then_some(hand)
        };
        let scored = self.hands.iter().flat_map(|it| &it.scored);
        scored.map(hand).collect()
    }
}
