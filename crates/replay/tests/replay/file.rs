use doudizhu_rules::Cards;
use replay::{Cause, Replay};
use room::PlayerLabel;
use rules::{Level, Seat};

use crate::{CLASSIC, MAHJONG, SAMPLES, ZHAJINHUA, doudizhu_view, edited, read};

#[test]
fn the_samples_say_what_happened_and_are_written_back_unchanged() {
    let replay = read(CLASSIC);
    assert_eq!((replay.steps(), replay.scores()), (19, &[8, -4, -4][..]));
    assert_eq!(replay.at(), Some(1_771_360_200));
    assert_eq!(replay.seat(), Seat::new(1));
    assert_eq!(replay.players()[2], PlayerLabel::Bot(Level::Easy));
    let hand = |view| Cards::from(doudizhu_view(view).hand()).to_string();
    let hands: Vec<_> = replay.revealed(7).into_iter().map(hand).collect();
    assert_eq!(hands, ["999JJAA22B", "33445678TTTTJQA2R", "35678JQQQA2"]);
    assert_eq!(&replay.view(usize::MAX, replay.seat()), replay.end());
    assert!(replay.position(18).is_some() && replay.position(19).is_none());
    assert_eq!(replay.action(19), None);
    for sample in SAMPLES {
        assert_eq!(read(sample).text(), sample);
    }
}

#[test]
fn a_view_shows_only_what_its_seat_saw_then() {
    let view = doudizhu_view(read(CLASSIC).view(7, Seat::new(1)));
    let seen = Seat::all(3).map(|seat| view.hand_of(seat).is_some());
    assert_eq!(seen.collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn a_hand_of_zha_jin_hua_shows_only_what_its_keeper_was_shown() {
    let replay = read(ZHAJINHUA);
    assert_eq!((replay.steps(), replay.scores()), (9, &[-14, 17, -3][..]));
    let shown = |step, viewer| {
        let view = replay.view(step, Seat::new(viewer));
        Vec::from_iter(Seat::all(3).map(|seat| view.reveals(seat)))
    };
    assert_eq!(shown(4, 0), [false; 3], "still blind");
    assert_eq!(shown(5, 0), [true, false, false]);
    assert_eq!(shown(9, 0), [true, true, false]);
    assert_eq!(shown(9, 2), [false; 3], "it folded");
    let own = |view: games::View| view.seat().filter(|&seat| view.reveals(seat));
    let face_up = replay.revealed(0).into_iter().map(own);
    assert_eq!(Vec::from_iter(face_up), [0, 1].map(Seat::new));
    assert!(replay.position(0).is_none() && !replay.has_review());
}

#[test]
fn a_hand_of_mahjong_is_seen_from_any_seat_as_it_was_then() {
    let replay = read(MAHJONG);
    assert_eq!(
        (replay.steps(), replay.scores()),
        (9, &[23, -4, -4, -15][..])
    );
    let gang = |step, viewer| {
        let games::View::Mahjong(view) = replay.view(step, Seat::new(viewer)) else {
            panic!("another game");
        };
        view.sides()[3].melds()[0].tile.map(|tile| tile.to_string())
    };
    assert_eq!((gang(6, 3), gang(8, 1)), (Some("2s".into()), None));
    assert_eq!(gang(9, 1), gang(6, 3));
    assert_eq!(replay.revealed(0).len(), 4);
}

#[test]
fn it_reads_in_every_encoding_that_notepad_offers() {
    for sample in SAMPLES {
        let text = sample.replace('\n', "\r\n");
        let marked = format!("\u{feff}{text}");
        for bytes in utf16(&marked)
            .into_iter()
            .chain([marked.into(), text.into()])
        {
            assert_eq!(Replay::read(&bytes), Ok(read(sample)));
        }
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_refused_for_its_encoding() {
    let in_ascii = CLASSIC.replace(|letter: char| !letter.is_ascii(), "x");
    for bytes in SAMPLES.into_iter().chain([&*in_ascii]).flat_map(utf16) {
        assert_eq!(Replay::read(&bytes).unwrap_err().cause, Cause::Encoding);
    }
}

#[test]
fn stray_zeros_and_padding_are_skipped() {
    assert_eq!(read(&edited(CLASSIC, "kitty", "ki\0tty")), read(CLASSIC));
    for padding in ["\0\0\0", "\u{1a}"] {
        assert_eq!(
            read(&format!("{}{padding}\n", CLASSIC.trim())),
            read(CLASSIC)
        );
    }
}

fn utf16(text: &str) -> [Vec<u8>; 2] {
    [u16::to_le_bytes, u16::to_be_bytes].map(|bytes| text.encode_utf16().flat_map(bytes).collect())
}

#[test]
fn it_reads_after_a_chat_app_has_been_at_it() {
    let wide = |letter| match letter {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(letter as u32 + 0xfee0).unwrap(),
        _ => letter,
    };
    let but_the_name = |text: String, name| text.replace(name, "Mei");
    for sample in SAMPLES {
        let variants = [
            sample.replace('\n', "\r"),
            sample.replace('\n', " \t\n\n  "),
            sample.replace("\n\n", "\n").trim().to_owned(),
            sample.replace(' ', "\u{a0}\u{200b} "),
            sample.replace('\n', "\n> "),
            sample.replace('-', "\u{2212}"),
            sample.replace('=', " = "),
            but_the_name(sample.chars().map(wide).collect(), "Ｍｅｉ"),
            but_the_name(sample.to_uppercase(), "MEI"),
            format!("Mei 20:31\nlook!\n```\n{sample}```\nyou should have bombed"),
            format!("[20:31] Mei: {sample}"),
            edited(sample, "format 1", "format 1 (edited) 20:31"),
            format!("which doudizhu replay format is this?\n{sample}"),
            edited(sample, "\nscores:", "# scores:"),
        ];
        for text in variants {
            assert_eq!(Replay::read(text.as_bytes()), Ok(read(sample)), "{text}");
        }
    }
}

#[test]
fn it_reads_as_a_person_types_it() {
    for (sample, old, new) in [
        (CLASSIC, "Td Tc Th Ts", "10♦\u{fe0f}10♣, 10♥ 10♠"),
        (CLASSIC, "3 4 5 6 7 8", "876543."),
        (CLASSIC, "plays B", "plays 小王"),
        (CLASSIC, "plays B", "plays 小鬼. # at last"),
        (CLASSIC, "3d 4c 5h", "♦3 梅花4 红桃5"),
        (CLASSIC, "3 4 5 6 7 8", "3-4-5-6-7-8＃顺子"),
        (CLASSIC, "9 9 9 J J", "999带JJ"),
        (CLASSIC, "-4 -4", "-4 -4 # ouch"),
        (CLASSIC, "doudizhu replay", "[#cards] doudizhu replay"),
        (CLASSIC, "20:30:00 UTC", "20:30 UTC"),
        (CLASSIC, "02-17 20:30:00 UTC", "2-17 20:30"),
        (CLASSIC, " 20:30:00 UTC", "T20:30:00Z"),
        (MAHJONG, "pengs 7z", "pengs 白板 # why not"),
        (CLASSIC, "does not bid", "passes"),
        (CLASSIC, "kitty: Ks As 2s", "kitty: KA2"),
        (ZHAJINHUA, "Kc Kd 5s", "黑桃5、♣\u{fe0f}K, k♦"),
        (ZHAJINHUA, "zhajinhua standard", "zhajinhua"),
        (
            MAHJONG,
            "12378m456p789s11z",
            "东东 7 8 9条, 4p5p6p 一二三七八万",
        ),
        (MAHJONG, "pengs 7z", "pengs 白"),
        (MAHJONG, "wins on 9m", "wins on 九 万."),
    ] {
        assert_eq!(read(&edited(sample, old, new)), read(sample), "{new}");
    }
}

#[test]
fn a_name_keeps_its_hash_and_a_long_one_shows_that_it_is_cut() {
    for (typed, kept) in [
        ("Mei #1", "Mei #1"),
        ("\u{200d}", "\u{200d}"),
        ("Living room West", "Living room…"),
    ] {
        let text = read(&edited(CLASSIC, "Mei", typed)).text();
        assert_eq!(text, edited(CLASSIC, "Mei", kept));
    }
}
