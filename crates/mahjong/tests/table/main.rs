//! Whole hands, played through the `Game` trait.

mod any_hand;
mod claims;
mod gangs;
mod scoring;
mod script;
mod ting;
mod turns;
mod views;
