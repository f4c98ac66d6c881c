//! Hands as people type them.

use rules::Card;
use zhajinhua_rules::{CardsError, Duel, Three};

use crate::script::three;

#[test]
fn every_hand_reads_back() {
    for hand in Three::all() {
        assert_eq!(hand.to_string().parse(), Ok(hand));
    }
}

#[test]
fn a_hand_is_read_however_it_is_typed() {
    for typed in [
        "AsTh3c",
        "3C as 10H",
        "\u{feff}A s, T h, 3 c\r\n",
        "Ａｓ，１０ｈ、３ｃ\u{3000}",
        "A♠-10♥-3♣",
        "♠\u{fe0f}A ♥\u{fe0f}10 ♣\u{fe0f}3",
        "黑桃A 红桃10 梅花3",
        "黑桃a紅心t草花3",
    ] {
        assert_eq!(three(typed).to_string(), "AsTh3c", "{typed}");
    }
}

#[test]
fn what_is_no_hand_is_refused_with_the_cause() {
    let ace = three("AsKsQs").cards()[0];
    for (typed, cause) in [
        ("", CardsError::NotThree(0)),
        ("AsKs", CardsError::NotThree(2)),
        ("AsKsQsJs", CardsError::NotThree(4)),
        ("AKQ", CardsError::Half),
        ("AsKsQ", CardsError::Half),
        ("AsKsAs", CardsError::Twice(ace)),
        ("AsKsQx", CardsError::Unknown('x')),
        ("1sKsQs", CardsError::Unknown('1')),
        ("BsKsQs", CardsError::Half),
        ("大王AsKs", CardsError::Joker),
    ] {
        assert_eq!(typed.parse::<Three>(), Err(cause), "{typed}");
    }
    let [first, second, .., joker] = Card::deck();
    assert_eq!(Three::new([first, second, joker]), Err(CardsError::Joker));
    assert_eq!(
        Duel::new(three("AsKsQs"), three("2h3hAs")),
        Err(CardsError::Twice(ace))
    );
}
