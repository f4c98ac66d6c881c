//! `doudizhu judge`, as another program uses it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(flags: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_doudizhu"))
        .arg("judge")
        .args(flags.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn ask(flags: &str, input: &[u8]) -> Vec<String> {
    let mut judge = start(flags);
    judge.stdin.take().unwrap().write_all(input).unwrap();
    let output = judge.wait_with_output().unwrap();
    assert!(output.status.success());
    let answers = String::from_utf8(output.stdout).unwrap();
    answers.lines().map(str::to_owned).collect()
}

#[test]
fn the_games_for_two_and_for_four_have_their_own_cards_and_plays() {
    let questions =
        "33333 over 2222\n3334\nBBRR\nmoves 55555BB over 2222\n3s 3s\n3s 3s 3s\n333333333\n";
    assert_eq!(
        ask("--game doudizhu4", questions.as_bytes()),
        [
            "yes",
            "illegal these cards make no play, read as 3334",
            "legal rocket BBRR, read as BBRR",
            "55555",
            "legal pair 33, read as 33",
            "error two decks hold only two 3s",
            "error two decks hold only 8 of 3",
        ]
    );
    assert_eq!(
        ask(
            "--game doudizhu2 --wild 9",
            b"34567\nmoves 56789 over 5678T\n56789\n"
        ),
        [
            "error the game for two has no 3",
            "",
            "legal straight 56789, read as 56789"
        ]
    );
}

#[test]
fn every_line_gets_its_answer() {
    let endless = "3".repeat(20_000);
    let questions = [
        (
            "33344455",
            "legal aeroplane_with_singles 333444, read as 33344455",
        ),
        ("3333BR", "illegal these cards make no play, read as 3333BR"),
        ("小王 大王 OVER ４４４４", "yes"),
        ("3 over 4", "no single 3 does not beat single 4"),
        ("BR over 34", "no 34 is no play"),
        ("moves 33445", "3 4 5 33 44"),
        ("ｍｏｖｅｓ 33445 over 3", "4 5"),
        ("moves 33445 over 2", ""),
        ("moves 3333 over 34", ""),
        ("33333", "error a deck holds only 4 of 3"),
        ("3x", "error 'x' is no card; cards are 3456789TJQKA2BR"),
        (&endless, "error the line is longer than 16384 bytes"),
        (
            "",
            "error no cards; ask 33344455, BR over 4444, or moves 33445",
        ),
        ("3s 3h", "legal pair 33, read as 33"),
        ("♦3 方块3", "error a deck holds only one 3d"),
        ("王炸", "legal rocket BR, read as BR"),
        ("333带4", "legal trio_with_single 333, read as 3334"),
        ("3-4-5-6-7", "legal straight 34567, read as 34567"),
        ("3-7", "illegal these cards make no play, read as 37"),
        ("BJ RJ", "illegal these cards make no play, read as JJBR"),
        ("10,j,q,k,a", "legal straight TJQKA, read as TJQKA"),
    ];
    let lines = questions.map(|(question, _)| question).join("\r\n");
    let input = format!("\u{feff}{lines}");
    let answers = questions.map(|(_, answer)| answer);
    assert_eq!(ask("", input.as_bytes()), answers);
    for end in ["\r", "\n"] {
        assert_eq!(ask("", input.replace("\r\n", end).as_bytes()), answers);
    }
    assert_eq!(ask("", input.replace('\r', "\r\r").as_bytes()), answers);
    let utf16: Vec<_> = input.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(ask("", &utf16), answers);
}

#[test]
fn it_answers_while_the_input_stays_open() {
    let mut judge = start("");
    let mut answers = BufReader::new(judge.stdout.take().unwrap()).lines();
    for line in ["3\n", "3\r", "\n3\r\n"] {
        write!(judge.stdin.as_ref().unwrap(), "{line}").unwrap();
        assert_eq!(
            answers.next().unwrap().unwrap(),
            "legal single 3, read as 3"
        );
    }
    assert!(judge.wait().unwrap().success());
}

fn check(flags: &str, questions: &[(&str, &str)]) {
    let (questions, answers): (Vec<_>, Vec<_>) = questions.iter().copied().unzip();
    assert_eq!(ask(flags, questions.join("\n").as_bytes()), answers);
}

#[test]
fn solve_lists_the_winning_leads_or_says_why_it_cannot() {
    let questions = [
        ("solve 3455KK vs 345522", "4 5"),
        ("ＳＯＬＶＥ 3 4 5 5 k k VS 3,4,5,5,2,2", "4 5"),
        ("solve 45577TTKK2 vs 8AA", ""),
        (
            "solve 3455KK",
            "error a position is two hands, as in 3455KK vs 345522",
        ),
        ("solve vs 3", "error the first hand has no cards"),
        (
            "solve 333 vs 33",
            "error a deck holds only 4 of 3, for both hands together",
        ),
        (
            "solve 9 vs 333344445555666677778",
            "error the second hand has 21 cards, and the most is 20",
        ),
    ];
    check("", &questions);
    let refusal = "error solve knows only the classic game's plays, without wild cards";
    check("--wild 3", &[("solve 3 vs 4", refusal)]);
    check("", &[("solve 333355 vs BR", "333355")]);
    check("--rule kickers=strict", &[("solve 333355 vs BR", "")]);
}

#[test]
fn strict_kickers_differ() {
    let questions = [
        (
            "33344455",
            "illegal these cards make no play, read as 33344455",
        ),
        (
            "33344456",
            "legal aeroplane_with_singles 333444, read as 33344456",
        ),
        (
            "3334445566",
            "legal aeroplane_with_pairs 333444, read as 3334445566",
        ),
        ("moves 44446677 over 333356", "444467 4444"),
    ];
    check("--rule kickers=strict --rule cap=10", &questions);
}

#[test]
fn wild_cards_take_their_strongest_reading() {
    let questions = [
        (
            "3337",
            "legal bomb 3333 with a wild or trio_with_single 333, read as 3337",
        ),
        (
            "45677",
            "legal straight 45678 or straight 34567, read as 45677",
        ),
        ("7B", "illegal these cards make no play, read as 7B"),
        ("77 over 88", "no pair 77 does not beat pair 88"),
        ("7777 over 2222", "yes"),
        ("3333 over 2227", "yes"),
        ("BR over 7777", "yes"),
        (
            "4445 over 3337",
            "no trio_with_single 444 does not beat bomb 3333 with a wild",
        ),
        (
            "45678 over 45677",
            "no straight 45678 does not beat straight 45678",
        ),
        ("556688 over 334477", "no 556688 is no play"),
        ("667788 over 334477", "yes"),
        ("moves 337", "3 33 37 337 7"),
        ("moves 3799 over 88", "99 79"),
    ];
    check("--wild 7", &questions);
}

#[test]
fn zha_jin_hua_gives_the_first_hands_verdict() {
    let questions = [
        ("As2h3c vs KdKc5s", "win"),
        ("As2h3c vs 2s3h4c", "lose"),
        ("KsAh2c vs 3d3c4s", "lose"),
        ("AsAhAc vs AdKdQd", "win"),
        ("5s5hKc vs 5d5cQs", "win"),
        ("AsKh9c vs AdKc9s", "tie"),
        ("2s3h5c vs AsAhAc", "win"),
        ("2s3s5s vs AsAhAc", "lose"),
        ("2s3h5c vs 2h3c6d", "lose"),
        ("黑桃10, ♥J ｑｃ VS. 9s 9h 2d", "win"),
        ("As2h3c vs AsKc5s", "error a deck holds only one As"),
        ("As2h vs KdKc5s", "error a hand has three cards, not 2"),
        ("As2h3c", "error ask about two hands: As2h3c vs KdKc5s"),
    ];
    check("--game zhajinhua", &questions);
    let plain = [("2s3h5c vs AsAhAc", "lose")];
    check("--game zhajinhua --rule 235=off", &plain);
}

#[test]
fn mahjong_lists_a_hands_waits() {
    let questions = [
        ("waits 12345m456p789s11z", "3m 6m"),
        ("waits 1112345678999m", "1m 2m 3m 4m 5m 6m 7m 8m 9m"),
        ("waits 123456789m1111p", ""),
        ("waits 3335666s555777z", "4s 5s 7s"),
        ("waits 1111m2233p4455s7z", "7z"),
        ("waits 19m19p19s1234566z", "7z"),
        ("ＷＡＩＴＳ 东东, 一二三七八万 456筒 789S", "6m 9m"),
        (
            "waits 123m",
            "error a waiting hand has 1, 4, 7, 10 or 13 tiles, not 3",
        ),
        (
            "waits 1112345678999m123p",
            "error a waiting hand has 1, 4, 7, 10 or 13 tiles, not 16",
        ),
        ("waits 红中", "5z"),
        ("waits 5567m", "5m 8m"),
        ("waits 1122m", "1m 2m"),
        ("waits 幺鸡 2-3条 东风东风 45p", "3p 6p"),
        ("waits 1122m3344p55s", ""),
        ("waits 11111m23456789p", "error a set holds only 4 of 1m"),
        (
            "123m",
            "error ask for a hand's waits: waits 12345m456p789s11z",
        ),
    ];
    check("--game mahjong", &questions);
}

#[test]
fn an_unknown_rule_or_value_is_refused_with_the_valid_ones() {
    for (flags, cause) in [
        ("--rule bombs=off", "its rules are rocket, spring, bidding,"),
        ("--rule kickers=loose", "its values are competitive, strict"),
        ("--rule wild=on", "add --wild RANK"),
        ("--wild B", "one of 3456789TJQKA2"),
        ("--wild 34", "one of 3456789TJQKA2"),
        ("--game zhajinhua --wild 7", "zhajinhua has no wild cards"),
        ("--game zhajinhua --rule cap=9", "its rules are 235"),
        ("--game go", "the games are doudizhu"),
    ] {
        let output = start(flags).wait_with_output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(cause), "{said}");
        assert_eq!(said.lines().count(), 1);
    }
}
