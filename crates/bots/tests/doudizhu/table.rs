//! The computer at a real table: views in, actions out.

use std::time::Duration;

use bots::Effort;
use bots::doudizhu::{Bot, Model, Position, Simd, Terms};
use doudizhu_rules::{Action, Hand, Rules, Variant};
use rules::{Card, Deal, Game, Level, Outcome, Seat, Seed};

const SEATS: usize = Variant::Three.seats();
const DEALT: usize = Variant::Three.dealt();

fn deal(number: u64) -> Hand {
    let deal = Deal::new(Seed::numbered(number), 3, None, 0);
    Hand::deal(&Rules::CLASSIC, &deal)
}

fn turn(hand: &Hand) -> Option<Seat> {
    Seat::all(SEATS).find(|&seat| hand.waits_for(seat))
}

fn choose(hand: &Hand, viewer: Option<Seat>, level: Level, effort: Effort) -> Option<Action> {
    let view = games::View::Doudizhu(hand.view(viewer));
    let games::Action::Doudizhu(action) =
        bots::choose_with(&view, level, effort, Seed::numbered(1))?
    else {
        panic!("an action of another game")
    };
    Some(action)
}

/// Plays a hand between experts, and shows `visit` each turn before it is taken.
fn watch(mut hand: Hand, mut visit: impl FnMut(&Hand, Seat, Action)) -> Hand {
    while let Some(seat) = turn(&hand) {
        let action = choose(&hand, Some(seat), Level::Expert, Effort::None).unwrap();
        visit(&hand, seat, action);
        hand.apply(seat, &action).unwrap();
    }
    hand
}

#[test]
fn every_level_acts_legally_and_only_in_turn() {
    let mut played = 0;
    for number in 0..60 {
        let (mut hand, level) = (deal(number), Level::ALL[number as usize % 3]);
        let choose = |hand: &Hand, viewer| choose(hand, viewer, level, Effort::Deals(8));
        while let Some(seat) = turn(&hand) {
            assert_eq!(choose(&hand, None), None);
            assert_eq!(choose(&hand, Some(seat.after(1, SEATS))), None);
            let action = choose(&hand, Some(seat)).unwrap();
            assert_eq!(choose(&hand, Some(seat)), Some(action));
            hand.apply(seat, &action).unwrap();
        }
        assert_eq!(choose(&hand, Some(Seat::FIRST)), None);
        played += usize::from(hand.outcome() != Some(Outcome::Redeal));
    }
    assert!(played >= 45, "only {played} of 60 deals found a landlord");
}

#[test]
fn no_time_means_no_search() {
    watch(deal(1), |hand, seat, action| {
        let view = games::View::Doudizhu(hand.view(Some(seat)));
        let chosen = bots::choose(&view, Level::Expert, Duration::ZERO, Seed::numbered(1));
        assert_eq!(chosen, Some(games::Action::Doudizhu(action)));
    });
}

#[test]
fn exchanging_hidden_cards_changes_no_choice() {
    let mut compared = 0;
    for number in 0..4 {
        let mut deck = Card::deck();
        Seed::numbered(number).dice().shuffle(&mut deck);
        let mut log = Vec::new();
        watch(
            Hand::stacked(deck, Seat::FIRST).unwrap(),
            |hand, seat, action| {
                // The other two swap as many of their unplayed cards as they can.
                let played = hand.view(None).record().played();
                let [one, other] = [1, 2].map(|turns| {
                    let first = seat.after(turns, SEATS).index() * DEALT;
                    (first..first + DEALT).filter(move |&place| !played.has(deck[place]))
                });
                let mut swapped = deck;
                one.zip(other)
                    .for_each(|(one, other)| swapped.swap(one, other));
                let mut twin = Hand::stacked(swapped, Seat::FIRST).unwrap();
                for (seat, action) in &log {
                    twin.apply(*seat, action).unwrap();
                }
                compared += usize::from(twin != *hand);
                for level in Level::ALL {
                    let choose = |hand| choose(hand, Some(seat), level, Effort::Deals(30));
                    assert_eq!(choose(hand), choose(&twin));
                }
                log.push((seat, action));
            },
        );
    }
    assert!(compared > 60, "only {compared} positions differed");
}

#[test]
fn every_instruction_set_values_moves_alike() {
    let models: Vec<_> = Simd::available()
        .map(|simd| Model::shipped(Variant::Three).on(simd))
        .collect();
    if models.len() == 1 {
        eprintln!("this processor has only the portable path");
    }
    for number in 0..5 {
        watch(deal(number), |hand, seat, _| {
            let Some(position) = Position::<3>::of(&hand.view(Some(seat))) else {
                return;
            };
            let appraise =
                |model| Bot::with_model(model, Level::Expert, Terms::CLASSIC).appraise(&position);
            assert!(
                models
                    .iter()
                    .all(|model| appraise(model) == appraise(&models[0]))
            );
        });
    }
}
