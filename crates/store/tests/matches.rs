//! The saved match. samples/ keeps one file of each format, and each must open for ever.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use store::{Error, Home, Loaded, Profile, SavedMatches};
use tempfile::TempDir;

/// The host's last two saves in the second hand of a match with a code, a guest and a bot.
const SAMPLE: &str = include_str!("samples/match-1.log");

fn parse(bytes: impl AsRef<[u8]>) -> Result<Loaded, Error> {
    Loaded::parse(Path::new("match.log"), bytes.as_ref())
}

fn file_of(json: &[u8]) -> Vec<u8> {
    file_in_format(1, json)
}

fn file_in_format(format: u8, json: &[u8]) -> Vec<u8> {
    [
        format!(
            "doudizhu match, format {format}\n{:08x} ",
            crc32fast::hash(json)
        )
        .as_bytes(),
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

/// The host's save in the second hand. A guest has taken a bot's seat, and another waits.
#[test]
fn format_2_opens_and_is_what_is_written() {
    let sample = include_str!("samples/match-2.log");
    let Loaded { saved, torn } = parse(sample).unwrap();
    assert!(!torn && saved.is_unfinished());
    assert_eq!((saved.person().name.as_str(), saved.hand_no()), ("老王", 2));
    let written = file_in_format(2, &serde_json::to_vec(&saved).unwrap());
    assert_eq!(String::from_utf8(written).unwrap(), sample.trim_end());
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
            b"doudizhu match, format 3\n".to_vec(),
            "match.log was written by a newer version of the game (format 3)",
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

/// A profile whose `match.log` is as the release left it, and where that match belongs now.
fn released_profile(text: &str) -> (TempDir, Profile, PathBuf, PathBuf) {
    let folder = TempDir::new().unwrap();
    let profile = Profile::take(&Home::at(folder.path())).unwrap();
    let old = profile.folder().join("match.log");
    fs::write(&old, text).unwrap();
    let table = parse(text).unwrap().saved.table();
    let new = profile.folder().join(format!("matches/{table}.log"));
    (folder, profile, old, new)
}

#[track_caller]
fn only_match(profile: &Profile) -> Loaded {
    let mut saves = SavedMatches::of(profile).open();
    assert_eq!((saves.matches.len(), saves.unreadable.len()), (1, 0));
    let store::SavedMatch { saved, torn, .. } = saves.matches.remove(0);
    Loaded { saved, torn }
}

#[test]
fn opening_takes_the_released_file_over_with_its_date_and_any_tear() {
    for text in [SAMPLE, &SAMPLE[..SAMPLE.len() - 20]] {
        let (_folder, profile, old, new) = released_profile(text);
        let date = SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30);
        let file = fs::File::options().write(true).open(&old);
        file.unwrap().set_modified(date).unwrap();
        for _ in 0..2 {
            assert_eq!(only_match(&profile), parse(text).unwrap());
        }
        assert!(!old.exists());
        assert!(
            fs::read(new)
                .unwrap()
                .starts_with(b"doudizhu match, format 2\n")
        );
        assert_eq!(SavedMatches::of(&profile).open().matches[0].at, date);
    }
}

#[test]
fn a_migration_that_fails_or_is_cut_short_loses_nothing() {
    let (earlier, _) = SAMPLE.trim_end().rsplit_once('\n').unwrap();
    let (_folder, profile, old, new) = released_profile(earlier);
    let matches = new.parent().unwrap();
    fs::write(matches, "no folder").unwrap();
    assert_eq!(only_match(&profile), parse(earlier).unwrap());
    assert_eq!(fs::read_to_string(&old).unwrap(), earlier);

    // Before the new file has its name.
    fs::remove_file(matches).unwrap();
    fs::create_dir(matches).unwrap();
    fs::write(matches.join(".tmpAbC123"), "doudizhu ma").unwrap();
    assert_eq!(only_match(&profile), parse(earlier).unwrap());

    // Before the old one is gone. It must not undo later play.
    let later = parse(SAMPLE).unwrap();
    SavedMatches::of(&profile).save(&later.saved, true).unwrap();
    fs::write(&old, earlier).unwrap();
    assert_eq!(only_match(&profile), later);
    assert!(!old.exists());
}

#[test]
fn a_damaged_file_hides_no_other_and_is_set_aside_at_the_next_save() {
    let (_folder, profile, _, new) = released_profile(SAMPLE);
    let saved = only_match(&profile).saved;
    fs::write(new.with_file_name("0123.log"), "junk").unwrap();
    let mut matches = SavedMatches::of(&profile);
    let saves = matches.open();
    assert_eq!((saves.matches.len(), saves.unreadable.len()), (1, 1));
    matches.save(&saved, false).unwrap();
    assert_eq!(only_match(&profile).saved, saved);
    let aside = profile.folder().join("match.unreadable-1.log");
    assert_eq!(fs::read(aside).unwrap(), b"junk");
}

#[test]
fn the_file_stays_small_however_long_the_match() {
    let (_folder, profile, _, new) = released_profile(SAMPLE);
    let (mut matches, loaded) = (SavedMatches::of(&profile), only_match(&profile));
    for _ in 0..=(5 << 20) / serde_json::to_vec(&loaded.saved).unwrap().len() {
        matches.save(&loaded.saved, false).unwrap();
    }
    assert!(fs::metadata(new).unwrap().len() < 4 << 20);
    assert_eq!(only_match(&profile), loaded);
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
            prop_assert_eq!(parse(file_in_format(2, &serde_json::to_vec(&saved).unwrap())).unwrap().saved, saved);
        }
    }
}
