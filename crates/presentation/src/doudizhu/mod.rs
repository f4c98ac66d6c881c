//! Dou Dizhu.

pub mod names;
mod order;
mod result;
mod selection;
mod turn;

pub use order::{ShownCard, Sort, held, played};
pub use result::{Account, SeatAccount, StakeAccount};
pub use selection::{Pick, Selection};
pub(crate) use turn::own_turn;
pub use turn::steps;
