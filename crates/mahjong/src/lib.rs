//! The rules of Mahjong as Shanxi plays it for points (扣点点).

mod text;
mod tile;
mod tiles;

pub use text::TilesError;
pub use tile::{Suit, Tile};
pub use tiles::Tiles;
