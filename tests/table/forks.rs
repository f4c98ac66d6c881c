//! A table forks in a private network, and its circle's histories come to agree again.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::history::{QUICK, column, eventually, printed};
use crate::lan::{Lan, inside};
use crate::program::{Program, is_over};
use crate::table::agree;

const HANDS: usize = 3;

/// Person N is on host N + 1. The first three play, and the last only hears of it.
struct Club {
    lan: Lan,
    homes: [TempDir; 4],
}

impl Club {
    fn new(lan: Lan) -> Club {
        let homes = [(); 4].map(|()| TempDir::new().unwrap());
        Club { lan, homes }
    }

    fn start(&self, person: usize, arguments: &str) -> Program {
        let arguments = format!("{arguments} --no-announce --name P{person}");
        (self.lan).start(person + 1, self.homes[person].path(), &arguments)
    }

    fn host(&self, person: usize, options: &str) -> Program {
        let mut host = self.start(
            person,
            &format!("host {QUICK} --pace 0 --circle Club {options}"),
        );
        host.event("hosting");
        host
    }

    fn join(&self, person: usize, host: usize, options: &str) -> Program {
        self.start(person, &format!("join 10.77.0.{} {options}", host + 1))
    }

    /// The three, once each has recorded every hand before that one, which is dealt.
    fn play_until(&self, hand_no: usize) -> [Program; 3] {
        let host = self.host(0, &format!("--seats 3 --hands {HANDS} --stay"));
        let [second, third] = [1, 2].map(|person| {
            let mut guest = self.join(person, 0, "--stay");
            guest.event("seated");
            guest
        });
        let mut all = [host, second, third];
        together(all.each_mut(), |it| {
            it.play(&["fold"], |state| state["hand_no"] == hand_no);
            it.until(|state| state["phase"] == "betting");
        });
        for person in 0..3 {
            eventually(|| self.hands_of(person) == hand_no - 1);
        }
        all
    }

    /// One hand at a new table of the circle.
    fn meet(&self, host: usize, guest: usize) {
        let table = self.host(host, "--seats 2 --hands 1 --auto");
        agree(&mut [table, self.join(guest, host, "--auto")]);
    }

    fn hands_of(&self, person: usize) -> usize {
        let statistics = printed(&self.homes[person], "statistics");
        (statistics.first()).map_or(0, |it| it["hands"].as_u64().unwrap() as usize)
    }

    /// What the standings are made of.
    fn results(&self, person: usize) -> Vec<[Value; 3]> {
        let matches = printed(&self.homes[person], "match").into_iter();
        let result = |it: Value| ["id", "end", "players"].map(|field| it[field].clone());
        let mut results = Vec::from_iter(matches.map(result));
        results.sort_by_key(|[id, ..]| id.to_string());
        results
    }

    fn first_match(&self, person: usize) -> Value {
        printed(&self.homes[person], "match").remove(0)
    }
}

fn together<const N: usize>(programs: [&mut Program; N], work: impl Fn(&mut Program) + Sync) {
    std::thread::scope(|scope| programs.map(|it| drop(scope.spawn(|| work(it)))));
}

/// Goes on without the others, and folds to the end. Their stand-ins bet.
fn finish_alone(program: &mut Program, seat: usize) {
    match seat {
        0 => program.until(|state| state["stalled"] == true),
        _ => program.event("seeking"),
    };
    program.send(json!({"do": "go_on"}));
    program.until(|state| state["host"] == seat && state["stalled"] == false);
    for other in (0..3).filter(|&other| other != seat) {
        program.send(json!({"do": "stand_in", "seat": other}));
    }
    program.play(&["fold"], is_over);
    program.event("match_over");
}

/// The two raise the stakes before they fold, so that no hand scores as on the other branch.
fn finish_without(seat: usize, [host, guest]: [&mut Program; 2]) {
    host.until(|state| state["host"] == state["seat"] && state["players"][seat]["away"] == true);
    host.send(json!({"do": "stand_in", "seat": seat}));
    together([host, guest], |it| {
        it.play(&["raise", "fold"], is_over);
        it.event("match_over");
    });
}

fn leave(mut program: Program) {
    program.send(json!({"do": "leave"}));
    assert!(program.end().0);
}

#[test]
fn a_cut_off_hosts_own_ending_leaves_the_circle_though_the_tables_never_meet() {
    inside(|lan| {
        let club = Club::new(lan);
        let [mut host, mut second, mut third] = club.play_until(HANDS);
        club.lan.unplug(1);
        finish_alone(&mut host, 0);
        finish_without(0, [&mut second, &mut third]);
        [host, third, second].into_iter().for_each(leave);
        club.lan.plug_in(1);
        let truth = club.first_match(1);
        club.meet(0, 3);
        assert_ne!(club.first_match(3)["players"], truth["players"]);

        for (host, guest) in [(1, 0), (3, 0), (3, 2), (2, 1)] {
            club.meet(host, guest);
            eventually(|| club.results(host) == club.results(guest));
            assert_eq!(club.first_match(host)["players"], truth["players"]);
        }
        assert_eq!(club.first_match(0)["hands"], truth["hands"]);
        assert_eq!(club.hands_of(0), HANDS + 3);
    });
}

#[test]
fn a_guest_who_went_on_alone_loses_that_play_and_a_later_match_after_a_restart() {
    inside(|lan| {
        let club = Club::new(lan);
        let [mut host, mut second, mut third] = club.play_until(2);
        club.lan.unplug(3);
        finish_alone(&mut third, 2);
        third.send(json!({"do": "ready"}));
        third.until(|state| state["phase"] == "lobby");
        for seat in [0, 1] {
            third.send(json!({"do": "seat_bot", "seat": seat, "level": "easy"}));
        }
        third.play(&["fold"], |state| state["hand_no"] == 2);
        eventually(|| club.results(2).len() == 2);
        third.kill();

        finish_without(2, [&mut host, &mut second]);
        let scores = host.seen("hand_over", "scores");
        together([&mut host, &mut second], |it| {
            it.send(json!({"do": "ready"}));
            it.until(|state| state["phase"] == "lobby");
        });
        club.lan.plug_in(3);
        let mut third = club.join(2, 0, "--stay");
        third.event("dropped");
        eventually(|| club.results(2) == club.results(0));
        eventually(|| column(&club.first_match(2)["hands"], "scores") == scores);
        assert_eq!((club.results(2).len(), club.hands_of(2)), (1, HANDS));
        assert_eq!(club.first_match(0)["hands"], club.first_match(2)["hands"]);
    });
}
