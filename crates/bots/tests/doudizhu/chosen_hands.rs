//! Hands on which anybody knows what to do, at a real table.

use std::time::Duration;

use doudizhu_rules::{Action, Bid, Cards, Hand, Rank, Rules, StartPosition, Variant};
use rules::{Game, Level, Pile, Seat, Seed};

fn pick(ranks: &str, from: Pile) -> Pile {
    ranks.parse::<Cards>().unwrap().pick_from(from).unwrap()
}

/// The first seat speaks first and holds `ranks`.
fn deal(rules: Rules, ranks: &str, kitty: &str, wild: Option<Rank>) -> Hand {
    let deck = Variant::Three.deck();
    let own = pick(ranks, deck);
    let kitty = pick(kitty, deck - own);
    let next: Pile = (deck - own - kitty).iter().step_by(2).collect();
    let start = StartPosition {
        rules,
        hands: vec![own, next, deck - own - kitty - next],
        kitty,
        first_bidder: Seat::FIRST,
        last_chance: false,
        wild,
    };
    Hand::new(start).unwrap()
}

fn choice(hand: &Hand, level: Level, seed: u64) -> Action {
    let view = hand.view(Some(Seat::FIRST)).into();
    match bots::choose(&view, level, Duration::ZERO, Seed::numbered(seed)) {
        Some(games::Action::Doudizhu(action)) => action,
        other => panic!("{other:?}"),
    }
}

#[test]
fn speaking_first_it_asks_with_a_strong_hand_and_declines_with_a_weak_one() {
    for rules in [Rules::CLASSIC, Rules::HAPPY] {
        for (ranks, declines) in [("34457789TJJJJKA22", false), ("334557899TJJQQKK4", true)] {
            let hand = deal(rules, ranks, "666", None);
            for (seed, level) in (0..12).zip(Level::ALL.into_iter().cycle()) {
                let action = choice(&hand, level, seed);
                assert_eq!(action.declines(), declines, "{level:?} with {ranks}");
            }
        }
    }
}

#[test]
fn with_wild_cards_it_collects_a_sure_bomb_before_it_goes_out() {
    let rules = Rules::CLASSIC.with("wild", "on").unwrap();
    let mut hand = deal(rules, "3456789TJQKA33BR2", "222", Some(Rank::TWO));
    hand.apply(Seat::FIRST, &Action::Bid(Bid::Three)).unwrap();
    for ranks in ["3456789TJQKA", "BR"] {
        let cards = pick(ranks, hand.view(Some(Seat::FIRST)).hand());
        (hand.apply(Seat::FIRST, &Action::IamIsBiggest { cards })).unwrap();
        for seat in Seat::all(3).skip(1) {
            hand.apply(seat, &Action::Pass).unwrap();
        }
    }
    for level in Level::ALL {
        let mut tried = hand.clone();
        tried.apply(Seat::FIRST, &choice(&hand, level, 1)).unwrap();
        let view = tried.view(None);
        assert!(view.record().to_beat().unwrap().kind().is_explosive());
        assert_eq!(view.record().count(Seat::FIRST), 2, "{level:?}");
    }
}
