//! The rules of Zha Jin Hua (炸金花).
//!
//! ```
//! use zhajinhua_rules::{Category, Rules, Three, Verdict};
//!
//! let (aces, lowest): (Three, Three) = ("AsAhAc".parse()?, "2s 3h 5c".parse()?);
//! assert_eq!(aces.category(), Category::Triple);
//! assert!(aces.strength() > lowest.strength());
//! assert_eq!(Rules::STANDARD.verdict(lowest, aces), Verdict::Win);
//! # Ok::<(), zhajinhua_rules::CardsError>(())
//! ```
//!
//! A [`Hand`] takes each seat's actions. A seat's [`View`] has its cards only once it has looked:
//!
//! ```
//! use rules::{Deal, Game, Seed};
//! use zhajinhua_rules::{Action, Hand, Rules};
//!
//! let deal = Deal::new(Seed::numbered(7), 3, None, 0);
//! let (mut hand, seat) = (Hand::deal(&Rules::STANDARD, &deal), deal.opener);
//! assert_eq!(hand.view(Some(seat)).hand(), None);
//! hand.apply(seat, &Action::Look).unwrap();
//! assert!(hand.view(Some(seat)).hand().is_some());
//! assert_eq!(hand.view(Some(seat)).cost(Action::Call), 2);
//! ```

mod action;
mod duel;
mod hand;
mod house;
mod record;
mod refusal;
mod text;
mod three;
mod view;
mod written;

use std::ops::RangeInclusive;

pub use action::{Action, Deed, Step};
pub use duel::Duel;
pub use hand::Hand;
pub use house::{Rules, Verdict};
pub use record::{Phase, Record, SeatStatus, Standing};
pub use refusal::Refusal;
pub use text::CardsError;
pub use three::{Category, Strength, Three};
pub use view::View;
pub use written::{BadView, Parts};

pub const SEATS: RangeInclusive<u8> = 2..=8;
pub const USUAL_SEATS: u8 = 3;
pub const ANTE: u32 = 1;
pub const TOP_STAKE: u8 = 10;
/// The first round in which hands may be compared.
pub const COMPARING_ROUND: u8 = 2;
/// After this round, the hands that are still live are shown.
pub const LAST_ROUND: u8 = 20;
