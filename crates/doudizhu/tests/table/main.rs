//! Whole hands.

mod any_rules;
mod classic;
mod dealing;
mod hints;
mod house;
mod script;
mod variants;
