//! A host who leaves, or closes the window, in the middle of a hand.

use serde_json::Value;

use crate::desktop::{Desktop, Launch, Screen};
use crate::friends::{CODE, Friend};
use crate::lan;

fn is_dealt(state: &Value) -> bool {
    state["phase"] != "lobby" && state["phase"] != "shuffling"
}

fn hands_over(game: &str, go: impl FnOnce(&mut Desktop)) {
    lan::inside(|lan| {
        let options = format!("--game {game} --clock 0 --pace 0 {CODE}");
        let mut window = Desktop::hosting(&options, Launch::default());
        // A single guest is no majority, so only a handover can make her the host.
        let mut li = Friend::at(&lan, 2, "Li", "join 10.77.0.1");
        let before = li.until(is_dealt);
        window.dealt();
        go(&mut window);
        let after = li.until(|it| it["host_name"] == "Li" && is_dealt(it));
        assert!(
            after["deal_no"] == before["deal_no"] && after["abandoned"] == 0,
            "{after}"
        );
    });
}

#[test]
fn a_host_is_told_that_the_table_goes_on_and_it_does() {
    hands_over("zhajinhua --players 2", |window| {
        window.clicks(&["menu", "leave"]);
        window.reads("the table goes on with the same cards");
        window.check_and_photograph("leave-as-host");
        window.click("really-leave");
    });
}

#[test]
fn closing_the_window_hands_the_table_over() {
    hands_over("mahjong --players 2", |window| {
        window.ask_to_close();
        window.xdotool(&format!("mousemove {} click 1", window.spot("really-quit")));
        assert!(window.game.wait().unwrap().success());
    });
}

#[test]
fn a_guest_learns_who_hosts_after_the_host_has_left() {
    lan::inside(|lan| {
        let mut wang = Friend::at(&lan, 2, "Wang", "host --clock 0 --pace 0");
        let _li = Friend::at(&lan, 3, "Li", "join 10.77.0.2");
        let window = Desktop::guest(Launch::default());
        let before = window.dealt();
        wang.send(serde_json::json!({"do": "leave"}));
        let after = window.wait("the news", |it| {
            it.says("Li is now the host. The cards are the same")
        });
        assert!(after.shows("seat-left") && after.shows("host-1"));
        assert_eq!(after.held(), before.held());
        window.photograph("handed-over");
    });
}

#[test]
fn with_nobody_to_take_over_the_host_is_told_that_the_match_waits() {
    lan::inside(|lan| {
        let options = format!("--bots 1 --clock 0 --pace 0 {CODE}");
        let window = Desktop::hosting(&options, Launch::default());
        let mut li = Friend::at(&lan, 2, "Li", "join 10.77.0.1");
        window.dealt();
        li.kill();
        window.sees("seat-away");
        window.clicks(&["menu", "leave"]);
        assert!(!window.reads("Nobody is here to take over").says("void"));
    });
}

#[test]
fn closing_the_window_asks_first_if_it_would_void_the_hand() {
    lan::inside(|lan| {
        let options = format!("--game zhajinhua --players 2 --clock 0 --pace 0 {CODE}");
        let mut window = Desktop::hosting(&options, Launch::default());
        let mut li = Friend::at(&lan, 2, "Li", "join 10.77.0.1");
        li.until(is_dealt);
        li.kill();
        window.click("stand-in-1");
        // Li has no part in a later deal, so no lock can be made for it. Her stand-in may fold at
        // once, so the hand must be one that waits for this window.
        let is_asked = |it: &Screen| it.offers("fold") || it.offers("next-hand");
        for hand in 1.. {
            let title = format!("Hand {hand}");
            let screen = window.until("its turn", |it| it.says(&title) && is_asked(it));
            if screen.offers("fold") {
                if hand > 1 {
                    break;
                }
                window.click("fold");
            }
            window.click("next-hand");
        }

        window.clicks(&["menu", "leave"]);
        window.reads("this hand is void");
        window.clicks(&["stay", "close"]);
        window.ask_to_close();
        assert!(window.sees("quit-board").says("this hand is void"));
        window.check_and_photograph("quit-voids");
        window.click("really-quit");
        assert!(window.game.wait().unwrap().success());
    });
}
