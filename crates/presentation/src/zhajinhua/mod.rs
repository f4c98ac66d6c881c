//! Zha Jin Hua.

pub mod names;
mod result;
mod table;
mod turn;

pub use result::{Account, SeatAccount};
pub(crate) use table::sounds;
pub use table::{bet_name, chips_for, comparing, raising};
pub(crate) use turn::own_turn;
pub use turn::turns_of;
