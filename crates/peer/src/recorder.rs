//! Keeps the history, and swaps a circle's results, on a thread that the table never waits for.

use std::sync::mpsc::{self as jobs, SyncSender};
use std::thread;

use room::{Circle, CircleId, Occupant, PlayerId, ShuffleVerdict, Stage, TableView};
use rules::Seat;
use store::history::{self, End, History, Match, MatchId, PlayedHand, RecordedPlayer};
use tokio::sync::mpsc;

use crate::{Event, Trouble};

/// Each parcel takes up to 16 KiB while it waits.
const MOST_WAITING: usize = 256;

enum Job {
    Record(Box<Match>, Option<Seat>, Option<Box<PlayedHand>>),
    Join(Circle),
    Meet(CircleId, PlayerId),
    Answer(CircleId, PlayerId, String),
    /// Is handed back once every earlier job is done.
    Barrier(Box<Event>),
}

pub(crate) enum Done {
    Post(PlayerId, String),
    Event(Box<Event>),
}

pub(crate) struct Recorder {
    /// `None` keeps nothing.
    jobs: Option<SyncSender<Job>>,
    done: mpsc::UnboundedReceiver<Done>,
    view: Option<Box<TableView>>,
    /// Who was here at the last update, by seat.
    met: Vec<PlayerId>,
}

impl Recorder {
    pub(crate) fn new(history: Option<History>) -> Recorder {
        let (finished, done) = mpsc::unbounded_channel();
        let jobs = history.map(|history| {
            let (sender, jobs) = jobs::sync_channel(MOST_WAITING);
            thread::spawn(move || {
                let mut last_trouble = None;
                for job in jobs {
                    let done = perform(&history, job).unwrap_or_else(|error| {
                        let trouble = Trouble::CannotRecord(error.to_string());
                        let news = last_trouble.replace(trouble.clone()).as_ref() != Some(&trouble);
                        news.then(|| Done::Event(Box::new(Event::Trouble(trouble))))
                    });
                    done.into_iter().for_each(|done| drop(finished.send(done)));
                }
            });
            sender
        });
        Recorder {
            jobs,
            done,
            view: None,
            met: Vec::new(),
        }
    }

    /// `None` once nothing more will come.
    pub(crate) async fn next(&mut self) -> Option<Done> {
        self.done.recv().await
    }

    pub(crate) fn stop(&mut self) {
        self.jobs = None;
    }

    /// Returns whether the job was taken.
    fn queue(&self, job: Job) -> bool {
        self.jobs
            .as_ref()
            .is_some_and(|jobs| jobs.try_send(job).is_ok())
    }

    /// Asks each member who has just come for the circle's results.
    pub(crate) fn show(&mut self, view: &TableView) {
        self.view = Some(Box::new(view.clone()));
        let Some(circle) = view
            .circle
            .as_ref()
            .map(|table| &table.circle)
            .filter(|_| view.you.is_some())
        else {
            return;
        };
        if self.met.is_empty() {
            self.queue(Job::Join(circle.clone()));
        }
        let here = (view.players.iter())
            .filter(|it| matches!(it.occupant, Occupant::Member { away: false, .. }));
        let here: Vec<_> = here.map(|it| it.id).collect();
        for &id in &here {
            if !self.met.contains(&id) && view.me != Some(id) {
                self.queue(Job::Meet(circle.id, id));
            }
        }
        self.met = here;
    }

    /// After contact is lost, every member is asked for the circle's results again.
    pub(crate) fn forget_members(&mut self) {
        self.met.clear();
    }

    pub(crate) fn take_parcel(&self, from: PlayerId, text: String) {
        if let Some(table) = self.view.as_ref().and_then(|view| view.circle.as_ref()) {
            self.queue(Job::Answer(table.circle.id, from, text));
        }
    }

    /// Of a hand that ended while this player was away, only its part in the totals is kept.
    /// Returns what went wrong, if the history has fallen too far behind.
    pub(crate) fn hand_over(
        &self,
        number: u32,
        scores: &[i64],
        shuffle: ShuffleVerdict,
    ) -> Option<Trouble> {
        let (view, result) = (self.view.as_ref()?, self.result()?);
        let shown = view
            .game
            .clone()
            .filter(|_| view.hand_no == number && view.stage != Stage::Playing);
        let hand = shown.map(|game| PlayedHand {
            number,
            at: history::now(),
            seat: view.you,
            view: game,
            scores: scores.to_vec(),
            shuffle,
        });
        let taken = self.queue(Job::Record(result, view.you, hand.map(Box::new)));
        (self.jobs.is_some() && !taken)
            .then(|| Trouble::CannotRecord("the disk is too slow".into()))
    }

    /// Holds `event` back until the match is recorded, or returns it if that cannot be.
    pub(crate) fn match_over(&self, event: Event) -> Option<Event> {
        if let Some((view, result)) = self.view.as_ref().zip(self.result()) {
            self.queue(Job::Record(result, view.you, None));
        }
        (!self.queue(Job::Barrier(Box::new(event.clone())))).then_some(event)
    }

    fn result(&self) -> Option<Box<Match>> {
        let view = self.view.as_ref()?;
        let player = |(place, key): (&room::Place, Option<room::Key>)| match &place.occupant {
            Occupant::Free => None,
            Occupant::Bot(level) => Some(RecordedPlayer::Bot(*level)),
            Occupant::Member { person, .. } => Some(RecordedPlayer::Member {
                key: key?,
                person: person.clone(),
            }),
        };
        Some(Box::new(Match {
            id: MatchId::new(view.id, view.match_no),
            at: history::now(),
            name: view.setup.name.clone(),
            rules: view.match_rules,
            players: view
                .places
                .iter()
                .map(|place| (place, place.player.and_then(|id| view.player(id)?.key)))
                .map(player)
                .collect::<Option<_>>()?,
            totals: view.places.iter().map(|place| place.total).collect(),
            hands: view.scored,
            end: match view.stage {
                Stage::MatchOver { dissolved: false } => End::Finished,
                Stage::MatchOver { dissolved: true } => End::Dissolved,
                _ => End::Unfinished,
            },
            circle: view.circle.clone(),
        }))
    }
}

fn perform(history: &History, job: Job) -> Result<Option<Done>, store::Error> {
    Ok(match job {
        Job::Record(result, seat, hand) => history
            .record(&result, seat, hand.map(|hand| *hand).as_slice())
            .map(|()| None)?,
        Job::Join(circle) => history.join_circle(&circle).map(|()| None)?,
        Job::Meet(circle, seat) => Some(Done::Post(seat, history.ask(circle)?)),
        Job::Answer(circle, seat, text) => match history.answer(circle, &text) {
            // The sender is at fault, so this player is not told.
            Err(store::Error::BadResult(_)) => None,
            answer => answer?.reply.map(|reply| Done::Post(seat, reply)),
        },
        Job::Barrier(event) => Some(Done::Event(event)),
    })
}
