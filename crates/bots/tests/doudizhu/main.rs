//! The computer at Dou Dizhu.

mod house;
mod strength;
mod table;
mod variants;
