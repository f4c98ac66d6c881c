//! The saved match. samples/ keeps one file of each format, and each must open for ever.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use store::{Error, Home, Loaded, MatchFile, Profile};
use tempfile::TempDir;

/// The host's last two saves in the second hand of a match with a code, a guest and a bot.
const SAMPLE: &str = include_str!("samples/match-1.log");

fn parse(bytes: impl AsRef<[u8]>) -> Result<Loaded, Error> {
    Loaded::parse(Path::new("match.log"), bytes.as_ref())
}

fn file_of(json: &[u8]) -> Vec<u8> {
    [
        format!("doudizhu match, format 1\n{:08x} ", crc32fast::hash(json)).as_bytes(),
        json,
    ]
    .concat()
}

fn last_json() -> &'static str {
    &SAMPLE.lines().last().unwrap()[9..]
}

#[test]
fn format_1_opens() {
    let Loaded { saved, torn } = parse(SAMPLE).unwrap();
    assert!(!torn && saved.is_unfinished());
    assert_eq!((saved.setup().name.as_str(), saved.hand_no()), ("老王", 2));
    assert_eq!(saved.code(), "012345".parse().ok());
    let from_notepad = format!("\u{feff}{}\r\n", SAMPLE.replace('\n', "\r\n"));
    assert_eq!(parse(from_notepad).unwrap(), Loaded { saved, torn });
}

/// Each is a host's save in the second hand of a match against bots.
#[test]
fn format_1_opens_for_the_other_games() {
    for (sample, rules) in [
        (
            include_str!("samples/match-1-zhajinhua.log"),
            "zhajinhua 235=off",
        ),
        (
            include_str!("samples/match-1-mahjong.log"),
            "mahjong claims=high",
        ),
    ] {
        let Loaded { saved, torn } = parse(sample).unwrap();
        assert!(!torn && saved.is_unfinished());
        assert_eq!(
            (saved.setup().rules, saved.hand_no()),
            (rules.parse().unwrap(), 2)
        );
    }
}

#[test]
fn a_write_torn_anywhere_leaves_the_save_before() {
    let whole = SAMPLE.trim_end();
    let start = whole.rfind('\n').unwrap() + 1;
    let earlier = parse(&whole[..start]).unwrap().saved;
    assert_ne!(earlier, parse(whole).unwrap().saved);
    for end in (start + 1..whole.len()).step_by(7) {
        // Some file systems leave zeros where the data never arrived.
        for zeros in [0, 4096] {
            let torn = [&whole.as_bytes()[..end], &vec![0; zeros]].concat();
            assert_eq!(
                parse(torn).unwrap(),
                Loaded {
                    saved: earlier.clone(),
                    torn: true
                }
            );
        }
    }
}

#[test]
fn what_cannot_be_read_is_named_with_its_line() {
    let seatless = last_json().replace("\"you\":0", "\"you\":5");
    let cases = [
        (b"".to_vec(), "match.log, line 1: not a saved match"),
        (
            b"doudizhu match, format 2\n".to_vec(),
            "match.log was written by a newer version of the game (format 2)",
        ),
        (
            b"doudizhu match, format 1\n00000000 {}".to_vec(),
            "match.log, line 2: no save in it is whole",
        ),
        (file_of(b"{}"), "match.log, line 2: missing field"),
        (
            file_of(seatless.as_bytes()),
            "match.log, line 2: the match does not hold together",
        ),
        (vec![b'\n'; 9 << 20], "match.log, line 1: too large"),
    ];
    for (bytes, complaint) in cases {
        let error = parse(bytes).unwrap_err().to_string();
        assert!(error.starts_with(complaint), "{error}");
    }
}

#[test]
fn the_file_stays_small_however_long_the_match() {
    let folder = TempDir::new().unwrap();
    let profile = Profile::take(&Home::at(folder.path())).unwrap();
    let (mut file, saved) = (MatchFile::new(&profile), parse(SAMPLE).unwrap().saved);
    assert_eq!(file.load().unwrap(), None);
    for _ in 0..=(5 << 20) / last_json().len() {
        file.save(&saved, false).unwrap();
    }
    assert!(
        fs::metadata(profile.folder().join("match.log"))
            .unwrap()
            .len()
            < 4 << 20
    );
    assert_eq!(file.load().unwrap(), Some(Loaded { saved, torn: false }));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn damage_never_yields_a_save_that_was_not_made(place: prop::sample::Index, byte: u8) {
        let mut bytes = SAMPLE.as_bytes().to_vec();
        *place.get_mut(&mut bytes) = byte;
        if let Ok(loaded) = parse(bytes) {
            let made = SAMPLE.lines().skip(1).map(|line| parse(file_of(&line.as_bytes()[9..])).unwrap().saved);
            prop_assert!(made.collect::<Vec<_>>().contains(&loaded.saved));
        }
    }

    /// With the checksum made right, so that the change reaches the match itself.
    #[test]
    fn any_number_changed_opens_or_is_refused(place: prop::sample::Index, number in "[0-9]{1,2}|-1|[0-9]{10}|[0-9]{19}") {
        let digits: Vec<_> = last_json().match_indices(|letter: char| letter.is_ascii_digit()).map(|(at, _)| at).collect();
        let mut json = last_json().to_owned();
        let at = *place.get(&digits);
        json.replace_range(at..=at, &number);
        if let Ok(Loaded { saved, .. }) = parse(file_of(json.as_bytes())) {
            prop_assert_eq!(parse(file_of(&serde_json::to_vec(&saved).unwrap())).unwrap().saved, saved);
        }
    }
}
