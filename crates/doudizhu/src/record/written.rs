//! A record as it is sent and saved.

use rules::{Pile, Seat};
use serde::{Deserialize, Serialize};

use super::{Record, Turn};
use crate::{Action, Rank, Rules, Said};

#[derive(Serialize, Deserialize)]
pub(super) struct Written {
    rules: Rules,
    first_bidder: Seat,
    last_chance: bool,
    said: Vec<(Seat, Said)>,
    wild: Option<Rank>,
    kitty: Pile,
    turns: Vec<Action>,
}

impl From<Record> for Written {
    fn from(record: Record) -> Written {
        Written {
            rules: record.rules,
            first_bidder: record.first_bidder,
            last_chance: record.last_chance,
            said: record.said,
            wild: record.wild,
            kitty: record.kitty,
            turns: record.turns.iter().map(Turn::action).collect(),
        }
    }
}

impl TryFrom<Written> for Record {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Record, &'static str> {
        let mut record = Record::new(written.rules, written.first_bidder, written.last_chance);
        if record.first_bidder != written.first_bidder {
            return Err("the first bidder is not at the table");
        }
        for (seat, said) in written.said {
            (record.hear(seat, said)).map_err(|_| "a bid or a double breaks the rules")?;
        }
        if !record.is_rightly_sealed() {
            return Err("a double is shown or sealed at the wrong moment");
        }
        let variant = record.variant();
        let has_wild = record.rules.wild && record.landlord().is_some();
        if written.wild.is_some() != has_wild
            || written.wild.is_some_and(|it| !variant.may_be_wild(it))
        {
            return Err("the wild rank breaks the rules");
        }
        // Known from the first turn on, so that the plays are checked against it.
        (record.wild, record.kitty) = (written.wild, written.kitty);
        if !variant.deck().contains(record.kitty)
            || ![0, variant.kitty()].contains(&record.kitty.len())
        {
            return Err("the kitty has the wrong cards");
        }
        for action in written.turns {
            (record.take_turn(action, variant.deck())).map_err(|_| "a play breaks the rules")?;
        }
        match record.kitty.is_empty() == record.kitty_is_public() {
            true => Err("the kitty is shown or hidden against the rules"),
            false => Ok(record),
        }
    }
}
