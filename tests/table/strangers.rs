//! Codes, and connections that mean no good. All of them go to this test's own host, on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use net::Identity;
use rules::Seed;
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::mpsc;

use crate::loopback::{host, join};
use crate::program::{Program, QUIET};
use crate::table::{Table, agree};

const PREAMBLE: &[u8] = b"doudizhu\x00\x02\x00";

fn connect(address: &str, bytes: &[u8]) -> TcpStream {
    let mut stream = TcpStream::connect(address).unwrap();
    stream
        .set_read_timeout(Some(Duration::from_secs(120)))
        .unwrap();
    // It may be closed at the first wrong byte.
    let _ = stream.write_all(bytes);
    stream
}

#[track_caller]
fn assert_closed(mut stream: TcpStream) {
    let read = stream.read_to_end(&mut Vec::new());
    assert!(
        read.as_ref()
            .err()
            .is_none_or(|error| error.kind() == std::io::ErrorKind::ConnectionReset),
        "{read:?}"
    );
}

fn runtime() -> Runtime {
    Builder::new_current_thread().enable_all().build().unwrap()
}

async fn shake_hands(address: &str, secret: u8) -> net::Channel {
    let identity = Identity {
        secret: [secret; 32],
        version: room::WIRE_VERSION,
    };
    let calling = net::call(
        &identity,
        address.parse().unwrap(),
        None,
        Duration::from_secs(60),
    );
    calling.await.unwrap()
}

/// Each finishes the handshake, and then neither speaks nor reads.
fn stay_as_strangers(address: &str, count: u8) -> (Vec<net::Channel>, Runtime) {
    let runtime = runtime();
    let channels = (0..count).map(|secret| runtime.block_on(shake_hands(address, secret)));
    (channels.collect(), runtime)
}

/// Shakes hands as a stranger, sends `frame`, and returns once the host has closed the connection.
fn send_sealed(address: &str, frame: Vec<u8>) {
    runtime().block_on(async {
        let channel = shake_hands(address, 7).await;
        let (queue, outbox) = mpsc::channel(1);
        queue.try_send(frame).unwrap();
        let running = channel.run(outbox, |_| async {});
        assert!(
            tokio::time::timeout(Duration::from_secs(120), running)
                .await
                .is_ok()
        );
    });
}

#[test]
fn a_malformed_or_oversized_frame_closes_that_connection_alone() {
    let mut table = Table::on_loopback("--hands 1 --clock 0");
    table.play_to_turn_of(1);
    for bytes in [
        b"GET / HTTP/1.1\r\n\r\n".to_vec(),
        [PREAMBLE, b"\xff\xff"].concat(),
        [PREAMBLE, b"\x00\x01x"].concat(),
    ] {
        assert_closed(connect(&table.address, &bytes));
    }
    for frame in [vec![], vec![0xff; 40], vec![1, 253, 0, 0, 0, 0, 0, 1, 0, 0]] {
        send_sealed(&table.address, frame);
    }
    let mut answer = [0; 11];
    connect(&table.address, b"doudizhu\x00\x63\x00")
        .read_exact(&mut answer)
        .unwrap();
    assert_eq!(answer, PREAMBLE, "another version is told this one");
    table.play_match();
}

#[test]
fn hundreds_of_junk_and_idle_connections_neither_stall_the_table_nor_lock_a_member_out() {
    let mut table = Table::on_loopback("--hands 1 --clock 0");
    let mut dice = Seed::numbered(1).dice();
    let mut junk = |address: &str, count| -> Vec<_> {
        let one = |kind: usize| match kind % 4 {
            0 => connect(address, b""),
            1 => connect(address, PREAMBLE),
            2 => connect(address, &[PREAMBLE, b"\x00\x20", &dice.seed().0].concat()),
            _ => connect(address, &dice.seed().0),
        };
        (0..count).map(one).collect()
    };
    let mut held = junk(&table.address, 400);
    let _strangers = stay_as_strangers(&table.address, 200);
    table.play_to_turn_of(2);
    let before = table.positions();
    table.seats[2].kill();
    table.seats[2] = Program::start(&table.home(2), &format!("join --resume {QUIET}"));
    held.extend(junk(&table.address, 200));
    table.seats[2].event("state");
    assert_eq!(table.positions(), before);
    table.take_turn();
    // None of them is kept for ever.
    held.into_iter().for_each(assert_closed);
    // For docs/builders/benchmarks.md, with `--nocapture`.
    if let Some(peak) = table.seats[0].peak_memory_kib() {
        eprintln!("a host's peak memory among junk connections: {peak} KiB");
    }
    table.play_match();
}

#[test]
fn a_code_keeps_strangers_out_and_their_guesses_keep_no_member_out() {
    let [home, friend, stranger] = [(); 3].map(|()| TempDir::new().unwrap());
    let (host, address) = host(&home, "--auto --hands 1 --clock 0 --bots 1 --code 012345");
    join(&stranger, &address, "").turned_away("needs its code");
    let mut member = join(&friend, &address, "--code ０１２３４５");
    member.until(|state| state["phase"] == "bidding");
    member.kill();

    for guess in 0..5 {
        join(&stranger, &address, &format!("--code 00000{guess}")).turned_away("the code is wrong");
    }
    // Even the right one now tells nothing.
    join(&stranger, &address, "--code 012345").turned_away("too many wrong codes");
    agree(&mut [host, join(&friend, &address, "--code 012345 --auto")]);
}

#[test]
fn a_code_is_not_offered_to_a_table_without_one() {
    let home = TempDir::new().unwrap();
    let (_host, address) = host(&home, "");
    join(&home, &address, "--code 012345").turned_away("the table has no code");
}
