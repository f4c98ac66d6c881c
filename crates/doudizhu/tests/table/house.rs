//! Each house rule by example.

use doudizhu_rules::{
    Action, BadStart, Cards, Factor, Flags, Hand, Phase, Refusal, Rules, Said, Spring,
    StartPosition, View, Word,
};
use rules::{Game, Outcome, Pile, Seat};
use serde_json::json;

use crate::script::{act, after, house, seat, start, strong_start, under};

/// Seat 0 goes out with a bomb, the rocket and a spring.
const SWEEP: &str = "3333 - - BR - - 456789TJQKA - - 99 - - 2";

fn public(settings: &str, script: &str) -> View {
    after(under(house(settings)), script).view(None)
}

fn waited(view: &View) -> Vec<usize> {
    let waited = Seat::all(3).filter(|&seat| view.record().waits_for(seat));
    waited.map(Seat::index).collect()
}

#[test]
fn each_rule_scales_the_scores() {
    for (settings, talk, scores) in [
        ("", "b1 b0 b0", [24, -12, -12]),
        ("rocket=2", "b1 b0 b0", [16, -8, -8]),
        ("spring=off", "b1 b0 b0", [12, -6, -6]),
        ("cap=10", "b1 b0 b0", [20, -10, -10]),
        ("bidding=rob", "call no_rob no_rob", [24, -12, -12]),
        ("bidding=rob", "call rob rob rob", [192, -96, -96]),
        (
            "open-hand=on",
            "2:open b1 b0 b0 1:open 0:open",
            [48, -24, -24],
        ),
        (
            "doubling=all",
            "b1 b0 b0 no_double double no_double",
            [36, -24, -12],
        ),
        (
            "doubling=all",
            "b1 b0 b0 double double no_double",
            [72, -48, -24],
        ),
        (
            "doubling=peasants",
            "b1 b0 b0 no_double no_double",
            [24, -12, -12],
        ),
        (
            "doubling=peasants",
            "b1 b0 b0 no_double double no_redouble",
            [36, -12, -24],
        ),
        (
            "doubling=peasants cap=30",
            "b1 b0 b0 double no_double redouble",
            [42, -30, -12],
        ),
    ] {
        let view = public(settings, &format!("{talk} {SWEEP}"));
        assert_eq!(
            view.record().scores(),
            Some(scores.to_vec()),
            "{settings}: {talk}"
        );
    }
}

#[test]
fn a_redoubled_peasant_wins_96_and_the_other_24() {
    let start = start(
        Rules::COMPETITIVE,
        "345678TJQKA2K667Q",
        "3334445599992TJBR",
        "8TJ",
    );
    let script = "b3 double no_double redouble 3 2 - - 9999 - - BR - - 333444TJ - - 55";
    let hand = after(Hand::new(start).unwrap(), script);
    assert_eq!(hand.outcome(), Some(Outcome::Scores(vec![-120, 96, 24])));
    let stake = hand.view(None).record().stake();
    let factors = [
        (Factor::Bid, 3),
        (Factor::Bombs(1), 2),
        (Factor::Rocket, 2),
        (Factor::Spring(Spring::AntiSpring), 2),
        (Factor::Double, 2),
        (Factor::Redouble, 2),
    ];
    assert_eq!(stake.factors_of(seat(1)), factors);
    assert_eq!(stake.factors_of(seat(2)), factors[..4]);
    assert!(!stake.is_capped(seat(1)));
}

#[test]
fn the_last_to_call_or_rob_is_landlord() {
    for (script, landlord, stake) in [
        ("no_call no_call call", 2, 1),
        ("no_call call no_rob", 1, 1),
        ("no_call call rob no_rob", 2, 2),
        ("no_call call rob rob", 1, 4),
        ("call rob no_rob no_rob", 1, 2),
        ("call rob rob no_rob", 2, 4),
    ] {
        let view = public("bidding=rob", script);
        assert_eq!(view.record().landlord(), Some(seat(landlord)), "{script}");
        assert_eq!(view.record().stake().points(), stake, "{script}");
    }
    let nobody = "no_call no_call no_call";
    assert_eq!(
        public("bidding=rob", nobody).record().phase(),
        Phase::ThrownIn
    );
    let third = StartPosition {
        last_chance: true,
        ..strong_start(house("bidding=rob"))
    };
    let view = after(Hand::new(third).unwrap(), nobody).view(None);
    assert_eq!(view.record().landlord(), Some(seat(0)));
    assert_eq!(view.record().stake().points(), 1);
}

#[test]
fn words_out_of_their_place_are_refused() {
    use Refusal::*;
    for (settings, script, word, reason) in [
        ("", "", "call", WrongPhase),
        ("", "", "open", WrongPhase),
        ("", "b3", "double", WrongPhase),
        ("bidding=rob", "", "b1", WrongPhase),
        ("bidding=rob", "", "rob", WrongPhase),
        ("bidding=rob", "no_call call rob", "0:rob", NotYourTurn),
        ("doubling=peasants", "b3", "0:redouble", NotYourTurn),
        ("doubling=peasants", "b3 double", "1:double", NotYourTurn),
        (
            "doubling=peasants",
            "b3 no_double no_double",
            "0:redouble",
            WrongPhase,
        ),
        ("doubling=all", "b3", "3", WrongPhase),
        ("open-hand=on", "open", "open", WrongPhase),
        ("open-hand=on", "b3 3", "open", WrongPhase),
        ("kickers=strict", "b3", "333399", NotAPlay),
        ("", "b3", "48=44", NotAPlay),
        ("wild=on", "b3", "8=2", NotAPlay),
        ("wild=on", "b3", "8B=BR", NotAPlay),
        ("wild=on", "b3", "38=44", NotAPlay),
        ("wild=on", "b3 3333", "7778", TooLow),
    ] {
        let mut hand = after(under(house(settings)), script);
        assert_eq!(
            act(&mut hand, word),
            Err(reason),
            "{settings}: {script} then {word}"
        );
    }
}

#[test]
fn a_timeout_declines_every_word() {
    for (settings, script, at, word) in [
        ("bidding=rob", "", 0, Word::NoCall),
        ("bidding=rob open-hand=on", "call", 1, Word::NoRob),
        ("doubling=all", "b3", 0, Word::NoDouble),
        ("doubling=peasants", "b3", 2, Word::NoDouble),
        ("doubling=peasants", "b3 double double", 0, Word::NoRedouble),
    ] {
        let hand = after(under(house(settings)), script);
        assert_eq!(hand.timeout_action(seat(at)), Some(Action::Say(word)));
    }
}

#[test]
fn peasants_double_unseen_by_each_other_and_before_the_kitty() {
    let at = |script| after(under(Rules::COMPETITIVE), script);
    let (yes, no) = (at("b3 2:double"), at("b3 2:no_double"));
    for viewer in [None, Some(seat(0)), Some(seat(1))] {
        assert_eq!(json!(yes.view(viewer)), json!(no.view(viewer)));
    }
    assert_eq!(yes.view(Some(seat(2))).sealed(), Some(Word::Double));
    assert_eq!(waited(&at("b3").view(None)), [1, 2]);
    assert_eq!(waited(&yes.view(None)), [1]);

    let view = at("b3 2:double no_double").view(Some(seat(0)));
    assert_eq!(view.record().said()[1], (seat(2), Said::Word(Word::Double)));
    assert_eq!(
        (view.record().kitty(), view.hand().len()),
        (Pile::EMPTY, 17)
    );
    assert_eq!(
        (waited(&view), view.record().flags(seat(0))),
        (vec![0], Flags::default())
    );
    let view = at("b3 2:double no_double redouble").view(Some(seat(0)));
    assert_eq!((view.record().kitty().len(), view.hand().len()), (3, 20));
}

#[test]
fn all_double_at_once_and_after_the_kitty() {
    let view = public("doubling=all", "b3");
    assert_eq!(
        (waited(&view), view.record().kitty().len()),
        (vec![0, 1, 2], 3)
    );
}

#[test]
fn an_open_hand_is_seen_by_all_and_takes_no_turn() {
    let view = public("open-hand=on", "b1 2:open");
    let hand = Cards::from(view.hand_of(seat(2)).unwrap());
    assert_eq!(hand.to_string(), "9TTTJJJQQQKKKAAA2");
    assert_eq!((view.hand_of(seat(1)), waited(&view)), (None, vec![1]));
}

#[test]
fn the_player_chooses_among_readings_and_all_see_the_choice() {
    let mut hand = after(under(house("wild=on")), "b3");
    let view = hand.view(Some(seat(0)));
    let cards = "8TJQK"
        .parse::<Cards>()
        .unwrap()
        .pick_from(view.hand())
        .unwrap();
    let readings = view.record().readings(cards).unwrap();
    let names: Vec<_> = readings.iter().map(|laid| laid.play.to_string()).collect();
    assert_eq!(names, ["TJQKA", "9TJQK"]);
    assert_eq!(act(&mut hand, "8TJQK"), Err(Refusal::NeedsReading));

    hand.apply(seat(0), &readings[1].action()).unwrap();
    let laid = hand.view(None).record().turns()[0].laid.unwrap();
    let read = format!("{:?}", laid.as_read());
    assert_eq!(read, "[(8d, 9), (Td, T), (Jd, J), (Qd, Q), (Kd, K)]");
}

#[test]
fn a_bare_claim_takes_wilds_as_themselves_or_in_their_only_reading() {
    let standing = |script| {
        public("wild=on", script)
            .record()
            .to_beat()
            .unwrap()
            .to_string()
    };
    assert_eq!(standing("b3 45678"), "45678");
    assert_eq!(standing("b3 8K"), "KK");
    assert_eq!(standing("b3 9 4448"), "4444");
    assert_eq!(
        public("wild=on", "b3 9 4448 - 3333")
            .record()
            .stake()
            .bombs(),
        2
    );
}

#[test]
fn an_impossible_start_is_refused() {
    let good = strong_start(Rules::CLASSIC);
    let [first, second, third] = [0, 1, 2].map(|seat| good.hands[seat]);
    let wild = house("wild=on");
    for (start, cause) in [
        (
            StartPosition {
                hands: vec![first, good.kitty, third],
                ..good.clone()
            },
            BadStart::HandSize(seat(1), 3, 17),
        ),
        (
            StartPosition {
                hands: vec![first, second, first],
                ..good.clone()
            },
            BadStart::DealtTwice,
        ),
        (
            StartPosition {
                kitty: Pile::EMPTY,
                ..good.clone()
            },
            BadStart::KittySize(0, 3),
        ),
        (
            StartPosition {
                first_bidder: seat(3),
                ..good.clone()
            },
            BadStart::FirstBidder,
        ),
        (
            StartPosition {
                wild: "3".parse().ok(),
                ..good.clone()
            },
            BadStart::NoWilds,
        ),
        (
            StartPosition {
                rules: wild,
                ..good.clone()
            },
            BadStart::WildRank,
        ),
        (
            StartPosition {
                rules: wild,
                wild: "B".parse().ok(),
                ..good.clone()
            },
            BadStart::WildRank,
        ),
    ] {
        assert_eq!(Hand::new(start), Err(cause));
    }
}

#[test]
fn a_view_that_breaks_a_house_rule_does_not_decode() {
    let hand = after(
        under(house("doubling=peasants wild=on open-hand=on")),
        "0:open b3 double",
    );
    let good = json!(hand.view(Some(seat(1))));
    assert!(serde_json::from_value::<View>(good.clone()).is_ok());
    for (place, value) in [
        ("/sealed", json!(null)),
        ("/sealed", json!("Rob")),
        ("/hands/0", json!(null)),
        ("/hands/2", json!(hand.view(Some(seat(2))).hand())),
        ("/record/said/2/1", json!({"Word": "Double"})),
        ("/record/said/0/0", json!(3)),
        ("/record/wild", json!(null)),
        ("/record/wild", json!("R")),
        ("/record/wild", json!("33")),
        ("/record/kitty", json!(7)),
        ("/record/rules/wild", json!(false)),
        ("/record/rules/open_hand", json!(false)),
        ("/record/rules/doubling", json!("All")),
        ("/record/rules/cap", json!(0)),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(place).unwrap() = value;
        assert!(serde_json::from_value::<View>(bad).is_err(), "{place}");
    }
}
