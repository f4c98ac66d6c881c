//! The recorder's thread.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use room::{PlayerId, TableView};
use store::Profile;
use store::history::{self, Correction, History, MatchId, Turning};
use tokio::sync::mpsc::UnboundedSender;

use super::course::Course;
use super::ended_saves::EndedSaves;
use super::results::Sight;
use super::swaps::{Parcel, Swaps};
use crate::{Event, Trouble};

/// How long the end of a match waits for the swaps of results, since players often quit there.
const LAST_SWAPS: Duration = Duration::from_secs(2);
/// How often a locked history is tried again.
const RETRY: Duration = Duration::from_millis(500);

pub(super) enum Job {
    See(Box<Sight>),
    ForgetMembers,
    ShareCorrections,
    Answer {
        from: PlayerId,
        text: String,
        _place: Arc<()>,
    },
    /// Is handed back once every earlier job is done.
    MatchOver(Box<Event>),
}

pub(crate) enum Done {
    Post(PlayerId, String),
    Event(Box<Event>),
}

pub(super) struct Scribe {
    history: History,
    finished: UnboundedSender<Done>,
    sight: Option<Box<Sight>>,
    /// The last view whose hands are all in the history.
    kept: Option<TableView>,
    /// The last match of a circle in which this player has finished a hand.
    played_in: Option<MatchId>,
    course: Course,
    swaps: Swaps,
    /// Parcels that came before the first view, as they do while a host opens the hand.
    early: Vec<Parcel>,
    ended_saves: EndedSaves,
    /// Whether records wait for another program to unlock the history.
    is_locked_out: bool,
    /// The end of a match, and when it is reported at the latest.
    held: Option<(Box<Event>, Instant)>,
    last_trouble: Option<Trouble>,
}

impl Scribe {
    pub(super) fn new(
        profile: &Profile,
        saved: &[TableView],
        finished: UnboundedSender<Done>,
    ) -> Scribe {
        Scribe {
            history: History::of(profile),
            course: Course::from_saves(saved.iter().map(Sight::of)),
            ended_saves: EndedSaves::of(profile),
            finished,
            sight: None,
            early: Vec::new(),
            kept: None,
            played_in: None,
            swaps: Swaps::default(),
            is_locked_out: false,
            held: None,
            last_trouble: None,
        }
    }

    pub(super) fn run(mut self, jobs: &Receiver<Job>) {
        // Opening it now finds damage, and gets a migration over before the first hand.
        let opened = self.history.known_people().map(drop);
        self.report(opened);
        let noted = self.follow(self.course.saved_matches());
        self.report(noted);
        loop {
            let patience = match &self.held {
                Some((_, until)) => until.saturating_duration_since(Instant::now()),
                None if self.is_locked_out => RETRY,
                None => Duration::MAX,
            };
            let outcome = match jobs.recv_timeout(patience) {
                Ok(job) => self.perform(job),
                Err(RecvTimeoutError::Timeout) => self.catch_up(),
                Err(RecvTimeoutError::Disconnected) => return self.release(),
            };
            self.report(outcome);
            let is_late = (self.held.as_ref()).is_some_and(|(_, until)| *until <= Instant::now());
            if is_late {
                self.swaps.stop_waiting();
            }
            if self.is_locked_out || self.swaps.are_done() {
                self.release();
            }
        }
    }

    fn perform(&mut self, job: Job) -> Result<(), store::Error> {
        match job {
            Job::See(sight) => {
                let turnings = self.course.follow(&sight);
                if sight.dropped.is_some() {
                    (self.kept, self.swaps) = (None, Swaps::default());
                }
                self.sight = Some(sight);
                self.follow(turnings)?;
                self.record(false)?;
                self.rejoin()?;
                self.ask_members()?;
                let early = std::mem::take(&mut self.early);
                early.into_iter().try_for_each(|parcel| self.answer(parcel))
            }
            Job::ForgetMembers => {
                self.course.lose_contact();
                self.swaps = Swaps::default();
                Ok(())
            }
            Job::ShareCorrections => {
                self.share_corrections();
                Ok(())
            }
            Job::Answer { from, text, .. } => self.answer((from, text)),
            Job::MatchOver(event) => {
                self.release();
                self.held = Some((event, Instant::now() + LAST_SWAPS));
                self.record(true)
            }
        }
    }

    /// Somebody who has not played keeps the match only once they have seen a hand or the match end.
    fn record(&mut self, has_ended: bool) -> Result<(), store::Error> {
        let Some(sight) = &self.sight else {
            return Ok(());
        };
        let has_played = sight.view.me.is_some_and(|me| sight.has_played(me));
        if let Some(result) = sight.result()
            && (has_played || has_ended || !sight.verdicts.is_empty())
        {
            let hands = sight.hands_since(self.kept.as_ref());
            let prevails = self.history.record(&result, sight.me(), &hands)?;
            self.kept = prevails.then(|| sight.view.clone());
            self.report_ledger();
        }
        self.catch_up()
    }

    /// Whoever has left a circle is back in it with their first hand of another of its matches.
    fn rejoin(&mut self) -> Result<(), store::Error> {
        let Some(sight) = self.sight.as_ref().filter(|_| !self.is_locked_out) else {
            return Ok(());
        };
        let (view, id) = (&sight.view, MatchId::of(&sight.view));
        let has_played = view.me.is_some_and(|me| sight.has_played(me));
        let Some(circle) = view.circle.as_ref().map(|it| it.circle.id) else {
            return Ok(());
        };
        if !has_played || self.played_in.replace(id.clone()) == Some(id) {
            return Ok(());
        }
        if (self.history.circles()?.iter()).any(|it| it.circle.id == circle && it.has_left) {
            match (self.history).correct(circle, &Correction::Rejoin, history::now()) {
                Ok(()) => self.share_corrections(),
                Err(store::Error::NotCorrected(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn share_corrections(&mut self) {
        if let Some(sight) = self.sight.as_ref().filter(|it| it.view.me.is_some()) {
            for (to, parcel) in self.swaps.tell_all(sight, &History::news()) {
                self.send(Done::Post(to, parcel));
            }
        }
    }

    fn report_ledger(&self) {
        if self
            .sight
            .as_ref()
            .is_some_and(|it| it.view.circle.is_some())
        {
            self.send(Done::Event(Box::new(Event::LedgerChanged)));
        }
    }

    fn follow(&self, turnings: Vec<Turning>) -> Result<(), store::Error> {
        (turnings.into_iter()).try_for_each(|turning| self.history.follow(turning))
    }

    fn answer(&mut self, parcel: Parcel) -> Result<(), store::Error> {
        let Some(sight) = &self.sight else {
            if self.early.len() < TableView::MOST_PEOPLE {
                self.early.push(parcel);
            }
            return Ok(());
        };
        let answer = self.swaps.answer(&self.history, sight, parcel)?;
        for (to, parcel) in answer.parcels {
            self.send(Done::Post(to, parcel));
        }
        if answer.has_imported || answer.is_last {
            self.report_ledger();
        }
        if answer.has_imported {
            self.ended_saves.remove(&self.history, sight.view.id)?;
        }
        Ok(())
    }

    fn catch_up(&mut self) -> Result<(), store::Error> {
        let was_locked_out = std::mem::replace(&mut self.is_locked_out, !self.history.catch_up()?);
        if was_locked_out && !self.is_locked_out {
            self.swaps = Swaps::default();
            self.ask_members()?;
        }
        Ok(())
    }

    fn ask_members(&mut self) -> Result<(), store::Error> {
        if let Some(sight) = &self.sight {
            for (to, parcel) in self.swaps.see(&self.history, sight)? {
                self.send(Done::Post(to, parcel));
            }
        }
        Ok(())
    }

    fn report(&mut self, outcome: Result<(), store::Error>) {
        match outcome {
            Ok(()) => {}
            // Nothing is lost by that.
            Err(store::Error::Busy { .. }) => self.is_locked_out = true,
            Err(error) => {
                let trouble = Trouble::CannotRecord((&error).into());
                if self.last_trouble.replace(trouble.clone()).as_ref() != Some(&trouble) {
                    self.send(Done::Event(Box::new(Event::Trouble(trouble))));
                }
            }
        }
        if let Some(trouble) = damage_news(&self.history) {
            self.send(Done::Event(Box::new(Event::Trouble(trouble))));
            // The fresh history gets the whole match, and the circle's past.
            (self.kept, self.swaps) = (None, Swaps::default());
            let refilled = self.record(false).and_then(|()| self.ask_members());
            self.is_locked_out |= matches!(refilled, Err(store::Error::Busy { .. }));
        }
    }

    fn release(&mut self) {
        if let Some((event, _)) = self.held.take() {
            self.send(Done::Event(event));
        }
    }

    fn send(&self, done: Done) {
        let _ = self.finished.send(done);
    }
}

/// Each damage is news once.
pub(crate) fn damage_news(history: &History) -> Option<Trouble> {
    let file = history.take_damage_news().ok()??;
    Some(Trouble::DamagedHistory(file.display().to_string()))
}
