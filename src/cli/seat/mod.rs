//! The JSON seat: the window's player, with lines in place of a screen and a mouse.

mod commands;
mod events;
mod guests;
mod input;
mod phones;
mod signals;

use std::net::SocketAddr;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use peer::{Event, Peer, Report};
use room::{Intent, TableView};

use super::json::{Line, State};
use super::lines;
use super::seating::Seating;
use crate::Failure;
use commands::SeatCommand;
use guests::Guests;
use input::InputLine;

/// If the output is not read and this many events wait, the seat stands still.
const MOST_WAITING: usize = 1024;
/// How long a host stays after the match, for guests who have yet to hear of its end.
const MOST_LINGER: Duration = Duration::from_secs(15);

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
    guests: Guests,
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
        guests: Guests::default(),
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
        while self.guests.is_any_near() && began.elapsed() < MOST_LINGER {
            match self.inputs.recv_timeout(Duration::from_millis(200)) {
                Ok(SeatInput::Event(Event::Report(Report::Update { view, .. }))) => self.keep(view),
                Ok(SeatInput::Signal | SeatInput::Event(Event::Ended(_))) => return,
                _ => {}
            }
        }
    }

    fn keep(&mut self, view: Box<TableView>) {
        self.guests.follow(&view);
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
}
