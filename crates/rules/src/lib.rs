//! What every game shares: seats, cards, the seeded shuffle and the [`Game`] trait.
//!
//! Nothing here reads a clock, a socket or ambient randomness.

mod card;
#[cfg(feature = "conformance")]
pub mod conformance;
mod dice;
mod game;
mod house;
mod level;
mod named;
mod pile;
mod seat;
mod typed;

pub use card::{Card, Face, Suit};
pub use dice::{Dice, Seed};
pub use game::{Deal, Game, Outcome};
pub use house::HouseRule;
pub use level::Level;
pub use named::Named;
pub use pile::Pile;
pub use seat::Seat;
pub use typed::{is_invisible, normalise};

/// A number from outside that names no seat or no card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("no such {0}")]
pub struct NoSuch(&'static str);
