//! Connections and discovery, on tokio. It carries bytes and text, and knows no room and no game.

mod announce;
mod asker;
mod browse;
mod channel;
mod connections;
mod daemon;
mod dial;
mod direct_packet;
mod discovered;
mod error;
mod handshake;
mod heard;
mod interfaces;
mod listener;
mod mdns_packet;
mod own_addresses;
mod port;
mod probe;
mod responder;
mod survey;
mod udp;

pub use announce::announce;
pub use asker::Search;
pub use browse::browse;
pub use channel::{Channel, MOST_FRAME};
pub use connections::{CALL_PATIENCE, Connections, LinkEvent};
pub use discovered::{Announcement, Discovered};
pub use error::Error;
pub use handshake::{Admission, Identity, call, initiate, respond};
pub use interfaces::{Interface, InterfaceKind, route_to};
pub use own_addresses::{Adapter, OwnAddress, own_addresses};
pub use port::{DEFAULT_PORT, bind};
pub use probe::{ProbeResult, probe};
pub use survey::{Multicast, Survey};
