//! What passes between a host and the phones that it serves. A phone has no node of its own.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use rules::Dice;
use serde::{Deserialize, Serialize};

use crate::{Code, LeaveReason, Person, Report, Request, Wish};

/// A random number in a QR code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket(u64);

impl Ticket {
    pub(crate) fn draw(dice: &mut Dice) -> Ticket {
        let [a, b, c, d, e, f, g, h, ..] = dice.seed().0;
        Ticket(u64::from_be_bytes([a, b, c, d, e, f, g, h]))
    }
}

impl fmt::Display for Ticket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Ticket {
    type Err = ParseIntError;

    fn from_str(digits: &str) -> Result<Ticket, ParseIntError> {
        u64::from_str_radix(digits, 16).map(Ticket)
    }
}

/// What saves a newcomer from knocking.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Invitation(Ticket),
    /// To somebody's seat and points. It works once.
    Claim(Ticket),
    Code(Code),
}

#[derive(Debug, Clone)]
pub struct PhoneHello {
    pub person: Person,
    pub wish: Wish,
    pub pass: Option<Pass>,
    /// Only the phone stores it. Its share of each deal is made from it.
    pub share_seed: [u8; 32],
}

#[derive(Debug, Clone)]
pub enum FromPhone {
    /// On arriving, and on each waking.
    Hello(PhoneHello),
    Ask(Request),
    Asleep,
    /// It has slept for so long that only a seat is still worth keeping for it.
    LongAsleep,
    Leave,
}

#[derive(Debug, Clone)]
pub enum ToPhone {
    Report(Report),
    /// The host sends it nothing more until its next hello.
    Dismissed(Dismissal),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dismissal {
    TurnedAway(LeaveReason),
    WrongCode,
    TooManyGuesses,
    SpentClaim,
    /// It has left, or was asleep with no seat.
    Gone,
}
