//! The file of solved endgames.

use std::fs;

use store::{EndgameProgress, EndgameProgressFile, Error, Home, Profile, Solved};
use tempfile::TempDir;

const SAMPLE: &str = include_str!("samples/endgames-1.toml");

struct Kept {
    file: EndgameProgressFile,
    home: TempDir,
}

impl Kept {
    fn with(bytes: impl AsRef<[u8]>) -> Kept {
        let home = TempDir::new().unwrap();
        let profile = Profile::take(&Home::at(home.path())).unwrap();
        fs::write(profile.folder().join("endgames.toml"), bytes).unwrap();
        let file = EndgameProgressFile::of(&profile);
        Kept { file, home }
    }

    fn text(&self) -> String {
        fs::read_to_string(self.home.path().join("profiles/1/endgames.toml")).unwrap()
    }
}

fn progress(results: &[(&str, Solved)]) -> EndgameProgress {
    let mut progress = EndgameProgress::default();
    for &(position, solved) in results {
        progress.record(position.parse().unwrap(), solved);
    }
    progress
}

fn sample() -> EndgameProgress {
    progress(&[
        ("37J vs 34R", Solved::Unaided),
        ("9QQ vs 47KK", Solved::Hinted),
        ("34TTTA vs 3446ABR", Solved::Unaided),
    ])
}

#[test]
fn the_first_format_reads_the_same_however_it_was_saved_or_typed() {
    let utf16 = format!("\u{feff}{SAMPLE}");
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let retyped = (SAMPLE.replace("TTT", " 10 10 10 "))
        .replace("37J vs 34R", "３７ｊ VS 3 4 大王")
        .replace("hinted", "Hinted");
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    for bytes in [SAMPLE.into(), utf16, retyped.into(), windows.into()] {
        let (read, faults) = Kept::with(bytes).file.load();
        assert_eq!((read, faults.len()), (sample(), 0));
    }
}

#[test]
fn saving_names_the_format_and_never_worsens_a_result() {
    let kept = Kept::with("");
    kept.file.save(&sample()).unwrap();
    assert!(kept.text().starts_with("format = 1\n"));
    let later = [
        ("37J vs 34R", Solved::Hinted),
        ("9QQ vs 47KK", Solved::Unaided),
    ];
    kept.file.save(&progress(&later)).unwrap();
    let mut best = sample();
    best.record(later[1].0.parse().unwrap(), Solved::Unaided);
    assert_eq!(kept.file.load().0, best);
}

#[test]
fn a_wrong_line_is_named_and_kept_and_costs_only_itself() {
    let wrong = "\"33333 vs 4\" = \"hinted\"\n";
    let kept = Kept::with(format!("{SAMPLE}{wrong}"));
    let (read, faults) = kept.file.load();
    assert_eq!(read, sample());
    assert!(
        matches!(&faults[..], [Error::Slip { line: 7, cause, .. }] if cause.contains("only 4 of 3"))
    );
    (kept.file.save(&progress(&[("3 vs 4", Solved::Hinted)]))).unwrap();
    assert!(kept.text().contains(wrong) && kept.text().contains("3 vs 4"));
}

#[test]
fn a_broken_or_newer_file_is_reported_and_left_as_it_is() {
    let (broken, newer) = (format!("{SAMPLE}\"8KK"), SAMPLE.replace("= 1", "= 2"));
    for (text, readable) in [(broken, sample()), (newer, EndgameProgress::default())] {
        let kept = Kept::with(&text);
        let (read, faults) = kept.file.load();
        assert_eq!((read, faults.len()), (readable, 1));
        assert!(kept.file.save(&sample()).is_err());
        assert_eq!(kept.text(), text);
    }
}
