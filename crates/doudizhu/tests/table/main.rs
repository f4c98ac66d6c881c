//! Whole hands.

mod any_rules;
mod classic;
mod dealing;
mod house;
mod script;
