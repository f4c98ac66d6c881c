//! The rules of Dou Dizhu (斗地主), for two, three or four.
//!
//! ```
//! use doudizhu_rules::{Cards, Kind, Play};
//!
//! let play = Play::of("33344455".parse::<Cards>()?).unwrap();
//! assert_eq!(play.kind(), Kind::AeroplaneWithSingles);
//! assert!(Play::of("BR".parse()?).unwrap().beats(play));
//! # Ok::<(), doudizhu_rules::CardsError>(())
//! ```
//!
//! A [`Hand`] takes each seat's actions, and shows each seat its own [`View`]:
//!
//! ```
//! use doudizhu_rules::{Action, Bid, Hand, Refusal, Rules};
//! use rules::{Deal, Game, Seed};
//!
//! let deal = Deal::new(Seed::numbered(7), 3, None, 0);
//! let (mut hand, seat) = (Hand::deal(&Rules::CLASSIC, &deal), deal.opener);
//! hand.apply(seat, &Action::Bid(Bid::Three)).unwrap();
//! assert_eq!(hand.view(Some(seat)).hand().len(), 20);
//! assert_eq!(hand.view(None).hand_of(seat), None);
//! assert_eq!(hand.apply(seat, &Action::Pass), Err(Refusal::MustLead));
//! ```

mod action;
mod bid;
mod cards;
mod cheapest;
mod deal;
mod flags;
mod hand;
mod hints;
mod house;
mod moves;
mod play;
mod play_rules;
mod rank;
mod reading;
mod record;
mod refusal;
mod stake;
mod start;
mod text;
mod variant;
mod view;

pub use action::{Action, Said, Word};
pub use bid::Bid;
pub use cards::{Cards, RankSet};
pub use cheapest::{breaks_chain, cheapest_plays};
pub use flags::{Flags, Notice};
pub use hand::Hand;
pub use house::{Bidding, Bombs, Dealing, Doubling, Kickers, Rocket, Rules, Spare};
pub use moves::{for_each_play, plays};
pub use play::{Kind, Play};
pub use play_rules::PlayRules;
pub use rank::Rank;
pub use reading::{Grade, Laid, Reading};
pub use record::{Phase, Record, Turn};
pub use refusal::Refusal;
pub use stake::{Factor, Spring, Stake};
pub use start::{BadStart, StartPosition};
pub use text::CardsError;
pub use variant::Variant;
pub use view::View;
