//! Whole tables on a fake clock and a fake network. Where any game would do, it is Dou Dizhu.

mod asides;
mod cards;
mod claims;
mod clock;
mod comforts;
mod coming_and_going;
mod entry;
mod every_game;
mod faults;
mod forks;
mod locks;
mod machine;
mod mishaps;
mod network;
mod pauses;
mod people;
mod phones;
mod planted_bugs;
mod recovery;
mod referee;
mod seats;
mod shuffle;
mod stalls;
mod strikes;
mod table;
mod takeover;
mod votes;
mod watchers;
mod wire;
mod wire_sample;
mod world;

use std::time::Duration;

use rules::Seat;

use crate::PlayerId;

const fn ms(count: u64) -> Duration {
    Duration::from_millis(count)
}

const fn secs(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// Of whoever came to the table in that place, counting the host and then any bots.
fn id(place: usize) -> PlayerId {
    PlayerId(place as u32)
}
