//! Turns, what they cost, and who takes the pot.

use rules::Game;
use zhajinhua_rules::{Action, Hand, Phase, Refusal, Rules, Standing};

use crate::script::*;

fn paid(hand: &Hand) -> Vec<u32> {
    let view = hand.view(None);
    view.record()
        .players()
        .iter()
        .map(|player| player.paid)
        .collect()
}

fn round_and_turn(hand: &Hand) -> (u8, usize) {
    let view = hand.view(None);
    (view.record().round(), view.record().turn().unwrap().index())
}

#[test]
fn each_antes_and_the_seat_after_the_dealer_acts_first() {
    let hands = ["AsAhAc", "KsKh2c", "9s7h4c"].map(three);
    let hand = Hand::stacked(Rules::STANDARD, &hands, seat(1)).unwrap();
    assert_eq!(
        (paid(&hand), round_and_turn(&hand)),
        (vec![1, 1, 1], (1, 2))
    );
    assert_eq!(round_and_turn(&after(hand, "call call call")), (2, 2));
}

#[test]
fn whoever_has_looked_pays_double() {
    let hand = after(descending(), "call look call r3");
    assert_eq!(paid(&hand), [2, 3, 4]);
    assert_eq!(paid(&after(hand.clone(), "call r10")), [5, 23, 4]);
    assert_eq!(paid(&after(hand.clone(), "v2")), [8, 3, 4]);
    assert_eq!(paid(&after(hand, "call v2")), [5, 15, 4]);
}

#[test]
fn looking_needs_no_turn_and_takes_none() {
    let hand = after(descending(), "2:look look");
    assert_eq!(
        (paid(&hand), round_and_turn(&hand)),
        (vec![1, 1, 1], (1, 0))
    );
    let hand = after(descending(), "fold 0:look");
    assert_eq!(hand.view(Some(seat(0))).hand(), Some(three("AsAhAc")));
}

#[test]
fn what_is_refused_costs_nothing() {
    for (script, word, refusal) in [
        ("", "1:call", Refusal::NotYourTurn),
        ("", "1:fold", Refusal::NotYourTurn),
        ("", "3:look", Refusal::NotYourTurn),
        ("fold", "0:call", Refusal::NotYourTurn),
        ("look", "look", Refusal::AlreadyLooked),
        ("", "r0", Refusal::RaiseTooLow),
        ("", "r1", Refusal::RaiseTooLow),
        ("r5", "r4", Refusal::RaiseTooLow),
        ("r10", "r10", Refusal::RaiseTooLow),
        ("", "r11", Refusal::RaiseTooHigh),
        ("look", "r255", Refusal::RaiseTooHigh),
        ("", "v1", Refusal::TooEarly),
        ("call call", "v0", Refusal::TooEarly),
        ("call call call", "v0", Refusal::NoSuchRival),
        ("call call call", "v3", Refusal::NoSuchRival),
        ("call fold call", "v1", Refusal::NoSuchRival),
        ("call call call v2", "v2", Refusal::NoSuchRival),
        ("fold fold", "2:call", Refusal::WrongPhase),
        ("fold fold", "2:look", Refusal::WrongPhase),
    ] {
        let before = after(descending(), script);
        let mut hand = before.clone();
        assert_eq!(act(&mut hand, word), Err(refusal), "{script} {word}");
        assert_eq!(hand, before);
    }
}

#[test]
fn the_loser_of_a_comparison_is_out() {
    let standings = |hand: Hand, script| {
        let view = after(hand, script).view(None);
        let players = view.record().players().iter();
        players.map(|player| player.standing).collect::<Vec<_>>()
    };
    use Standing::{Live, Out};
    assert_eq!(
        standings(descending(), "call call call call v2"),
        [Live, Live, Out]
    );
    assert_eq!(
        standings(descending(), "call call call call v0"),
        [Live, Out, Live]
    );
    let equal = || stacked("AsKs9h AhKh9c");
    assert_eq!(standings(equal(), "call call v1"), [Out, Live]);
    assert_eq!(standings(equal(), "call call call v0"), [Live, Out]);
    let upset = "2s3h5c AsAhAc";
    assert_eq!(standings(stacked(upset), "call call v1"), [Live, Out]);
    assert_eq!(standings(under(PLAIN, upset), "call call v1"), [Out, Live]);
}

#[test]
fn rounds_go_on_without_the_dealer_or_the_first_seat() {
    assert_eq!(
        round_and_turn(&after(descending(), "call call fold call call")),
        (3, 0)
    );
    assert_eq!(
        round_and_turn(&after(descending(), "fold call call call call")),
        (3, 1)
    );
    assert_eq!(
        round_and_turn(&after(descending(), "call call call call v2")),
        (3, 0)
    );
}

#[test]
fn the_last_live_player_takes_the_pot() {
    assert_eq!(
        scores(&after(descending(), "call call r4 fold fold")),
        [-2, -2, 4]
    );
    assert_eq!(
        scores(&after(descending(), "call call call v1 v0")),
        [6, -2, -4]
    );
}

#[test]
fn a_turn_that_times_out_folds() {
    assert_eq!(descending().timeout_action(seat(0)), Some(Action::Fold));
}

#[test]
fn after_round_twenty_the_best_hand_wins() {
    let hand = after(descending(), &"call ".repeat(59));
    assert_eq!(round_and_turn(&hand), (20, 2));
    let hand = after(hand, "call");
    assert_eq!(hand.view(None).record().phase(), Phase::Showdown);
    assert_eq!(scores(&hand), [42, -21, -21]);
}

#[test]
fn equal_hands_split_and_odd_points_go_after_the_dealer() {
    let hands = ["AsKs9h", "AhKh9c", "AcKc9s", "2d4d7h", "2h4h8d"].map(three);
    for (dealer, script, expected) in [
        (4, "call call call fold fold", [1, 1, 0, -1, -1]),
        (0, "call call fold fold call", [0, 1, 1, -1, -1]),
        (1, "call fold fold call call", [1, 0, 1, -1, -1]),
    ] {
        let hand = Hand::stacked(Rules::STANDARD, &hands, seat(dealer)).unwrap();
        assert_eq!(scores(&called_down(after(hand, script))), expected);
    }
}

#[test]
fn at_the_showdown_a_two_three_five_wins_only_among_triples() {
    let winners = |rules, hands| {
        let winners = called_down(under(rules, hands)).view(None).winners();
        winners.iter().map(|seat| seat.index()).collect::<Vec<_>>()
    };
    assert_eq!(winners(Rules::STANDARD, "AsAhAc 2s3h5c KsKhKc"), [1]);
    assert_eq!(winners(Rules::STANDARD, "AsAhAc 2s3h5c 2h3c5s"), [1, 2]);
    assert_eq!(winners(Rules::STANDARD, "AsAhAc 2s3h5c 2h4c6s"), [0]);
    assert_eq!(winners(Rules::STANDARD, "KsKhKc AsAhAc"), [1]);
    assert_eq!(winners(PLAIN, "AsAhAc 2s3h5c KsKhKc"), [0]);
}

#[test]
fn a_stacked_hand_comes_from_one_deck() {
    let stacked = |hands: &[&str], dealer| {
        let hands: Vec<_> = hands.iter().copied().map(three).collect();
        Hand::stacked(Rules::STANDARD, &hands, seat(dealer))
    };
    assert_eq!(stacked(&["AsAhAc"], 0), None);
    assert_eq!(stacked(&["AsAhAc", "AsKhKc"], 0), None);
    assert_eq!(stacked(&["AsAhAc", "KsKhKc"], 2), None);
}
