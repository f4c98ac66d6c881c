//! A past hand: step by step, as a text file, and as the expert sees it.
//! docs/builders/files.md describes the file.

mod file;
mod replay;
mod review;

pub use file::{Cause, EXTENSION, Unreadable};
pub use replay::Replay;
pub use review::{Exercise, Judged, NoReview, Reason, Review, Verdict, review};
