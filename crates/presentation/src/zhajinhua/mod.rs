//! Zha Jin Hua.

pub mod names;
mod result;
mod turn;

pub use result::{Account, SeatAccount};
pub(crate) use turn::own_turn;
pub use turn::turns_of;
