use std::collections::BTreeSet;

use doudizhu::Cards;
use games::View;
use replay::{Cause, Player, Replay};
use rules::{Level, Seat};

use crate::{CLASSIC, edited, read};

const WILD: &str = include_str!("../samples/wild.ddz.txt");

#[test]
fn the_samples_say_what_happened_and_are_written_back_unchanged() {
    let replay = read(CLASSIC);
    assert_eq!((replay.steps(), replay.scores()), (19, &[8, -4, -4][..]));
    assert_eq!(replay.at(), Some(1_771_360_200));
    assert_eq!(replay.seat(), Seat::new(1));
    assert_eq!(replay.players()[2], Player::Bot(Level::Easy));
    let hand = |View::Doudizhu(view): View| Cards::from(view.hand()).to_string();
    let hands: Vec<_> = replay.revealed(7).into_iter().map(hand).collect();
    assert_eq!(hands, ["999JJAA22B", "33445678TTTTJQA2R", "35678JQQQA2"]);
    assert_eq!(replay.position(usize::MAX), replay.position(19));
    assert_eq!(replay.action(19), None);
    for sample in [CLASSIC, WILD] {
        assert_eq!(read(sample).text(), sample);
    }
}

#[test]
fn a_view_shows_only_what_its_seat_saw_then() {
    let View::Doudizhu(view) = read(CLASSIC).view(7, Seat::new(1));
    let seen = Seat::all(3).map(|seat| view.hand_of(seat).is_some());
    assert_eq!(seen.collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn it_reads_in_every_encoding_that_notepad_offers() {
    let expected = read(CLASSIC);
    for mark in ["", "\u{feff}"] {
        let text = format!("{mark}{}", CLASSIC.replace('\n', "\r\n"));
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let files: [Vec<u8>; 3] = [
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            text.into_bytes(),
        ];
        for bytes in files {
            assert_eq!(Replay::read(&bytes).as_ref(), Ok(&expected));
        }
    }
}

#[test]
fn it_reads_after_a_chat_app_or_a_person_has_been_at_it() {
    let wide = |letter| match letter {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(letter as u32 + 0xfee0).unwrap(),
        _ => letter,
    };
    let but_the_name = |text: String, name| text.replace(name, "Mei");
    let variants = [
        CLASSIC.replace('\n', "\r"),
        CLASSIC.replace('\n', " \t\n\n  "),
        CLASSIC.replace("\n\n", "\n").trim().to_owned(),
        CLASSIC.replace(' ', "\u{a0}\u{200b} "),
        CLASSIC.replace('\n', "\n> "),
        CLASSIC.replace('-', "\u{2212}"),
        but_the_name(CLASSIC.chars().map(wide).collect(), "Ｍｅｉ"),
        but_the_name(CLASSIC.to_uppercase(), "MEI"),
        format!("Mei 20:31\nlook!\n```\n{CLASSIC}```\nyou should have bombed"),
        format!("[20:31] Mei: {CLASSIC}"),
        edited("\nscores: +8 -4 -4", "# no scores"),
        edited("Td Tc Th Ts", "10♦\u{fe0f}10♣, 10♥ 10♠"),
        edited("3 4 5 6 7 8", "876543."),
        edited("plays B", "plays 小王"),
        edited("does not bid", "passes"),
        edited("kitty: Ks As 2s", "kitty: KA2"),
    ];
    for text in variants {
        assert_eq!(Replay::read(text.as_bytes()), Ok(read(CLASSIC)), "{text}");
    }
    let spaced = WILD.replace('=', " = ");
    assert_eq!(read(&spaced), read(WILD));
}

/// What is changed, and the start of the complaint.
const FAULTS: &[(&str, &str, &str)] = &[
    ("doudizhu replay", "my notes", "line 1: not a replay"),
    ("format 1", "format 2", "line 1: written by a newer"),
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
    ("3s 4s", "4s", "line 12: 16 cards are dealt here, not 17"),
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

#[test]
fn a_wrong_file_is_refused_with_its_line_and_cause() {
    let mut met = BTreeSet::new();
    let mut refuse = |read: Result<Replay, replay::Unreadable>| {
        let refused = read.map(drop).unwrap_err();
        met.insert(refused.cause.name());
        refused
    };
    for line_end in ["\n", "\r\n"] {
        let read = |old, new| Replay::read(edited(old, new).replace('\n', line_end).as_bytes());
        for &(old, new, complaint) in FAULTS {
            let refused = refuse(read(old, new)).to_string();
            assert!(refused.starts_with(complaint), "{new}: {refused}");
        }
        for &(old, new, line, reason) in ILLEGAL {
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
