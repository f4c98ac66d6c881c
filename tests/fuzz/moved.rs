//! The tar inside a move file, with its checksum made right. A refused one leaves no profile behind.
#![no_main]

use std::fs;
use std::io::Write;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use store::{Home, Profile};

const TITLE: &[u8] = b"doudizhu move, format 1\n";

/// Puts the tar of a new player in the corpus.
fn seed() {
    let folder = tempfile::tempdir().unwrap();
    let (home, file) = (Home::at(folder.path()), folder.path().join("own.ddzmove"));
    let _profile = Profile::take(&home).unwrap();
    store::move_out(&home, 1, &file).unwrap();
    let bytes = fs::read(file).unwrap();
    let mut tar = GzDecoder::new(bytes.strip_prefix(TITLE).unwrap());
    std::io::copy(&mut tar, &mut fs::File::create("corpus/moved/new").unwrap()).unwrap();
}

libfuzzer_sys::fuzz_target!(init: seed(), |tar: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let (home, file) = (folder.path().join("home"), folder.path().join("a.ddzmove"));
    let mut packed = GzEncoder::new(TITLE.to_vec(), Compression::none());
    packed.write_all(tar).unwrap();
    fs::write(&file, packed.finish().unwrap()).unwrap();
    let arrival = store::move_in(&Home::at(&home), &file);
    assert_eq!(home.join("profiles/1").exists(), arrival.is_ok());
});
