//! Mahjong.

pub mod names;
mod result;
mod selection;
mod turn;

pub use result::{Account, Involvement, PaymentAccount, SeatAccount};
pub use selection::{HandTile, Pick, Purpose, Selection};
pub(crate) use turn::own_turn;
