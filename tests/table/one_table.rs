//! Copies of a table that differ, and time that passed for only some of them.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::group::{Group, fold_until, is_hosted_by, moves};
use crate::lan::{inside, timed};
use crate::program::is_over;

fn has_everybody(state: &Value) -> bool {
    let players = state["players"].as_array().unwrap();
    state["stalled"] == false && players.iter().all(|it| it["away"] == false)
}

#[test]
fn a_guest_who_went_on_alone_does_not_overrule_the_two_who_kept_playing() {
    inside(|lan| {
        // The guest's branch has no play, and then more than the others'.
        for alone in [0, 6] {
            let mut group = Group::seat(&lan, "zhajinhua", 3, 0, "--hands 8 --clock 0");
            lan.unplug(3);
            let guest = &mut group.seats[2];
            guest.event("seeking");
            guest.send(json!({"do": "go_on"}));
            guest.until(is_hosted_by(2));
            if alone > 0 {
                (0..2).for_each(|seat| guest.send(json!({"do": "stand_in", "seat": seat})));
                fold_until(&mut group.seats[2..], alone);
            }
            group.seats[2].send(json!({"do": "leave"}));
            assert!(group.seats[2].end().0);

            group.seats[0].until(|state| state["players"][2]["away"] == true);
            group.seats[0].send(json!({"do": "stand_in", "seat": 2}));
            fold_until(&mut group.seats[..2], 4);
            let totals = group.seats[0].state["totals"].clone();
            lan.plug_in(3);
            group.resume(2);
            timed("the forks meet", || group.until(has_everybody));
            for program in &group.seats {
                assert_eq!(program.state["hand_no"], 4);
                assert_eq!(program.state["totals"], totals);
            }
            group.finish();
            for program in &group.seats[..2] {
                assert_eq!(program.seen("dropped", "hands"), [0; 0]);
            }
            if alone > 0 {
                assert_eq!(group.seats[2].seen("dropped", "hands"), [alone]);
            }
        }
    });
}

#[test]
fn a_hosts_stale_save_gives_way_to_the_guests_copies() {
    inside(|lan| {
        for people in [2, 3] {
            let mut group = Group::seat(&lan, "zhajinhua", people, 0, "--hands 6 --clock 0");
            fold_until(&mut group.seats, 1);
            // It is what a disk leaves that has been full ever since.
            let mut saves = fs::read_dir(group.home(0).join("profiles/1/matches")).unwrap();
            let file = saves.next().unwrap().unwrap().path();
            let stale = fs::read(&file).unwrap();
            fold_until(&mut group.seats, 4);
            let totals = group.seats[1].state["totals"].clone();

            // The guests can neither take over nor answer before the host is back.
            group.seats[1..].iter().for_each(|it| it.signal("STOP"));
            group.seats[0].kill();
            fs::write(&file, stale).unwrap();
            assert_eq!(group.resume(0).event("state")["hand_no"], 1);
            for guest in &mut group.seats[1..] {
                guest.signal("CONT");
            }
            group.seats[0].until(has_everybody);
            group.until(|state| has_everybody(state) && state["hand_no"] == 4);
            assert_eq!(group.seats[0].state["totals"], totals);
            group.finish();
            for guest in &group.seats[1..] {
                assert_eq!(guest.seen("dropped", "hands"), [0; 0]);
                assert_eq!(guest.seen("hand_over", "hand_no"), [1, 2, 3, 4, 5, 6]);
            }
        }
    });
}

#[test]
fn a_host_that_is_cut_off_between_matches_leaves_one_table() {
    inside(|lan| {
        let options = "--game zhajinhua --hands 1 --clock 0";
        let mut group = Group::seat_with(&lan, 3, options, "--no-announce --stay");
        fold_until(&mut group.seats, 1);
        group.seats[0].send(json!({"do": "ready"}));
        group.until(|state| state["players"][0]["ready"] == true);
        lan.unplug(1);
        group.seats[0].until(|state| state["players"][1]["away"] == true);
        for guest in &mut group.seats[1..] {
            guest.until(is_hosted_by(1));
            guest.send(json!({"do": "ready"}));
        }
        group.seats[2].until(|state| state["phase"] == "lobby");
        lan.plug_in(1);
        timed("the two tables are one", || {
            group.until(|state| state["host"] == 1 && has_everybody(state))
        });
        group.until(|state| state["phase"] == "betting");
        group.finish();
    });
}

#[test]
fn a_host_that_is_cut_off_before_the_last_move_has_no_ending_of_its_own() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "zhajinhua", 3, 0, "--hands 1 --clock 0");
        group.play_to_turn_of(2);
        group.seats[2].send(json!({"do": "fold"}));
        group.until(|state| state["turn"] == 0);
        lan.unplug(1);
        group.seats[0].send(json!({"do": "fold"}));
        group.seats[0].until(|state| state["stalled"] == true);
        group.seats[2].until(is_hosted_by(1));
        lan.plug_in(1);
        group.until(is_hosted_by(1));
        assert!(!group.seats[0].events.iter().any(is_over));

        group.play_to_turn_of(1);
        group.seats[1].send(json!({"do": "fold"}));
        for program in &mut group.seats {
            program.event("match_over");
            assert_eq!(program.state["winners"], json!([0]));
            assert_eq!(program.seen("hand_over", "hand_no"), [1]);
        }
    });
}

#[test]
fn a_hosts_sleep_is_not_counted_against_a_guest() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "zhajinhua", 2, 0, "--hands 1 --clock 8");
        group.play_to_turn_of(1);
        let before = group.positions();
        group.seats[0].signal("STOP");
        // Beyond the clock with its grace, and the time after which a bot stands in.
        sleep(Duration::from_secs(14));
        group.seats[0].signal("CONT");
        group.seats[1].event("reconnected");
        group.seats[1].event("state");
        assert_eq!(group.positions(), before);
        group.play_to_turn_of(0);
        let log = &group.seats[1].state["log"];
        assert_eq!(log[moves(&before[1])]["do"], "call");
    });
}

#[test]
fn after_a_power_cut_no_bot_plays_for_somebody_who_has_not_been_back() {
    inside(|lan| {
        let mut groups = [2, 3].map(|people| {
            let mut group = Group::seat(&lan, "zhajinhua", people, 0, "--hands 1 --clock 8");
            group.play_to_turn_of(people - 1);
            group.cut_power();
            let before = group.positions();
            (0..people - 1).for_each(|seat| drop(group.resume(seat).event("state")));
            (group, before)
        });
        sleep(Duration::from_secs(14));

        let [(of_two, before), _] = &mut groups;
        of_two.resume(1);
        of_two.until(has_everybody);
        assert_eq!(of_two.positions(), *before);

        let [_, (of_three, before)] = &mut groups;
        of_three.seats[1].send(json!({"do": "say", "text": "Shall we?"}));
        let host = &mut of_three.seats[0];
        host.event("said");
        assert_eq!(moves(&host.state), moves(&before[0]));
        assert_eq!(host.state["standstill"], Value::Null);
        let awaited = [1, 2].map(|seat| &host.state["players"][seat]["awaited"]);
        assert_eq!(awaited, [false, true]);
        of_three.finish_without(&[2]);
    });
}
