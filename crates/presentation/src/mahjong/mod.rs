//! Mahjong.

pub mod names;
mod result;
mod selection;
mod table;
mod turn;

pub use result::{Account, Involvement, PaymentAccount, SeatAccount};
pub use selection::{Call, HandTile, Pick, Purpose, Selection};
pub(crate) use table::sound;
pub use table::{calls, claimable, gangs, last_discarder, latest_tile, on_top, on_turn};
pub(crate) use turn::own_turn;
