//! The computer under house rules.

use std::time::Duration;

use bots::doudizhu::house::duel::{against_rules, hints_against_cheapest};
use doudizhu_rules::{Action, Hand, Phase, Record, Rules, Said, Variant, View, Word};
use rules::{Deal, Game, Level, Seat, Seed};

const WILD: Rules = Rules {
    wild: true,
    ..Rules::CLASSIC
};

/// Lets `level` play every seat, and shows `watch` each view and what was chosen from it.
pub(crate) fn play_out(
    rules: &Rules,
    level: Level,
    number: u64,
    watch: impl Fn(&View, Action),
) -> Record {
    let (seed, seats) = (Seed::numbered(number), rules.variant.seats());
    let mut hand = Hand::deal(rules, &Deal::new(seed, seats as u8, None, 2));
    let choose = |view: &View| {
        let chosen = bots::choose(
            &games::View::Doudizhu(view.clone()),
            level,
            Duration::ZERO,
            seed,
        );
        match chosen? {
            games::Action::Doudizhu(action) => Some(action),
            other => panic!("{other:?}"),
        }
    };
    while let Some(seat) = Seat::all(seats).find(|&seat| hand.waits_for(seat)) {
        for idle in Seat::all(seats).filter(|&other| !hand.waits_for(other)) {
            assert_eq!(choose(&hand.view(Some(idle))), None, "seed {number}");
        }
        let view = hand.view(Some(seat));
        let action = choose(&view).unwrap_or_else(|| panic!("seed {number}: no answer"));
        watch(&view, action);
        assert!(
            hand.apply(seat, &action).is_ok(),
            "seed {number}: {action:?}"
        );
    }
    hand.view(None).record().clone()
}

#[test]
fn every_level_acts_legally_and_goes_out_when_it_can_under_any_rules() {
    let mut dice = Seed::numbered(1).dice();
    for number in 0..105 {
        let usual = Rules::standard(Variant::ALL[number as usize / 35]);
        let rules = usual.house().iter().fold(usual, |rules, rule| {
            let value = rule.values[dice.below(rule.values.len())];
            rules.with(rule.name, value).unwrap()
        });
        play_out(
            &rules,
            Level::ALL[number as usize % 3],
            number,
            |view, action| {
                if view.record().phase() == Phase::Playing
                    && let Ok(ways_out) = view.record().readings(view.hand())
                {
                    assert!(
                        ways_out.iter().any(|it| it.action() == action)
                            || view.record().spared() > 0,
                        "seed {number}"
                    );
                }
            },
        );
    }
}

#[test]
fn the_appraisal_lists_the_experts_move_and_only_allowed_ones() {
    let strict = Rules::CLASSIC.with("kickers", "strict").unwrap();
    for (number, rules) in (0..8).zip([WILD, strict].into_iter().cycle()) {
        play_out(&rules, Level::Expert, number, |view, chosen| {
            let (record, moves) = (view.record(), bots::doudizhu::appraise(view));
            assert_eq!(moves.is_empty(), record.phase() != Phase::Playing);
            let goes_out = record.readings(view.hand()).is_ok();
            assert!(moves.is_empty() || goes_out || moves.iter().any(|it| it.0 == chosen));
            for (action, _) in moves {
                assert!(match action {
                    Action::IamIsBiggest { cards } => record.judge(cards).is_ok(),
                    Action::IamIsBiggestAs { cards, reading } => {
                        record.play_rules().read(cards.into(), reading).is_some()
                    }
                    other => other == Action::Pass && record.to_beat().is_some(),
                });
            }
        });
    }
}

#[test]
fn with_wild_cards_the_expert_wins_65_percent_against_the_rules_of_thumb() {
    let wins = against_rules(&WILD, Level::Expert, 200, Seed::numbered(2));
    assert!(wins.mean >= 0.65, "{wins}");
}

#[test]
fn those_who_call_rob_or_double_gain_by_it() {
    let played = |number| play_out(&Rules::HAPPY, Level::Expert, number, |_, _| ());
    let records: Vec<_> = (0..100).map(played).collect();
    for word in [Word::Call, Word::Rob, Word::Double] {
        let mut scores = Vec::new();
        for record in &records {
            let said = record.said().iter().filter(|it| it.1 == Said::Word(word));
            scores.extend(said.map(|(seat, _)| record.scores().unwrap()[seat.index()]));
        }
        let wins = scores.iter().filter(|&&score| score > 0).count();
        assert!(
            wins >= 10 && 2 * wins > scores.len(),
            "{word:?}: {scores:?}"
        );
    }
}

#[test]
fn the_first_hint_beats_the_cheapest_play() {
    for rules in [Rules::CLASSIC, WILD, Rules::FOR_TWO, Rules::FOR_FOUR] {
        let wins = hints_against_cheapest(&rules, 200, Seed::numbered(7));
        assert!(wins.mean - wins.margin > 0.6, "{rules:?}: {wins}");
    }
}
