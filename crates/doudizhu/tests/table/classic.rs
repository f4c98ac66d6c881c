//! The classic game: bidding, turn authority, scoring and secrecy.

use crate::script::{act, after, seat, stacked, strong_first_seat};
use doudizhu_rules::{
    Action, Bid, Cards, Flags, Hand, Notice, Phase, Refusal, Rules, Spring, View,
};
use rules::{Card, Deal, Game, Outcome, Seed};
use serde_json::json;

#[test]
fn the_highest_bidder_takes_the_kitty_and_a_three_ends_the_bidding() {
    let view = after(strong_first_seat(), "b1 b2 b0").view(Some(seat(1)));
    assert_eq!(view.record().landlord(), Some(seat(1)));
    assert_eq!(view.hand().len(), 20);
    assert_eq!(Cards::from(view.record().kitty()).to_string(), "9A2");
    let view = after(strong_first_seat(), "b3").view(None);
    assert_eq!(view.record().phase(), Phase::Playing);
}

#[test]
fn the_third_deal_without_a_bid_makes_the_first_bidder_landlord_at_one() {
    let passed = |redeals| {
        let deal = Deal::new(Seed::numbered(1), 3, Some(seat(1)), redeals);
        after(Hand::deal(&Rules::CLASSIC, &deal), "b0 b0 b0")
    };
    assert_eq!(passed(0).outcome(), Some(Outcome::Redeal));
    assert_eq!(passed(1).outcome(), Some(Outcome::Redeal));
    let view = passed(2).view(None);
    assert_eq!(view.record().landlord(), Some(seat(2)));
    assert_eq!(view.record().stake().points(), 1);
}

#[test]
fn each_refusal_names_its_reason() {
    for (script, word, reason) in [
        ("", "3", Refusal::WrongPhase),
        ("", "-", Refusal::WrongPhase),
        ("b2", "b2", Refusal::BidTooLow),
        ("b3", "b0", Refusal::WrongPhase),
        ("b3", "-", Refusal::MustLead),
        ("b3 3 - -", "-", Refusal::MustLead),
        ("b3", "44", Refusal::NotHeld),
        ("b3", "34", Refusal::NotAPlay),
        ("b3 3", "44", Refusal::WrongKind),
        ("b3 4", "4", Refusal::TooLow),
    ] {
        let mut hand = after(strong_first_seat(), script);
        assert_eq!(act(&mut hand, word), Err(reason), "{script} then {word}");
    }
    let early = strong_first_seat().apply(seat(1), &Action::Bid(Bid::One));
    assert_eq!(early, Err(Refusal::NotYourTurn));
}

#[test]
fn a_bomb_doubles_and_the_rocket_triples() {
    let script = "b2 b0 b0 9 2 - 3333 - - BR - - 456789TJQKA - - 9 - - 2";
    let outcome = after(strong_first_seat(), script).outcome();
    assert_eq!(outcome, Some(Outcome::Scores(vec![24, -12, -12])));
}

#[test]
fn springs_double() {
    let script = "b1 b0 b0 3333 - - BR - - 456789TJQKA - - 99 - - 2";
    let view = after(strong_first_seat(), script).view(None);
    assert_eq!(view.record().stake().spring, Some(Spring::Spring));
    assert_eq!(view.record().scores(), Some(vec![24, -12, -12]));

    let view = after(strong_first_seat(), "b3 99 22 - - 444555666777888").view(None);
    assert_eq!(view.record().stake().spring, Some(Spring::AntiSpring));
    assert_eq!(view.record().scores(), Some(vec![-12, 6, 6]));
}

#[test]
fn a_timeout_declines_passes_or_leads_the_lowest_single() {
    let timed_out = |script, at| after(strong_first_seat(), script).timeout_action(seat(at));
    assert_eq!(timed_out("", 0), Some(Action::Bid(Bid::Pass)));
    assert_eq!(timed_out("b3 3", 1), Some(Action::Pass));
    let cards = Card::deck()[0].into();
    assert_eq!(timed_out("b3", 0), Some(Action::IamIsBiggest { cards }));
}

#[test]
fn a_timeout_goes_out_when_it_can() {
    let dealt = || stacked("3456789TJQKA22BR3", "33444555666777888", "AA2");
    // Leading a trio, and answering a single.
    for script in [
        "b3 3456789TJQKA - - 3 - - AA - - BR - -",
        "b3 3456789TJQKA - - BR - - AA - - 22 - - 3 4 -",
    ] {
        let mut hand = after(dealt(), script);
        let action = hand.timeout_action(seat(0)).unwrap();
        hand.apply(seat(0), &action).unwrap();
        assert_eq!(hand.view(None).record().winner(), Some(seat(0)));
    }
}

#[test]
fn tricks_end_after_two_passes() {
    let view = after(strong_first_seat(), "b3 3 - T 2 - - 4 5").view(None);
    let lengths: Vec<_> = view.record().tricks().iter().map(|t| t.len()).collect();
    assert_eq!(lengths, [6, 2]);
}

#[test]
fn a_player_who_misses_no_biggest_is_offered_the_wrong_buttons() {
    let mut hand = strong_first_seat();
    let (mut heard, mut deaf) = (Flags::default(), Flags::default());
    for word in ["b3", "3", "4", "-"] {
        let notices = act(&mut hand, word).unwrap();
        for (_, notice) in notices.into_iter().filter(|(to, _)| *to == seat(0)) {
            heard.take(notice);
            if notice != Notice::NoBiggest {
                deaf.take(notice);
            }
        }
    }
    assert!(heard.may_pass());
    assert!(deaf.have_order && !deaf.may_pass());
}

#[test]
fn exchanging_unseen_cards_changes_no_view() {
    let other_kitty = stacked("33334567899TJQKBR", "44455566677788822", "TJQ");
    let other_peasants = stacked("33334567899TJQKBR", "44555666777888T22", "9A2");
    for (twin, script) in [(other_kitty, "b1 b2"), (other_peasants, "b3 3 4 -")] {
        let (hand, twin) = (after(strong_first_seat(), script), after(twin, script));
        for viewer in [Some(seat(0)), None] {
            assert_eq!(json!(hand.view(viewer)), json!(twin.view(viewer)));
        }
        assert_ne!(hand, twin);
    }
}

#[test]
fn a_view_that_no_legal_hand_gives_does_not_decode() {
    let good = json!(after(strong_first_seat(), "b3 3 4").view(Some(seat(0))));
    for (place, value) in [
        ("/seat", json!(5)),
        ("/seat", json!(1)),
        ("/hands/0", json!(7)),
        ("/record/first_bidder", json!(3)),
        ("/record/said/0/0", json!(1)),
        ("/record/kitty", json!(0)),
        ("/record/turns", json!(["Pass"])),
        ("/record/turns/1/IamIsBiggest/cards", json!(1)),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(place).unwrap() = value;
        assert!(serde_json::from_value::<View>(bad).is_err(), "{place}");
    }
}

#[test]
fn a_finished_hand_gives_back_its_start_and_its_actions() {
    assert_eq!(after(strong_first_seat(), "b3 99").view(None).start(), None);
    let finished = after(strong_first_seat(), "b3 99 22 - - 444555666777888");
    let view = finished.view(None);
    let mut hand = Hand::new(view.start().unwrap()).unwrap();
    assert_eq!(hand, strong_first_seat());
    for (seat, action) in view.record().actions() {
        hand.apply(seat, &action).unwrap();
    }
    assert_eq!(hand, finished);
}
