//! House rules, and watching.

use serde_json::json;
use tempfile::TempDir;

use crate::desktop::{Desktop, Launch};
use crate::lan;

#[test]
fn the_host_picks_the_rules_a_guest_reads_them_first_and_they_are_played() {
    lan::inside(|lan| {
        let host = Desktop::open(&Launch::default());
        for id in [
            "host",
            "hands-1",
            "clock-0",
            "preset-happy",
            "house-rules",
            "page-next",
            "wild-on",
            "counter-off",
        ] {
            host.click(id);
        }
        host.until("the changes", |screen| {
            screen.says("Happy + Wild cards on, Card counter off")
        });
        for id in ["close", "start"] {
            host.click(id);
        }
        let guest = Desktop::open(&Launch {
            host: 2,
            ..Launch::default()
        });
        guest.click("join");
        guest.until("the rules", |screen| {
            screen.says("Happy + Wild cards on, Card counter off")
        });
        guest.click("rules-0");
        guest.sees("bidding-rob");
        guest.check_and_photograph("rules-of-a-table");
        drop(guest);

        let _friends = ["Li", "Chen"].map(|name| host.welcome(&lan, name, "--auto"));
        let mut offered = Vec::new();
        while !offered.iter().any(|it| it == "Double") {
            let turn = host.my_turn();
            offered.push(turn.name_of("accept").to_owned());
            if turn.name_of("accept") == "Double" {
                assert!(turn.shows("wild") && !turn.shows("unseen-3") && !turn.offers("counter"));
                host.click("open-hand");
                host.end_of(&turn);
                host.check_and_photograph("doubling");
            }
            let turn = host.my_turn();
            host.click("accept");
            host.end_of(&turn);
        }
        assert!(matches!(offered[0].as_str(), "Call" | "Rob"), "{offered:?}");
        host.click("auto");
        assert!(host.sees("hand-result").says("Open hand"));
        host.check_and_photograph("result-happy");
    });
}

#[test]
fn a_fourth_friend_watches_and_chats() {
    lan::inside(|lan| {
        let home = TempDir::new().unwrap();
        let mut host = lan.start(
            2,
            home.path(),
            "host --bots 2 --hands 1 --clock 0 --pace 0 --name Wang",
        );
        host.until(|state| state["have_order"] == true);
        let window = Desktop::open(&Launch::default());
        for id in ["join", "watch-0"] {
            window.click(id);
        }
        let watching = window.reads("You are watching");
        assert!(watching.hand().is_empty() && watching.turn().is_none() && !watching.shows("auto"));
        for id in ["chat", "phrase-2"] {
            window.click(id);
        }
        assert_eq!(host.event("said")["phrase"], 2);
        window.check_and_photograph("watching");
        host.send(json!({"do": "auto", "on": true}));
        host.event("match_over");
    });
}

#[test]
fn between_matches_a_watcher_takes_a_bots_seat() {
    lan::inside(|_| {
        let host = Desktop::open(&Launch {
            arguments: "host --bots 2 --hands 1 --clock 0 --pace 0",
            ..Launch::default()
        });
        host.my_turn();
        let watcher = Desktop::open(&Launch {
            host: 2,
            name: "Zhao",
            arguments: "join 10.77.0.1 --watch",
            ..Launch::default()
        });
        host.let_in();
        watcher.reads("You are watching");
        host.click("auto");
        watcher.click("standings");
        watcher.sees("standings-board");
        watcher.check_and_photograph("sit-down");
        watcher.clicks(&["choose-seat", "sit-2", "close"]);
        watcher.reads("you take the seat of Robot Ling");
        for id in [
            "standings",
            "house-rules",
            "single-rules",
            "rocket-2",
            "adopt",
        ] {
            host.click(id);
        }
        watcher.until("the news", |screen| {
            screen.says("Next: Dou Dizhu · Classic + Rocket ×2")
        });

        host.click("ready");
        watcher.click("ready");
        watcher.until("its own cards", |screen| screen.hand().len() >= 17);
        host.until("the newcomer", |screen| screen.name_of("seat-2") == "Zhao");
    });
}
