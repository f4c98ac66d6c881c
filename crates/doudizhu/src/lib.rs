//! The rules of Dou Dizhu (斗地主).
//!
//! ```
//! use doudizhu::{Cards, Kind, Play};
//!
//! let play = Play::of("33344455".parse::<Cards>()?).unwrap();
//! assert_eq!(play.kind(), Kind::AeroplaneWithSingles);
//! assert!(Play::of("BR".parse()?).unwrap().beats(play));
//! # Ok::<(), doudizhu::CardsError>(())
//! ```

mod bid;
mod cards;
mod flags;
mod hand;
mod hints;
mod moves;
mod play;
mod rank;
mod record;
mod refusal;
mod stake;
mod start;
mod text;
mod view;

pub use bid::Bid;
pub use cards::{Cards, RankSet};
pub use flags::{Flags, Notice};
pub use hand::{Action, Hand, Rules};
pub use hints::hints;
pub use moves::{for_each_play, plays};
pub use play::{Kind, Play};
pub use rank::Rank;
pub use record::{Laid, Phase, Record, Turn};
pub use refusal::Refusal;
pub use stake::{Spring, Stake};
pub use start::{BadStart, Start};
pub use text::CardsError;
pub use view::View;

pub const SEATS: usize = 3;
/// The cards dealt to each player.
pub const DEALT: usize = 17;
pub const KITTY: usize = 3;
