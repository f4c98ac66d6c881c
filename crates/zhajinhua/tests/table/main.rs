//! Hands, and whole tables.

mod any_hand;
mod betting;
mod dealing;
mod ranking;
mod script;
mod secrets;
mod typing;
mod written;
