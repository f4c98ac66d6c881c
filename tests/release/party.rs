//! The people of one table, each on a host of the private LAN, moved one command at a time.
//!
//! Saves hold addresses, so these tables cannot share a machine's loopback with other tests.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::compare::list;
use crate::lan::Lan;
use crate::program::Program;

pub(crate) struct Party<'a> {
    lan: &'a Lan,
    binary: &'a Path,
    homes: &'a Path,
    /// By seat, and then any watcher. `None` is somebody who is gone.
    pub(crate) people: Vec<Option<Program>>,
}

/// The home of seat N is the folder `N`.
pub(crate) fn home(homes: &Path, seat: usize) -> PathBuf {
    homes.join(seat.to_string())
}

pub(crate) fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

impl<'a> Party<'a> {
    pub(crate) fn new(lan: &'a Lan, binary: &'a Path, homes: &'a Path) -> Party<'a> {
        Party {
            lan,
            binary,
            homes,
            people: Vec::new(),
        }
    }

    pub(crate) fn start(&mut self, who: usize, arguments: &str) -> &mut Program {
        let mut command = self.lan.command(who % 4 + 1, self.binary);
        // First nicknames come in both scripts.
        command.env("LANGUAGE", ["zh_CN", "en_GB"][who % 2]);
        let arguments = format!("{arguments} --json --no-announce");
        let program = Program::spawn(command, &home(self.homes, who), &arguments);
        let count = self.people.len().max(who + 1);
        self.people.resize_with(count, || None);
        self.people[who].insert(program)
    }

    pub(crate) fn person(&mut self, who: usize) -> &mut Program {
        self.people[who].as_mut().unwrap()
    }

    pub(crate) fn present(&self) -> Vec<usize> {
        let all = 0..self.people.len();
        all.filter(|&who| self.people[who].is_some()).collect()
    }

    /// Resumes all `members` who return, and adds a watcher.
    pub(crate) fn resume(&mut self, members: &[Value]) {
        let returning = (0..members.len()).filter(|&seat| members[seat]["returns"] == true);
        let returning: Vec<_> = returning.collect();
        let host = members.iter().position(|it| it["hosts"] == true).unwrap();
        // The host first, or the others might choose a new one.
        let hosting = self.start(host, "host --resume").event("hosting");
        for &seat in returning.iter().filter(|&&seat| seat != host) {
            self.start(seat, "join --resume");
        }
        let is_back = |state: &Value, seat: usize| state["players"][seat]["away"] == false;
        for &seat in &returning {
            self.person(seat).until(|state| {
                state["host"] == host && returning.iter().all(|&seat| is_back(state, seat))
            });
        }
        let address = hosting["address"].as_str().unwrap();
        let code = members[host]["code"].as_str();
        let code = code.map_or(String::new(), |code| format!("--code {code}"));
        self.start(members.len(), &format!("join {address} --watch {code}"))
            .event("state");
        self.catch_up(host);
    }

    /// Returns what each has printed by the time that the command has had all its effects.
    pub(crate) fn send(&mut self, from: usize, command: &Value) -> Vec<Vec<Value>> {
        self.person(from).send(command.clone());
        self.catch_up(from)
    }

    /// A move is shown only once the guests have said that they hold it. That takes up to two rounds
    /// of asking, in which nobody prints anything.
    pub(crate) fn catch_up(&mut self, first: usize) -> Vec<Vec<Value>> {
        let mut printed = vec![Vec::new(); self.people.len()];
        let others = self.present().into_iter().filter(|&who| who != first);
        let everybody = Vec::from_iter([first].into_iter().chain(others));
        let mut quiet_rounds = 0;
        while quiet_rounds < 3 {
            quiet_rounds += 1;
            for &who in &everybody {
                let lines = unread_lines(self.person(who));
                if !lines.is_empty() {
                    quiet_rounds = 0;
                }
                printed[who].extend(lines);
            }
        }
        printed
    }
}

/// A host answers in order, so all that it has sent comes before its refusal of a request made now.
fn unread_lines(program: &mut Program) -> Vec<Value> {
    let read = program.events.len();
    program.send(json!({"do": "stand_in", "seat": program.state["host"]}));
    let answers = json!(["not_now", "host_only", "watching", "too_fast"]);
    loop {
        let reason = program.event("refused")["reason"].take();
        assert!(reason != "unreadable" && reason != "offline", "{reason}");
        if list(&answers).contains(&reason) {
            program.events.pop();
            return program.events[read..].iter().map(steady).collect();
        }
    }
}

/// The line with 0 for the two numbers that depend on timing.
pub(crate) fn steady(line: &Value) -> Value {
    let mut line = line.clone();
    for field in ["decision", "clock_ms"] {
        if line[field].is_u64() {
            line[field] = json!(0);
        }
    }
    line
}
