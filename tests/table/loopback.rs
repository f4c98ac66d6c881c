//! Matches and bad input, on one machine.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::{fs, thread};

use serde_json::json;
use tempfile::TempDir;

use crate::program::{Program, QUIET};
use crate::table::{Table, agree};

pub(crate) fn host(home: &TempDir, options: &str) -> (Program, String) {
    let mut host = Program::start(home.path(), &format!("host {QUIET} --pace 0 {options}"));
    let address = host.event("hosting")["address"]
        .as_str()
        .unwrap()
        .to_owned();
    (host, address)
}

pub(crate) fn join(home: &TempDir, address: &str, options: &str) -> Program {
    Program::start(home.path(), &format!("join {address} {QUIET} {options}"))
}

#[test]
fn three_players_share_one_home_folder() {
    let home = TempDir::new().unwrap();
    let (host, address) = host(&home, "--auto --hands 3 --name 老王");
    let mut all = [
        host,
        join(&home, &address, "--auto --name 老王"),
        join(&home, &address, "--auto"),
    ];
    agree(&mut all);
    let mut seats: Vec<_> = all
        .iter()
        .map(|program| program.state["seat"].as_u64().unwrap())
        .collect();
    seats.sort();
    assert_eq!(seats, [0, 1, 2]);
    assert_eq!(
        fs::read_dir(home.path().join("profiles")).unwrap().count(),
        3
    );
    for program in &all {
        assert_eq!(program.seen("hand_over", "hand_no"), [1, 2, 3]);
        assert_eq!(program.seen("hand_over", "shuffle"), ["verified"; 3]);
    }
}

#[test]
fn bots_fill_the_empty_seats() {
    let home = TempDir::new().unwrap();
    agree(&mut [host(&home, "--auto --hands 2 --bots 2").0]);
    let (host, address) = host(&home, "--auto --hands 2 --bots 1 --level easy");
    let mut both = [host, join(&home, &address, "--auto")];
    agree(&mut both);
    assert_eq!(both[1].state["players"][2], json!({"bot": "easy"}));
}

#[test]
fn a_bad_command_turned_away_with_its_reason_and_the_seat_carries_on() {
    let mut table = Table::on_loopback("--hands 1 --clock 0");
    table.take_turn();
    table.take_turn();
    let (before, turn) = (table.positions(), table.turn());
    let hand = table.seats[turn].state["hand"].as_str().unwrap().to_owned();
    let play = |cards: &str| json!({"do": "play", "cards": cards}).to_string();
    let endless = "x".repeat(100_000);
    let wordy = json!({"do": "say", "text": "好".repeat(58) + "，别出炸弹"}).to_string();
    let cases = [
        (turn, wordy.as_str(), "unreadable"),
        ((turn + 1) % 3, r#"{"do":"pass"}"#, "not_your_turn"),
        (turn, "\u{feff}{\"do\":\"pass\"}", "must_lead"),
        (turn, r#"{"do":"bid","points":3}"#, "wrong_phase"),
        (turn, &play("3333444455556666777788889999"), "not_held"),
        (turn, &play(""), "not_a_play"),
        (turn, &play("33333"), "unreadable"),
        (turn, r#"{"do":"bid","points":4}"#, "unreadable"),
        (turn, r#"{"do":"dance"}"#, "unreadable"),
        (turn, r#"{"do":"say","text":"\u0007"}"#, "unreadable"),
        (turn, "pass", "unreadable"),
        (turn, &endless, "unreadable"),
        (turn, r#"{"do":"ready"}"#, "not_now"),
        (1, r#"{"do":"free_seat","seat":2}"#, "host_only"),
    ];
    for (seat, line, reason) in cases {
        table.seats[seat].write(format!("{line}\r\n").as_bytes());
        assert_eq!(
            table.seats[seat].event("refused")["reason"],
            reason,
            "{line:.40}"
        );
    }
    assert_eq!(table.positions(), before);

    table.seats[1].send(json!({"do": "say", "text": "<b>快点\u{1b}[2J"}));
    assert_eq!(
        table.seats[2].event("said"),
        json!({"event": "said", "seat": 1, "text": "<b>快点[2J"})
    );
    let typed = hand[..1].to_lowercase().replace('t', "10");
    table.seats[turn].send(json!({"do": "play", "cards": format!(" {typed}，")}));
    assert_eq!(
        table.seats[0].until(|state| state["to_beat"] != "")["to_beat"],
        hand[..1]
    );
    table.finish();
}

#[test]
fn a_table_at_which_everybody_has_timed_out_pauses() {
    let home = TempDir::new().unwrap();
    let (mut host, _) = host(&home, "--hands 1 --bots 2 --clock 1");
    let state = host.until(|state| state["pause"]["unattended"] == true);
    assert_eq!(
        (&state["players"][0]["auto"], &state["paused_by"]),
        (&json!(true), &json!(0))
    );
    host.let_play();
    agree(&mut [host]);
}

#[test]
fn a_vote_ends_an_open_ended_match() {
    let mut table = Table::on_loopback("--hands 0");
    table.seats[1].send(json!({"do": "dissolve"}));
    table.seats[2].until(|state| state["vote"]["proposer"] == 1);
    table.seats[2].send(json!({"do": "vote", "agree": true}));
    for program in &mut table.seats {
        assert_eq!(program.event("match_over")["dissolved"], true);
        assert!(program.end().0);
    }
}

#[test]
fn a_full_table_refuses() {
    let (table, home) = (Table::on_loopback(""), TempDir::new().unwrap());
    join(&home, &table.address, "").turned_away("the table is full");
}

#[test]
fn guests_hear_that_the_host_left_the_lobby() {
    let home = TempDir::new().unwrap();
    let (host, address) = host(&home, "");
    let mut guest = join(&home, &address, "");
    guest.event("seated");
    host.signal("TERM");
    guest.fails_with("the host left");
}

#[test]
fn what_is_no_table_gets_a_plain_message() {
    let home = TempDir::new().unwrap();
    let cases: [(&[u8], _); 4] = [
        (
            b"doudizhu\x00\x63\x00",
            "wire version 99 and this one speaks 2; update this game",
        ),
        (
            b"doudizhu\x00\x01\x00",
            "wire version 1 and this one speaks 2; the host must update",
        ),
        (b"HTTP/1.1 400 Bad Request\r\n\r\n", "hosts no table"),
        (b"", "cannot reach 127.0.0.1"),
    ];
    for (answer, complaint) in cases {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        thread::spawn(move || {
            let (mut stream, _) = listener.accept().unwrap();
            stream.read_exact(&mut [0; 11]).unwrap();
            stream.write_all(answer).unwrap();
        });
        join(&home, &address, "").turned_away(complaint);
    }
}

#[test]
fn bad_options_name_their_cause() {
    let home = TempDir::new().unwrap();
    let cases = [
        ("--game chess", "the games are doudizhu"),
        ("--preset odd", "its presets are classic"),
        ("--rule wilde=on", "its rules are rocket"),
        ("--rule wild=yes", "its values are off, on"),
        ("--players 4", "for 3 players"),
        ("--bots 3", "at most 2 bots"),
        ("--resume", "no unfinished match"),
        ("--pace nan", "from 0 to 100"),
        ("--code 12345", "six digits"),
        ("--hands 70000", "--hands"),
    ];
    for (options, cause) in cases {
        Program::start(home.path(), &format!("host {QUIET} {options}")).turned_away(cause);
    }
    join(&home, "127.0.0.256", "").turned_away("not an address");

    let busy = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = busy.local_addr().unwrap().port();
    Program::start(
        home.path(),
        &format!("host --json --bind 127.0.0.1 --no-announce --port {port}"),
    )
    .turned_away("cannot listen on");
}
