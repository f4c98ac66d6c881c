//! Whole tables on a fake clock and a fake network. Where any game would do, it is Dou Dizhu.

mod asides;
mod cards;
mod claims;
mod every_game;
mod faults;
mod network;
mod people;
mod recovery;
mod referee;
mod seats;
mod shuffle;
mod table;
mod watchers;
mod wire;
mod wire_sample;
mod world;

use std::time::Duration;

use rules::Seat;

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

const fn secs(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}
