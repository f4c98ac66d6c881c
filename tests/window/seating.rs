//! People come and go, take turns, change the game and vote.

use serde_json::json;
use tempfile::TempDir;

use crate::desktop::{Desktop, Launch, Screen};
use crate::friends::Friend;
use crate::friends::play_until;
use crate::lan;

fn standings(screen: &Screen) -> Vec<&str> {
    let lines = screen
        .things
        .iter()
        .filter(|it| it.id.starts_with("standing-"));
    lines.map(|it| it.name.as_str()).collect()
}

#[test]
fn a_latecomer_watches_at_once_and_takes_a_bots_seat_of_their_choice_at_the_next_deal() {
    lan::inside(|lan| {
        let home = TempDir::new().unwrap();
        let mut host = lan.start(
            2,
            home.path(),
            "host --bots 2 --clock 0 --pace 0 --name Wang",
        );
        host.until(|state| state["have_order"] == true);
        let window = Desktop::open(&Launch::default());
        window.click("join");
        let list = window.reads("1 person · 2 bots");
        assert!(list.name_of("table-0").ends_with("Playing, Join"));
        window.check_and_photograph("tables-in-play");
        window.click("table-0");
        assert!(
            window
                .reads("you take the seat of Robot Bao")
                .hand()
                .is_empty()
        );
        window.check_and_photograph("latecomer");

        window.click("only-watch");
        window.reads("You are watching");
        window.click("ask-for-seat");
        // The host's answer moves the next button.
        window.reads("you take the seat of Robot Bao");
        window.clicks(&["choose-seat", "sit-2", "close"]);
        window.reads("you take the seat of Robot Ling");
        play_until(&mut host, |state| state["hand_no"] == 2);
        let table = window.until("its own cards", |screen| screen.hand().len() >= 17);
        assert_eq!(table.name_of("seat-2"), "Tester");

        window.clicks(&["menu", "standings"]);
        let sheet = window.sees("standings-board");
        let lines = standings(&sheet);
        assert!(
            lines.len() == 4 && lines.contains(&"Tester, Won 0 of 0, 0"),
            "{lines:?}"
        );
    });
}

#[test]
fn four_friends_take_turns_at_a_table_for_three_and_the_host_stands_up() {
    lan::inside(|lan| {
        let host = Desktop::hosting("--clock 0 --pace 0 --level easy", Launch::default());
        let _li = host.welcome(&lan, "Li", "--auto");
        let mut chen = host.welcome(&lan, "Chen", "");
        let mut zhao = host.welcome(&lan, "Zhao", "--wait");
        host.reads("Zhao is waiting");
        host.click("take-turns");
        host.until("the offer go", |screen| !screen.shows("take-turns"));
        host.click("auto");
        play_until(&mut chen, |state| state["seat"].is_null());
        assert_eq!(zhao.until(|state| !state["seat"].is_null())["seat"], 2);
        host.reads("Chen is waiting");

        host.clicks(&["menu", "stand-up"]);
        host.click("keep-seat");
        host.until("its seat kept", |screen| !screen.shows("keep-seat"));
        host.clicks(&["menu", "stand-up"]);
        host.reads("You stand up at the next deal");
        zhao.let_play();
        assert_eq!(chen.until(|state| !state["seat"].is_null())["seat"], 0);
        assert!(host.reads("You are watching").hand().is_empty());

        // Without a seat, the host still has a say.
        host.clicks(&["menu", "pause", "resume"]);
        chen.send(json!({"do": "dissolve"}));
        host.click("vote-no");
        host.reads("Refused");
        chen.send(json!({"do": "withdraw"}));
        host.until("play again", |screen| !screen.shows("interruption"));
        host.clicks(&["menu", "standings"]);
        assert_eq!(standings(&host.sees("standings-board")).len(), 4);
    });
}

#[test]
fn a_lobby_starts_with_those_who_came_and_play_waits_while_no_person_has_a_seat() {
    lan::inside(|_| {
        let host = Desktop::open(&Launch::default());
        host.clicks(&["host", "level-easy", "start", "start-now"]);
        let turn = host.my_turn();
        assert!(
            turn.says("Robot Ling") && !turn.shows("clock"),
            "alone with bots"
        );
        host.clicks(&["menu", "stand-up"]);
        host.sees("keep-seat");
        host.clicks(&["menu", "dissolve", "really-dissolve"]);
        host.reads("Play waits until somebody");
        host.check_and_photograph("nobody-seated");
        host.clicks(&["keep-seat", "play-again"]);
        host.my_turn();
    });
}

#[test]
fn changing_game_seats_all_four_and_waits_until_they_are_ready() {
    lan::inside(|lan| {
        let host = Desktop::hosting(
            "--hands 1 --clock 0 --pace 0 --level easy",
            Launch::default(),
        );
        let mut friends =
            ["Li", "Chen", "Zhao"].map(|name| host.welcome(&lan, name, "--wait --stay"));
        friends[..2].iter_mut().for_each(|friend| friend.let_play());
        host.clicks(&["auto", "standings", "house-rules"]);
        host.reads("4 people and 3 seats, so you will take turns");
        host.click("game-zhajinhua");
        assert!(!host.reads("4 players").shows("will-take-turns"));
        host.clicks(&["hands-4", "clock-60", "adopt"]);

        let lobby = host.reads("The match starts when everybody is ready");
        assert!(lobby.says("4 hands · 60 s a turn") && lobby.says("Zhao"));
        for friend in &mut friends {
            friend.until(|state| state["game"] == "zhajinhua" && !state["seat"].is_null());
            friend.send(json!({"do": "ready"}));
        }
        let ready = |screen: &Screen| screen.things.iter().filter(|it| it.name == "Ready").count();
        host.until("three ready", |screen| ready(screen) == 3);
        host.click("ready");
        assert!(host.sees("screen-table").says("Hand 1 of 4"));
    });
}

#[test]
fn the_next_matchs_length_leaves_the_last_ones_caption_alone() {
    lan::inside(|_| {
        let options = "--bots 2 --hands 2 --pace 0 --level easy --auto";
        let host = Desktop::hosting(options, Launch::default());
        host.reads("Hand 2 of 2");
        host.until("the last result", |it| {
            it.shows("hand-result") && !it.shows("next-hand")
        });
        host.clicks(&["standings", "house-rules", "hands-4", "adopt"]);
        assert!(host.reads("· 4 hands").says("Hand 2 of 2"));
    });
}

#[test]
fn a_latecomers_place_fits_in_a_small_tables_result() {
    lan::inside(|lan| {
        let options = "host --game zhajinhua --players 2 --bots 1 --clock 0 --pace 0";
        let mut wang = Friend::at(&lan, 2, "Wang", options);
        let guest = Desktop::guest(Launch::default());
        guest.sees("own-place");
        wang.until(|state| state["have_order"] == true || state["phase"] == "hand_over");
        wang.send(json!({"do": "fold"}));
        guest.click("see-result");
        let screen = guest.sees("hand-result");
        guest.check_and_photograph("latecomer-result");
        let [board, place] = ["hand-result", "own-place"].map(|id| screen.find(id).unwrap().rect);
        assert!(place[2] < board[2] - 15.0, "{place:?} in {board:?}");
    });
}

#[test]
fn a_proposal_is_withdrawn_and_one_who_left_has_no_vote() {
    lan::inside(|lan| {
        let host = Desktop::hosting("--clock 0 --pace 0", Launch::default());
        let [_li, mut chen] = ["Li", "Chen"].map(|name| host.welcome(&lan, name, ""));
        host.sees("screen-table");
        chen.send(json!({"do": "leave"}));
        assert!(!host.sees("seat-left").says("Away"));
        host.clicks(&["menu", "dissolve", "really-dissolve"]);
        let vote = host.reads("only if more have agreed than refused");
        assert_eq!(
            vote.things
                .iter()
                .filter(|it| it.id.starts_with("voter-"))
                .count(),
            2
        );
        host.click("vote-withdraw");
        host.until("play again", |screen| {
            !screen.shows("vote") && !screen.hand().is_empty()
        });
    });
}

#[test]
fn a_table_at_which_everybody_timed_out_says_so() {
    lan::inside(|_| {
        let host = Desktop::hosting(
            "--bots 2 --clock 1 --pace 0 --level easy",
            Launch::default(),
        );
        host.reads("Everybody has run out of time");
        host.check_and_photograph("unattended");
    });
}
