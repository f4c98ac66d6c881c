mod absence;
mod circles;
mod coach;
mod corrections;
mod evening;
mod file;
mod forks;
mod known;
mod ledger;
mod locks;
mod meetings;
mod members;
mod moving;
mod people;
mod recording;
mod sample;

use std::path::PathBuf;

use room::ShuffleVerdict;
use store::history::{History, Match, PlayedHand, Statistics};
use store::{Home, Profile};

const ME: Option<usize> = Some(0);

struct Machine {
    history: History,
    file: PathBuf,
    _home: tempfile::TempDir,
}

fn machine() -> Machine {
    let home = tempfile::tempdir().unwrap();
    let profile = Profile::take(&Home::at(home.path())).unwrap();
    Machine {
        history: History::of(&profile),
        file: profile.folder().join("history.sqlite"),
        _home: home,
    }
}

/// The only match, its hands, and the statistics of its game.
fn everything(history: &History) -> (Match, Vec<PlayedHand>, Statistics) {
    let mut matches = history.matches(0, 10).unwrap().items;
    assert_eq!(matches.len(), 1);
    let result = matches.remove(0).result;
    let hands = history.hands(&result.id, 0, 100).unwrap().items;
    let statistics = history.statistics(result.rules.game()).unwrap();
    (result, hands, statistics)
}

/// Records a match hand by hand.
fn play(history: &History, hands: &[PlayedHand]) {
    for end in 1..=hands.len() {
        let (so_far, last) = (evening::after(1, &hands[..end]), &hands[end - 1..end]);
        history.record(&so_far, ME, last).unwrap();
    }
}

/// As the table's sheet has it.
fn missed(hand: &PlayedHand) -> PlayedHand {
    PlayedHand {
        view: None,
        shuffle: ShuffleVerdict::Unverified,
        ..hand.clone()
    }
}

fn hands(count: u32) -> Vec<PlayedHand> {
    (1..=count).map(|n| evening::hand(n, n.into())).collect()
}
