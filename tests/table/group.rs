//! People at a table of any game in the private LAN, seat N on host N + 1. Several can share it.

use std::path::PathBuf;
use std::thread;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::lan::Lan;
use crate::program::Program;
use crate::table::lowest_play;

/// With no clock, nothing changes while a person is asked.
pub(crate) const UNTIMED: &str = "--hands 1 --clock 0";
pub(crate) const GAMES: [&str; 3] = ["doudizhu", "zhajinhua", "mahjong"];

pub(crate) struct Group<'a> {
    pub(crate) seats: Vec<Program>,
    lan: &'a Lan,
    folder: TempDir,
    for_all: String,
}

/// All that a seat is shown of the match, without who is there and who hosts.
fn cards_and_points(state: &Value) -> Value {
    let mut state = state.clone();
    let others = "host host_name players standings decision clock_ms stalled standstill";
    for field in others.split(' ') {
        state.as_object_mut().unwrap().remove(field);
    }
    state
}

/// Plays or, in the other games, entries of the log.
pub(crate) fn moves(state: &Value) -> usize {
    let list = state["plays"].as_array().or(state["log"].as_array());
    list.map_or(0, Vec::len)
}

pub(crate) fn is_hosted_by(seat: usize) -> impl Fn(&Value) -> bool + Copy {
    move |state| state["host"] == seat && state["stalled"] == false
}

/// It never folds, compares or claims, so the hand lasts.
pub(crate) fn mild_move(state: &Value) -> Value {
    match state["phase"].as_str().unwrap() {
        "bidding" => json!({"do": "bid", "points": 3}),
        "playing" => lowest_play(state),
        "betting" => json!({"do": "call"}),
        "discarding" => json!({"do": "discard", "tile": state["drawn"]}),
        _ => json!({"do": "pass"}),
    }
}

/// Each folds at its turn, and is ready, until hand `last` of Zha Jin Hua is scored.
pub(crate) fn fold_until(programs: &mut [Program], last: u32) {
    let is_scored = |state: &Value| {
        state["hand_no"] == last
            && (state["phase"] == "hand_over" || state["phase"] == "match_over")
    };
    each_at_once(programs, |program| program.play(&["fold"], is_scored));
}

pub(crate) fn each_at_once<T: Send>(all: &mut [T], work: impl Fn(&mut T) + Sync) {
    thread::scope(|scope| {
        for one in all {
            scope.spawn(|| work(one));
        }
    });
}

impl<'a> Group<'a> {
    /// Nobody uses mDNS. It returns once the cards are dealt.
    pub(crate) fn seat(
        lan: &'a Lan,
        game: &str,
        people: usize,
        bots: usize,
        options: &str,
    ) -> Self {
        let for_host = format!("--game {game} --seats {} --bots {bots}", people + bots);
        let for_host = format!("{for_host} {options}");
        Group::seat_with(lan, people, &for_host, "--no-announce")
    }

    pub(crate) fn seat_with(lan: &'a Lan, people: usize, for_host: &str, for_all: &str) -> Self {
        let mut group = Group {
            seats: Vec::new(),
            lan,
            folder: TempDir::new().unwrap(),
            for_all: for_all.to_owned(),
        };
        let mut command = format!("host --pace 0 --level easy {for_host}");
        for seat in 0..people {
            let mut program = group.start(seat, &command);
            if seat == 0 {
                let hosting = program.event("hosting");
                command = format!("join {}", hosting["address"].as_str().unwrap());
            }
            assert_eq!(program.event("seated")["seat"], seat);
            group.seats.push(program);
        }
        group.until(|state| state["deal_no"] != 0 && state["phase"] != "shuffling");
        group
    }

    fn start(&self, seat: usize, command: &str) -> Program {
        let arguments = format!("{command} {}", self.for_all);
        self.lan.start(seat + 1, &self.home(seat), &arguments)
    }

    pub(crate) fn home(&self, seat: usize) -> PathBuf {
        self.folder.path().join(seat.to_string())
    }

    pub(crate) fn resume(&mut self, seat: usize) -> &mut Program {
        self.seats[seat].kill();
        self.seats[seat] = self.start(seat, "join --resume");
        &mut self.seats[seat]
    }

    /// Nobody sees another go.
    pub(crate) fn cut_power(&mut self) {
        self.seats.iter().for_each(|it| it.signal("STOP"));
        self.seats.iter_mut().for_each(Program::kill);
    }

    #[track_caller]
    pub(crate) fn until(&mut self, fits: impl Fn(&Value) -> bool) {
        for program in &mut self.seats {
            program.until(&fits);
        }
    }

    pub(crate) fn positions(&self) -> Vec<Value> {
        let states = self.seats.iter().map(|program| &program.state);
        states.map(cards_and_points).collect()
    }

    /// Plays until it is next `seat`'s turn, after at least one more move.
    pub(crate) fn play_to_turn_of(&mut self, seat: usize) {
        let before = self.seats.iter().map(|it| moves(&it.state)).max().unwrap();
        let is_there = |state: &Value| state["turn"] == seat && moves(state) > before;
        each_at_once(&mut self.seats, |it| it.play_by(mild_move, is_there));
    }

    /// The computer plays the rest, also for any who are gone. All that are left must see one end.
    pub(crate) fn finish_without(&mut self, gone: &[usize]) {
        let present: Vec<_> = (0..self.seats.len())
            .filter(|it| !gone.contains(it))
            .collect();
        let host = self.seats[present[0]].state["host"].as_u64().unwrap() as usize;
        for seat in gone {
            self.seats[host].send(json!({"do": "stand_in", "seat": seat}));
        }
        present.iter().for_each(|&seat| self.seats[seat].let_play());
        let end = self.seats[host].event("match_over");
        for seat in present.into_iter().filter(|&seat| seat != host) {
            assert_eq!(self.seats[seat].event("match_over"), end);
        }
    }

    pub(crate) fn finish(&mut self) {
        self.finish_without(&[]);
    }
}
