//! Saves the settings and the profile off the window's thread.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::*;
use room::Person;
use store::Settings;

use super::prefs::Prefs;
use crate::gui::kit::Inbox;

/// Typing or resizing changes the settings many times a second, so a save waits for a pause this long.
const QUIET: Duration = Duration::from_millis(300);

type Change = (Settings, Person);

#[derive(Resource)]
pub(super) struct Saver {
    thread: Option<(Sender<Change>, JoinHandle<()>)>,
    failures: Inbox<store::Error>,
}

impl Saver {
    pub(super) fn start(prefs: &mut Prefs, failures: Inbox<store::Error>) -> Saver {
        let (sender, changes) = mpsc::channel();
        let (mut file, profile) = (prefs.file.take(), prefs.profile.clone());
        let mut saved = prefs.person.clone();
        let (report, mut failing) = (failures.sender(), false);
        let thread = thread::spawn(move || {
            while let Some((settings, person)) = latest(&changes) {
                let mut done = file.as_mut().map_or(Ok(()), |file| file.save(&settings));
                if person != saved {
                    done = done.and(profile.set_person(&person).map(|()| saved = person));
                }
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

fn latest<T>(changes: &Receiver<T>) -> Option<T> {
    let first = changes.recv().ok()?;
    let more = std::iter::from_fn(|| changes.recv_timeout(QUIET).ok());
    more.last().or(Some(first))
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
