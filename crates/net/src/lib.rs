//! Connections and discovery, on tokio. It carries bytes and text, and knows no room and no game.

mod channel;
mod connections;
mod dial;
mod discovered;
mod discovery;
mod error;
mod handshake;
mod interfaces;
mod listener;
mod probe;
mod survey;
mod unicast_query;

pub use channel::{Channel, MOST_FRAME};
pub use connections::{CALL_PATIENCE, Connections, LinkEvent};
pub use discovered::{Announcement, Discovered};
pub use discovery::{announce, browse};
pub use error::Error;
pub use handshake::{Admission, Identity, call, initiate, respond};
pub use interfaces::{DEFAULT_PORT, Interface, InterfaceKind, bind, own_addresses, route_to};
pub use probe::{ProbeResult, probe};
pub use survey::{Multicast, Survey};
