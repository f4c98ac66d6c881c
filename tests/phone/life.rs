//! Speech, gestures, names and a daily player's habits.

use serde_json::json;

use crate::browser::{Browser, SMALLEST, play_until};
use crate::{Host, lan};

#[test]
fn a_phone_speaks_throws_mutes_and_takes_another_name() {
    lan::inside(|lan| {
        let mut host = Host::start(&lan, "--bots 1 --clock 600");
        let browser = Browser::start(&lan);
        let phone = browser.sit(&host.url, SMALLEST, "zh-CN");
        phone.does("installVoices");
        ["chat", "phrase-8"].iter().for_each(|id| phone.tap(id));
        let page = phone.sees("heard-0");
        let phrase = page.elements["heard-0"]
            .words
            .rsplit(['：', ' '])
            .next()
            .unwrap();
        let spoken = phone.does("spoken");
        assert!(
            spoken
                .as_array()
                .unwrap()
                .contains(&json!(format!("zh_TW {phrase}"))),
            "{spoken}"
        );

        phone.tap("face-0");
        phone.sees("friend-mute");
        phone.photograph("friend");
        phone.tap("gesture-flower");
        assert_eq!(
            host.program.event("gesture")["throw"],
            json!({"thing": 0, "at": 0})
        );
        phone.photograph("flower");
        ["face-0", "friend-mute", "close"]
            .iter()
            .for_each(|id| phone.tap(id));
        host.program.send(json!({"do": "say", "text": "Hurry up"}));
        host.program.event("said");
        ["chat", "gesture-laugh", "chat"]
            .iter()
            .for_each(|id| phone.tap(id));
        assert_eq!(host.program.event("gesture")["emote"], 0);
        assert!(!phone.sees("said").says("Hurry up"));

        ["close", "menu", "profile", "avatar-4"]
            .iter()
            .for_each(|id| phone.tap(id));
        phone.types("name-field", "小波");
        phone.photograph("profile");
        phone.tap("rename");
        host.program
            .until(|state| state["players"][1]["name"] == "小波");

        ["menu", "dissolve"].iter().for_each(|id| phone.tap(id));
        phone.sees("dissolve-board");
        phone.photograph("dissolve");
        phone.tap("really-dissolve");
        host.program.until(|state| state["vote"]["proposer"] == 1);
    });
}

#[test]
fn large_text_fits_and_a_result_can_be_put_aside() {
    lan::inside(|lan| {
        let host = Host::start(
            &lan,
            "--auto --bots 1 --hands 4 --pace 0 --clock 600 --preset happy",
        );
        let browser = Browser::start(&lan);
        let phone = browser.sit(&host.url, SMALLEST, "zh-CN");
        ["menu", "settings", "settings-large-text-on"]
            .iter()
            .for_each(|id| phone.tap(id));
        phone.sees("settings-large-text-off");
        phone.photograph("settings");
        phone.tap("close");
        play_until(&[&phone], |page| page.offers("see-table"));
        phone.photograph("result");
        phone.tap("see-table");
        assert!(!phone.sees("see-result").shows("hand-result"));
        phone.photograph("table");
        phone.tap("auto");
        phone.tap("see-standings");
        phone.sees("champion");
        phone.photograph("final");
    });
}

#[test]
fn a_plan_folds_in_its_turn_and_the_cards_are_shown_afterwards() {
    lan::inside(|lan| {
        let mut host = Host::start(&lan, "--game zhajinhua --players 2 --pace 0 --clock 0");
        let browser = Browser::start(&lan);
        let phone = browser.sit(&host.url, SMALLEST, "en");
        if host.program.until(|state| state["phase"] == "betting")["turn"] == 1 {
            phone.tap("call");
        }
        host.program.until(|state| state["turn"] == 0);
        phone.tap("zjh-plan-fold-on");
        phone.sees("zjh-plan-fold-off");
        phone.photograph("plan");
        host.program.send(json!({"do": "call"}));
        host.program.until(|state| state["standing"][1] == "folded");
        phone.tap("show-cards");
        assert_eq!(
            host.program.event("gesture")["cards"]
                .as_str()
                .unwrap()
                .len(),
            6
        );
        phone.photograph("strip");
    });
}

#[test]
fn a_newcomer_to_mahjong_is_told_of_it_and_discards_by_a_drag() {
    discard_by_a_drag(70);
}

#[test]
fn a_drag_as_fast_as_a_fling_costs_no_tap() {
    discard_by_a_drag(200);
}

fn discard_by_a_drag(pixels: u32) {
    lan::inside(|lan| {
        let mut host = Host::start(&lan, "--game mahjong --players 2 --auto --pace 0 --clock 0");
        let browser = Browser::start(&lan);
        let phone = browser.sit(&host.url, SMALLEST, "en");
        phone.sees("surprises");
        phone.photograph("surprises");
        let page = play_until(&[&phone], |page| {
            page.shows("discard") && !page.shows("surprises")
        });
        let plain =
            (page.all("tile-", "").into_iter()).find(|id| !page.all("tile-", "ready").contains(id));
        let id = plain.unwrap();
        phone.ask("dragUp", json!({"id": id, "pixels": pixels}));
        // The tap close behind the drag counts.
        phone.tap("menu");
        phone.sees("leave");
        let discard = json!({"do": "discard", "seat": 1, "tile": id["tile-".len()..][..2]});
        host.program.until(|state| {
            state["log"]
                .as_array()
                .is_some_and(|it| it.contains(&discard))
        });
    });
}
