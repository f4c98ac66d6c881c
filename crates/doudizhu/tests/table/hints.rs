//! The order of the hints, in positions where good players agree.

use doudizhu_rules::{Cards, Hand, Rules};
use rules::{Game, Pile, Seat};

use crate::script::{after, house, start};

/// The hints of whoever is to play after `script`. The hands are the landlord's twenty cards and the
/// next seat's seventeen.
fn hints(rules: Rules, [landlord, second]: [&str; 2], script: &str) -> Vec<String> {
    let dealt = Hand::new(start(rules, &landlord[..17], second, &landlord[17..])).unwrap();
    let hand = after(dealt, &format!("b3 {script}"));
    let seat = Seat::all(3).find(|&seat| hand.waits_for(seat));
    let text = |cards: Pile| Cards::from(cards).to_string();
    (hand.view(seat).hints().iter().map(|it| text(it.cards))).collect()
}

fn classic(hands: [&str; 2], script: &str) -> Vec<String> {
    hints(Rules::CLASSIC, hands, script)
}

#[test]
fn the_big_joker_is_the_last_answer_to_a_queen() {
    let hands = ["33445566778JJKKAA22R", "3456778899TJQKA2B"];
    let offered = classic(hands, "3344556677 - - 8 Q -");
    assert_eq!(offered, ["K", "A", "2", "R"]);
}

#[test]
fn a_straight_is_led_before_loose_singles() {
    let hands = ["3457789TJKKKAAA222BR", "334455668899TTJJQ"];
    assert_eq!(classic(hands, "")[0], "789TJ");
}

#[test]
fn a_trio_carries_low_cards_and_not_a_loose_two() {
    let hands = ["3334778899TTJJQKA22B", "44666TTQQKKAAJJ2R"];
    assert_eq!(classic(hands, "3334"), ["4666"]);
}

#[test]
fn a_last_card_is_blocked_with_the_highest_single_and_is_led_no_single() {
    // Seat 2 holds 5566778899TTJJKKA, and the landlord is left with an ace.
    let hands = ["34456789TJQKKAA22228", "333445679TJQQQABR"];
    let run = "3456789TJQKA - - 22228K - - 4";
    assert_eq!(classic(hands, &format!("{run} 5"))[..2], ["A", "K"]);
    let leads = classic(hands, &format!("{run} B - -"));
    let low_single = |it: &String| it.len() == 1 && it != "R" && it != "A";
    let last = leads.into_iter().skip_while(|it| !low_single(it));
    assert_eq!(
        Vec::from_iter(last),
        ["Q", "J", "T", "9", "7", "6", "5", "4", "3"]
    );
}

/// Seat 2 holds 34456789TJQKA2222.
const PARTNERS: [&str; 2] = ["33355566778899TTJQKA", "446789TJJQQKKAABR"];

#[test]
fn a_partner_with_one_card_is_fed_the_lowest() {
    let script = "3 - 2222 - - 3456789TJQKA - BR - -";
    assert_eq!(classic(PARTNERS, script)[0], "4");
}

#[test]
fn a_bomb_comes_first_when_it_wins_and_last_over_a_partner() {
    let hands = ["34455667789TTJJQKABR", "33456789TJQKA2222"];
    assert_eq!(classic(hands, "4")[0], "2222");
    // Seat 2 holds 33444579JJQQA2222, and could only split the bomb otherwise.
    let hands = ["3455667788899TTJKKAB", "356678TT9JQQKKAAR"];
    assert_eq!(classic(hands, "3 A"), ["2", "2222"]);
}

#[test]
fn a_wild_card_is_led_in_the_straight_that_it_completes() {
    // Eights are wild, and this one stands for a six.
    let hands = ["34578TJJQQQKKAA222BR", "3344556677999TTTQ"];
    assert_eq!(hints(house("wild=on"), hands, "")[0], "34578");
}
