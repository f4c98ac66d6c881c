//! Which hand beats which.

use std::collections::HashSet;

use zhajinhua_rules::{Category, Rules, Three, Verdict};

use crate::script::{PLAIN, three};

fn all_of(category: Category) -> Vec<Three> {
    let all = Three::all().into_iter();
    all.filter(|hand| hand.category() == category).collect()
}

#[test]
fn the_22100_hands_have_the_known_counts_and_741_strengths() {
    let strengths = |hands: &[Three]| {
        let distinct: HashSet<_> = hands.iter().map(|hand| hand.strength()).collect();
        distinct.len()
    };
    let counts = Category::ALL
        .map(all_of)
        .map(|hands| (hands.len(), strengths(&hands)));
    let known = [
        (16_440, 274),
        (3_744, 156),
        (720, 12),
        (1_096, 274),
        (48, 12),
        (52, 13),
    ];
    assert_eq!(counts, known);
    let all = Three::all();
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), 22_100);
    assert_eq!(strengths(&all), 741);
}

#[test]
fn the_order_of_the_cards_does_not_matter() {
    for hand in Three::all() {
        let [a, b, c] = hand.cards();
        for order in [
            [a, b, c],
            [a, c, b],
            [b, a, c],
            [b, c, a],
            [c, a, b],
            [c, b, a],
        ] {
            assert_eq!(Three::new(order), Ok(hand));
        }
    }
}

#[test]
fn each_hand_of_the_ladder_beats_all_below_it() {
    let ladder = "AsAhAc KsKhKc 2s2h2c AsKsQs 4s3s2s As2s3s AsKsJs AsKs2s KsQs9s 5s3s2s \
                  AsKhQc KsQhJc 4s3h2c As2h3c AsAhKc AsAh2c KsKhAc 6s6h2c 5s5hAc 5s5hKc 5s5hQc \
                  5s5h4c 2s2h3c AsKhJc KsAh2c AsQhJc As4h2c KsQhTc 6s3h2c 5s4h2c 5s3h2c";
    let ladder: Vec<_> = ladder.split_whitespace().map(three).collect();
    for (place, &high) in ladder.iter().enumerate() {
        for &low in &ladder[place + 1..] {
            assert_eq!(PLAIN.verdict(high, low), Verdict::Win, "{high} {low}");
            assert_eq!(PLAIN.verdict(low, high), Verdict::Lose, "{low} {high}");
        }
    }
}

#[test]
fn three_aces_beat_every_straight_flush() {
    for hand in all_of(Category::StraightFlush) {
        assert_eq!(Rules::STANDARD.verdict(three("AsAhAc"), hand), Verdict::Win);
    }
}

#[test]
fn suits_never_rank() {
    for (first, second) in [
        ("AsKsJs", "AdKdJd"),
        ("5s5hKc", "5d5cKs"),
        ("2s3h5c", "2h3c5s"),
    ] {
        let verdict = Rules::STANDARD.verdict(three(first), three(second));
        assert_eq!(verdict, Verdict::Tie);
    }
}

#[test]
fn a_mixed_two_three_five_beats_triples_and_nothing_else() {
    let (mixed, suited) = (three("2s3s5h"), three("2s3s5s"));
    for hand in Three::all()
        .into_iter()
        .filter(|hand| hand.strength() != mixed.strength())
    {
        let expected = match hand.category() {
            Category::Triple => (Verdict::Win, Verdict::Lose),
            _ => (Verdict::Lose, Verdict::Win),
        };
        let rules = Rules::STANDARD;
        assert_eq!(
            (rules.verdict(mixed, hand), rules.verdict(hand, mixed)),
            expected
        );
        assert_eq!(PLAIN.verdict(mixed, hand), Verdict::Lose);
        assert_eq!(rules.verdict(suited, hand), PLAIN.verdict(suited, hand));
    }
}

#[test]
fn the_house_rule_has_a_name_and_two_values() {
    assert_eq!(
        Rules::STANDARD.value("235").as_deref(),
        Some(Rules::HOUSE[0].values[0])
    );
    assert_eq!(Rules::STANDARD.with("235", "off"), Some(PLAIN));
    assert_eq!(PLAIN.with("235", "on"), Some(Rules::STANDARD));
    assert_eq!(PLAIN.value("235").as_deref(), Some("off"));
    assert_eq!(
        (PLAIN.with("235", "yes"), PLAIN.with("wild", "on")),
        (None, None)
    );
    assert_eq!(PLAIN.value("wild"), None);
}
