//! Records a release's corpus with that release's own binary. See docs/builders/releasing.md.

mod moves;
mod moving;
mod novelty;
mod tables;

use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::corpus::{CORPUS, entries, write_lines};
use crate::lan::Lan;
use crate::party::{Party, home, number, steady};
use crate::{archive, history, in_private_lan, replays};
use novelty::Novelty;
use tables::{Plan, Stage};

/// It leaves alone whatever is recorded already.
#[test]
#[ignore = "a tool: it writes the corpus of the binary that DOUDIZHU_RELEASED names"]
fn record() {
    let binary = env::var_os("DOUDIZHU_RELEASED").expect("set DOUDIZHU_RELEASED to the binary");
    let binary = fs::canonicalize(binary).unwrap();
    in_private_lan(|lan| {
        let version = Command::new(&binary).arg("--version").output().unwrap();
        let version = String::from_utf8(version.stdout).unwrap();
        let release = Path::new(CORPUS).join(version.split_whitespace().last().unwrap());
        record_replays(&binary, &release.join("replays"));
        for plan in tables::PLANS {
            let folder = release.join("tables").join(plan.name);
            while !folder.exists() {
                try_table(&lan, &binary, &plan, &folder);
            }
        }
        moving::record(&binary, &release);
    });
}

fn record_replays(binary: &Path, folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    for file in entries(folder) {
        if let Some(pinned) = replays::pinned_lines_of(&file).filter(|it| !it.exists()) {
            let (mut lines, mut novelty) = (replays::print(binary, &file, ""), Novelty::default());
            lines.retain(|line| novelty.is_new(line));
            write_lines(&pinned, &lines);
        }
    }
}

/// Writes nothing if the deal did not show all that the plan wants.
fn try_table(lan: &Lan, binary: &Path, plan: &Plan, folder: &Path) {
    let (homes, scratch) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut stage = Stage::new(Party::new(lan, binary, homes.path()), binary);
    if (plan.stage)(&mut stage).is_none() {
        return;
    }
    let mut members = cut_power(stage);
    let packed = scratch.path().join("homes.tar.gz");
    archive::pack(homes.path(), &packed);
    for (seat, member) in members.iter_mut().enumerate() {
        member["history"] = history::read(&home(homes.path(), seat));
    }

    let homes = archive::unpack(&packed);
    let mut party = Party::new(lan, binary, homes.path());
    party.resume(&members);
    let steps = play_out_hand(&mut party, binary, &members);
    let text = json!(steps).to_string();
    if plan.wanted.iter().all(|word| text.contains(word)) {
        fs::create_dir_all(folder).unwrap();
        fs::copy(packed, folder.join("homes.tar.gz")).unwrap();
        write_lines(&folder.join("members.jsonl"), &members);
        write_lines(&folder.join("steps.jsonl"), &steps);
    }
}

/// No line says that a hand is in the history. The tests fail on a recording that lacks one.
fn wait_for_histories() {
    thread::sleep(Duration::from_secs(1));
}

/// Returns what is known of each member but their history.
fn cut_power(mut stage: Stage) -> Vec<Value> {
    wait_for_histories();
    let present = stage.party.present();
    stage.party.catch_up(present[0]);
    for &seat in &present {
        let program = stage.party.person(seat);
        // All stop before any dies, so that nobody saves another's loss.
        program.signal("STOP");
        let state = steady(&program.state);
        let hosts = state["host"] == seat;
        stage.members[seat] = json!({"returns": true, "hosts": hosts, "state": state});
        if let Some(code) = stage.code.filter(|_| hosts) {
            stage.members[seat]["code"] = json!(code);
        }
    }
    stage.members
}

/// The first step has the states on resuming, where `members` lacks them. Each later one has a
/// command, and those of its lines that show something new.
fn play_out_hand(party: &mut Party, binary: &Path, members: &[Value]) -> Vec<Value> {
    let (mut novelty, mut prints) = (Novelty::default(), Vec::new());
    for who in party.present() {
        let line = steady(&party.person(who).state);
        novelty.is_new(&line);
        if members.get(who).is_none_or(|it| it["was_away"] == true) {
            prints.push(json!({"by": who, "line": line}));
        }
    }
    let mut steps = vec![json!({"prints": prints})];
    // A bot's moves would differ from run to run.
    let state = &members[0]["state"];
    if state["players"].to_string().contains(r#""bot""#) {
        return steps;
    }
    let host = number(&party.person(0).state["host"]);
    while party.person(host).state["phase"] != "hand_over" {
        for sent in moves::make(party, binary) {
            let mut prints = Vec::new();
            for (by, lines) in sent.printed.iter().enumerate() {
                let new = lines.iter().filter(|line| novelty.is_new(line));
                prints.extend(new.map(|line| json!({"by": by, "line": line})));
            }
            if !(sent.is_refused() && prints.is_empty()) {
                steps.push(json!({"from": sent.from, "send": sent.command, "prints": prints}));
            }
        }
    }
    steps
}
