//! The built program at a table: on loopback, and in a private LAN.

mod addresses;
mod change_of_host;
mod circles;
mod company;
#[cfg(target_os = "linux")]
mod delay;
mod discovery;
mod doctor;
mod forks;
mod games;
mod group;
mod history;
mod house;
mod lan;
mod ledger;
mod lines;
mod loopback;
mod mock_host;
mod one_table;
mod peeking;
mod people;
mod program;
mod recovery;
mod resuming;
mod saving;
mod secrets;
#[cfg(target_os = "linux")]
mod staying_connected;
mod strangers;
mod table;
