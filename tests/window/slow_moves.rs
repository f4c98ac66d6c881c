//! Clicks that the table is slow to answer, or that it overtakes.

use serde_json::json;

use crate::absence::hosting_two;
use crate::desktop::{Desktop, Launch, Screen};
use crate::friends::{CODE, Friend};
use crate::lan;

fn is_calm(screen: &Screen) -> bool {
    !screen.things.iter().any(|it| it.id.starts_with("toast-"))
}

/// The window is one of two people at Zha Jin Hua, and it is its turn.
fn await_turn(window: &Desktop, friend: &mut Friend) {
    let seat = friend.state["seat"].clone();
    friend.play(&["call"], |it| it["turn"].is_number() && it["turn"] != seat);
    window.until("the turn", |it| it.offers("call"));
}

#[test]
fn a_move_made_while_the_host_hangs_is_not_offered_again_and_happens_when_it_wakes() {
    lan::inside(|lan| {
        let mut wang = Friend::at(
            &lan,
            2,
            "Wang",
            "host --game zhajinhua --players 2 --clock 0 --pace 0",
        );
        let window = Desktop::guest(Launch::default());
        await_turn(&window, &mut wang);
        wang.signal("STOP");
        window.click("fold");
        let sent = window.sees("sent");
        assert_eq!(sent.name_of("sent"), "You chose: Fold");
        assert!(is_calm(&sent) && !sent.shows("fold") && !sent.shows("look"));
        // The link that carried the move is given up, too.
        assert!(is_calm(&window.sees("seeking")));
        wang.signal("CONT");
        assert!(!window.sees("result-strip").shows("sent"));
    });
}

#[test]
fn a_hosts_own_move_waits_for_another_computer() {
    lan::inside(|lan| {
        let (window, mut friends) = hosting_two(&lan, "--clock 0");
        while !window.dealt().offers("bid-3") {
            let turn = friends[0].until(|it| it["turn"].is_number())["turn"]
                .as_u64()
                .unwrap();
            if let Some(friend) = (turn as usize).checked_sub(1).map(|it| &mut friends[it]) {
                friend.until(|it| it["have_order"] == true);
                friend.send(json!({"do": "bid", "points": 0}));
                friends[0].until(|it| it["turn"] != turn);
            }
        }
        friends.iter().for_each(|it| it.signal("STOP"));
        window.click("bid-3");
        let sent = window.sees("sent");
        assert!(is_calm(&sent) && !sent.shows("bid-3") && sent.held().len() == 17);
        window.photograph("move-on-its-way");
        friends.iter().for_each(|it| it.signal("CONT"));
        window.until("the kitty", |it| it.hand().len() == 20 && !it.shows("sent"));
    });
}

#[test]
fn a_click_on_the_menu_counts_although_the_result_appears_under_it() {
    lan::inside(|lan| {
        let options = format!("--game zhajinhua --players 2 --hands 1 --clock 0 --pace 0 {CODE}");
        let window = Desktop::hosting(&options, Launch::default());
        let mut li = Friend::at(&lan, 2, "Li", "join 10.77.0.1");
        await_turn(&window, &mut li);
        window.click("call");
        li.until(|it| it["have_order"] == true);
        window.xdotool(&format!("mousemove {} mousedown 1", window.spot("menu")));
        li.send(json!({"do": "fold"}));
        window.sees("hand-result");
        window.xdotool("mouseup 1");
        window.sees("menu-board");
    });
}
