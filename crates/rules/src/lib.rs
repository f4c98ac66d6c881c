//! What every game shares: seats, cards, the seeded shuffle and the [`Game`] trait.
//!
//! Nothing here reads a clock, a socket or ambient randomness.
//!
//! ```
//! use rules::{Card, Pile, Seed};
//!
//! let deal = |seed: Seed| {
//!     let mut deck = Card::deck();
//!     seed.dice().shuffle(&mut deck);
//!     deck.into_iter().take(17).collect::<Pile>()
//! };
//! // Whoever knows the seed can repeat the deal, on any machine.
//! assert_eq!(deal(Seed::numbered(7)), deal(Seed::numbered(7)));
//! assert_eq!((Pile::DECK - deal(Seed::numbered(7))).len(), 37);
//! ```

mod audit;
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
mod written;

pub use audit::{Audit, Shown, is_shuffle_of};
pub use card::{Card, Face, Suit};
pub use dice::{Dice, Seed};
pub use game::{Deal, Game, Outcome};
pub use house::HouseRule;
pub use level::Level;
pub use named::Named;
pub use pile::Pile;
pub use seat::Seat;
pub use typed::{fold, is_invisible, is_separator, normalise};
pub use written::{Miswritten, WrittenCard, read_cards};

/// A number from outside that names no seat or no card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("no such {0}")]
pub struct NoSuch(&'static str);
