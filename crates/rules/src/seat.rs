use std::fmt;

use serde::{Deserialize, Serialize};

use crate::NoSuch;

/// A place at the table, counted from 0 in playing order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    /// The most seats that any table has.
    pub const MAX: usize = 8;
    pub const FIRST: Seat = Seat(0);

    pub fn new(index: usize) -> Option<Seat> {
        (index < Self::MAX).then_some(Seat(index as u8))
    }

    /// The seats of a table of `seats`, in playing order.
    pub fn all(seats: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..seats.min(Self::MAX) as u8).map(Seat)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The seat that plays `turns` turns later at a table of `seats`.
    pub fn after(self, turns: usize, seats: usize) -> Seat {
        Seat(((self.index() + turns) % seats.clamp(1, Self::MAX)) as u8)
    }

    /// How many turns after `other` this seat plays, at a table of `seats`.
    pub fn turns_after(self, other: Seat, seats: usize) -> usize {
        let seats = seats.clamp(1, Self::MAX);
        (self.index() + seats - other.index() % seats) % seats
    }
}

impl TryFrom<u8> for Seat {
    type Error = NoSuch;

    fn try_from(index: u8) -> Result<Seat, NoSuch> {
        Seat::new(index.into()).ok_or(NoSuch("seat"))
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat.0
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_after_undoes_after() {
        for seats in 2..=Seat::MAX {
            for seat in Seat::all(seats) {
                for turns in 0..seats {
                    assert_eq!(seat.after(turns, seats).turns_after(seat, seats), turns);
                }
            }
        }
    }

    #[test]
    fn a_ninth_seat_does_not_exist() {
        assert!(Seat::try_from(7).is_ok());
        assert!(Seat::try_from(8).is_err());
    }
}
