//! The file that takes a player to another computer.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use presentation::Language;
use store::history::{Correction, Filter, History};
use store::{Arrival, Error, Home, NotMoved, Profile, move_in, move_out};

use crate::evening::{after, name};
use crate::meetings::FAMILY;
use crate::members::{Friend, between, friend, friends, play};
use crate::sample::released_machine;
use crate::{ME, hands};

fn packed(home: &Home, name: &str) -> PathBuf {
    let file = home.folder().join(name);
    move_out(home, Profile::first(home), &file).unwrap();
    file
}

/// Ann has a match with hands, another of the circle, and a correction.
fn ann() -> Friend {
    let all = friends::<3>();
    play(&all, &between(&all, 1, [(0, 8), (1, -5), (2, -3)]));
    let [ann, ..] = all;
    let hands = hands(2);
    ann.history.record(&after(2, &hands), ME, &hands).unwrap();
    ann.correct(Correction::Rename(name("Fridays"))).unwrap();
    ann
}

fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let read = |entry: std::io::Result<fs::DirEntry>| match entry.unwrap().path() {
        path if path.is_dir() => files(&path),
        path => vec![(path.clone(), fs::read(path).unwrap())],
    };
    let mut found = Vec::from_iter(fs::read_dir(folder).unwrap().flat_map(read));
    found.sort();
    found
}

fn cause(result: Result<impl std::fmt::Debug, Error>) -> NotMoved {
    match result {
        Err(Error::NotMoved { cause, .. }) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_player_arrives_whole_beside_the_one_who_was_there() {
    let (ann, ben) = (ann(), friend(1));
    let person = Profile::take(&ann.home).unwrap().person(Language::English);
    let file = packed(&ann.home, "ann");
    #[cfg(unix)]
    assert_eq!(
        std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o077,
        0
    );
    assert_eq!(cause(move_out(&ann.home, 1, &file)), NotMoved::Exists);

    let hands = hands(1);
    ben.history.record(&after(7, &hands), ME, &hands).unwrap();
    let bens = ben.home.folder().join("profiles/1");
    let before = files(&bens);
    let arrival = Arrival {
        profile: 2,
        was_here: false,
        matches: 2,
    };
    assert_eq!(move_in(&ben.home, &file).unwrap(), arrival);
    assert!(files(&bens) == before);

    let profile = Profile::take(&ben.home).unwrap();
    assert_eq!(
        profile.person(Language::Simplified).unwrap(),
        person.unwrap()
    );
    let history = History::of(&profile);
    let ledger = history.ledger(FAMILY, &Filter::default(), 0, 100).unwrap();
    assert_eq!(ledger, Some(ann.ledger(&Filter::default())));
    assert_eq!(
        history.statistics("doudizhu").unwrap(),
        ann.history.statistics("doudizhu").unwrap()
    );
    assert_eq!(Profile::take(&ben.home).unwrap().number(), 1);
}

#[test]
fn a_player_who_is_there_already_gains_only_what_is_missing() {
    let (laptop, desktop) = (ann(), friend(0));
    let hands = hands(2);
    let all = friends::<3>();
    // One match went further on the laptop, and the two disagree about another.
    desktop
        .history
        .record(&after(2, &hands[..1]), ME, &hands[..1])
        .unwrap();
    let own = between(&all, 1, [(0, -2), (1, 1), (2, 1)]);
    play(std::slice::from_ref(&desktop), &own);
    play(
        std::slice::from_ref(&laptop),
        &between(&all, 3, [(0, 4), (1, -2), (2, -2)]),
    );

    let file = packed(&laptop.home, "ann");
    for matches in [2, 0] {
        let arrival = Arrival {
            profile: 1,
            was_here: true,
            matches,
        };
        assert_eq!(move_in(&desktop.home, &file).unwrap(), arrival);
    }
    let listed = desktop.history.matches(0, 9).unwrap();
    assert_eq!((listed.total, &listed.items[2].result), (3, &own));
    assert_eq!(
        desktop
            .history
            .hands(&listed.items[1].result.id, 0, 9)
            .unwrap()
            .items,
        hands
    );
    assert_eq!(
        desktop.history.statistics("doudizhu").unwrap().all.played,
        2
    );
    assert_eq!(
        desktop.ledger(&Filter::default()).known.circle.name,
        name("Fridays")
    );
}

#[test]
fn a_history_of_version_1_moves() {
    let (old, new) = (released_machine(""), friend(1));
    let file = packed(&Home::at(old.file.ancestors().nth(3).unwrap()), "old");
    assert_eq!(move_in(&new.home, &file).unwrap().matches, 5);
    let moved = History::existing(&new.home, 2).unwrap().unwrap();
    assert_eq!(
        moved.matches(0, 9).unwrap(),
        old.history.matches(0, 9).unwrap()
    );
}

/// As the game writes one, but with these parts.
fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let title = b"doudizhu move, format 1\n".to_vec();
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(title, Default::default()));
    for (name, bytes) in parts {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        (&mut header.as_old_mut().name[..])
            .write_all(name.as_bytes())
            .unwrap();
        header.set_cksum();
        tar.append(&header, *bytes).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap()
}

#[test]
fn a_wrong_or_damaged_file_is_named_and_leaves_nothing_behind() {
    let (ann, ben) = (ann(), friend(1));
    let whole = fs::read(packed(&ann.home, "ann")).unwrap();
    let database = fs::read(ann.home.folder().join("profiles/1/history.sqlite")).unwrap();
    let (key, history) = (
        ("identity.key", &[b'7'; 64][..]),
        ("history.sqlite", &database[..]),
    );
    let mut torn = database.clone();
    torn[4096..8192].fill(7);
    let mut newer = database.clone();
    newer[63] = 9;
    let mut cases = vec![
        (Vec::new(), NotMoved::WrongFile),
        (database.clone(), NotMoved::WrongFile),
        (b"doudizhu replay, format 1\n".to_vec(), NotMoved::WrongFile),
        (b"doudizhu move, format 2\n".to_vec(), NotMoved::Newer),
        (archive(&[key, ("history.sqlite", &newer)]), NotMoved::Newer),
    ];
    let mut damaged = vec![
        archive(&[key]),
        archive(&[history]),
        archive(&[key, key, history]),
        archive(&[key, history, ("../1/profile.toml", b"")]),
        archive(&[("identity.key", b"7"), history]),
        archive(&[key, history, ("known.json", &vec![b' '; 5 << 20])]),
        archive(&[key, ("history.sqlite", &torn)]),
    ];
    // The first 34 bytes are the title and gzip's header, and the last 8 its checksum and length.
    for at in (34..whole.len())
        .step_by(whole.len() / 12)
        .chain([whole.len() - 6])
    {
        let mut flipped = whole.clone();
        flipped[at] ^= 0x55;
        damaged.extend([flipped, whole[..at].to_vec()]);
    }
    cases.extend(damaged.into_iter().map(|bytes| (bytes, NotMoved::Damaged)));

    let (file, before) = (ann.home.folder().join("bad"), files(ben.home.folder()));
    for (index, (bytes, expected)) in cases.into_iter().enumerate() {
        fs::write(&file, bytes).unwrap();
        assert_eq!(cause(move_in(&ben.home, &file)), expected, "case {index}");
        assert!(files(ben.home.folder()) == before, "case {index}");
    }
    assert_eq!(
        cause(move_in(&ben.home, ann.home.folder())),
        NotMoved::WrongFile
    );
    fs::write(&file, archive(&[key, history])).unwrap();
    assert_eq!(move_in(&ben.home, &file).unwrap().profile, 2);
}
