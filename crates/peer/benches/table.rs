//! Three peers on loopback: how long a play takes to reach them all, and memory over many hands.
//!
//! `cargo bench -p ddz-peer -- latency`, or `-- memory`. `TMPDIR` picks the disk.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{env, thread};

use peer::{Event, Listen, Peer, Report, Start, Target};
use presentation::Language;
use room::{Intent, Setup, Stage, TableView};
use rules::{Level, Seed};
use store::{Home, Profile};
use tempfile::TempDir;

const PLAYS: usize = 3000;
const HANDS: u32 = 10_000;
/// About the size of an update.
const FRAME: usize = 700;

struct Peers {
    peers: Vec<Peer>,
    events: mpsc::Receiver<(usize, Instant, Event)>,
    seen: Vec<Option<(Box<TableView>, games::TurnFlags)>>,
    folder: TempDir,
}

impl Peers {
    fn seat() -> Peers {
        let (sender, events) = mpsc::channel();
        let mut peers = Peers {
            peers: Vec::new(),
            events,
            seen: vec![None; 3],
            folder: TempDir::new().unwrap(),
        };
        let listen = Listen {
            bind: [127, 0, 0, 1].into(),
            port: 0,
            announce: false,
        };
        let usual = Setup::new("Bench".parse().unwrap(), games::Rules::default());
        let setup = Setup {
            hands: None,
            clock: None,
            pace: 0,
            stand_in: Level::Easy,
            ..usual
        };
        let mut start = Start::Host {
            setup,
            bots: Vec::new(),
            listen: Some(listen),
            code: None,
            circle: None,
        };
        for seat in 0..3 {
            let profile = Arc::new(Profile::take(&Home::at(peers.folder.path())).unwrap());
            let (person, sender) = (profile.person(Language::English).unwrap(), sender.clone());
            let on_event = move |event| drop(sender.send((seat, Instant::now(), event)));
            peers.peers.push(Peer::start(
                profile,
                person,
                start.clone(),
                peer::Strangers::ComeIn,
                on_event,
            ));
            while peers.seen[seat].is_none() {
                if let (_, Some(Event::Hosting { addresses })) = peers.next() {
                    start = Start::Join {
                        target: Target::typed(&addresses[0].address.to_string()).unwrap(),
                        listen,
                        code: None,
                        wish: room::Wish::Seat,
                        rename: false,
                    };
                }
            }
        }
        peers
    }

    /// When the next event happened, and the event unless it is an update.
    fn next(&mut self) -> (Instant, Option<Event>) {
        match self.events.recv_timeout(Duration::from_secs(60)).unwrap() {
            (seat, when, Event::Report(Report::Update { view, flags })) => {
                self.seen[seat] = Some((view, flags));
                (when, None)
            }
            (_, when, event) => (when, Some(event)),
        }
    }

    fn view(&self, seat: usize) -> &TableView {
        &self.seen[seat].as_ref().unwrap().0
    }

    fn ask_all(&self, intent: Intent) {
        (0..3).for_each(|seat| self.peers[seat].ask(intent.clone(), self.view(seat)));
    }

    /// The seat to act, once all three see the same moment.
    fn await_turn(&mut self) -> usize {
        let mut readied = 0;
        loop {
            let moment = |seat| match &self.view(seat).game {
                Some(games::View::Doudizhu(game)) => Some(game.record()),
                _ => None,
            };
            if (1..3).all(|seat| moment(seat) == moment(0)) {
                let turn =
                    (0..3).find(|&seat| self.seen[seat].as_ref().unwrap().1.doudizhu.have_order);
                if let Some(turn) = turn {
                    return turn;
                }
                if self.view(0).stage == Stage::HandOver && readied != self.view(0).hand_no {
                    readied = self.view(0).hand_no;
                    self.ask_all(Intent::Ready);
                }
            }
            self.next();
        }
    }

    /// From a seat's request until the last of the three has been shown it.
    fn time_play(&mut self, turn: usize) -> Duration {
        let before: Vec<_> = (0..3).map(|seat| self.view(seat).game.clone()).collect();
        let action = bots::choose(
            before[turn].as_ref().unwrap(),
            Level::Easy,
            Duration::ZERO,
            Seed::numbered(0),
        );
        let (began, mut shown) = (Instant::now(), [None; 3]);
        self.peers[turn].ask(Intent::Act(action.unwrap()), self.view(turn));
        while shown.contains(&None) {
            let (when, _) = self.next();
            for seat in (0..3).filter(|&seat| self.view(seat).game != before[seat]) {
                shown[seat].get_or_insert(when);
            }
        }
        shown.into_iter().flatten().max().unwrap() - began
    }
}

/// A thread that takes a frame, appends and syncs a line, and sends the frame to three readers.
/// Returns what times one trip through it.
fn bare_relay(mut file: File, line: usize) -> impl FnMut() -> Duration {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let pair = || {
        let ends = (
            TcpStream::connect(listener.local_addr().unwrap()).unwrap(),
            listener.accept().unwrap().0,
        );
        ends.0.set_nodelay(true).unwrap();
        ends
    };
    let ((mut player, mut input), (sender, arrivals)) = (pair(), mpsc::channel());
    let mut outputs = [(); 3].map(|()| {
        let ((output, mut seat), sender) = (pair(), sender.clone());
        thread::spawn(move || {
            while seat.read_exact(&mut [0; FRAME]).is_ok() && sender.send(Instant::now()).is_ok() {}
        });
        output
    });
    thread::spawn(move || {
        while input.read_exact(&mut [0; 32]).is_ok() {
            file.write_all(&vec![b'x'; line])
                .and_then(|()| file.sync_data())
                .unwrap();
            outputs
                .iter_mut()
                .for_each(|output| output.write_all(&[0; FRAME]).unwrap());
        }
    });
    move || {
        let began = Instant::now();
        player.write_all(&[0; 32]).unwrap();
        arrivals.iter().take(3).max().unwrap() - began
    }
}

fn latency() {
    let mut peers = Peers::seat();
    // Long enough for the host's saves to reach their usual size.
    for _ in 0..PLAYS / 10 {
        let turn = peers.await_turn();
        peers.time_play(turn);
    }
    let mut files = fs::read_dir(peers.folder.path().join("profiles/1/matches")).unwrap();
    let log = fs::read_to_string(files.next().unwrap().unwrap().path()).unwrap();
    let line = log.lines().last().unwrap().len();
    let mut relay = bare_relay(
        File::create(peers.folder.path().join("relay")).unwrap(),
        line,
    );
    let mut times = [Vec::new(), Vec::new()];
    // In turns, so that both meet the same disk and the same load.
    for _ in 0..PLAYS {
        let turn = peers.await_turn();
        times[1].push(relay());
        times[0].push(peers.time_play(turn));
    }
    let [game, bare] = times.map(|mut times| {
        times.sort();
        [50, 99].map(|percent| times[PLAYS * percent / 100].as_secs_f64() * 1000.0)
    });
    println!("{PLAYS} plays, saves of {line} bytes, in ms:   p50     p99");
    for (name, [p50, p99]) in [
        ("the game", game),
        ("a bare relay", bare),
        ("beyond it", [game[0] - bare[0], game[1] - bare[1]]),
    ] {
        println!("{name:>38} {p50:7.3} {p99:7.3}");
    }
}

fn memory() {
    let mut peers = Peers::seat();
    peers.ask_all(Intent::Auto(true));
    let mut mark = HANDS / 10;
    while mark <= HANDS {
        if matches!(peers.next(), (_, Some(Event::Report(Report::HandOver { hand_no, .. }))) if hand_no >= mark)
        {
            let status =
                fs::read_to_string("/proc/self/status").expect("memory is read from Linux's /proc");
            println!(
                "after {mark:5} hands: {}",
                status
                    .lines()
                    .find(|line| line.starts_with("VmRSS"))
                    .unwrap()
            );
            mark += HANDS / 10;
        }
    }
}

fn main() {
    let wanted: Vec<_> = env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    // `cargo test --all-targets` runs this too, without the flag.
    let benching = env::args().any(|argument| argument == "--bench");
    for (name, run) in [("latency", latency as fn()), ("memory", memory)] {
        if benching && (wanted.is_empty() || wanted.iter().any(|wanted| wanted == name)) {
            run();
        }
    }
}
