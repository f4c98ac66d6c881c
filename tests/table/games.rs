//! Zha Jin Hua and Mahjong between real programs, and a change of game.

use std::thread;

use doudizhu_rules::Variant;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::group::is_hosted_by;
use crate::loopback::{host, join};
use crate::program::{Program, QUIET, is_over};
use crate::table::agree;

struct Friends {
    /// By seat.
    seats: Vec<Program>,
    homes: Vec<TempDir>,
    address: String,
}

impl Friends {
    fn seat(people: usize, for_host: &str, for_all: &str) -> Friends {
        let home = TempDir::new().unwrap();
        let (host, address) = host(&home, &format!("--clock 0 {for_host} {for_all}"));
        let mut friends = Friends {
            seats: vec![host],
            homes: vec![home],
            address,
        };
        (1..people).for_each(|_| friends.welcome(for_all));
        friends
    }

    fn welcome(&mut self, options: &str) {
        let home = TempDir::new().unwrap();
        let mut guest = join(&home, &self.address, options);
        assert_eq!(guest.event("seated")["seat"], self.seats.len());
        self.seats.push(guest);
        self.homes.push(home);
    }

    /// Each plays by its own lines until its state `is_far_enough`.
    fn play_until(&mut self, is_far_enough: impl Fn(&Value) -> bool + Sync) {
        let wanted = [
            "compare", "look", "call", "hu", "gang", "ting", "peng", "discard",
        ];
        thread::scope(|scope| {
            for program in &mut self.seats {
                scope.spawn(|| program.play(&wanted, &is_far_enough));
            }
        });
    }

    fn resume(&mut self, seat: usize) {
        let again = format!("join --resume {QUIET}");
        self.seats[seat] = Program::start(self.homes[seat].path(), &again);
    }
}

#[test]
fn dou_dizhu_for_two_and_for_four_is_played_by_json_lines() {
    for (game, variant) in [("doudizhu2", Variant::Two), ("doudizhu4", Variant::Four)] {
        let options = format!("--game {game} --hands 1");
        let mut friends = Friends::seat(variant.seats(), &options, "");
        let choose = |state: &Value| {
            let cards = |field: &str| variant.read(state[field].as_str().unwrap()).unwrap();
            let plays = variant.plays(cards("hand"), variant.play(cards("to_beat")));
            let longest = plays
                .into_iter()
                .rev()
                .max_by_key(|play| play.cards().len());
            match (state["choices"].as_array().unwrap().last(), longest) {
                (Some(keenest), _) => keenest.clone(),
                (None, Some(play)) => json!({"do": "play", "cards": play.to_string()}),
                (None, None) => json!({"do": "pass"}),
            }
        };
        crate::group::each_at_once(&mut friends.seats, |it| {
            it.play_by(choose, is_over);
            it.event("match_over");
        });
        for program in &friends.seats {
            let first_lead = |it: &&Value| it["phase"] == "playing" && it["plays"] == json!([]);
            let state = program.events.iter().find(first_lead).unwrap();
            let (landlord, seat) = (&state["landlord"], &state["seat"]);
            let sees_kitty = variant == Variant::Two || landlord == seat;
            assert_eq!(
                state["kitty"].as_str().unwrap().len(),
                variant.kitty() * usize::from(sees_kitty)
            );
            let mut needs: Vec<usize> = serde_json::from_value(state["needs"].clone()).unwrap();
            needs.sort();
            assert_eq!(
                needs,
                if variant == Variant::Two {
                    vec![13, 20]
                } else {
                    vec![25, 25, 25, 33]
                }
            );
            assert_eq!(
                (&state["game"], &program.state["totals"]),
                (&json!(game), &friends.seats[0].state["totals"])
            );
            assert_eq!(program.seen("hand_over", "shuffle"), ["verified"]);
        }
    }
}

fn second_hand_is_dealt(state: &Value) -> bool {
    state["hand_no"] == 2 && state["phase"] != "shuffling"
}

#[test]
fn each_game_is_played_by_its_lines_at_its_smallest_and_largest_table() {
    let tables = [
        ("zhajinhua", 2),
        ("zhajinhua", 8),
        ("mahjong", 2),
        ("mahjong", 4),
    ];
    for (game, people) in tables {
        let options = format!("--game {game} --seats {people} --hands 2");
        let mut friends = Friends::seat(people, &options, "");
        friends.play_until(is_over);
        agree(&mut friends.seats);
        for program in &friends.seats {
            assert_eq!(program.seen("hand_over", "shuffle"), ["verified"; 2]);
            assert_eq!(program.seen("refused", "reason"), [""; 0], "{game}");
        }
    }
}

#[test]
fn three_friends_change_games_and_a_fourth_arrives() {
    let mut friends = Friends::seat(3, "--hands 1", "--stay");
    for program in &mut friends.seats {
        program.until(|state| state["phase"] == "bidding");
        program.let_play();
    }
    friends
        .seats
        .iter_mut()
        .for_each(|it| drop(it.event("match_over")));
    for program in &mut friends.seats {
        program.send(json!({"do": "auto", "on": false}));
    }

    friends.seats[0].send(json!({"do": "change_rules", "rules": "zhajinhua 235=off"}));
    for program in &mut friends.seats {
        program.until(|state| state["rules"] == "zhajinhua standard 235=off");
        program.send(json!({"do": "ready"}));
    }
    friends
        .seats
        .iter_mut()
        .for_each(|it| drop(it.until(|state| !is_over(state))));
    friends.play_until(is_over);

    friends.seats[0].send(json!({"do": "change_rules", "rules": "mahjong", "seats": 4}));
    for program in &mut friends.seats {
        program.until(|state| state["phase"] == "lobby");
    }
    friends.welcome("--stay");
    friends.play_until(is_over);
    for (program, matches) in friends.seats.iter_mut().zip([3, 3, 3, 1]) {
        program.event("match_over");
        assert_eq!(program.state["game"], "mahjong");
        assert_eq!(
            program.seen("hand_over", "shuffle"),
            ["verified"; 3][..matches]
        );
        assert!(program.seen("seeking", "found").is_empty());
    }
}

#[test]
fn a_match_outlasts_the_death_of_everybody_and_then_of_its_host() {
    let position = |state: &Value| ["deal_no", "hand", "log", "totals"].map(|it| state[it].clone());
    for game in ["zhajinhua", "mahjong"] {
        let mut friends = Friends::seat(3, &format!("--game {game} --seats 3 --hands 2"), "");
        friends.play_until(second_hand_is_dealt);
        let before: Vec<_> = friends.seats.iter().map(|it| it.state.clone()).collect();
        friends.seats.iter_mut().for_each(Program::kill);
        // The host first, or the other two might choose a new one.
        friends.resume(0);
        friends.seats[0].event("hosting");
        (1..3).for_each(|seat| friends.resume(seat));
        for (program, before) in friends.seats.iter_mut().zip(&before) {
            let all_back = |state: &Value| (0..3).all(|it| state["players"][it]["away"] == false);
            assert_eq!(position(&program.until(all_back)), position(before));
        }

        friends.seats[0].kill();
        for (program, before) in friends.seats.iter_mut().zip(&before).skip(1) {
            assert_eq!(position(&program.until(is_hosted_by(1))), position(before));
        }
        friends.resume(0);
        friends.play_until(is_over);
        agree(&mut friends.seats);
        assert_eq!(friends.seats[2].seen("hand_over", "shuffle"), ["verified"]);
    }
}
