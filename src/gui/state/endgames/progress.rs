//! The solved puzzles, loaded and saved off the window's thread.

use std::thread::{self, JoinHandle};

use endgame::{Position, Puzzle};
use store::{EndgameProgress, EndgameProgressFile, Profile, Solved};

use crate::gui::kit::{Inbox, Waker};

/// What a job read, and what went wrong.
type Report = (EndgameProgress, Vec<store::Error>);

pub(crate) struct Progress {
    solved: EndgameProgress,
    /// The number of the profile that it is of.
    profile: u32,
    reports: Inbox<Report>,
    last_job: Option<JoinHandle<()>>,
}

impl Progress {
    pub(super) fn load(profile: &Profile, waker: &Waker) -> Progress {
        let mut progress = Progress {
            solved: EndgameProgress::default(),
            profile: profile.number(),
            reports: Inbox::new(waker),
            last_job: None,
        };
        let file = EndgameProgressFile::of(profile);
        progress.start(move || file.load());
        progress
    }

    pub(super) fn is_of(&self, profile: &Profile) -> bool {
        self.profile == profile.number()
    }

    pub(crate) fn of(&self, puzzle: &Puzzle) -> Option<Solved> {
        self.solved.of(puzzle.position)
    }

    /// All of it is saved each time, which makes up for a save that failed.
    pub(super) fn record(&mut self, profile: &Profile, position: Position, solved: Solved) {
        self.solved.record(position, solved);
        let (file, all) = (EndgameProgressFile::of(profile), self.solved.clone());
        self.start(move || {
            let fault = file.save(&all).err();
            (all, Vec::from_iter(fault))
        });
    }

    /// Takes in what was read, and returns what went wrong.
    pub(super) fn receive(&mut self) -> Vec<store::Error> {
        let take = |(read, faults): Report| {
            self.solved.add(&read);
            faults
        };
        self.reports.take().into_iter().flat_map(take).collect()
    }

    /// Jobs run one after another.
    fn start(&mut self, job: impl FnOnce() -> Report + Send + 'static) {
        let (earlier, report) = (self.last_job.take(), self.reports.sender());
        self.last_job = Some(thread::spawn(move || {
            earlier.map(JoinHandle::join);
            report(job());
        }));
    }
}

/// The last win is saved before the process ends.
impl Drop for Progress {
    fn drop(&mut self) {
        self.last_job.take().map(JoinHandle::join);
    }
}
