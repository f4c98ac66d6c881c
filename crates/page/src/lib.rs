//! The page for phones. The host draws each phone's screen as HTML, and the page sends back what
//! was tapped, so no rule or text is written a second time. See docs/builders/protocol.md.

mod address;
mod command;
mod files;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod link;
mod memory;
mod messages;
mod phone;
mod screens;
mod server;
mod table;

pub use address::{Scan, address};
pub use files::IS_BUILT;
pub use server::Server;
