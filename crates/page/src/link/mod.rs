//! From TCP to messages: HTTP with its limits, and the encrypted channel inside it.

mod channel;
mod connections;
mod routes;

pub(crate) use connections::Connections;
pub(crate) use routes::{Link, LinkEvent, LinkId};
