mod circles;
mod evening;
mod file;
mod recording;
mod sample;

use std::path::PathBuf;

use rules::Seat;
use store::history::History;
use store::{Home, Profile};

const ME: Option<Seat> = Some(Seat::FIRST);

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
