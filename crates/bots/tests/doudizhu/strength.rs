//! Quick seeded duels. They fix the deals and the samples, so they give one answer on any machine.

use std::num::NonZeroUsize;

use bots::doudizhu::duel::{self, Contestant};
use bots::doudizhu::training::Trainer;
use bots::doudizhu::{Aim, Model, Terms};
use doudizhu_rules::{Rules, Variant};
use rules::{Level, Seed};

fn wins(first: Contestant, second: Contestant, deals: usize) -> f64 {
    let terms = Terms::plain(Aim::Win);
    duel::card_play(
        Variant::Three,
        [first, second],
        terms,
        deals,
        Seed::numbered(7),
    )
    .wins
    .mean
}

fn level(level: Level) -> Contestant<'static> {
    Contestant::Level(Model::shipped(Variant::Three), level, 0)
}

#[test]
fn each_level_beats_the_one_below_even_without_search() {
    for pair in Level::ALL.windows(2) {
        let share = wins(level(pair[1]), level(pair[0]), 1500);
        assert!(share >= 0.56, "{pair:?}: {share}");
    }
}

#[test]
fn a_newcomer_often_beats_easy_and_seldom_the_expert() {
    assert!(wins(Contestant::Newcomer, level(Level::Easy), 500) > 0.4);
    assert!(wins(Contestant::Newcomer, level(Level::Expert), 500) < 0.2);
}

#[test]
fn a_player_draws_with_itself() {
    assert_eq!(wins(Contestant::Rules, Contestant::Rules, 50), 0.5);
}

#[test]
fn learned_calls_take_points_from_counting_high_cards() {
    for rules in [Rules::CLASSIC, Rules::COMPETITIVE, Rules::HAPPY] {
        let gain = duel::calling(rules, 300, Seed::numbered(7));
        assert!(gain.mean > 0.0, "{rules:?}: {gain}");
    }
}

#[test]
fn training_learns_and_resumes_exactly() {
    // The smallest model learns soonest.
    let (variant, threads) = (Variant::Two, NonZeroUsize::new(2).unwrap());
    let strength = |trainer: &Trainer| {
        let model = trainer.model();
        let contestants = [Contestant::Model(&model), Contestant::Newcomer];
        let terms = Terms::plain(Aim::Win);
        duel::card_play(variant, contestants, terms, 200, Seed::numbered(7))
            .wins
            .mean
    };
    let mut trainer = Trainer::new(variant, threads);
    let before = strength(&trainer);
    (0..20).for_each(|_| trainer.step(0.01));
    let after = strength(&trainer);
    assert!(after > before + 0.15, "{before} to {after}");

    let checkpoint = trainer.checkpoint();
    let mut resumed = Trainer::resume(variant, &checkpoint, threads).unwrap();
    trainer.step(0.01);
    resumed.step(0.01);
    assert!(trainer.checkpoint() == resumed.checkpoint());
    assert!(Trainer::resume(variant, &checkpoint[..checkpoint.len() - 1], threads).is_err());
}

#[test]
fn weights_survive_a_file_and_fit_in_four_megabytes() {
    let bytes = Model::shipped(Variant::Three).to_bytes();
    assert!(bytes.len() <= 4_000_000);
    assert!(
        Model::from_bytes(Variant::Three, &bytes)
            .unwrap()
            .to_bytes()
            == bytes
    );
    assert!(Model::from_bytes(Variant::Three, &bytes[1..]).is_err());
    assert!(Model::from_bytes(Variant::Three, &bytes[..bytes.len() - 2]).is_err());
}
