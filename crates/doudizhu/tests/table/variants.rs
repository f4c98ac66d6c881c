//! What differs in the games for two and for four.

use std::collections::HashSet;

use doudizhu_rules::{
    Cards, Hand, Kind, Phase, Play, Record, Refusal, Rules, StartPosition, Variant, View,
};
use rules::{Game, Pile, Seat};
use serde_json::json;

use crate::script::{act, after, seat};

/// `named` are the kitty and the first hands. Any others are dealt from what is left, lowest first.
fn dealt(usual: Rules, settings: &str, named: &[&str]) -> Hand {
    let set = |rules: Rules, setting: &str| {
        let (name, value) = setting.split_once('=').unwrap();
        rules.with(name, value).unwrap()
    };
    let (variant, mut piles) = (usual.variant, Vec::new());
    let mut left = variant.deck();
    for place in 0..=variant.seats() {
        let pile: Pile = match named.get(place) {
            Some(text) => variant.read(text).unwrap().pick_from(left).unwrap(),
            None => left.iter().take(variant.dealt()).collect(),
        };
        piles.push(pile);
        left = left - pile;
    }
    let start = StartPosition {
        rules: settings.split_whitespace().fold(usual, set),
        kitty: piles.remove(0),
        hands: piles,
        first_bidder: Seat::FIRST,
        last_chance: false,
        wild: None,
    };
    Hand::new(start).unwrap()
}

fn for_two(settings: &str) -> Hand {
    dealt(
        Rules::FOR_TWO,
        settings,
        &["5QK", "56789TJQKA2222BR6", "55667788999TTJJAA"],
    )
}

fn for_four(settings: &str) -> Hand {
    dealt(
        Rules::FOR_FOUR,
        settings,
        &["AAAAAAAA", "QQQQ KKKKK 222222 BBRR TTTJJJ"],
    )
}

fn public(hand: Hand, script: &str) -> Record {
    after(hand, script).view(None).record().clone()
}

fn play(text: &str) -> Option<Play> {
    Variant::Four.play(Variant::Four.read(text).unwrap())
}

#[test]
fn there_are_9794_plays_for_two_and_9079_for_four() {
    for (variant, total, by_kind) in [
        (
            Variant::Two,
            9_794,
            [
                13, 11, 11, 132, 110, 21, 36, 35, 7_076, 1_017, 825, 495, 11, 1,
            ],
        ),
        (
            Variant::Four,
            9_079,
            [15, 15, 13, 0, 182, 36, 55, 65, 0, 8_632, 0, 0, 65, 1],
        ),
    ] {
        let all = variant.plays(variant.cards(), None);
        let legal: HashSet<_> = all.iter().map(|play| play.cards()).collect();
        assert_eq!((all.len(), legal.len()), (total, total));
        assert_eq!(
            Kind::ALL.map(|kind| all.iter().filter(|it| it.kind() == kind).count()),
            by_kind
        );
        for play in all {
            assert_eq!(variant.play(play.cards()), Some(play));
            for rank in (variant.cards() - play.cards()).ranks_with(1) {
                let near = play.cards() + Cards::of(rank, 1);
                assert_eq!(
                    variant.play(near).is_some(),
                    legal.contains(&near),
                    "{near}"
                );
            }
        }
    }
}

#[test]
fn with_two_decks_trios_carry_only_pairs_and_a_longer_bomb_wins() {
    for legal in ["333BB", "333444BBRR", "33333", "RR"] {
        assert!(play(legal).is_some(), "{legal}");
    }
    for illegal in ["BR", "BBR", "3334", "333344", "33334444", "3334445555"] {
        assert_eq!(play(illegal), None, "{illegal}");
    }
    let rising =
        ["RR", "3333", "2222", "33333", "44444", "33333333", "BBRR"].map(|it| play(it).unwrap());
    let everything = Variant::Four.plays(Variant::Four.cards(), None);
    for (place, lower) in rising.into_iter().enumerate() {
        assert!(
            rising[place + 1..]
                .iter()
                .all(|it| it.beats(lower) && !lower.beats(*it))
        );
        let answers = Variant::Four.plays(Variant::Four.cards(), Some(lower));
        assert!(
            answers
                .iter()
                .eq(everything.iter().filter(|it| it.beats(lower))),
            "{lower}"
        );
    }
}

#[test]
fn each_rob_raises_the_stake_and_spares_the_peasant_a_card() {
    for (script, landlord, spared, stake) in [
        ("no_call call", 1, 0, 1),
        ("call no_rob", 0, 0, 1),
        ("call rob no_rob", 1, 1, 2),
        ("call rob rob no_rob", 0, 2, 4),
        ("call rob rob rob no_rob", 1, 3, 5),
        ("call rob rob rob rob", 0, 4, 6),
    ] {
        let record = public(for_two(""), script);
        assert_eq!(
            (record.phase(), record.landlord()),
            (Phase::Playing, Some(seat(landlord)))
        );
        assert_eq!((record.spared(), record.stake().points()), (spared, stake));
        assert_eq!(
            [landlord, 1 - landlord].map(|it| record.needs(seat(it))),
            [20, 17 - spared]
        );
        assert_eq!(public(for_two("spare=call"), script).spared(), spared + 1);
        assert_eq!(public(for_two("spare=off"), script).spared(), 0);
    }
    assert_eq!(
        public(for_two(""), "no_call no_call").phase(),
        Phase::ThrownIn
    );
}

#[test]
fn the_peasant_wins_with_the_spared_cards_in_hand_and_the_landlord_does_not() {
    let script = "call rob rob rob no_rob 5 6 A 2222 - 56789TJQK";
    let hand = after(for_two(""), script);
    assert_eq!(hand.view(None).record().needs(seat(0)), 0);
    assert_eq!(hand.view(None).record().scores(), Some(vec![10, -10]));
    assert_eq!(hand.view(None).undealt().map(Pile::len), Some(9));
    assert_eq!(public(for_two("spare=off"), script).phase(), Phase::Playing);
    let landlord_has_four = public(for_two(""), "call rob rob rob rob 56789TJQKA - 2222 - BR");
    assert_eq!(
        (landlord_has_four.count(seat(0)), landlord_has_four.winner()),
        (4, None)
    );
}

#[test]
fn only_large_bombs_raise_the_stake_of_four() {
    let script = "b2 b0 b0 b0 QQQQ - - - KKKKK - - - 222222";
    let stake = |settings, more| {
        public(for_four(settings), &format!("{script} {more}"))
            .stake()
            .points()
    };
    assert_eq!(stake("", ""), 4);
    let rest = "- - - AAAAAAAA - - - BBRR";
    assert_eq!(
        ["", "bombs=double", "bombs=flat"].map(|it| stake(it, rest)),
        [36, 16, 2]
    );
    let spring = public(for_four(""), &format!("{script} {rest} - - - TTTJJJ"));
    assert_eq!(spring.scores(), Some(vec![216, -72, -72, -72]));
}

#[test]
fn only_the_landlord_sees_the_kitty_of_four_until_the_hand_is_over() {
    let mut hand = after(for_four(""), "b3 AAAAAAAA - -");
    let seen =
        |hand: &Hand| [Some(0), Some(1), None].map(|it| hand.view(it.map(seat)).kitty().len());
    assert_eq!(seen(&hand), [8, 0, 0]);
    assert_eq!(act(&mut hand, "0:QQQQ"), Err(Refusal::NotYourTurn));
    let mut forged = json!(hand.view(Some(seat(1))));
    forged["own_kitty"] = json!(hand.view(Some(seat(0))).kitty());
    assert!(serde_json::from_value::<View>(forged).is_err());
    hand = after(
        hand,
        "- QQQQ - - - KKKKK - - - 222222 - - - BBRR - - - TTTJJJ",
    );
    assert_eq!(seen(&hand), [8, 8, 8]);
}

#[test]
fn three_peasants_double_unseen_by_each_other() {
    let two_answers = |first| {
        after(
            for_four("doubling=peasants"),
            &format!("b3 1:{first} 2:double"),
        )
    };
    for viewer in [Some(0), Some(2), Some(3), None] {
        let view = |first| json!(two_answers(first).view(viewer.map(seat)));
        assert_eq!(view("double"), view("no_double"));
    }
    let record = public(two_answers("no_double"), "3:double 0:redouble");
    let factors = |peasant| record.stake().factors_of(seat(peasant)).len();
    assert_eq!([1, 2, 3].map(factors), [1, 3, 3]);
}

#[test]
fn a_rule_of_another_variant_is_refused() {
    assert_eq!(Rules::FOR_FOUR.with("wild", "on"), None);
    assert_eq!(Rules::FOR_TWO.with("bidding", "points"), None);
    assert_eq!(Rules::CLASSIC.with("spare", "off"), None);
    let wild = json!(Rules {
        wild: true,
        ..Rules::FOR_FOUR
    });
    assert!(serde_json::from_value::<Rules>(wild).is_err());
}

#[test]
fn the_first_hint_wins_if_any_play_does_and_keeps_a_long_bomb_whole() {
    let first_hint = |hand: Hand| {
        let view = hand.view(hand.view(None).record().turn());
        view.hints()[0].play.cards()
    };
    let nearly_out = after(for_two(""), "call rob rob rob no_rob 5 6 A 2222 -");
    assert!(first_hint(nearly_out).len() >= 9);
    let a_single_and_bombs = after(for_four(""), "b3 TTT - - - JJ - - -");
    assert_eq!(first_hint(a_single_and_bombs).len(), 1);
}
