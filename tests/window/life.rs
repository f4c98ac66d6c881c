//! Gestures, names, honours and a daily player's habits.

use std::fs;

use serde_json::json;

use crate::desktop::{Desktop, Launch, Screen};
use crate::friends::{CODE, Friend};
use crate::lan;
use crate::looking_back::replay;

#[test]
fn friends_throw_things_and_a_muted_one_is_not_heard() {
    lan::inside(|lan| {
        let window = Desktop::hosting(&format!("--clock 0 --pace 0 {CODE}"), Launch::default());
        let mut li = Friend::at(&lan, 2, "Li", "join 10.77.0.1");
        let mut chen = Friend::at(&lan, 3, "Chen", "join 10.77.0.1");
        window.dealt();
        window.clicks(&["face-1", "gesture-egg"]);
        assert_eq!(li.event("gesture")["throw"], json!({"thing": 1, "at": 1}));
        window.photograph("egg");
        window.clicks(&["chat", "gesture-cool"]);
        assert_eq!(li.event("gesture")["emote"], 3);
        window.photograph("emote");

        window.clicks(&["face-1", "friend-mute", "close"]);
        li.send(json!({"do": "say", "text": "Hurry up"}));
        chen.event("said");
        chen.send(json!({"do": "say", "text": "Take your time"}));
        window.click("chat");
        assert!(!window.reads("Chen: Take your time").says("Hurry up"));
    });
}

#[test]
fn the_first_start_offers_a_name_and_a_face_which_can_change_at_the_table() {
    lan::inside(|lan| {
        let launch = Launch {
            settings: "language = 'zh-Hans'\nreduce_motion = true\n[games]\nchosen = 'mahjong'",
            is_told: false,
            ..Launch::default()
        };
        let mut window = Desktop::open(&launch);
        assert!(!window.sees("screen-title").shows("welcome"));
        fs::remove_file(window.home.path().join("profiles/1/profile.toml")).unwrap();
        window.restart(&launch);
        window.sees("welcome");
        window.check_and_photograph("welcome");
        window.clicks(&["welcome-keep", "host", "start"]);
        window.sees("surprises");
        window.check_and_photograph("surprises");
        window.click("ok");

        let mut li = window.welcome(&lan, "Li", "");
        window.clicks(&["start-now", "menu", "settings", "nickname"]);
        window.keys("ctrl+a");
        window.type_in("nickname", "Bo");
        window.wait("the name", |_| {
            window.file("profiles/1/profile.toml").contains("\"Bo\"")
        });
        window.click("close");
        li.until(|state| state["players"][0]["name"] == "Bo");
        assert!(window.file("settings.toml").contains("mahjong = true"));
    });
}

#[test]
fn a_result_leads_to_its_replay_and_the_final_board_is_saved_as_a_picture() {
    lan::inside(|_| {
        let launch = Launch {
            settings: "language = 'zh-Hans'",
            ..Launch::default()
        };
        let window = Desktop::hosting("--bots 2 --hands 4 --clock 0 --pace 0 --auto", launch);
        window.sees("standings");
        window.click("replay");
        window.sees("screen-replay");
        window.clicks(&["replay-close", "standings"]);
        let board = window.sees("hands-of-0");
        assert_eq!(board.name_of("hands-of-0").split(' ').count(), 4);
        window.check_and_photograph("final-board");

        window.click("save-picture");
        window.reads("standings-1.png");
        let file = window.home.path().join("replays/standings-1.png");
        let identify = window
            .run("identify")
            .args(["-format", "%wx%h %k"])
            .arg(&file)
            .output();
        let found = String::from_utf8(identify.unwrap().stdout).unwrap();
        let colours = found.strip_prefix("960x540 ").expect(&found);
        assert!(colours.parse::<u32>().unwrap() > 1000, "it is blank");
        if let Some(folder) = std::env::var_os("DOUDIZHU_SCREENSHOTS") {
            fs::copy(
                file,
                std::path::Path::new(&folder).join("saved-picture.png"),
            )
            .unwrap();
        }

        window.clicks(&[
            "ok",
            "leave",
            "history",
            "match-0",
            "hand-1",
            "replay-speed",
        ]);
        let first = window.reads("2×");
        window.check_and_photograph("replay-with-next");
        window.click("replay-next");
        let cards = |it: &Screen| it.find("open-1").map(|it| it.name.clone());
        window.until("the next hand", |it| {
            cards(it) != cards(&first) && it.says("2×")
        });
    });
}

/// Pastes a replay, and plays on from that step.
fn playing_on(settings: &str, step: usize) -> Desktop {
    let window = Desktop::open(&Launch {
        settings,
        ..Launch::default()
    });
    window.sees("screen-title");
    window.fill_clipboard(include_str!(
        "../../crates/replay/tests/samples/wild.ddz.txt"
    ));
    window.keys("ctrl+v");
    window.sees("screen-replay");
    window.keys(&vec!["Next"; step].join(" "));
    window.at_step(step);
    window.check_and_photograph(&format!("pasted-{step}"));
    window.click("replay-play-on");
    window
}

#[test]
fn a_right_click_plays_a_legal_selection_and_drops_another() {
    lan::inside(|_| {
        let window = playing_on("language = 'zh-Hans'\nreduce_motion = true", 12);
        window.my_turn();
        window.check_and_photograph("badges");
        window.click("card-3c");
        window.selects(&["card-3c".to_owned()]);
        window.xdotool("click 3");
        window.selects(&[]);
        window.click("card-Ac");
        window.until("Play", |it| it.offers("play"));
        window.xdotool("click 3");
        window.until("the play", |it| it.hand().len() == 16);
    });
}

#[test]
fn a_turn_without_an_answer_passes_by_itself() {
    lan::inside(|_| {
        // A bomb of kings has just been played.
        let window = playing_on(
            "language = 'zh-Hans'\nreduce_motion = true\nauto_pass = true",
            15,
        );
        window.until("more than that turn", |it| {
            it.offers("hint") || it.shows("hand-result")
        });
    });
}

#[test]
fn a_last_card_is_an_alarm() {
    lan::inside(|_| {
        let window = replay("crates/replay/tests/samples/wild.ddz.txt");
        window.keys(&["Next"; 28].join(" "));
        window.sees("one-left");
        window.check_and_photograph("alarm");
    });
}
