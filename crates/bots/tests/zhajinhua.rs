//! The Zha Jin Hua player: its strength, its pace and its manner. Tuning used none of these seeds.

use std::time::Duration;

use bots::zhajinhua::choose;
use bots::zhajinhua::duel::{Strategy, duel, play};
use rules::{Deal, Game, Level, Seat, Seed};
use zhajinhua_rules::{Action, Category, Deed, Hand, Rules, SEATS, View};

const SEED: u64 = 7;

#[test]
fn every_level_wins_points_from_the_fixed_strategies() {
    for level in Level::ALL {
        for fixed in Strategy::FIXED {
            let points = duel(Strategy::Bot(level), fixed, 2, 30_000, Seed::numbered(SEED)).points;
            assert!(points.mean > points.margin, "{level:?} {fixed:?} {points}");
        }
    }
}

#[test]
fn each_level_wins_points_from_the_one_below() {
    for levels in Level::ALL.windows(2) {
        let (lower, higher) = (Strategy::Bot(levels[0]), Strategy::Bot(levels[1]));
        let points = duel(higher, lower, 4, 10_000, Seed::numbered(SEED)).points;
        assert!(points.mean > points.margin, "{higher:?} {points}");
    }
}

#[test]
fn hands_among_bots_are_short_at_every_table() {
    for (bot, seats) in Level::ALL
        .into_iter()
        .flat_map(|level| SEATS.map(move |seats| (Strategy::Bot(level), seats)))
    {
        let figures = duel(bot, bot, seats, 200, Seed::numbered(SEED));
        assert!((1.5..6.0).contains(&figures.rounds), "{bot:?} {figures:?}");
        assert_eq!(figures.showdowns, 0);
    }
}

#[test]
fn every_level_plays_blind_at_times_and_bluffs() {
    for level in Level::ALL {
        let (mut blind, mut bluffs) = (0, 0);
        for number in 0..2_000 {
            let deal = Deal::new(Seed::numbered(number), 3, None, 0);
            let end = play(
                &deal,
                |_| Strategy::Bot(level),
                &mut Seed::numbered(!number).dice(),
            );
            let own = end.steps().iter().filter(|step| step.seat == Seat::FIRST);
            let mut deeds = own.map(|step| step.deed);
            blind += deeds
                .by_ref()
                .take_while(|&deed| deed != Deed::Look)
                .count()
                .min(1);
            let has_nothing = end.hand().unwrap().category() == Category::HighCard;
            bluffs += usize::from(has_nothing && deeds.any(|deed| matches!(deed, Deed::Raise(_))));
        }
        assert!((600..1_800).contains(&blind), "{level:?} {blind}");
        assert!((20..300).contains(&bluffs), "{level:?} {bluffs}");
    }
}

/// Seat 0 holds `cards`, has looked, and faces the actions of seat 1, who acts first.
fn facing(cards: &str, actions: &[Action]) -> View {
    let hands = [cards, "2d7d9c"].map(|cards| cards.parse().unwrap());
    let mut hand = Hand::stacked(Rules::STANDARD, &hands, Seat::FIRST).unwrap();
    hand.apply(Seat::FIRST, &Action::Look).unwrap();
    for action in actions {
        hand.apply(Seat::FIRST.after(1, 2), action).unwrap();
    }
    hand.view(Some(Seat::FIRST))
}

#[test]
fn a_bet_counts_for_more_from_a_player_who_has_looked() {
    let folds = |view: View| {
        let answers = (0..100).map(|seed| choose(&view, Level::Expert, Seed::numbered(seed)));
        answers
            .filter(|&answer| answer == Some(Action::Fold))
            .count()
    };
    let (blind, seen) = ([Action::Raise(10)], [Action::Look, Action::Raise(10)]);
    assert_eq!(folds(facing("8s8h4c", &blind)), 0);
    assert_eq!(folds(facing("8s8h4c", &seen)), 100);
    assert_eq!(folds(facing("AsAhAc", &seen)), 0);
}

#[test]
fn it_does_nothing_out_of_turn() {
    let view = facing("AsAhAc", &[]);
    assert_eq!(choose(&view, Level::Normal, Seed::numbered(SEED)), None);
}

#[test]
fn a_table_gets_the_same_answer_as_this_player_gives() {
    let (view, seed) = (facing("AsAhAc", &[Action::Call]), Seed::numbered(SEED));
    let own = choose(&view, Level::Normal, seed).unwrap();
    let asked = bots::choose(&view.into(), Level::Normal, Duration::ZERO, seed);
    assert_eq!(asked, Some(own.into()));
}
