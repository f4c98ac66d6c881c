//! The computer at Dou Dizhu.

mod blunders;
mod chosen_hands;
mod house;
mod strength;
mod table;
mod variants;
