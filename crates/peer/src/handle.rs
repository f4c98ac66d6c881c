use std::sync::Arc;
use std::time::Duration;

use room::{Intent, Person, Request, TableView};
use store::Profile;
use tokio::sync::mpsc;

use crate::driver::{Asked, Receipt};
use crate::worker::{STOPPING, Worker};
use crate::{Ending, Event, Start, Strangers, driver};

/// This process at a table. Dropping it leaves the table cleanly, within about a second
/// unless the disk is slow.
pub struct Peer {
    requests: mpsc::UnboundedSender<Asked>,
    _worker: Worker,
}

impl Peer {
    /// The longest that dropping it takes.
    pub const LEAVES_WITHIN: Duration = STOPPING;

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
            |mut on_event, error| on_event(Event::Ended(Ending::System((&error).into()))),
        );
        Peer {
            requests,
            _worker: worker,
        }
    }

    /// Never blocks. `seen` is the view that the player was looking at.
    pub fn ask(&self, intent: Intent, seen: &TableView) {
        self.send(Request::new(intent, seen), None);
    }

    /// For a caller that could ask faster than the table answers: `receipt` is dropped once the
    /// table is ready for more. Only [`Intent::GoOn`] means anything without a view.
    pub fn ask_with_receipt(
        &self,
        intent: Intent,
        seen: Option<&TableView>,
        receipt: impl Send + 'static,
    ) {
        let request = match seen {
            Some(seen) => Request::new(intent, seen),
            None => Request::unseen(intent),
        };
        self.send(request, Some(Box::new(receipt)));
    }

    /// [`Intent::GoOn`], for when there is no view yet: a resumed match whose table is not found.
    pub fn go_on(&self) {
        self.send(Request::unseen(Intent::GoOn), None);
    }

    /// Call it after a correction to a circle's ledger, so that those at the table get it now.
    pub fn share_corrections(&self) {
        let _ = self.requests.send(Asked::ShareCorrections);
    }

    fn send(&self, request: Request, receipt: Option<Receipt>) {
        let _ = self.requests.send(Asked::Request(request, receipt));
    }
}
