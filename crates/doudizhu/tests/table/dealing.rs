//! What the seed decides.

use doudizhu_rules::{Cards, Hand, Rank, Rules};
use rules::{Deal, Game, Seat, Seed};

use crate::script::{after, house};

const DEALS: u64 = 6_000;

fn dealt(rules: Rules, number: u64) -> Hand {
    Hand::deal(
        &rules,
        &Deal::new(Seed::numbered(number), 3, Some(Seat::FIRST), 0),
    )
}

fn cards(hand: &Hand) -> Vec<Cards> {
    let held = |seat| hand.view(Some(seat)).hand().into();
    Seat::all(3).map(held).collect()
}

/// By seat, the mean of `measure` over many deals.
fn mean(rules: Rules, measure: impl Fn(Cards) -> usize) -> [f64; 3] {
    let mut means = [0.0; 3];
    for number in 0..DEALS {
        for (mean, hand) in means.iter_mut().zip(cards(&dealt(rules, number))) {
            *mean += measure(hand) as f64 / DEALS as f64;
        }
    }
    means
}

#[test]
fn a_clumped_deal_has_three_times_the_bombs_and_favours_no_seat() {
    let bombs = |hand: Cards| hand.ranks_with(4).count();
    let with_rockets = |hand: Cards| bombs(hand) + usize::from(hand.contains(Cards::JOKERS));
    let height = |hand: Cards| hand.iter().map(Rank::index).sum();
    let clumped = house("deal=clumped");
    for measure in [&bombs as &dyn Fn(Cards) -> usize, &with_rockets] {
        let (usual, more) = (mean(Rules::CLASSIC, measure), mean(clumped, measure));
        println!("a hand has {usual:.3?} when shuffled and {more:.3?} when clumped");
        assert!(
            usual
                .iter()
                .zip(more)
                .all(|(usual, more)| more >= 3.0 * usual)
        );
    }
    // Four standard errors of a difference.
    for (means, slack) in [(mean(clumped, bombs), 0.06), (mean(clumped, height), 2.0)] {
        assert!(
            (0..3).all(|seat| (means[seat] - means[(seat + 1) % 3]).abs() < slack),
            "{means:?}"
        );
    }
}

#[test]
fn every_rank_but_the_jokers_is_wild_about_as_often() {
    let mut times = [0; Rank::COUNT];
    for number in 0..2_600 {
        let hand = dealt(house("wild=on"), number);
        assert_eq!(hand.view(None).record().wild(), None);
        times[after(hand, "b3")
            .view(None)
            .record()
            .wild()
            .unwrap()
            .index()] += 1;
    }
    assert!(
        times[..13].iter().all(|times| (145..255).contains(times)),
        "{times:?}"
    );
    assert_eq!(times[13..], [0, 0]);
}

/// Peers of different builds check each other's deals, and saved matches deal again from the seed.
#[test]
fn a_seed_always_gives_the_same_deal() {
    let shown = |settings| {
        let hand = dealt(house(settings), 1);
        let wild = after(hand.clone(), "b3").view(None).record().wild();
        format!("{:?} {wild:?}", cards(&hand))
    };
    assert_eq!(
        [shown("wild=on"), shown("wild=on deal=clumped")],
        [
            r#"["45577889TQQKAA222", "33446678899TTJQKA", "33456679TJJQKKA2B"] Some(4)"#,
            r#"["56666777TTJQQKKKK", "3344455588999JJJB", "334789TTQAAAA222R"] Some(6)"#
        ]
    );
    assert_eq!(
        cards(&dealt(house("wild=on"), 1)),
        cards(&dealt(Rules::CLASSIC, 1))
    );
}
