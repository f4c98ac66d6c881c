use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use replay::Replay;
use room::Name;

use crate::read;
use crate::table::any_replay;

/// Random play must reach every kind of line, or the round trip would prove little.
#[test]
fn every_kind_of_line_comes_back_under_random_house_rules() {
    let mut said = BTreeSet::new();
    for seed in 0..150 {
        let (hand, replay) = any_replay(seed, "老王");
        assert_eq!(replay.position(replay.steps()), &hand, "seed {seed}");
        let text = replay.text();
        assert!(text.len() < 4096, "seed {seed}");
        assert_eq!(read(&text), replay, "seed {seed}");
        said.extend(text.split([' ', '\n', ':']).map(str::to_owned));
    }
    let words =
        "bid bids call calls rob robs double doubles redouble redoubles open for wild third";
    for word in words.split(' ') {
        assert!(said.contains(word), "{word}");
    }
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
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_name_comes_back(name in "(.|[ :：#>`,\n]|seat 1|scores|\u{fffd}){1,14}") {
        prop_assume!(name.parse::<Name>().is_ok());
        let (_, replay) = any_replay(1, &name);
        prop_assert_eq!(read(&replay.text()), replay);
    }

    #[test]
    fn any_bytes_are_refused(bytes: Vec<u8>) {
        prop_assert!(Replay::read(&bytes).is_err());
        is_read_or_refused(&bytes)?;
    }

    #[test]
    fn a_word_changed_for_another_never_panics(
        seed: u64,
        swaps: [(Index, Index); 6],
        noise in ".{0,6}",
    ) {
        let text = any_replay(seed, "老王").1.text();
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
    fn a_file_cut_short_is_never_taken_for_another_hand(seed: u64, end: Index) {
        let (_, replay) = any_replay(seed, "老王");
        let text = replay.text().into_bytes();
        if let Ok(cut) = Replay::read(&text[..end.index(text.len())]) {
            prop_assert_eq!(cut, replay);
        }
    }
}
