//! The loop around a node: hands it what happens, and performs its effects in order.

use std::net::SocketAddr;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::time::Duration;

use net::{Connections, Identity};
use room::{
    Effect, Input, LeaveReason, LinkId, Message, Node, Opened, Person, Report, Request,
    WIRE_VERSION,
};
use store::history::History;
use store::{Profile, SavedMatches, Saves};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::task::{self, JoinSet};
use tokio::time::{Instant, timeout, timeout_at};

use crate::address_watch::AddressWatch;
use crate::announcer::{Announcer, MdnsEvent};
use crate::phones::Phones;
use crate::recorder::{Done, Recorder, damage_news};
use crate::saver::{Saver, SaverNews};
use crate::worker::{GOODBYE, LAST_SAVE, Stop};
use crate::{Contact, Ending, Event, Start, Strangers, Trouble};

/// A node that has left sends no pings, so its goodbye goes out after this long, saved or not.
const GOODBYE_WAITS: Duration = Duration::from_millis(2500);

/// Anything at all: dropping it tells whoever asked that the table is ready for more.
pub(crate) type Receipt = Box<dyn Send>;

pub(crate) enum Asked {
    Request(Request, Option<Receipt>),
    ShareCorrections,
}

struct Driver {
    node: Node,
    began: Instant,
    connections: Connections,
    bound: Option<SocketAddr>,
    /// Bound, but not yet accepting. A guest accepts only once it is seated, since only then does
    /// it know the table's code.
    idle_listener: Option<TcpListener>,
    announcer: Announcer,
    address_watch: AddressWatch,
    phones: Phones,
    saver: Saver,
    recorder: Recorder,
    bot_tasks: JoinSet<Input>,
    requests: mpsc::UnboundedReceiver<Asked>,
    /// Of requests whose answers wait for a save, or for a host who has fallen behind.
    receipts: Vec<Receipt>,
    on_event: Box<dyn FnMut(Event)>,
    ending: Option<Ending>,
}

pub(crate) async fn run(
    mut profile: Arc<Profile>,
    person: Person,
    (mut start, strangers): (Start, Strangers),
    mut on_event: Box<dyn FnMut(Event)>,
    requests: mpsc::UnboundedReceiver<Asked>,
    mut stop: Stop,
) {
    let taken = tokio::select! {
        _ = &mut stop => return,
        taken = start.take_profile(&profile, &person.name) => taken,
    };
    match taken {
        Ok(None) => {}
        Ok(Some(other)) => {
            profile = Arc::new(other);
            on_event(Event::Profile(profile.clone()));
        }
        Err(ending) => return on_event(Event::Ended(ending)),
    }
    let identity = Identity {
        secret: *profile.secret(),
        version: WIRE_VERSION,
    };
    let (matches, history) = (SavedMatches::of(&profile), History::of(&profile));
    let counts = !matches!(start, Start::Practice { .. });
    let saves = if counts {
        matches.open()
    } else {
        Saves::default()
    };
    let unreadable = saves.unreadable.iter();
    let mut troubles: Vec<_> = unreadable
        .map(|it| Trouble::CannotLoad(it.into()))
        .collect();
    let saved_views = Vec::from_iter(saves.matches.iter().map(|it| it.saved.view()));
    let started = tokio::select! {
        _ = &mut stop => return,
        started = start.begin(&identity, person, saves, &history, strangers) => started,
    };
    let started = match started {
        Ok(started) => started,
        Err(ending) => {
            (damage_news(&history).map(Event::Trouble).into_iter()).for_each(&mut on_event);
            return on_event(Event::Ended(ending));
        }
    };
    troubles.extend(started.torn.then_some(Trouble::TornSave));
    troubles
        .into_iter()
        .map(Event::Trouble)
        .for_each(&mut on_event);

    let bound = started
        .listener
        .as_ref()
        .and_then(|listener| listener.local_addr().ok());
    let mut driver = Driver {
        node: started.node,
        began: Instant::now(),
        connections: Connections::new(identity),
        bound,
        idle_listener: started.listener,
        announcer: Announcer::new(
            bound.filter(|bound| started.announce && !bound.ip().is_loopback()),
        ),
        address_watch: AddressWatch::default(),
        phones: Phones::default(),
        saver: Saver::new(counts.then_some(matches), started.unfinished),
        recorder: Recorder::new(counts.then_some(&profile), &saved_views),
        bot_tasks: JoinSet::new(),
        requests,
        receipts: Vec::new(),
        on_event,
        ending: None,
    };
    match started.channel {
        Some(channel) => {
            let opened = driver.connections.adopt(channel, true);
            driver.handle(input_of(opened));
        }
        None => {
            driver.start_listening();
            driver.handle(Input::Tick);
        }
    }
    driver.run(stop).await;
}

impl Driver {
    async fn run(mut self, mut stop: Stop) {
        while self.ending.is_none() {
            tokio::select! {
                biased;
                _ = &mut stop => break,
                input = self.next_input() => self.handle(input),
            }
        }
        // What the player asked for before leaving still counts.
        self.requests.close();
        while let Ok(asked) = self.requests.try_recv() {
            if let Asked::Request(request, _receipt) = asked {
                self.handle(Input::Ask(request));
            }
        }
        // A guest who called again meanwhile would no longer hear the goodbye on the old link.
        self.connections.stop_listening();
        self.handle(Input::Leave);
        let left = Instant::now();
        let _ = timeout_at(left + GOODBYE_WAITS, self.finish_saving()).await;
        while self.node.is_saving() {
            self.handle(Input::Saved);
        }
        let _ = timeout_at(left + LAST_SAVE, self.finish_saving()).await;
        self.recorder.stop();
        let recorded = async {
            while let Some(done) = self.recorder.next().await {
                if let Done::Event(event) = done {
                    (self.on_event)(*event);
                }
            }
        };
        let goodbyes = async {
            tokio::join!(
                self.connections.finish(),
                self.announcer.finish(),
                self.phones.finish(),
                recorded
            )
        };
        let _ = timeout(GOODBYE, goodbyes).await;
        self.ending
            .into_iter()
            .map(Event::Ended)
            .for_each(self.on_event);
    }

    /// The goodbye and a handover wait in the node for the last save.
    async fn finish_saving(&mut self) {
        while let Some(news) = self.saver.next().await {
            match news {
                SaverNews::Saved => self.handle(Input::Saved),
                SaverNews::Trouble(trouble) => (self.on_event)(Event::Trouble(trouble)),
            }
        }
    }

    /// It is safe to cancel. Sources take turns by chance, so that none can starve another.
    async fn next_input(&mut self) -> Input {
        loop {
            // Lets the connections' tasks run first, so that no timeout fires while its answer is
            // waiting.
            task::yield_now().await;
            let wake_at = self.began + self.node.wake_at().unwrap_or(Duration::from_secs(1 << 30));
            let arrival = async {
                tokio::select! {
                    Some(asked) = self.requests.recv() => match asked {
                        Asked::Request(request, receipt) => {
                            self.receipts.extend(receipt);
                            Continue(Input::Ask(request))
                        }
                        Asked::ShareCorrections => {
                            self.recorder.share_corrections();
                            Continue(Input::Tick)
                        }
                    },
                    event = self.connections.next() => Continue(input_of(event)),
                    (key, heard) = self.phones.next() => Continue(Input::Phone(key, heard)),
                    Some(Ok(answer)) = self.bot_tasks.join_next() => Continue(answer),
                    Some(news) = self.saver.next() => match news {
                        SaverNews::Saved => Continue(Input::Saved),
                        SaverNews::Trouble(trouble) => Break(Event::Trouble(trouble)),
                    },
                    Some(done) = self.recorder.next() => match done {
                        Done::Post(seat, text) => Continue(Input::SendParcel(seat, text)),
                        Done::Event(event) => Break(*event),
                    },
                    Some(addresses) = self.address_watch.next() => Break(Event::Hosting { addresses }),
                    event = self.announcer.next() => match event {
                        MdnsEvent::Discovered(address) => Continue(Input::Discovered(address)),
                        MdnsEvent::CannotAnnounce(cause) => {
                            Break(Event::Trouble(Trouble::CannotAnnounce(cause)))
                        }
                    },
                }
            };
            match timeout_at(wake_at, arrival).await {
                Ok(Continue(input)) => return input,
                Ok(Break(event)) => (self.on_event)(event),
                Err(_) => return Input::Tick,
            }
        }
    }

    fn handle(&mut self, input: Input) {
        let is_saved = matches!(input, Input::Saved);
        for effect in self.node.handle(self.began.elapsed(), input) {
            match effect {
                Effect::Save { saved, sync } => self.saver.save(saved, sync),
                Effect::Send(link, message) => self.connections.send(link.0, message.encode()),
                Effect::Close(link) => self.connections.close(link.0),
                Effect::Call { address, code } => {
                    self.connections.call(address, code.map(String::from))
                }
                Effect::AskBot(request) => {
                    self.bot_tasks.spawn_blocking(move || {
                        let choose = || {
                            bots::choose(&request.view, request.level, request.think, request.seed)
                        };
                        // The host makes a timeout's move for a bot that fails.
                        Input::BotAnswer(
                            request.id,
                            std::panic::catch_unwind(choose).ok().flatten(),
                        )
                    });
                }
                Effect::Report(report) => self.report(report),
                Effect::Hosting(hosting) => self.set_hosting(hosting),
                Effect::Parcel(seat, text) => self.recorder.take_parcel(seat, text),
                Effect::Phone(key, told) => self.phones.tell(key, told),
                Effect::Ended(reason) => {
                    if reason == LeaveReason::Removed {
                        self.saver.forget();
                    }
                    self.ending = Some(reason.into());
                }
            }
        }
        self.saver.flush(self.node.is_saving());
        if (is_saved || !self.node.is_saving()) && !self.node.is_ahead_of_host() {
            self.receipts.clear();
        }
        if let Some(trouble) = self.recorder.flush() {
            (self.on_event)(Event::Trouble(trouble));
        }
    }

    fn start_listening(&mut self) {
        if let Some(listener) = self.idle_listener.take() {
            let label = self.node.table_id().map(|id| id.to_string());
            let code = self.node.code().map(String::from);
            let browsers = (self.connections).listen(listener, code, label.unwrap_or_default());
            self.phones.take_from(browsers);
        }
    }

    fn set_hosting(&mut self, hosting: bool) {
        self.announcer.set_hosting(hosting);
        self.phones.stop();
        self.address_watch = AddressWatch::default();
        if hosting {
            let addresses = self.bound.map(net::own_addresses).unwrap_or_default();
            if let Some(bound) = self.bound.filter(|it| it.ip().is_unspecified()) {
                self.address_watch = AddressWatch::start(bound, addresses.clone());
            }
            (self.on_event)(Event::Hosting { addresses });
        }
    }

    fn report(&mut self, report: Report) {
        match &report {
            Report::Update { view, .. } => {
                self.start_listening();
                self.announcer.show(view);
                self.saver.show(view);
                if let Some(trouble) = self.phones.show(view) {
                    (self.on_event)(Event::Trouble(trouble));
                }
                self.recorder.show(view);
            }
            Report::Contact(contact) => {
                self.start_listening();
                self.announcer
                    .set_seeking(self.node.table_id().filter(|_| *contact != Contact::Seated));
                self.recorder.forget_members();
            }
            Report::HandOver {
                hand_no, shuffle, ..
            } => self.recorder.hand_over(*hand_no, *shuffle),
            Report::MatchOver { .. } => {
                let unqueued = self.recorder.match_over(Event::Report(report));
                return unqueued.into_iter().for_each(&mut self.on_event);
            }
            Report::Dropped(dropped) => self.recorder.drop_play(*dropped),
            Report::Knocking | Report::Refused(_) | Report::Said { .. } => {}
        }
        (self.on_event)(Event::Report(report));
    }
}

fn input_of(event: net::LinkEvent) -> Input {
    match event {
        net::LinkEvent::Opened {
            link,
            key,
            address,
            called,
            knows_code,
        } => Input::Opened(Opened {
            link: LinkId(link),
            key: key.into(),
            address,
            called,
            knows_code,
        }),
        net::LinkEvent::Frame(link, bytes) => match Message::decode(&bytes) {
            Ok(message) => Input::Received(LinkId(link), message),
            // The node then closes the connection.
            Err(_) => Input::Closed(LinkId(link)),
        },
        net::LinkEvent::Closed(link) => Input::Closed(LinkId(link)),
        net::LinkEvent::Unreachable(address) => Input::Unreachable(address),
    }
}
