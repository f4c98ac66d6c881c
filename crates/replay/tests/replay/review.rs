use std::ops::ControlFlow;

use doudizhu_rules::{Action, Cards};
use replay::{NoReview, Replay, Review, review};
use rules::{Game, Seat};

use crate::table::any_replay;
use crate::{CLASSIC, doudizhu_view, edited, read};

fn whole(replay: &Replay, seat: usize) -> Review {
    let go_on = |_, _| ControlFlow::Continue(());
    review(replay, Seat::new(seat).unwrap(), go_on).unwrap()
}

/// The landlord could have gone out with 999JJ, and led one nine.
#[test]
fn a_win_thrown_away_is_marked_with_the_play_that_wins() {
    let review = whole(&read(include_str!("../samples/blunder.ddz.txt")), 0);
    let costliest = review.costliest();
    assert!(costliest.is_sorted_by(|one, next| one.cost() >= next.cost()));
    let blunder = costliest.iter().find(|turn| turn.step == 18).unwrap();
    let games::Action::Doudizhu(Action::IamIsBiggest { cards }) = blunder.best else {
        panic!("{blunder:?}");
    };
    assert_eq!(Cards::from(cards).to_string(), "999JJ");
    assert!(blunder.best_chance > 0.99);
    assert_eq!(review.turns.last().unwrap().cost(), 0.0);
}

#[test]
fn exchanging_cards_that_the_seat_could_not_see_changes_nothing() {
    let exchanged =
        edited(CLASSIC, "Qd Ac 2c R", "Qd Ac 2c 3s").replacen("holds: 3s", "holds: R", 1);
    let (one, other) = (read(CLASSIC), read(&exchanged));
    assert_eq!(whole(&one, 0), whole(&other, 0));
    assert_eq!(whole(&one, 0).turns.len(), 6);
    assert_ne!(whole(&one, 2), whole(&other, 2));
}

#[test]
fn the_advice_is_legal_under_random_house_rules() {
    for seed in 0..12 {
        let (hand, replay) = any_replay("doudizhu", seed, "老王");
        let review = whole(&replay, seed as usize % 3);
        let last = doudizhu_view(hand.view(None));
        let own = (last.record().turns().iter()).filter(|turn| turn.seat == review.seat);
        assert_eq!(review.turns.len() + review.unjudged.len(), own.count());
        let has_wilds = last.record().wild().is_some();
        assert!(has_wilds || review.unjudged.is_empty(), "seed {seed}");
        for turn in review.turns {
            assert!([0.0, turn.chance, turn.best_chance, 1.0].is_sorted());
            assert_eq!(replay.action(turn.step), Some((review.seat, turn.played)));
            let advised = (replay.position(turn.step).unwrap()).apply(review.seat, &turn.best);
            assert!(advised.is_ok(), "seed {seed}");
        }
    }
}

#[test]
fn progress_counts_the_turns_and_can_cancel() {
    let (replay, mut told) = (read(CLASSIC), Vec::new());
    let cancelled = review(&replay, Seat::FIRST, |done, of| {
        told.push((done, of));
        match done {
            2 => ControlFlow::Break(()),
            _ => ControlFlow::Continue(()),
        }
    });
    assert_eq!(cancelled, Err(NoReview::Cancelled));
    assert_eq!(told, [(0, 6), (1, 6), (2, 6)]);
    let fourth = review(
        &replay,
        Seat::new(3).unwrap(),
        |_, _| ControlFlow::Break(()),
    );
    assert_eq!(fourth, Err(NoReview::NoSuchSeat));
}
