use std::collections::BTreeSet;

use games::Hand;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use replay::Replay;
use room::Name;
use rules::{Game, Seat};

use crate::read;
use crate::table::any_replay;

/// Each game, with words of its rarer lines.
const GAMES: [(&str, &str); 4] = [
    (
        "doudizhu2",
        "calls robs doubles redoubles open for wild spare=call",
    ),
    (
        "doudizhu",
        "bid bids call calls rob robs double doubles redouble redoubles open for wild third",
    ),
    ("zhajinhua", "235=off looks folds calls raises wins loses"),
    (
        "mahjong",
        "ting-discard=hidden declares pengs gangs adds conceals wins empty",
    ),
];

fn any_game() -> impl Strategy<Value = &'static str> {
    proptest::sample::select(GAMES.map(|(game, _)| game).to_vec())
}

/// Random play must reach every kind of line, or the round trip would prove little.
#[test]
fn every_kind_of_line_comes_back_under_random_house_rules() {
    for (game, words) in GAMES {
        let mut said = BTreeSet::new();
        for seed in 0..150 {
            let (hand, replay) = any_replay(game, seed, "老王");
            assert_eq!(replay.end(), &hand.view(replay.seat()), "{game} {seed}");
            let text = replay.text();
            assert!(text.len() < 6000, "{game} {seed}");
            assert_eq!(read(&text), replay, "{game} {seed}");
            said.extend(text.split([' ', '\n', ':']).map(str::to_owned));
        }
        for word in words.split(' ') {
            assert!(said.contains(word), "{game}: {word}");
        }
    }
}

/// A file does not tell the two decks apart, and nor can a player.
#[test]
fn a_hand_for_four_comes_back_with_the_same_faces_at_every_step() {
    let faces = |replay: &replay::Replay, step, seat| {
        let view = crate::doudizhu_view(replay.view(step, Some(seat)));
        [view.hand(), view.kitty()].map(|pile| Vec::from_iter(pile.iter().map(|it| it.to_string())))
    };
    for seed in 0..20 {
        let (_, replay) = any_replay("doudizhu4", seed, "老王");
        let back = read(&replay.text());
        assert_eq!(
            (back.steps(), back.end().scores()),
            (replay.steps(), replay.end().scores())
        );
        for (step, seat) in (0..=replay.steps()).zip(Seat::all(4).cycle()) {
            assert_eq!(
                faces(&back, step, seat),
                faces(&replay, step, seat),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_hand_of_dou_dizhu_is_rebuilt_whole() {
    for seed in 0..50 {
        let (hand, replay) = any_replay("doudizhu", seed, "老王");
        assert_eq!(replay.end().position(replay.steps()), Some(hand));
    }
}

#[test]
fn an_export_of_zha_jin_hua_names_no_card_that_its_keeper_never_saw() {
    let mut hidden = 0;
    for seed in 0..100 {
        let (Hand::Zhajinhua(hand), replay) = any_replay("zhajinhua", seed, "老王") else {
            panic!("another game");
        };
        let (text, keeper) = (replay.text(), hand.view(replay.seat()));
        for seat in Seat::all(keeper.seats()) {
            for card in hand.view(Some(seat)).hand().unwrap().cards() {
                let is_named = text.split_whitespace().any(|it| it == card.to_string());
                assert_eq!(is_named, keeper.reveals(seat), "seed {seed}");
                hidden += usize::from(!is_named);
            }
        }
    }
    assert!(hidden > 100);
}

/// It is a whole hand, or else the complaint is one clean line about a line that exists.
fn is_read_or_refused(bytes: &[u8]) -> Result<(), TestCaseError> {
    match Replay::read(bytes) {
        Ok(replay) => prop_assert_eq!(read(&replay.text()), replay),
        Err(refused) => {
            prop_assert!(!refused.to_string().contains(char::is_control));
            prop_assert!(refused.line.is_some_and(|line| line <= bytes.len() + 1));
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(Config {
        cases: 96,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_name_comes_back(name in "(.|[ :：#>`,\n]|seat 1|scores|\u{fffd}){1,14}") {
        prop_assume!(name.parse::<Name>().is_ok());
        let (_, replay) = any_replay("doudizhu", 1, &name);
        prop_assert_eq!(read(&replay.text()), replay);
    }

    #[test]
    fn any_bytes_are_refused(bytes: Vec<u8>) {
        prop_assert!(Replay::read(&bytes).is_err());
        is_read_or_refused(&bytes)?;
    }

    #[test]
    fn a_word_changed_for_another_never_panics(
        game in any_game(),
        seed: u64,
        swaps: [(Index, Index); 6],
        noise in ".{0,6}",
    ) {
        let text = any_replay(game, seed, "老王").1.text();
        let words: Vec<_> = text.split_inclusive([' ', '\n']).collect();
        for (place, source) in swaps {
            for word in [source.get(&words), noise.as_str()] {
                let mut changed = words.clone();
                *place.get_mut(&mut changed) = word;
                is_read_or_refused(changed.concat().as_bytes())?;
            }
        }
    }

    #[test]
    fn a_file_cut_short_is_never_taken_for_another_hand(game in any_game(), seed: u64, end: Index) {
        let (_, replay) = any_replay(game, seed, "老王");
        let text = replay.text().into_bytes();
        if let Ok(cut) = Replay::read(&text[..end.index(text.len())]) {
            prop_assert_eq!(cut, replay);
        }
    }
}
