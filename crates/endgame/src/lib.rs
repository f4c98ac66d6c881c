//! Dou Dizhu endgames (残局): two hands lie face up, and the player must go out first.
//!
//! ```
//! use endgame::{Position, Solver};
//!
//! let position: Position = "3455KK vs 345522".parse()?;
//! let leads = Solver::default().winning_leads(position)?;
//! assert_eq!(format!("{leads:?}"), "[Single(4), Single(5)]");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod attempt;
mod position;
mod proof;
mod puzzles;
mod solver;
mod state;

pub use attempt::Attempt;
pub use position::{BadPosition, Position, Side};
pub use proof::Flaw;
pub use puzzles::{Grade, Puzzle};
pub use solver::{Choice, Solver, TooHard};
pub use state::{Move, State};
