//! The built program at a table: on loopback, and in a private LAN.

mod discovery;
mod lan;
mod loopback;
mod program;
mod recovery;
mod saving;
mod strangers;
mod table;
