//! Each fault, done to real processes in a private network, without mDNS.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::group::{UNTIMED, is_hosted_by, mild_move, moves};
use crate::lan::{inside, timed};
use crate::table::{agree, position};

fn away(seat: usize) -> impl Fn(&Value) -> bool {
    move |state| state["players"][seat]["away"] == true
}

#[test]
fn a_guest_loses_its_network_and_returns_from_a_new_address() {
    inside(|lan| {
        let mut table = lan.table(UNTIMED);
        table.play_to_turn_of(1);
        let before = table.positions();
        for moves in [false, true] {
            lan.unplug(2);
            timed("a silent loss is noticed", || table.seats[2].until(away(1)));
            table.seats[1].event("seeking");
            if moves {
                lan.readdress(2);
            }
            lan.plug_in(2);
            timed("the guest is back", || table.seats[1].event("reconnected"));
            assert_eq!(position(&table.seats[1].event("state")), before[1]);
            table.seats[2].until(|state| !away(1)(state));
        }
        table.play_match();
        assert_eq!(table.seats[1].seen("hand_over", "shuffle"), ["verified"]);
    });
}

#[test]
fn a_guest_restarts_in_its_own_seat_and_still_checks_the_shuffle() {
    inside(|lan| {
        let mut table = lan.table(UNTIMED);
        // During bidding under another name, and then during play.
        for again in ["join 10.77.0.1 --name Other", "join --resume"] {
            let before = table.positions();
            table.seats[2].kill();
            table.seats[2] = lan.start(3, &table.home(2), &format!("{again} --no-announce"));
            timed("a restarted guest is back", || {
                table.seats[2].event("state")
            });
            assert_eq!(table.positions(), before);
            table.play_to_turn_of(2);
        }
        table.play_match();
        assert_eq!(table.seats[2].seen("hand_over", "shuffle"), ["verified"]);
    });
}

#[test]
fn a_bot_stands_in_for_a_guest_and_hands_back() {
    inside(|lan| {
        let mut table = lan.table("--hands 1 --clock 600");
        table.play_to_turn_of(1);
        table.seats[1].kill();
        let state = timed("the stand-in plays", || {
            table.seats[2].until(|state| state["have_order"] == true)
        });
        assert_eq!(state["players"][1]["auto"], true);
        table.seats[1] = lan.start(2, &table.home(1), "join --resume --no-announce");
        assert_eq!(table.seats[1].event("state")["players"][1]["auto"], false);
        table.finish();
    });
}

#[test]
fn the_host_loses_power_and_the_same_hand_goes_on() {
    inside(|lan| {
        let mut table = lan.table("--hands 2 --clock 0");
        table.play_to_turn_of(0);
        let before = table.positions();
        lan.unplug(1);
        table.seats[0].kill();
        timed("the survivors have a new host", || {
            table.seats[2].until(is_hosted_by(1))
        });
        table.seats[1].until(is_hosted_by(1));
        lan.plug_in(1);
        table.seats[0] = lan.start(1, &table.home(0), "host --resume --no-announce");
        assert_eq!(
            timed("the old host is a guest", || table.seats[0].event("state"))["host"],
            1
        );
        assert_eq!(table.positions(), before);
        table.play_match();
        assert_eq!(table.seats[2].seen("hand_over", "shuffle"), ["verified"; 2]);
    });
}

#[test]
fn a_host_that_is_cut_off_pauses_and_is_told_what_it_played_alone() {
    inside(|lan| {
        let mut table = lan.table(UNTIMED);
        table.play_to_turn_of(1);
        let hand = table.seats[0].state["hand"].clone();
        lan.unplug(1);
        let host = &mut table.seats[0];
        host.until(|state| state["standstill"] == "too_few" && away(1)(state) && away(2)(state));
        host.send(json!({"do": "go_on"}));
        (1..3).for_each(|seat| host.send(json!({"do": "stand_in", "seat": seat})));
        host.play_by(mild_move, |state| state["deal_no"] != 1 && moves(state) > 0);
        let new_host = table.seats[1].until(is_hosted_by(1));
        table.seats[1].send(mild_move(&new_host));
        table.seats[2].until(|state| state["turn"] != 1);
        lan.plug_in(1);
        let dropped = timed("the forks meet", || table.seats[0].event("dropped"));
        assert!(dropped["actions"].as_u64() >= Some(2), "{dropped}");
        assert_eq!(dropped["hands"], 0);
        let back = table.seats[0].until(is_hosted_by(1));
        assert_eq!(back["hand"], hand);
        assert_eq!(back["plays"], table.seats[2].state["plays"]);
        table.finish();
    });
}

#[test]
fn a_host_that_hangs_is_replaced_and_wakes_as_a_guest() {
    inside(|lan| {
        let mut table = lan.table(UNTIMED);
        table.play_to_turn_of(1);
        table.seats[0].signal("STOP");
        timed("a hung host is replaced", || {
            table.seats[2].until(is_hosted_by(1))
        });
        table.seats[0].signal("CONT");
        table.seats[0].until(is_hosted_by(1));
        table.play_match();
    });
}

#[test]
fn a_host_that_can_hear_but_not_be_heard_is_replaced() {
    inside(|lan| {
        let mut table = lan.table(UNTIMED);
        table.play_to_turn_of(1);
        [2, 3]
            .into_iter()
            .for_each(|host| lan.lose(host, "ip saddr 10.77.0.1"));
        table.seats[2].until(is_hosted_by(1));
        (2..4).for_each(|host| lan.mend(host));
        table.seats[0].until(is_hosted_by(1));
        table.play_match();
    });
}

#[test]
fn everything_dies_and_the_match_resumes_at_the_same_turn() {
    inside(|lan| {
        let mut table = lan.table(UNTIMED);
        table.play_to_turn_of(2);
        let before = table.positions();
        (1..4).for_each(|host| lan.unplug(host));
        table.seats.iter_mut().for_each(|program| program.kill());
        (1..4).for_each(|host| lan.plug_in(host));
        for (seat, again) in ["host --resume", "join 10.77.0.1", "join --resume"]
            .into_iter()
            .enumerate()
        {
            table.seats[seat] = lan.start(
                seat + 1,
                &table.home(seat),
                &format!("{again} --no-announce"),
            );
            assert_eq!(table.seats[seat].event("state")["stalled"], seat == 0);
        }
        assert_eq!(table.positions(), before);
        table.play_match();
        assert_eq!(table.seats[1].seen("hand_over", "shuffle"), ["verified"]);
    });
}

#[test]
fn a_lone_survivor_goes_on_by_choice_or_gives_up() {
    inside(|lan| {
        let home = TempDir::new().unwrap();
        let mut host = lan.start(
            1,
            &home.path().join("host"),
            "host --no-announce --bots 1 --hands 1 --pace 0",
        );
        host.event("hosting");
        let mut guest = lan.start(2, home.path(), "join 10.77.0.1 --no-announce --patience 1");
        guest.until(|state| state["phase"] == "bidding");
        host.kill();
        guest.fails_with("the table was lost");

        let mut guest = lan.start(2, home.path(), "join --resume --no-announce --auto");
        assert_eq!(guest.event("seeking")["needed"], 2);
        guest.send(json!({"do": "go_on"}));
        guest.until(is_hosted_by(1));
        guest.send(json!({"do": "stand_in", "seat": 0}));
        agree(&mut [guest]);
    });
}

#[test]
fn a_match_finishes_when_a_fifth_of_all_packets_are_lost() {
    inside(|lan| {
        let mut table = lan.table("--hands 8 --clock 0");
        (1..4).for_each(|host| lan.lose(host, "numgen random mod 100 < 20"));
        timed("eight hands under loss", || table.finish());
    });
}
