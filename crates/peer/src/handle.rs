use std::sync::Arc;

use room::{Intent, Person, Request, TableView};
use store::Profile;
use tokio::sync::mpsc;

use crate::worker::Worker;
use crate::{Ending, Event, Start, Strangers, driver};

/// This process at a table. Dropping it leaves the table cleanly, within about a second.
pub struct Peer {
    requests: mpsc::UnboundedSender<Request>,
    _worker: Worker,
}

impl Peer {
    /// Never blocks; a failure comes as [`Event::Ended`]. `on_event` runs on the table's thread,
    /// which stands still until it returns.
    pub fn start(
        profile: Arc<Profile>,
        person: Person,
        start: Start,
        strangers: Strangers,
        on_event: impl FnMut(Event) + Send + 'static,
    ) -> Peer {
        let (requests, inbox) = mpsc::unbounded_channel();
        let worker = Worker::start(
            "table",
            on_event,
            move |on_event, stop| {
                driver::run(
                    profile,
                    person,
                    (start, strangers),
                    Box::new(on_event),
                    inbox,
                    stop,
                )
            },
            |mut on_event, error| on_event(Event::Ended(Ending::System(error.to_string()))),
        );
        Peer {
            requests,
            _worker: worker,
        }
    }

    /// Never blocks. `seen` is the view that the player was looking at.
    pub fn ask(&self, intent: Intent, seen: &TableView) {
        let _ = self.requests.send(Request::new(intent, seen));
    }

    /// [`Intent::GoOn`], for when there is no view yet: a resumed match whose table is not found.
    pub fn go_on(&self) {
        let _ = self.requests.send(Request::unseen(Intent::GoOn));
    }
}
