//! Reads standard input no faster than its lines are answered, so that a flood waits in the pipe.

use std::sync::mpsc::{self, Sender};
use std::thread;

use crate::cli::lines;

const MOST_UNANSWERED: usize = 16;

pub(super) struct InputLine {
    pub(super) line: Result<String, lines::TooLong>,
    pub(super) place: Place,
}

/// Dropping it lets another line be read.
pub(super) struct Place(Sender<()>);

impl Drop for Place {
    fn drop(&mut self) {
        let _ = self.0.send(());
    }
}

/// On a thread of its own, until the input ends or `deliver` returns false.
pub(super) fn read(mut deliver: impl FnMut(InputLine) -> bool + Send + 'static) {
    thread::spawn(move || {
        let (free, freed) = mpsc::channel();
        for (index, line) in lines::read().map_while(Result::ok).enumerate() {
            if index >= MOST_UNANSWERED {
                let _ = freed.recv();
            }
            let place = Place(free.clone());
            if !deliver(InputLine { line, place }) {
                return;
            }
        }
    });
}
