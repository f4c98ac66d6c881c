//! The computer at a real table: views in, actions out.

use std::time::Duration;

use games::{Hand, Rules};
use rules::{Deal, Game, Level, Outcome, Seat, Seed};

fn deal(number: u64) -> Hand {
    let deal = Deal::new(Seed::numbered(number), 3, None, 0);
    Hand::deal(&Rules::default(), &deal)
}

fn choose(hand: &Hand, viewer: Option<Seat>, level: Level) -> Option<games::Action> {
    bots::choose(&hand.view(viewer), level, Duration::ZERO, Seed::numbered(1))
}

#[test]
fn every_level_acts_legally_and_only_in_turn() {
    let mut played = 0;
    for number in 0..60 {
        let (mut hand, level) = (deal(number), Level::ALL[number as usize % 3]);
        while let Some(seat) = Seat::all(3).find(|&seat| hand.waits_for(seat)) {
            assert_eq!(choose(&hand, None, level), None);
            assert_eq!(choose(&hand, Some(seat.after(1, 3)), level), None);
            let action = choose(&hand, Some(seat), level).unwrap();
            assert_eq!(choose(&hand, Some(seat), level), Some(action));
            hand.apply(seat, &action).unwrap();
        }
        assert_eq!(choose(&hand, Some(Seat::FIRST), level), None);
        played += usize::from(hand.outcome() != Some(Outcome::Redeal));
    }
    assert!(played >= 45, "only {played} of 60 deals found a landlord");
}

#[test]
fn it_beats_players_who_let_the_clock_run() {
    let mut total = 0;
    for number in 0..60 {
        let mut hand = deal(number);
        while let Some(seat) = Seat::all(3).find(|&seat| hand.waits_for(seat)) {
            let action = match seat {
                Seat::FIRST => choose(&hand, Some(seat), Level::Easy),
                _ => hand.timeout_action(seat),
            };
            hand.apply(seat, &action.unwrap()).unwrap();
        }
        if let Some(Outcome::Scores(scores)) = hand.outcome() {
            assert!(scores[0] > 0, "deal {number}");
            total += 1;
        }
    }
    assert!(total > 10);
}
