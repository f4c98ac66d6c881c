//! Saves the match off the table's thread, and drops the save once the player has no more part in it.

use std::mem;
use std::path::PathBuf;
use std::time::Duration;

use room::{Saved, Stage, TableId, TableView};
use store::SavedMatches;
use tokio::task::{self, JoinHandle};
use tokio::time::{Instant, sleep_until};

use crate::Trouble;

/// A disk is slow if it takes this long over several syncs in a row, or [`STUCK`] over one write.
const SLOW: Duration = Duration::from_millis(500);
const SLOW_IN_A_ROW: u32 = 3;
const STUCK: Duration = Duration::from_secs(5);

pub(crate) enum SaverNews {
    /// One for each save with `sync`, in their order.
    Saved,
    Trouble(Trouble),
}

/// At most one job is being done and one waits, since each save holds the whole state.
pub(crate) struct Saver {
    writer: Writer,
    waiting: Job,
    /// Saves with `sync` that are done, and not yet answered.
    unanswered: usize,
    /// The last view left the player no match to go on with.
    has_no_part: bool,
    is_failing: bool,
    slow_syncs: u32,
    /// Kept until the disk has been named as slow.
    folder: Option<PathBuf>,
    troubles: Vec<Trouble>,
}

enum Writer {
    /// Practice is not saved.
    None,
    Idle(Files),
    Busy {
        task: JoinHandle<(Files, Option<Written>)>,
        since: Instant,
        syncs: usize,
    },
}

struct Files {
    matches: SavedMatches,
    /// This table, while its save is of an unfinished match.
    unfinished: Option<TableId>,
}

#[derive(Default)]
struct Job {
    saved: Option<Box<Saved>>,
    /// How many of the saves that it stands for wanted `sync`.
    syncs: usize,
    then_forget: bool,
}

struct Written {
    result: Result<(), store::Error>,
    took: Duration,
}

impl Saver {
    pub(crate) fn new(matches: Option<SavedMatches>, unfinished: Option<TableId>) -> Saver {
        Saver {
            folder: matches.as_ref().map(SavedMatches::folder),
            writer: matches.map_or(Writer::None, |matches| {
                Writer::Idle(Files {
                    matches,
                    unfinished,
                })
            }),
            waiting: Job::default(),
            unanswered: 0,
            has_no_part: false,
            is_failing: false,
            slow_syncs: 0,
            troubles: Vec::new(),
        }
    }

    pub(crate) fn save(&mut self, saved: Box<Saved>, sync: bool) {
        self.has_no_part = false;
        self.waiting = Job {
            saved: Some(saved),
            syncs: self.waiting.syncs + usize::from(sync),
            then_forget: false,
        };
    }

    /// A lobby and a watched match are not saved, so they would leave the old save on offer.
    pub(crate) fn show(&mut self, view: &TableView) {
        self.has_no_part = view.me.is_none() || view.stage == Stage::Lobby;
    }

    pub(crate) fn forget(&mut self) {
        self.waiting.then_forget = true;
    }

    /// Call it after each batch of effects. While the node holds some back, the last view may be
    /// older than the last save, and says nothing about it.
    pub(crate) fn flush(&mut self, is_node_saving: bool) {
        if !is_node_saving && mem::take(&mut self.has_no_part) {
            self.forget();
        }
        self.begin_waiting_job();
    }

    /// `None` once all is done. It is safe to cancel.
    pub(crate) async fn next(&mut self) -> Option<SaverNews> {
        loop {
            if let Some(trouble) = self.troubles.pop() {
                return Some(SaverNews::Trouble(trouble));
            }
            if self.unanswered > 0 {
                self.unanswered -= 1;
                return Some(SaverNews::Saved);
            }
            let Writer::Busy { task, since, syncs } = &mut self.writer else {
                return None;
            };
            let syncs = *syncs;
            tokio::select! {
                biased;
                done = task => {
                    let (files, written) = done.expect("writing does not panic");
                    self.writer = Writer::Idle(files);
                    self.unanswered += syncs;
                    written.into_iter().for_each(|written| self.note(written, syncs > 0));
                    self.begin_waiting_job();
                }
                () = sleep_until(*since + STUCK), if self.folder.is_some() => self.name_slow_disk(),
            }
        }
    }

    fn begin_waiting_job(&mut self) {
        if self.waiting.saved.is_none() && !self.waiting.then_forget {
            return;
        }
        match mem::replace(&mut self.writer, Writer::None) {
            Writer::None => self.unanswered += mem::take(&mut self.waiting).syncs,
            Writer::Idle(mut files) => {
                let job = mem::take(&mut self.waiting);
                self.writer = Writer::Busy {
                    since: Instant::now(),
                    syncs: job.syncs,
                    task: task::spawn_blocking(move || {
                        let written = files.perform(job);
                        (files, written)
                    }),
                };
            }
            busy => self.writer = busy,
        }
    }

    /// A failed save does not end the match: the next one that succeeds makes up for it.
    fn note(&mut self, Written { result, took }: Written, synced: bool) {
        if took >= SLOW {
            self.slow_syncs += 1;
        } else if synced {
            self.slow_syncs = 0;
        }
        if self.slow_syncs >= SLOW_IN_A_ROW {
            self.name_slow_disk();
        }
        if mem::replace(&mut self.is_failing, result.is_err()) != result.is_err() {
            self.troubles.push(match result {
                Ok(()) => Trouble::SavingAgain,
                Err(error) => Trouble::CannotSave((&error).into()),
            });
        }
    }

    fn name_slow_disk(&mut self) {
        let folder = self.folder.take().map(|it| it.display().to_string());
        self.troubles.extend(folder.map(Trouble::SlowDisk));
    }
}

impl Files {
    fn perform(&mut self, job: Job) -> Option<Written> {
        let written = job.saved.map(|saved| {
            let began = Instant::now();
            let result = self.matches.save(&saved, job.syncs > 0);
            if result.is_ok() {
                self.unfinished = saved.is_unfinished().then(|| saved.table());
            }
            let took = began.elapsed();
            Written { result, took }
        });
        // If the file cannot be removed, resuming it leads here again.
        if let Some(table) = self.unfinished.take_if(|_| job.then_forget) {
            let _ = self.matches.forget(table);
        }
        written
    }
}
