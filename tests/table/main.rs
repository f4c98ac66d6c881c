//! The built program at a table: on loopback, and in a private LAN.

mod circles;
mod company;
mod discovery;
mod doctor;
mod forks;
mod games;
mod history;
mod house;
mod lan;
mod lines;
mod loopback;
mod people;
mod program;
mod recovery;
mod resuming;
mod saving;
mod strangers;
mod table;
