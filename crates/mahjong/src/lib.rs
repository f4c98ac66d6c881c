//! The rules of Mahjong as Shanxi plays it for points (扣点点).
//!
//! ```
//! use mahjong_rules::{Tiles, waits};
//!
//! let hand: Tiles = "12345m456p789s11z".parse()?;
//! assert_eq!(waits(hand, Tiles::NONE).to_string(), "36m");
//! # Ok::<(), mahjong_rules::TilesError>(())
//! ```
//!
//! A [`Hand`] takes each seat's actions. After a discard it asks every other seat, so that nobody
//! learns who could claim the tile:
//!
//! ```
//! use mahjong_rules::{Action, Hand, Rules};
//! use rules::{Deal, Game, Seat, Seed};
//!
//! let deal = Deal::new(Seed::numbered(7), 4, None, 0);
//! let (mut hand, banker) = (Hand::deal(&Rules::STANDARD, &deal), deal.opener);
//! let tile = hand.view(Some(banker)).hand().iter().next().unwrap();
//! hand.apply(banker, &Action::Discard(tile)).unwrap();
//! assert_eq!(Seat::all(4).filter(|&seat| hand.waits_for(seat)).count(), 3);
//! ```

mod action;
mod hand;
mod house;
mod odds;
mod record;
mod refusal;
mod score;
mod shape;
mod side;
mod text;
mod tile;
mod tiles;
mod ting;
mod view;

use std::ops::RangeInclusive;

pub use action::{Action, Deed, Step};
pub use hand::Hand;
pub use house::{Claims, Rules, TingDiscard};
pub use record::{BadHand, Offer, Phase};
pub use refusal::Refusal;
pub use score::{Payment, PaymentCause, Win, base};
pub use shape::{Pattern, is_complete, patterns, waits};
pub use side::{Discard, Meld, MeldKind, Side, Supplier};
pub use text::TilesError;
pub use tile::{Suit, Tile};
pub use tiles::Tiles;
pub use ting::{Ting, Wait, Wins};
pub use view::View;

pub const SEATS: RangeInclusive<usize> = 2..=4;
/// The tiles dealt to each player. The banker's fourteenth is the first draw.
pub const DEALT: usize = 13;
