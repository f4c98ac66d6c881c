//! Corrects a recorded circle in each way, and moves its founder out.

use std::fs;
use std::path::Path;

use crate::corpus::{json_lines, write_lines};
use crate::moving::{CIRCLE, FILE, LINES, lines_after_moving_in, run};
use crate::{archive, party};

pub(super) fn record(binary: &Path, release: &Path) {
    let folder = release.join("moving");
    if folder.exists() {
        return;
    }
    let homes = archive::unpack(&release.join("tables/doudizhu-bidding-in-a-circle/homes.tar.gz"));
    let home = party::home(homes.path(), 0);
    let circle = |correction: &[&str]| {
        let arguments = [&["circle", CIRCLE, "--json", "--period", "all"], correction].concat();
        json_lines(&run(binary, &home, &arguments))
    };
    let ledger = circle(&[]);
    let ids = |event: &str| {
        let lines = ledger.iter().filter(|it| it["event"] == event);
        Vec::from_iter(lines.map(|it| it["id"].as_str().unwrap()))
    };
    let (matches, members) = (ids("match"), ids("standing"));
    for correction in [
        &["--strike", matches[0]][..],
        &["--strike", matches[1]],
        &["--restore", matches[0]],
        &["--join", members[1], "--into", members[0]],
        &["--separate", members[1]],
        &["--join", members[2], "--into", members[0]],
        &["--leave"],
        &["--rejoin"],
        &["--rename", "Friday"],
    ] {
        circle(correction);
    }
    fs::create_dir(&folder).unwrap();
    let file = folder.join(FILE);
    run(binary, &home, &["move", "--out", file.to_str().unwrap()]);
    write_lines(&folder.join(LINES), &lines_after_moving_in(binary, &file));
}
