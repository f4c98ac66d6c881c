//! The commands that need no window. docs/command-line.md is their contract.

pub(crate) mod engine;
pub(crate) mod judge;
mod lines;
pub(crate) mod replay;
pub(crate) mod seat;
pub(crate) mod seating;
pub(crate) mod tables;
