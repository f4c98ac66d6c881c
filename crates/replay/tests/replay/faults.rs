//! Files that are refused.

use std::collections::BTreeSet;

use replay::{Cause, Replay};
use rules::Named;

use crate::{CLASSIC, MAHJONG, ZHAJINHUA, edited};

/// What is changed, and the start of the complaint.
const FAULTS: &[(&str, &str, &str)] = &[
    ("doudizhu replay", "my notes", "line 1: not a replay"),
    ("format 1", "format 3", "line 1: written by a newer"),
    (
        "-4 -4",
        "-4 -4\ndoudizhu replay, format 1",
        "line 37: a second",
    ),
    ("classic", "classic spring=no", "line 2: "),
    (
        "game: doudizhu classic",
        "",
        "line 10: a line \"game: ...\"",
    ),
    ("02-17", "02-30", "line 3: this must be a date"),
    ("30:00 UTC", "30 -08", "line 3: this must be a date"),
    ("30:00 UTC", "30 +8", "line 3: this must be a date"),
    ("by: seat 1", "by: seat 3", "line 4: the table has no seat"),
    ("7: Mei", "7:", "line 7: this must be an avatar"),
    (
        "seat 1, avatar",
        "seat 0, avatar",
        "line 7: an earlier line",
    ),
    (
        "seat 1, avatar 7: Mei",
        "",
        "line 10: a line \"seat 1, avatar",
    ),
    ("easy", "wise", "line 8: this must be easy"),
    ("3d 4c", "3x 4c", "line 10: \"3x\" is no card"),
    ("3c 3h", "3d 3h", "line 11: one 3d more"),
    ("3s 4s", "4s", "line 12: 16 are dealt here, not 17"),
    ("Ks As 2s", "K A A", "line 13: one A more"),
    ("kitty: Ks As 2s", "", "line 16: a line \"kitty"),
    (
        "first bidder",
        "wild: 7\nfirst bidder",
        "line 14: a wild rank is",
    ),
    ("classic", "classic wild=on", "line 16: a line \"wild"),
    (
        "bids 2",
        "bids\u{1b} 4",
        "line 17: \"seat 0 bids 4\" is no line",
    ),
    (
        "seat 0 bids",
        "seat 9 bids",
        "line 17: the table has no seat",
    ),
    ("-4 -4", "-4 -5", "line 36: the hand scores +8 -4 -4"),
    ("seat 0 plays B\n", "", "line 35: the file ends before"),
];

const ILLEGAL: &[(&str, &str, usize, &str)] = &[
    ("1 does not bid", "1 bids 1", 18, "bid_too_low"),
    ("1 does not bid", "1 plays 3", 18, "wrong_phase"),
    ("plays 3 4 5 6 7 8", "passes", 19, "must_lead"),
    ("plays 3 4 5 6 7 8", "plays 3 4", 19, "not_a_play"),
    ("plays 3 4 5 6 7 8", "plays 3s", 19, "not_held"),
    ("plays 3 4 5 6 7 8", "plays 3 for 4", 19, "not_a_play"),
    ("seat 1 passes\n", "", 20, "not_your_turn"),
    ("plays 4 5 6 7 8 9", "plays 3 4 5 6 7 8", 21, "too_low"),
    ("plays K K K K", "plays K K", 22, "wrong_kind"),
    ("plays B\n", "plays B\nseat 1 passes", 35, "wrong_phase"),
];

const ZHAJINHUA_FAULTS: &[(&str, &str, &str)] = &[
    ("Kc Kd 5s", "Kd Kc", "line 10: a hand has three cards"),
    ("Kc Kd 5s", "Kd Kc 5x", "line 10: 'x' is no rank or suit"),
    ("Kc Kd 5s", "Kd Kc As", "line 11: one As more"),
    ("1 holds", "0 holds", "line 11: an earlier line"),
    (
        "seat 1 holds: 3c 2h As",
        "",
        "line 14: a line \"seat 1 holds",
    ),
    (
        "dealer",
        "seat 2 holds: 9s 9h 9d\ndealer",
        "line 12: the seat that kept",
    ),
    ("dealer: seat 2", "", "line 14: a line \"dealer"),
    (
        "dealer: seat 2",
        "dealer: seat 3",
        "line 12: the table has no seat",
    ),
    (
        "raises to 2",
        "raises",
        "line 16: \"seat 1 raises\" is no line",
    ),
    ("and loses", "and wins", "line 22: by the cards"),
    (
        "seat 0 compares",
        "# seat 0 compares",
        "line 24: the file ends before",
    ),
    ("+17", "+16", "line 24: the hand scores -14 +17 -3"),
];

const ZHAJINHUA_ILLEGAL: &[(&str, &str, usize, &str)] = &[
    ("0 calls", "1 calls", 14, "not_your_turn"),
    (
        "0 calls",
        "0 compares with seat 1 and loses",
        14,
        "too_early",
    ),
    ("raises to 2", "raises to 1", 16, "raise_too_low"),
    ("raises to 2", "raises to 11", 16, "raise_too_high"),
    ("0 looks", "1 looks", 18, "already_looked"),
    ("with seat 1", "with seat 2", 22, "no_such_rival"),
    ("with seat 1", "with seat 7", 22, "no_such_rival"),
];

const MAHJONG_FAULTS: &[(&str, &str, &str)] = &[
    ("789s11z", "789s1z", "line 11: 12 are dealt here, not 13"),
    ("789s11z", "789s18z", "line 11: there is no 8z"),
    ("369s234z", "369s111z", "line 12: one 1z more"),
    (
        "seat 2 holds",
        "# seat 2 holds",
        "line 17: a line \"seat 2 holds",
    ),
    ("banker: seat 0", "", "line 17: a line \"banker"),
    ("draws 7z", "draws", "line 17: a tile is one rank"),
    ("pengs", "chis", "line 19: \"seat 2 chis 7z\" is no line"),
    ("draws 5z", "draws 2s", "line 23: one 2s more"),
    (
        "seat 0 wins",
        "# seat 0 wins",
        "line 27: the file ends before",
    ),
];

const MAHJONG_ILLEGAL: &[(&str, &str, usize, &str)] = &[
    ("with 7z", "with 1z", 18, "no_high_wait"),
    ("2 pengs", "1 pengs", 19, "not_held"),
    ("3 draws 2s", "0 draws 2s", 21, "not_your_turn"),
    ("draws 5z", "finds the wall empty", 23, "wrong_phase"),
    ("declares with", "discards", 25, "not_declared"),
    ("discards 9m", "discards 7m", 25, "not_a_win"),
];

#[test]
fn a_wrong_file_is_refused_with_its_line_and_cause() {
    let mut met = BTreeSet::new();
    let mut refuse = |read: Result<Replay, replay::Unreadable>| {
        let refused = read.map(drop).unwrap_err();
        met.insert(refused.cause.name());
        refused
    };
    let games = [
        (CLASSIC, FAULTS, ILLEGAL),
        (ZHAJINHUA, ZHAJINHUA_FAULTS, ZHAJINHUA_ILLEGAL),
        (MAHJONG, MAHJONG_FAULTS, MAHJONG_ILLEGAL),
    ];
    for (&(sample, faults, illegal), end) in games.iter().flat_map(|it| [(it, "\n"), (it, "\r\n")])
    {
        let read = |old, new| Replay::read(edited(sample, old, new).replace('\n', end).as_bytes());
        for &(old, new, complaint) in faults {
            let refused = refuse(read(old, new)).to_string();
            assert!(refused.starts_with(complaint), "{new}: {refused}");
        }
        for &(old, new, line, reason) in illegal {
            let refused = refuse(read(old, new));
            let right = matches!(refused.cause, Cause::Illegal(why) if why.name() == reason);
            assert!(right && refused.line == Some(line), "{new}: {refused}");
        }
    }
    let (gbk, ..) = encoding_rs::GBK.encode(CLASSIC);
    assert_eq!(refuse(Replay::read(&gbk)).line, Some(6));
    let picture = refuse(Replay::read(b"\x89PNG\r\n\x1a\n"));
    assert_eq!(picture.cause, Cause::NotAReplay);
    let padded = format!("{CLASSIC}{}", " ".repeat(64 * 1024));
    assert_eq!(refuse(Replay::read(padded.as_bytes())).line, None);
    refuse(Replay::load("no such file".as_ref()));
    assert_eq!(met, Cause::NAMES.iter().copied().collect());
}
