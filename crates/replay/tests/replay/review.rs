use std::ops::ControlFlow;

use doudizhu_rules::{Action, Cards};
use replay::{Exercise, NoReview, Reason, Replay, Review, review};
use rules::{Game, Level, Seat, Seed};

use crate::table::{any_replay, kept, play};
use crate::{CLASSIC, doudizhu_view, edited, read};

fn whole(replay: &Replay, seat: usize) -> Review {
    let go_on = |_, _| ControlFlow::Continue(());
    review(replay, Seat::new(seat).unwrap(), go_on).unwrap()
}

/// The landlord could have gone out with 999JJ, and led one nine.
#[test]
fn a_win_thrown_away_is_marked_with_the_play_that_wins() {
    let review = whole(&read(BLUNDER), 0);
    let costliest = review.costliest();
    assert!(costliest.is_sorted_by(|one, next| one.cost >= next.cost));
    let blunder = costliest.iter().find(|turn| turn.step == 18).unwrap();
    let games::Action::Doudizhu(Action::IamIsBiggest { cards }) = blunder.best else {
        panic!("{blunder:?}");
    };
    assert_eq!(Cards::from(cards).to_string(), "999JJ");
    assert!(blunder.best_chance > 0.99);
    assert_eq!(blunder.reason, Some(Reason::MissedWin));
    assert_eq!(review.turns.last().unwrap().cost, 0.0);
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
    assert_eq!(told, [(0, 7), (1, 7), (2, 7)]);
    let fourth = review(
        &replay,
        Seat::new(3).unwrap(),
        |_, _| ControlFlow::Break(()),
    );
    assert_eq!(fourth, Err(NoReview::NoSuchSeat));
}

const BLUNDER: &str = include_str!("../samples/blunder.ddz.txt");

#[test]
fn a_move_of_the_clock_is_no_mistake_of_the_players_also_in_a_file() {
    let own = read(BLUNDER);
    let text = own
        .clone()
        .with_unattended(&[18].into_iter().collect())
        .text();
    assert!(text.starts_with("doudizhu replay, format 2") && own.text().contains("format 1"));
    let [own, unattended] = [own, read(&text)].map(|replay| whole(&replay, 0));
    assert!(
        own.mistakes().any(|it| it.step == 18) && unattended.mistakes().all(|it| it.step != 18)
    );
    assert!(unattended.accuracy() > own.accuracy());
    let all = read(BLUNDER).with_unattended(&(0..100).collect());
    assert_eq!(whole(&all, 0).accuracy(), None);
}

#[test]
fn an_exercise_accepts_the_best_move_and_not_the_one_that_was_made() {
    let replay = read(BLUNDER);
    let exercise = Exercise::at(&replay, 18).unwrap();
    let is_right = |action| exercise.judge(action).map(|it| it.is_right);
    assert_eq!(is_right(exercise.original.best), Some(true));
    assert_eq!(is_right(exercise.original.played), Some(false));
    assert_eq!(is_right(Action::Pass.into()), None);
    assert!(Exercise::at(&replay, replay.steps() - 1).is_none());
}

/// Seat 0 asks whenever it can, and the others never do.
#[test]
fn rash_and_timid_calls_are_found() {
    let (mut dice, mut reasons) = (Seed::numbered(3).dice(), Vec::new());
    for _ in 0..10 {
        let hand = play(
            "doudizhu doubling=all bidding=rob".parse().unwrap(),
            &mut dice,
            |hand, dice| {
                let seat = Seat::all(3).find(|&seat| hand.waits_for(seat)).unwrap();
                let view = hand.view(Some(seat));
                let said = doudizhu_view(view.clone())
                    .choices()
                    .get(usize::from(seat == Seat::FIRST))
                    .copied();
                let by_bot =
                    || bots::choose_with(&view, Level::Easy, bots::Effort::None, dice.seed());
                (seat, said.map(Into::into).or_else(by_bot).unwrap())
            },
        );
        let replay = kept(&hand, "老王");
        let calls = 0..doudizhu_view(hand.view(None)).record().said().len();
        reasons.extend(calls.filter_map(|step| Exercise::at(&replay, step)?.original.reason));
    }
    for reason in [
        Reason::Overbid,
        Reason::Underbid,
        Reason::RashDouble,
        Reason::MissedDouble,
    ] {
        assert!(reasons.contains(&reason), "{reason:?} in {reasons:?}");
    }
}

/// The benchmark does the same over 200 hands.
#[test]
fn accuracy_ranks_the_three_levels() {
    let (mut dice, mut accuracies) = (Seed::numbered(1).dice(), [const { Vec::new() }; 3]);
    for _ in 0..60 {
        let replay = kept(
            &play(games::Rules::default(), &mut dice, crate::table::by_level),
            "老王",
        );
        (0..3).for_each(|seat| accuracies[seat].extend(whole(&replay, seat).accuracy()));
    }
    let means = accuracies.map(|it| it.iter().sum::<f32>() / it.len() as f32);
    assert!(means.is_sorted_by(|one, next| one < next), "{means:?}");
}
