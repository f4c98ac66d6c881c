//! The table without I/O. Time comes in as an argument, and effects go out as values.

mod intent;
mod setup;
mod text;
mod view;

pub use intent::{Chat, Intent, Refusal};
pub use setup::{Avatar, Person, Setup};
pub use text::{Blank, Name, Remark, Text};
pub use view::{Clock, Occupant, Place, Shuffle, Stage, TableView, Vote};
