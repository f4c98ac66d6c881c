//! The JSON seat: the window's player, with lines in place of a screen and a mouse.

mod commands;
mod input;
mod phones;
mod signals;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use peer::{Contact, Dropped, Event, Peer, Report};
use room::{Intent, Occupant, PlayerId, PlayerView, Stage, TableView};
use rules::Named;

use super::json::{Line, State};
use super::lines;
use super::seating::Seating;
use crate::Failure;
use commands::SeatCommand;
use input::InputLine;

/// If the output is not read and this many events wait, the seat stands still.
const MOST_WAITING: usize = 1024;
/// How long a host stays after the match, for guests who have yet to hear of its end.
const MOST_LINGER: Duration = Duration::from_secs(15);
/// It does not stay for a guest who has been away this long.
const LONG_GONE: Duration = Duration::from_secs(10);

enum SeatInput {
    Event(Event),
    Line(InputLine),
    Signal,
}

struct JsonSeat {
    /// Declared before `peer` so that it is dropped first: the peer's thread may be blocked sending
    /// to it.
    inputs: Receiver<SeatInput>,
    /// Kept until the thread that reads standard input starts, which is once there is a table to
    /// send commands to.
    stdin_sender: Option<SyncSender<SeatInput>>,
    peer: Peer,
    auto: bool,
    invites_phones: bool,
    hosting_at: Option<SocketAddr>,
    page_addresses: phones::PageAddresses,
    stay: bool,
    patience: Option<Duration>,
    view: Option<Box<TableView>>,
    /// The last `state` line without its clock; `None` when the next must be printed in any case.
    shown: Option<State>,
    /// How many different decisions the views have had: the `decision` of a `state` line.
    decisions: u64,
    lost_since: Option<Instant>,
    away_since: BTreeMap<PlayerId, Instant>,
}

pub(crate) fn run(seating: Seating) -> Result<(), Failure> {
    let (sender, inputs) = mpsc::sync_channel(MOST_WAITING);
    let signals = sender.clone();
    let playing = Arc::new(());
    let still_playing = Arc::downgrade(&playing);
    signals::watch(
        move || drop(signals.try_send(SeatInput::Signal)),
        move || still_playing.strong_count() == 0,
    )?;
    let events = sender.clone();
    let on_event = move |event| drop(events.send(SeatInput::Event(event)));
    let mut seat = JsonSeat {
        inputs,
        stdin_sender: Some(sender),
        peer: Peer::start(
            seating.profile,
            seating.person,
            seating.start,
            peer::Strangers::ComeIn,
            on_event,
        ),
        auto: seating.auto,
        invites_phones: seating.phones,
        hosting_at: None,
        page_addresses: Default::default(),
        stay: seating.stay,
        patience: seating.patience,
        view: None,
        shown: None,
        decisions: 0,
        lost_since: None,
        away_since: BTreeMap::new(),
    };
    let played = seat.play();
    drop(playing);
    played
}

fn print(line: Line) -> Result<(), Failure> {
    lines::write(&line.to_string())
        .map_err(|error| format!("cannot write the output: {error}").into())
}

fn refuse(reason: &'static str, detail: Option<String>) -> Result<(), Failure> {
    print(Line::Refused { reason, detail })
}

impl JsonSeat {
    /// Until the match is over, or the seat is told to leave.
    fn play(&mut self) -> Result<(), Failure> {
        loop {
            let input = match self.lost_since.zip(self.patience) {
                Some((since, patience)) => self
                    .inputs
                    .recv_timeout(patience.saturating_sub(since.elapsed()))
                    .ok(),
                None => self.inputs.recv().ok(),
            };
            match input.ok_or(
                "the table was lost and not found again; `doudizhu join --resume` looks again",
            )? {
                SeatInput::Signal => return Err("stopped by a signal".into()),
                SeatInput::Line(line) => {
                    if self.handle(line)?.is_break() {
                        return Ok(());
                    }
                }
                SeatInput::Event(event) => {
                    let last =
                        matches!(event, Event::Report(Report::MatchOver { .. })) && !self.stay;
                    self.show(event)?;
                    if last {
                        self.wait_for_guests();
                        return Ok(());
                    }
                }
            }
        }
    }

    fn wait_for_guests(&mut self) {
        let began = Instant::now();
        while self.awaits_guest() && began.elapsed() < MOST_LINGER {
            match self.inputs.recv_timeout(Duration::from_millis(200)) {
                Ok(SeatInput::Event(Event::Report(Report::Update { view, .. }))) => self.keep(view),
                Ok(SeatInput::Signal | SeatInput::Event(Event::Ended(_))) => return,
                _ => {}
            }
        }
    }

    fn awaits_guest(&self) -> bool {
        let Some(view) = self.view.as_ref().filter(|view| view.is_hosting()) else {
            return false;
        };
        view.players.iter().any(|it| {
            let since = self.away_since.get(&it.id);
            let near = since.is_none_or(|since| since.elapsed() < LONG_GONE);
            it.is_on_computer() && it.key != Some(view.key) && !it.left && near
        })
    }

    fn keep(&mut self, view: Box<TableView>) {
        let is_away = |it: &&PlayerView| matches!(it.occupant, Occupant::Member { away: true, .. });
        let since = |id| {
            self.away_since
                .get(id)
                .copied()
                .unwrap_or_else(Instant::now)
        };
        let away = view.players.iter().filter(is_away);
        self.away_since = away.map(|it| (it.id, since(&it.id))).collect();
        self.view = Some(view);
    }

    fn start_reading_stdin(&mut self) {
        let Some(sender) = self.stdin_sender.take() else {
            return;
        };
        input::read(move |line| sender.send(SeatInput::Line(line)).is_ok());
    }

    fn handle(&mut self, input: InputLine) -> Result<ControlFlow<()>, Failure> {
        let InputLine { line, place } = input;
        if line.as_deref().is_ok_and(str::is_empty) {
            return Ok(ControlFlow::Continue(()));
        }
        let command = line
            .map_err(Failure::from)
            .and_then(|line| commands::read(&line, self.view.as_deref(), self.decisions));
        match (command, &self.view) {
            (Err(cause), _) => refuse("unreadable", Some(cause.to_string()))?,
            (Ok(SeatCommand::Leave), _) => return Ok(ControlFlow::Break(())),
            (Ok(SeatCommand::Refuse(reason)), _) => refuse(reason, None)?,
            (Ok(SeatCommand::Ask(intent)), view) => {
                if let Intent::Auto(on) = intent
                    && view.as_ref().is_some_and(|view| view.you.is_some())
                {
                    self.auto = on;
                }
                self.peer.ask_with_receipt(intent, view.as_deref(), place);
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn show(&mut self, event: Event) -> Result<(), Failure> {
        match event {
            Event::Profile(_) | Event::LedgerChanged => Ok(()),
            Event::Ended(ending) => Err(ending.into()),
            Event::Report(report) => self.show_report(report),
            Event::Hosting { addresses } => {
                let addresses = Vec::from_iter(addresses.iter().map(|it| it.address));
                self.hosting_at = addresses.first().copied();
                print(Line::Hosting {
                    address: addresses.first(),
                    addresses: &addresses,
                })?;
                self.show_page_addresses()
            }
            Event::Trouble(trouble) => {
                eprintln!("doudizhu: {trouble}");
                print(Line::Trouble {
                    reason: trouble.name(),
                    detail: trouble.to_string(),
                })
            }
        }
    }

    fn show_report(&mut self, report: Report) -> Result<(), Failure> {
        print(match report {
            Report::Update { view, flags } => return self.update(view, flags),
            Report::Knocking => {
                self.start_reading_stdin();
                Line::Knocking
            }
            Report::Refused(refusal) => return refuse(refusal.name(), None),
            Report::HandOver {
                hand_no,
                scores,
                totals,
                shuffle,
            } => Line::HandOver {
                hand_no,
                scores,
                totals,
                shuffle: shuffle.name(),
            },
            Report::MatchOver { totals, dissolved } => Line::MatchOver { totals, dissolved },
            Report::Said { speaker, chat } => Line::said(speaker, chat),
            Report::Contact(Contact::Seated) => {
                (self.lost_since, self.shown) = (None, None);
                Line::Reconnected
            }
            Report::Contact(Contact::Seeking { found, needed, .. }) => {
                self.lost_since.get_or_insert_with(Instant::now);
                self.start_reading_stdin();
                Line::Seeking { found, needed }
            }
            Report::Dropped(Dropped { actions, hands, .. }) => Line::Dropped { actions, hands },
        })
    }

    /// The table ends 托管 with each match, and whenever a seat is given up.
    fn keep_auto_on(&self, view: &TableView) {
        if view.you.is_none() {
            return;
        }
        let old = self.view.as_deref();
        let is_over = |view: &TableView| matches!(view.stage, Stage::MatchOver { .. });
        let plays_again = self.stay && is_over(view) && !old.is_some_and(is_over);
        if self.shown.is_none() || plays_again || old.is_some_and(|old| old.you != view.you) {
            self.peer.ask(Intent::Auto(true), view);
        }
        // A window's host asks everybody anew after changing the game.
        let is_asked = |view: &TableView| {
            let place = view.you.and_then(|seat| view.places.get(seat.index()));
            view.stage == Stage::Lobby && place.is_some_and(|it| !it.ready)
        };
        if is_asked(view) && (self.shown.is_none() || !old.is_some_and(is_asked)) {
            self.peer.ask(Intent::Ready, view);
        }
    }

    fn update(&mut self, view: Box<TableView>, flags: games::TurnFlags) -> Result<(), Failure> {
        let old = self.view.as_deref();
        if old.is_none_or(|old| old.you != view.you) {
            print(
                view.you
                    .map_or(Line::Watching, |seat| Line::Seated { seat }),
            )?;
        }
        // Watchers are not in `state`: each arrival would repeat that line, and prompt a second move.
        if old.map_or(&[][..], |old| &old.watchers) != view.watchers {
            let names = view.watchers.iter().map(|it| &it.person.name).collect();
            print(Line::Watchers { names })?;
        }
        if old.map_or(&[][..], |old| &old.waiting) != view.waiting {
            let waiting = view.waiting.iter();
            print(Line::Waiting {
                names: waiting.clone().map(|it| &it.visitor.person.name).collect(),
                seats: waiting.map(|it| it.next_seat).collect(),
            })?;
        }
        if self.auto {
            self.keep_auto_on(&view);
        }
        self.decisions += u64::from(old.is_none_or(|old| old.decision != view.decision));
        let state = State::of(&view, flags, self.decisions);
        // A repeated line would make a program send the same command twice.
        if self.shown.as_ref() != Some(&state) {
            print(Line::State {
                state: &state,
                clock_ms: view.clock.map(|clock| clock.left_ms),
            })?;
            self.shown = Some(state);
        }
        if view.is_hosting() && std::mem::take(&mut self.invites_phones) {
            self.peer.ask(Intent::InvitePhones, &view);
        }
        self.keep(view);
        self.start_reading_stdin();
        self.show_page_addresses()
    }

    fn show_page_addresses(&mut self) -> Result<(), Failure> {
        let news = (self.view.as_ref()).map(|view| self.page_addresses.news(self.hosting_at, view));
        news.into_iter().flatten().try_for_each(print)
    }
}
