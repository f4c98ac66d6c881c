//! Keeps the history, and swaps results, on a thread that the table never waits for.

mod course;
mod ended_saves;
mod results;
mod scribe;
mod swaps;

use std::sync::Arc;
use std::sync::mpsc::{self as jobs, SyncSender};
use std::thread;

use room::{Dropped, PlayerId, ShuffleVerdict, TableView};
use store::Profile;
use tokio::sync::mpsc;

use crate::{Event, Fault, FaultKind, Trouble};
use results::Sight;
pub(crate) use scribe::{Done, damage_news};
use scribe::{Job, Scribe};

const MOST_JOBS: usize = 1024;
/// Parcels, of up to 16 KiB each, never crowd out a hand.
const MOST_PARCELS: usize = 64;

pub(crate) struct Recorder {
    /// `None` keeps nothing.
    jobs: Option<SyncSender<Job>>,
    done: mpsc::UnboundedReceiver<Done>,
    latest: Option<Sight>,
    /// Whether `latest` has something that the thread has not been given.
    is_news: bool,
    /// It belongs to the next view.
    dropped: Option<Dropped>,
    /// Each parcel that waits holds a copy.
    parcels: Arc<()>,
    fell_behind: bool,
}

impl Recorder {
    /// `saved` are the last views of the profile's saved matches.
    pub(crate) fn new(profile: Option<&Profile>, saved: &[TableView]) -> Recorder {
        let (finished, done) = mpsc::unbounded_channel();
        let jobs = profile.map(|profile| {
            let scribe = Scribe::new(profile, saved, finished);
            let (sender, jobs) = jobs::sync_channel(MOST_JOBS);
            thread::spawn(move || scribe.run(&jobs));
            sender
        });
        Recorder {
            jobs,
            done,
            latest: None,
            is_news: false,
            dropped: None,
            parcels: Arc::default(),
            fell_behind: false,
        }
    }

    /// `None` once nothing more will come.
    pub(crate) async fn next(&mut self) -> Option<Done> {
        self.done.recv().await
    }

    pub(crate) fn stop(&mut self) {
        self.jobs = None;
    }

    /// The view is held until [`Recorder::flush`], so that a hand is written with its verdict.
    pub(crate) fn show(&mut self, view: &TableView) {
        self.hand_on();
        let is_news = (self.latest.as_ref()).is_none_or(|latest| latest.lacks_news_of(view));
        if is_news || self.dropped.is_some() {
            self.skip_latest();
            let dropped = self.dropped.take();
            self.latest = Some(Sight {
                dropped,
                ..Sight::of(view)
            });
            self.is_news = true;
        }
    }

    pub(crate) fn drop_play(&mut self, dropped: Dropped) {
        self.hand_on();
        let earlier = self.dropped.replace(dropped);
        self.fold_into_dropped(earlier);
    }

    pub(crate) fn hand_over(&mut self, number: u32, shuffle: ShuffleVerdict) {
        if let Some(latest) = &mut self.latest {
            latest.verdicts.push((number, shuffle));
            self.is_news = true;
        }
    }

    /// Call it after each batch of reports. Says so, once, if the history has fallen far behind.
    pub(crate) fn flush(&mut self) -> Option<Trouble> {
        self.hand_on();
        let is_behind = self.is_news && self.jobs.is_some();
        let was_behind = std::mem::replace(&mut self.fell_behind, is_behind);
        let fault = || Fault::new(FaultKind::SlowDisk, "the disk is too slow");
        (is_behind && !was_behind).then(|| Trouble::CannotRecord(fault()))
    }

    /// After contact is lost, every member is asked for results again.
    pub(crate) fn forget_members(&mut self) {
        self.hand_on();
        self.skip_latest();
        self.queue(Job::ForgetMembers);
    }

    pub(crate) fn take_parcel(&mut self, from: PlayerId, text: String) {
        self.hand_on();
        if Arc::strong_count(&self.parcels) <= MOST_PARCELS {
            let _place = self.parcels.clone();
            self.queue(Job::Answer { from, text, _place });
        }
    }

    pub(crate) fn share_corrections(&self) {
        self.queue(Job::ShareCorrections);
    }

    /// Holds `event` back until the match is recorded, or returns it if that cannot be.
    pub(crate) fn match_over(&mut self, event: Event) -> Option<Event> {
        self.hand_on();
        (!self.queue(Job::MatchOver(Box::new(event.clone())))).then_some(event)
    }

    fn hand_on(&mut self) {
        if let Some(latest) = self.latest.as_ref().filter(|_| self.is_news) {
            self.is_news = !self.queue(Job::See(Box::new(latest.clone())));
        }
        if let Some(latest) = self.latest.as_mut().filter(|_| !self.is_news) {
            latest.dropped = None;
        }
    }

    /// A view that the thread was too busy to take is lost, but not what was dropped before it.
    fn skip_latest(&mut self) {
        let skipped = self.latest.take().and_then(|latest| latest.dropped);
        if std::mem::take(&mut self.is_news) {
            self.fold_into_dropped(skipped.or(self.dropped));
        }
    }

    /// The hands were counted from a view that the thread never saw, so it must compare them.
    fn fold_into_dropped(&mut self, earlier: Option<Dropped>) {
        if let Some(earlier) = earlier {
            let both = self.dropped.get_or_insert(earlier);
            both.last_shared_match = both.last_shared_match.min(earlier.last_shared_match);
            both.hands = 0;
        }
    }

    /// Returns whether the job was taken.
    fn queue(&self, job: Job) -> bool {
        (self.jobs.as_ref()).is_some_and(|jobs| jobs.try_send(job).is_ok())
    }
}
