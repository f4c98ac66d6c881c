//! Unfinished matches and circles, which outlast a table.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::desktop::{Desktop, Launch, Screen};
use crate::friends::play_until;
use crate::lan;

fn cards(screen: &Screen) -> Vec<String> {
    screen.hand().iter().map(|card| card.id.clone()).collect()
}

#[test]
fn a_new_match_keeps_the_unfinished_ones_and_each_goes_on_as_whoever_played_it() {
    lan::inside(|lan| {
        let launch = Launch::default();
        let mut window = Desktop::open(&launch);
        window.clicks(&["solo", "start"]);
        let first = window.my_turn();
        assert!(!first.shows("clock"));
        window.clicks(&["menu", "leave", "really-leave"]);
        // The title's buttons move down when the saved match has been read.
        window.sees("continue");
        window.clicks(&["game-zhajinhua", "solo", "clock-60", "start"]);
        assert!(window.first_turn_at_zhajinhua().shows("clock"));

        // Somebody else plays on this computer meanwhile, which takes a second profile.
        let options = "host --bots 2 --clock 0 --pace 0 --name Li --port 0";
        let mut other = lan.start(1, window.home.path(), options);
        other.until(|state| state["have_order"] == true);
        other.kill();
        window.restart(&launch);
        window.reads("Played by Li");
        window.check_and_photograph("title-with-matches");
        window.click("more-unfinished");
        let list = window.sees("unfinished-2");
        window.check_and_photograph("unfinished");
        let oldest = list.name_of("unfinished-2");
        assert!(oldest.contains("Dou Dizhu · Played by Tester"), "{oldest}");
        window.click("continue-2");
        assert_eq!(cards(&window.my_turn()), cards(&first));

        window.clicks(&["menu", "leave", "really-leave", "more-unfinished"]);
        let list = window.sees("unfinished-2");
        let is_lis = |index: &usize| {
            list.name_of(&format!("unfinished-{index}"))
                .starts_with("Li's")
        };
        window.click(&format!("continue-{}", (0..3).find(is_lis).unwrap()));
        assert_eq!(window.my_turn().name_of("seat-0"), "Li");
        // Threads that still write for the first profile let go of it a moment later.
        let free = || store::Profile::take(&store::Home::at(window.home.path())).unwrap();
        window.wait("the first profile free", |_| free().number() == 1);
    });
}

#[test]
fn the_history_lists_a_missed_hand_without_a_replay_and_everybody_who_played() {
    lan::inside(|lan| {
        let home = TempDir::new().unwrap();
        let mut host = lan.start(
            2,
            home.path(),
            "host --bots 1 --hands 2 --clock 0 --pace 0 --name Wang",
        );
        host.event("seated");
        let mut window = Desktop::open(&Launch {
            arguments: "join 10.77.0.2",
            ..Launch::default()
        });
        window.until("the deal", |screen| !screen.hand().is_empty());
        let mut late = lan.start(3, home.path(), "join 10.77.0.2 --wait --auto --name Zhao");
        late.event("state");
        window.game.kill().unwrap();
        host.until(|state| state["players"][1]["away"] == true);
        host.send(json!({"do": "stand_in", "seat": 1}));
        play_until(&mut host, |state| {
            state["hand_no"] == 2 && state["have_order"] == true
        });

        window.restart(&Launch::default());
        window.clicks(&["continue", "auto"]);
        host.let_play();
        window.clicks(&["standings", "leave", "history"]);
        let listed = window.sees("match-0").name_of("match-0").to_owned();
        assert!(
            ["Wang", "Tester", "Robot Ling", "Zhao"]
                .iter()
                .all(|it| listed.contains(it)),
            "{listed}"
        );
        window.check_and_photograph("history-of-four");
        window.click("match-0");
        let hands = window.sees("hand-2");
        assert!(hands.name_of("hand-1").contains("No replay") && !hands.offers("hand-1"));
        assert!(hands.name_of("hand-2").contains("Zhao") && hands.offers("hand-2"));
        window.check_and_photograph("history-missed-hand");
    });
}

fn found(window: &Desktop, name: &str) {
    window.clicks(&["host", "choose-circle", "circle-name"]);
    window.type_in("circle-name", &format!("{name}\n"));
    window.reads("A new circle");
    window.click("start");
    window.reads(&format!("{name}, table 1"));
    window.click("leave");
}

#[test]
fn two_circles_of_one_name_are_told_apart_and_a_long_name_is_refused() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch::default());
        found(&window, "Family");
        found(&window, "family");
        window.clicks(&["host", "choose-circle"]);
        let list = window.sees("circle-1");
        let ids = ["circle-0", "circle-1"];
        let older = ids
            .into_iter()
            .find(|id| list.name_of(id).starts_with("Family"))
            .unwrap();
        let marks = ids.map(|id| list.name_of(id).split_once('#').unwrap().1);
        assert!(marks[0] != marks[1] && !list.find(older).unwrap().chosen);

        window.click("circle-name");
        window.type_in("circle-name", "Office lunch A\n");
        assert!(!window.reads("Too long").offers("found-circle"));
        window.check_and_photograph("circles");
        window.clicks(&[older, "start"]);
        window.reads("Family, table ");
        window.clicks(&["leave", "host", "choose-circle", "no-circle", "start"]);
        assert!(!window.sees("screen-lobby").says("amily"));
    });
}

#[test]
fn a_damaged_history_is_reported_in_the_hosts_form_which_keeps_the_circle() {
    lan::inside(|_| {
        let launch = Launch::default();
        let mut window = Desktop::open(&launch);
        found(&window, "Family");
        window.click("quit");
        assert!(window.game.wait().unwrap().success());
        fs::write(
            window.home.path().join("profiles/1/history.sqlite"),
            [7; 8192],
        )
        .unwrap();
        window.restart(&launch);
        window.click("host");
        window.reads("The history was damaged");
        window.check_and_photograph("damaged-history");
        window.click("ok");
        window.reads("Founded by Tester");
    });
}
