//! Stalls, slow links, firewalls, moves and floods: none of them may cost anybody their place.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;

use crate::delay::delay;
use crate::group::{Group, UNTIMED, is_hosted_by, mild_move, moves};
use crate::lan::{inside, timed};

#[test]
fn a_stall_of_three_seconds_shows_nothing_and_refuses_no_move() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "mahjong", 3, 0, UNTIMED);
        // A move is made during each stall: by a guest, and then by the host.
        for seat in [1, 0] {
            group.play_to_turn_of(seat);
            lan.stall(Duration::from_secs(3));
            timed("play goes on after a stall of 3 s", || {
                group.play_to_turn_of(2)
            });
        }
        group.finish();
        group.seats.iter().for_each(|it| it.assert_undisturbed());
    });
}

#[test]
fn a_move_made_in_time_counts_at_400_ms_of_delay() {
    inside(|lan| {
        delay(&lan, 2, Duration::from_millis(400));
        let mut group = Group::seat(&lan, "zhajinhua", 2, 0, "--hands 1 --clock 4");
        group.play_to_turn_of(1);
        let guest = &mut group.seats[1];
        let asked = guest.state.clone();
        let left = asked["clock_ms"].as_u64().unwrap();
        sleep(Duration::from_millis(left - 700));
        guest.send(mild_move(&asked));
        let after = guest.until(|state| moves(state) > moves(&asked));
        assert_eq!(after["log"][moves(&asked)]["do"], "call");
        guest.assert_undisturbed();
    });
}

#[test]
fn a_guest_comes_back_over_a_round_trip_of_1100_ms() {
    inside(|lan| {
        delay(&lan, 2, Duration::from_millis(550));
        let mut group = Group::seat(&lan, "zhajinhua", 2, 0, UNTIMED);
        let before = group.positions();
        lan.lose(2, "");
        group.seats[1].event("seeking");
        group.seats[0].until(|state| state["players"][1]["away"] == true);
        lan.mend(2);
        timed("a guest is back over a round trip of 1.1 s", || {
            group.seats[1].event("reconnected")
        });
        group.seats[1].event("state");
        assert_eq!(group.positions(), before);
        group.play_to_turn_of(0);
    });
}

#[test]
fn a_takeover_works_when_the_first_survivor_takes_no_calls() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "zhajinhua", 3, 0, UNTIMED);
        group.play_to_turn_of(1);
        let before = group.positions();
        lan.lose(2, "tcp flags & (syn | ack) == syn");
        lan.unplug(1);
        group.seats[0].kill();
        timed("survivors behind a firewall have a new host", || {
            for program in &mut group.seats[1..] {
                program.until(|state| state["host"] != 0 && state["stalled"] == false);
            }
        });
        assert_eq!(group.positions()[1..], before[1..]);
        group.finish_without(&[0]);
    });
}

#[test]
fn a_takeover_works_when_the_survivors_have_moved_to_another_network() {
    inside(|lan| {
        let mut group =
            Group::seat_with(&lan, 3, &format!("--game mahjong --seats 3 {UNTIMED}"), "");
        group.play_to_turn_of(1);
        let before = group.positions();
        (1..4).for_each(|host| lan.disconnect(host));
        group.seats[0].kill();
        group.seats[1].event("seeking");
        group.seats[2].event("seeking");

        // One seeker alone is no table.
        [2, 4].into_iter().for_each(|host| lan.join_hotspot(host));
        let home = TempDir::new().unwrap();
        let mut list = lan.start(4, home.path(), "tables --wait 3");
        list.end();
        assert_eq!(list.seen("table", "name"), [""; 0]);

        lan.join_hotspot(3);
        timed("survivors on a hotspot have a new host", || {
            group.seats[2].until(is_hosted_by(1))
        });
        group.seats[1].until(is_hosted_by(1));
        assert_eq!(group.positions()[1..], before[1..]);
        let listed = lan
            .start(4, home.path(), "tables --wait 600")
            .event("table");
        assert_eq!(listed["address"], "172.20.10.2:7757");
        group.finish_without(&[0]);
    });
}

#[test]
fn a_host_that_takes_no_calls_finds_a_guest_after_both_have_moved() {
    inside(|lan| {
        let mut group = Group::seat_with(&lan, 2, &format!("--bots 1 {UNTIMED}"), "");
        group.play_to_turn_of(1);
        let before = group.positions();
        lan.lose(1, "tcp flags & (syn | ack) == syn");
        for host in [1, 2] {
            lan.disconnect(host);
            lan.join_hotspot(host);
        }
        timed("a table that has moved is together again", || {
            group.seats[1].event("reconnected")
        });
        group.seats[1].event("state");
        assert_eq!(group.positions(), before);
        group.finish();
    });
}

#[test]
fn a_table_that_moves_to_a_network_without_multicast_is_together_again() {
    inside(|lan| {
        let mut group = Group::seat_with(&lan, 2, &format!("--bots 1 {UNTIMED}"), "");
        lan.switch_drops("multicast");
        [1, 2].into_iter().for_each(|host| lan.disconnect(host));
        group.seats[1].event("seeking");
        [1, 2].into_iter().for_each(|host| lan.join_hotspot(host));
        timed("they find each other by broadcast", || {
            group.seats[1].event("reconnected")
        });
    });
}

#[test]
fn a_flood_on_the_hosts_input_does_not_starve_its_guests() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "doudizhu", 3, 0, UNTIMED);
        let host = &mut group.seats[0];
        host.let_play();
        host.until(|state| state["players"][0]["auto"] == true);
        // Most of it is the program itself, which is larger with the window in it.
        let before = host.peak_memory_kib().unwrap();
        host.flood(&[
            json!({"do": "stand_in", "seat": 0}),
            json!({"do": "say", "text": "!"}),
            json!({"do": "dance"}),
        ]);
        // Longer than a link may be silent.
        sleep(Duration::from_secs(6));
        let peak = host.peak_memory_kib().unwrap();
        eprintln!("a flooded host's peak memory: {peak} KiB, from {before}");
        assert!(peak - before < 20 << 10);
        let guests = &mut group.seats[1..];
        guests.iter_mut().for_each(|it| it.let_play());
        timed("a hand under a flood", || {
            guests
                .iter_mut()
                .for_each(|it| drop(it.event("match_over")))
        });
        guests.iter().for_each(|it| it.assert_undisturbed());
    });
}

#[test]
fn a_flood_on_a_guests_input_disturbs_nobody() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "doudizhu", 3, 0, UNTIMED);
        // Its refusals pile up while the host waits for its disk.
        group.seats[0].slow_down_syncs(Duration::from_millis(100));
        let guest = &mut group.seats[1];
        guest.let_play();
        guest.until(|state| state["players"][1]["auto"] == true);
        guest.flood(&[json!({"do": "stand_in", "seat": 0})]);
        sleep(Duration::from_secs(3));
        [0, 2]
            .into_iter()
            .for_each(|seat| group.seats[seat].let_play());
        group.seats[2].event("match_over");
        group.seats[2].assert_undisturbed();
    });
}

#[test]
fn a_flood_on_a_guests_input_waits_out_a_stall() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "doudizhu", 3, 0, UNTIMED);
        let guest = &mut group.seats[1];
        guest.let_play();
        guest.flood(&[json!({"do": "stand_in", "seat": 0})]);
        guest.event("refused");
        lan.stall(Duration::from_secs(3));
        [0, 2]
            .into_iter()
            .for_each(|seat| group.seats[seat].let_play());
        group.seats[1].event("match_over");
        assert_eq!(group.seats[1].seen("seeking", "found"), [0; 0]);
        group.seats[2].event("match_over");
        group.seats[2].assert_undisturbed();
    });
}

#[test]
fn each_line_of_a_guests_flood_is_answered_while_the_host_waits_for_its_disk() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "doudizhu", 3, 0, UNTIMED);
        group.play_to_turn_of(1);
        group.seats[0].slow_down_syncs(Duration::from_secs(1));
        let guest = &mut group.seats[1];
        guest.send(mild_move(&guest.state));
        // Too few for the rate limit, which would refuse the last line too.
        (0..400).for_each(|_| guest.send(json!({"do": "stand_in", "seat": 0})));
        guest.send(json!({"do": "say", "text": "That was all"}));
        guest.event("said");
        let reasons = guest.seen("refused", "reason");
        assert_eq!(reasons.len(), 400);
        assert!(reasons.iter().all(|it| it == "host_only"));
    });
}
