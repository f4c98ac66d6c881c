//! Saves the settings and the profile off the window's thread.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::*;
use room::Person;
use store::{Profile, Settings};

use super::prefs::Prefs;
use crate::gui::kit::Inbox;

/// Typing or resizing changes the settings many times a second, so a save waits for a pause this long.
const QUIET: Duration = Duration::from_millis(300);

/// A profile is held only until its change is saved, so that one that was given up is free.
pub(super) enum Change {
    Settings(Box<Settings>),
    Person(Arc<Profile>, Person),
}

impl Change {
    fn outdates(&self, earlier: &Change) -> bool {
        match (self, earlier) {
            (Change::Settings(_), Change::Settings(_)) => true,
            (Change::Person(own, _), Change::Person(other, _)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }
}

#[derive(Resource)]
pub(super) struct Saver {
    thread: Option<(Sender<Change>, JoinHandle<()>)>,
    failures: Inbox<store::Error>,
}

impl Saver {
    pub(super) fn start(prefs: &mut Prefs, failures: Inbox<store::Error>) -> Saver {
        let (sender, changes) = mpsc::channel();
        let mut file = prefs.file.take();
        let (report, mut failing) = (failures.sender(), false);
        let thread = thread::spawn(move || {
            for change in std::iter::from_fn(|| latest(&changes)).flatten() {
                let done = match change {
                    Change::Settings(settings) => {
                        file.as_mut().map_or(Ok(()), |it| it.save(&settings))
                    }
                    Change::Person(profile, person) => profile.set_person(&person),
                };
                // Only the first of a run of failures is reported.
                if !std::mem::replace(&mut failing, done.is_err()) {
                    done.unwrap_or_else(&report);
                }
            }
        });
        Saver {
            thread: Some((sender, thread)),
            failures,
        }
    }

    pub(super) fn take_failures(&mut self) -> Vec<store::Error> {
        self.failures.take()
    }

    pub(super) fn save(&self, change: Change) {
        if let Some((sender, _)) = &self.thread {
            sender.send(change).ok();
        }
    }
}

/// What has changed by the next pause.
fn latest(changes: &Receiver<Change>) -> Option<Vec<Change>> {
    let mut latest = vec![changes.recv().ok()?];
    while let Ok(change) = changes.recv_timeout(QUIET) {
        latest.retain(|earlier| !change.outdates(earlier));
        latest.push(change);
    }
    Some(latest)
}

/// The last change is saved before the process ends.
impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
