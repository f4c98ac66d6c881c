//! The table of plays, and the agreement of the generator with the validator.

use std::collections::{BTreeMap, HashSet};

use doudizhu_rules::{Cards, CardsError, Kind, Play, Rank, plays};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::{Card, Pile, Seed};

fn play(text: &str) -> Option<Play> {
    Play::of(text.parse().unwrap())
}

/// Visits every selection from `hand`.
fn subsets(hand: Cards, from: usize, taken: Cards, visit: &mut impl FnMut(Cards)) {
    let Some(rank) = Rank::new(from) else {
        return visit(taken);
    };
    for count in 0..=hand.count(rank) {
        subsets(hand, from + 1, taken + Cards::of(rank, count), visit);
    }
}

#[test]
fn there_are_27_471_plays_by_kind() {
    let all = plays(Cards::DECK, None);
    let mut by_kind = BTreeMap::new();
    for play in &all {
        *by_kind.entry(play.kind()).or_insert(0) += 1;
    }
    let counts = [
        15, 13, 13, 182, 156, 36, 52, 45, 21_822, 2_939, 1_326, 858, 13, 1,
    ];
    assert_eq!(by_kind, Kind::ALL.into_iter().zip(counts).collect());
    let distinct: HashSet<_> = all.iter().map(|play| play.cards()).collect();
    assert_eq!(distinct.len(), 27_471);

    let by_length = |kind, length| {
        let fits = |play: &&Play| play.kind() == kind && play.length() == length;
        all.iter().filter(fits).count()
    };
    let singles = [2, 3, 4, 5].map(|n| by_length(Kind::AeroplaneWithSingles, n));
    assert_eq!(singles, [968, 3_282, 7_184, 10_388]);
    let pairs = [2, 3, 4].map(|n| by_length(Kind::AeroplaneWithPairs, n));
    assert_eq!(pairs, [605, 1_200, 1_134]);
}

#[test]
fn the_validator_reads_every_generated_play_alike_and_none_of_its_neighbours() {
    let all = plays(Cards::DECK, None);
    let legal: HashSet<_> = all.iter().map(|play| play.cards()).collect();
    for generated in all {
        assert_eq!(Play::of(generated.cards()), Some(generated));
        // Swap the lowest card for each other card: near misses are where validators go wrong.
        let rest = generated.cards().iter().skip(1).collect::<Cards>();
        for rank in (Cards::DECK - rest).ranks_with(1) {
            let near = rest + Cards::of(rank, 1);
            assert_eq!(Play::of(near).is_some(), legal.contains(&near), "{near}");
        }
    }
}

#[test]
fn the_generator_finds_exactly_the_selections_that_the_validator_accepts() {
    let every_play = plays(Cards::DECK, None);
    let mut dice = Seed::numbered(7).dice();
    for round in 0..60 {
        // Dealing from part of the deck gives hands rich in trios and bombs.
        let mut deck = Card::deck();
        let part = &mut deck[round % 30..];
        dice.shuffle(part);
        let hand = Cards::from(part[..20].iter().copied().collect::<Pile>());
        let mut valid = HashSet::new();
        subsets(hand, 0, Cards::NONE, &mut |cards| {
            valid.extend(Play::of(cards))
        });
        assert_eq!(HashSet::from_iter(plays(hand, None)), valid, "{hand}");

        for kind in Kind::ALL {
            let of_kind: Vec<_> = every_play.iter().filter(|p| p.kind() == kind).collect();
            let over = *of_kind[dice.below(of_kind.len())];
            let expected = valid.iter().copied().filter(|play| play.beats(over));
            let found: HashSet<_> = plays(hand, Some(over)).into_iter().collect();
            assert_eq!(found, expected.collect(), "{hand} over {over}");
        }
    }
}

#[test]
fn kickers_follow_the_rules() {
    let kind = |text| play(text).map(Play::kind);
    assert_eq!(kind("33344455"), Some(Kind::AeroplaneWithSingles));
    assert_eq!(kind("333344"), Some(Kind::FourWithSingles));
    assert_eq!(kind("333444555777"), Some(Kind::AeroplaneWithSingles));
    assert_eq!(kind("QQQKKKAAA222"), Some(Kind::AeroplaneWithSingles));
    assert_eq!(kind("333444555666"), Some(Kind::TrioChain));
    for illegal in [
        "", "333444BR", "3333BR", "33334444", "33344435", "JQKA2", "AAA222",
    ] {
        assert_eq!(kind(illegal), None, "{illegal}");
    }
}

#[test]
fn only_a_higher_body_a_bomb_or_the_rocket_beats() {
    let beats = |a, b| play(a).unwrap().beats(play(b).unwrap());
    for (high, low) in [
        ("2", "A"),
        ("R", "B"),
        ("4443", "333A"),
        ("3333", "222234"),
        ("4444", "3333"),
        ("BR", "2222"),
    ] {
        assert!(beats(high, low) && !beats(low, high), "{high} over {low}");
    }
    for (a, b) in [
        ("333A", "3334"),
        ("456789", "34567"),
        ("44", "3"),
        ("BR", "BR"),
    ] {
        assert!(!beats(a, b) && !beats(b, a), "{a} and {b}");
    }
}

#[test]
fn cards_are_read_as_people_type_them() {
    for typed in [
        "3TJBR",
        "r b j t 3",
        "3,10,J,小王,大王",
        "\u{feff}３　１０，ｊ、Ｂr\r\n",
    ] {
        assert_eq!(typed.parse::<Cards>().unwrap().to_string(), "3TJBR");
    }
    assert_eq!("31".parse::<Cards>(), Err(CardsError::Unknown('1')));
    let too_many = |text: &str| text.parse::<Cards>().unwrap_err().to_string();
    assert_eq!(too_many("33333"), "a deck holds only 4 of 3");
    assert_eq!(too_many("BB"), "a deck holds only 1 of B");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn whatever_parses_fits_a_deck_and_reads_back(text in "[0-9tjqkaBR小大王 ,３]{0,24}|\\PC{0,4}") {
        if let Ok(cards) = text.parse::<Cards>() {
            prop_assert!(Cards::DECK.contains(cards));
            prop_assert_eq!(cards.to_string().parse(), Ok(cards));
        }
    }
}
