//! The computer under house rules.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use bots::doudizhu::house::duel::{against_rules, hints_against_cheapest};
use doudizhu_rules::{
    Action, Dealing, Hand, Laid, Phase, Record, Rules, Said, Variant, View, Word,
};
use rules::{Deal, Game, Level, Seat, Seed};

const WILD: Rules = Rules {
    wild: true,
    ..Rules::CLASSIC
};
const CLUMPED: Rules = Rules {
    deal: Dealing::Clumped,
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
        let (level, waited) = (Level::ALL[number as usize % 3], Cell::new(None));
        let end = play_out(&rules, level, number, |view, action| {
            let record = view.record();
            if record.phase() == Phase::Playing
                && record.spared() == 0
                && let Ok(ways_out) = record.readings(view.hand())
                && !ways_out.iter().any(|it| it.action() == action)
            {
                waited.set(view.seat().zip(Some(record.turns().len())));
            }
        });
        // Only a bomb that costs no lead is a reason to wait.
        if let Some((seat, turn)) = waited.get() {
            let later: Vec<_> = end.turns()[turn..]
                .iter()
                .filter_map(|it| it.laid)
                .collect();
            assert!(later.iter().any(|it| it.play.kind().is_explosive()));
            let held = |laid: &Laid| (laid.cards - end.played_by(seat)).is_empty();
            assert!(later.iter().all(held), "seed {number}");
        }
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

#[test]
fn few_deals_are_thrown_in_even_where_bombs_abound() {
    for rules in [
        WILD,
        CLUMPED,
        Rules::FOR_FOUR.with("deal", "clumped").unwrap(),
    ] {
        let thrown_in = (0..30).filter(|&number| {
            let deal = Deal::new(Seed::numbered(number), rules.variant.seats() as u8, None, 0);
            let mut hand = Hand::deal(&rules, &deal);
            while let Some(seat) = hand.view(None).record().turn()
                && hand.view(None).record().landlord().is_none()
            {
                let view = hand.view(Some(seat)).into();
                let Some(games::Action::Doudizhu(action)) =
                    bots::choose(&view, Level::Normal, Duration::ZERO, deal.seed)
                else {
                    panic!("no answer in {view:?}");
                };
                hand.apply(seat, &action).unwrap();
            }
            hand.outcome().is_some()
        });
        assert!(thrown_in.count() <= 7, "{rules:?}");
    }
}

#[test]
fn win_chances_come_true() {
    let clumped = |variant| Rules {
        deal: Dealing::Clumped,
        ..Rules::standard(variant)
    };
    let usual = [Rules::CLASSIC, Rules::FOR_TWO, WILD];
    for rules in usual.into_iter().chain(Variant::ALL.map(clumped)) {
        // For each fifth of the scale: positions, the wins foretold, and the wins that came.
        let mut fifths = [[0.0; 3]; 5];
        for number in 1000..1600 {
            let forecasts = RefCell::new(Vec::new());
            let record = play_out(&rules, Level::Expert, number, |view, _| {
                let moves = bots::doudizhu::appraise(view);
                assert_eq!(moves.is_empty(), view.record().phase() != Phase::Playing);
                let forecast = view.seat().zip(moves.first().map(|it| it.1));
                forecasts.borrow_mut().extend(forecast);
            });
            for (seat, chance) in forecasts.into_inner() {
                let [count, foretold, won] = &mut fifths[((chance * 5.0) as usize).min(4)];
                *count += 1.0;
                *foretold += chance;
                *won += f32::from(record.scores().unwrap()[seat.index()] > 0);
            }
        }
        for [count, foretold, won] in fifths {
            assert!(
                (foretold - won).abs() < 0.08 * count,
                "{rules:?}: {fifths:?}"
            );
        }
    }
}
