//! The hand outlives its host, in every game.

use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::group::{GAMES, Group, UNTIMED, each_at_once, is_hosted_by};
use crate::lan::{Lan, inside, timed};

/// Each table is a game, its people and its bots, in mid-hand. One more is still bidding.
fn in_mid_hand<'a>(lan: &'a Lan, tables: &[(&str, usize, usize)]) -> Vec<Group<'a>> {
    let begin = |&(game, people, bots): &(&str, usize, usize)| {
        let mut group = Group::seat(lan, game, people, bots, UNTIMED);
        group.play_to_turn_of(1);
        group
    };
    let bidding = Group::seat(lan, "doudizhu", 3, 0, UNTIMED);
    tables.iter().map(begin).chain([bidding]).collect()
}

/// Nothing has been read since seat 0 went.
fn assert_same_hand_goes_on(group: &mut Group, what: &str) {
    let before = group.positions();
    let survivors = &mut group.seats[1..];
    timed(what, || {
        for program in survivors {
            program.until(is_hosted_by(1));
        }
    });
    assert_eq!(group.positions()[1..], before[1..]);
}

fn assert_verified(group: &mut Group) {
    group.finish_without(&[0]);
    for program in &group.seats[1..] {
        assert_eq!(program.seen("hand_over", "shuffle"), ["verified"]);
        assert_eq!(program.seen("dropped", "actions"), [0; 0]);
        assert_eq!(program.state["abandoned"], 0);
    }
}

#[test]
fn a_host_who_leaves_hands_over_the_same_cards() {
    inside(|lan| {
        let tables = [
            ("doudizhu", 2, 1),
            ("zhajinhua", 2, 0),
            ("zhajinhua", 3, 1),
            ("mahjong", 2, 0),
            ("mahjong", 3, 1),
        ];
        for (number, mut group) in in_mid_hand(&lan, &tables).into_iter().enumerate() {
            match number % 2 {
                0 => group.seats[0].send(json!({"do": "leave"})),
                _ => group.seats[0].signal("TERM"),
            }
            assert_same_hand_goes_on(&mut group, "the table is handed over");
            assert_eq!(group.seats[1].state["players"][0]["left"], true);
            assert_verified(&mut group);
        }
    });
}

#[test]
fn a_dead_hosts_hand_goes_on() {
    inside(|lan| {
        let tables = [("doudizhu", 3, 0), ("zhajinhua", 3, 1), ("mahjong", 3, 1)];
        let mut groups = in_mid_hand(&lan, &tables);
        lan.unplug(1);
        groups.iter_mut().for_each(|group| group.seats[0].kill());
        each_at_once(&mut groups, |group| {
            assert_same_hand_goes_on(group, "a dead host's hand goes on")
        });
        groups.iter_mut().for_each(assert_verified);
    });
}

#[test]
fn a_host_that_is_cut_off_gets_no_free_look() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "zhajinhua", 3, 0, UNTIMED);
        group.play_to_turn_of(0);
        let before = group.positions();
        lan.unplug(1);
        group.seats[0].send(json!({"do": "look"}));
        group.seats[0].until(|state| state["standstill"] == "too_few");
        group.seats[2].until(is_hosted_by(1));
        lan.plug_in(1);
        group.until(is_hosted_by(1));
        assert_eq!(group.positions(), before);
        let hands = group.seats[0].seen("state", "hand");
        assert!(hands.iter().all(Value::is_null), "{hands:?}");
        group.finish();
    });
}

#[test]
fn a_paused_table_keeps_its_hand_while_the_host_sleeps() {
    inside(|lan| {
        let tables = GAMES
            .map(|game| (game, 3))
            .into_iter()
            .chain([("mahjong", 2)]);
        let pause = |(game, people)| {
            let mut group = Group::seat(&lan, game, people, 0, UNTIMED);
            group.play_to_turn_of(1);
            group.seats[1].send(json!({"do": "pause", "on": true}));
            group.until(|state| state["paused_by"] == 1);
            group
        };
        let mut groups: Vec<_> = tables.map(pause).collect();
        groups.iter().for_each(|it| it.seats[0].signal("STOP"));
        sleep(Duration::from_secs(8));
        for group in &mut groups {
            let before = group.positions();
            // A single guest is no majority.
            let host = usize::from(group.seats.len() > 2);
            if host == 1 {
                group.seats[2].until(is_hosted_by(1));
            }
            group.seats[0].signal("CONT");
            group.seats[1].event("reconnected");
            group.seats[1].event("state");
            group.until(is_hosted_by(host));
            assert_eq!(group.positions(), before);
            group.seats[1].send(json!({"do": "pause", "on": false}));
            group.finish();
            assert_eq!(group.seats[1].state["abandoned"], 0);
            assert_eq!(group.seats[1].seen("hand_over", "shuffle"), ["verified"]);
        }
    });
}

#[test]
fn a_restarted_host_says_that_its_hand_is_locked_and_deals_again_only_if_told() {
    inside(|lan| {
        let mut group = Group::seat(&lan, "mahjong", 2, 0, UNTIMED);
        group.play_to_turn_of(0);
        let before = group.positions();
        group.cut_power();
        let locked = group.resume(0).event("state");
        assert_eq!(locked["standstill"], "locked");
        assert_eq!(locked["players"][1]["awaited"], true);
        assert_eq!(locked["hand"], before[0]["hand"]);
        group.resume(1);
        group.until(is_hosted_by(0));
        assert_eq!(group.positions(), before);

        group.cut_power();
        let host = group.resume(0);
        host.until(|state| state["standstill"] == "locked");
        host.send(json!({"do": "go_on"}));
        let dealt = host.until(|state| state["deal_no"] == 2);
        assert_eq!([&dealt["hand_no"], &dealt["abandoned"]], [1, 1]);
        group.finish_without(&[1]);
    });
}
