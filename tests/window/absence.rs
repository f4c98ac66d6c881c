//! What the window says when the host, or too many others, are away.

use serde_json::json;

use crate::desktop::{Desktop, Launch, Screen};
use crate::friends::{CODE, Friend};
use crate::lan::{self, Lan};

impl Screen {
    /// The people on a holdup's board, each with their marks.
    fn roll(&self) -> Vec<&str> {
        let members = self.things.iter().filter(|it| it.id.starts_with("member-"));
        members.map(|it| it.name.as_str()).collect()
    }

    /// The cards or tiles in the player's hand, even under a board.
    pub(crate) fn held(&self) -> Vec<&str> {
        let ids = self.things.iter().map(|it| it.id.as_str());
        ids.filter(|id| id.starts_with("card-") || id.starts_with("tile-"))
            .collect()
    }
}

impl Desktop {
    /// At the table of host 2.
    pub(crate) fn guest(launch: Launch) -> Desktop {
        let arguments = format!("join 10.77.0.2 {CODE}");
        let window = Desktop::open(&Launch {
            arguments: &arguments,
            ..launch
        });
        window.sees("chat");
        window
    }

    pub(crate) fn dealt(&self) -> Screen {
        self.until("the deal", |screen| {
            screen.shows("look") || !screen.held().is_empty()
        })
    }
}

/// Tester hosts Li on host 2 and Chen on host 3.
pub(crate) fn hosting_two(lan: &Lan, options: &str) -> (Desktop, [Friend; 2]) {
    let options = format!("{options} --pace 0 {CODE}");
    let window = Desktop::hosting(&options, Launch::default());
    let friends =
        [(2, "Li"), (3, "Chen")].map(|(at, name)| Friend::at(lan, at, name, "join 10.77.0.1"));
    window.dealt();
    (window, friends)
}

#[test]
fn a_lost_host_is_named_with_those_found_and_the_new_host_keeps_the_tiles() {
    lan::inside(|lan| {
        let mut wang = Friend::at(&lan, 2, "Wang", "host --game mahjong --clock 0 --pace 0");
        let window = Desktop::guest(Launch::default());
        let _friends =
            [(3, "Li"), (4, "Chen")].map(|(at, name)| Friend::at(&lan, at, name, "join 10.77.0.2"));
        let before = window.dealt();
        assert!(before.shows("host-0") && before.name_of("hosted-by") == "Host: Wang");

        lan.unplug(4);
        wang.kill();
        let seeking = window.reads("once 3 players have found each other (2 so far)");
        assert!(seeking.says("Wang, the host, cannot be reached"));
        assert_eq!(
            seeking.roll(),
            [
                "Wang, Host, Not found",
                "Tester, You",
                "Li, Found",
                "Chen, Not found"
            ]
        );
        window.check_and_photograph("seeking-two-of-three");

        lan.plug_in(4);
        window.wait("the news", |it| {
            it.says("You are now the host. The cards are the same")
        });
        let after = window.until("the table", |it| !it.shows("connection"));
        assert!(after.shows("host-1") && !after.shows("host-0") && after.shows("seat-away"));
        assert_eq!(after.name_of("hosted-by"), "Host: Tester");
        assert!(before.held().iter().all(|tile| after.held().contains(tile)));
    });
}

#[test]
fn a_guest_who_is_left_alone_is_warned_that_going_on_deals_again() {
    lan::inside(|lan| {
        let mut wang = Friend::at(&lan, 2, "Wang", "host --bots 1 --clock 0 --pace 0");
        let window = Desktop::guest(Launch::default());
        let before = window.dealt();
        wang.kill();
        let choice = window.until("the choice", |screen| screen.offers("go-on"));
        assert!(choice.says("this hand is void") && !choice.says("so far"));
        window.check_and_photograph("seeking");
        window.click("go-on");
        let after = window.until("the table again", |screen| {
            !screen.shows("connection") && !screen.hand().is_empty()
        });
        assert!(after.held() != before.held() && !after.says("The cards are the same"));
    });
}

#[test]
fn a_host_who_loses_both_guests_is_told_whom_play_waits_for() {
    lan::inside(|lan| {
        let (window, _friends) = hosting_two(&lan, "--clock 0");
        let before = window.dealt();
        lan.shell("ip link set to-h2 nomaster; ip link set to-h3 nomaster");
        let stalled = window.reads("Li and Chen cannot be reached");
        assert!(stalled.says("once one of them is back") && stalled.says("this hand is void"));
        assert_eq!(
            stalled.roll(),
            ["Tester, Host, You", "Li, Away", "Chen, Away"]
        );
        window.check_and_photograph("stalled");
        lan.plug_in(2);
        let after = window.until("play again", |screen| !screen.shows("connection"));
        assert_eq!(after.held(), before.held());
    });
}

#[test]
fn after_a_power_cut_the_host_waits_for_a_friend_and_may_let_the_computer_play_for_another() {
    lan::inside(|lan| {
        let (mut window, [mut li, mut chen]) = hosting_two(&lan, "--clock 600");
        let before = window.dealt();
        li.until(|it| it["phase"] == "bidding");
        window.game.kill().unwrap();
        li.kill();
        chen.kill();

        window.restart(&Launch::default());
        window.click("continue");
        let waiting = window.sees("stalled");
        assert_eq!(
            waiting.roll(),
            ["Tester, Host, You", "Li, Not back", "Chen, Not back"]
        );

        li.resume(&lan, 2);
        let open = window.until("the hand", |it| {
            !it.shows("connection") && it.says("Waiting for Chen")
        });
        assert!(open.held() == before.held() && open.shows("seat-awaited"));
        window.check_and_photograph("awaited");
        window.click("stand-in");
        assert!(!window.sees("seat-stood-in").shows("awaiting"));
    });
}

#[test]
fn a_restarted_host_is_told_who_can_open_the_hand() {
    lan::inside(|lan| {
        let options = format!("--game mahjong --players 2 --clock 0 --pace 0 {CODE}");
        let mut window = Desktop::hosting(&options, Launch::default());
        let mut li = Friend::at(&lan, 2, "Li", "join 10.77.0.1");
        let before = window.dealt();
        li.until(|it| it["hand"].as_str().is_some_and(|it| !it.is_empty()));
        li.kill();
        window.restart(&Launch::default());
        window.click("continue");
        let locked = window.sees("locked");
        assert!(locked.says("as soon as Li is back") && locked.says("this hand is void"));
        window.check_and_photograph("locked");
        li.resume(&lan, 2);
        let after = window.until("the hand", |it| !it.shows("connection"));
        assert!(before.held().iter().all(|tile| after.held().contains(tile)));
    });
}

#[test]
fn sending_away_the_last_who_could_open_the_hand_warns_and_then_announces_the_new_deal() {
    lan::inside(|lan| {
        // At this pace the announcement outlasts any wait for a frame.
        let options = format!("--game zhajinhua --players 2 --clock 0 --pace 5 {CODE}");
        let mut window = Desktop::hosting(&options, Launch::default());
        let mut li = Friend::at(&lan, 2, "Li", "join 10.77.0.1");
        window.dealt();
        li.kill();
        window.restart(&Launch::default());
        window.click("continue");
        window.sees("locked");
        window.clicks(&["people", "send-away-1"]);
        window.reads("If nobody else can open this hand, it is void");
        window.check_and_photograph("send-away-while-locked");
        window.clicks(&["really-send-away", "close"]);
        assert!(!window.sees("dealing-again").shows("go-on"));
        window.check_and_photograph("dealing-again");
        window.until("the new deal", |it| !it.shows("connection"));
    });
}

#[test]
fn the_result_says_who_holds_up_the_next_hand_and_nothing_of_peeking() {
    lan::inside(|lan| {
        let (window, [mut li, mut chen]) = hosting_two(&lan, "--game zhajinhua --clock 0");
        window.click("auto");
        li.let_play();
        chen.play(&["fold"], |it| it["phase"] == "hand_over");
        window.click("see-result");
        let result = window.sees("shuffle-verified");
        assert!(
            !["looked", "modified", "seed"]
                .iter()
                .any(|it| result.says(it))
        );
        chen.kill();
        window.reads("Waiting for Chen");
        window.check_and_photograph("result-with-absentee");
        window.click("stand-in");
        li.until(|it| it["hand_no"] != json!(1));
    });
}
