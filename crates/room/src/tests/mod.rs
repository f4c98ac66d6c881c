//! Whole tables on a fake clock and a fake network. They play Dou Dizhu, since they must play something.

mod faults;
mod network;
mod people;
mod recovery;
mod referee;
mod shuffle;
mod table;
mod watchers;
mod wire;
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
