//! Connections and discovery, on tokio. It carries bytes and text, and knows no room and no game.

mod channel;
mod discovered;
mod discovery;
mod door;
mod error;
mod handshake;
mod interfaces;
mod knock;
mod roll_call;
mod survey;
mod switchboard;

pub use channel::{Channel, MOST_FRAME};
pub use discovered::{Announcement, Sighting};
pub use discovery::{announce, browse};
pub use error::Error;
pub use handshake::{Doorkeeper, Identity, call, initiate, respond};
pub use interfaces::{DEFAULT_PORT, Interface, InterfaceKind, bind, own_addresses, route_to};
pub use knock::{Answer, knock};
pub use survey::{Multicast, Survey};
pub use switchboard::{Event, Switchboard};
