//! By the QR code, by a typed address, and by a claim to a lost seat.

use serde_json::json;

use crate::browser::{Browser, SMALLEST};
use crate::{Host, lan};

#[test]
fn a_typed_address_needs_the_code_and_a_scan_does_not() {
    lan::inside(|lan| {
        let mut host = Host::start(&lan, "--game mahjong --code 246810");
        let browser = Browser::start(&lan);
        let typed = browser.open("http://10.77.0.1:7757", SMALLEST, "en");
        assert!(typed.sees("door").says("Wang's table"));
        typed.photograph("door");
        typed.types("name-field", "\u{200d} ");
        typed.tap("join");
        typed.until("a complaint", |page| {
            page.says("one character that can be seen")
        });
        typed.types("name-field", "<b>Li</b>");
        typed.tap("avatar-3");
        typed.tap("join");
        typed.types("code-field", "246811");
        typed.tap("join");
        typed.until("a complaint", |page| page.says("That code is wrong"));
        typed.photograph("code");
        typed.types("code-field", "２４６ 810");
        typed.tap("join");
        assert!(typed.sees("seat-1").says("<b>Li</b>"));
        let state = host.program.until(|state| !state["players"][1].is_null());
        assert_eq!(
            (&state["players"][1]["name"], &state["players"][1]["phone"]),
            (&json!("<b>Li</b>"), &json!("awake"))
        );

        let scanned = browser.open(&host.url, [568, 320], "zh-CN");
        let name = scanned.sees("name-field").elements["name-field"]
            .text
            .clone();
        assert_eq!(scanned.look().url, host.url);
        scanned.photograph("door");
        scanned.tap("watch");
        assert_eq!(host.program.event("watchers")["names"], json!([name]));
        // A newcomer to Mahjong is told of it first.
        scanned.sees("surprises");
        scanned.tap("close");
        scanned.sees("place-ask-for-seat");
        scanned.photograph("watching");
        scanned.tap("place-ask-for-seat");
        host.program
            .until(|state| state["players"][2]["name"] == name);

        for id in ["close", "menu", "leave"] {
            typed.tap(id);
        }
        host.program.until(|state| state["players"][1].is_null());
        assert_eq!(
            typed.sees("name-field").elements["name-field"].text,
            "<b>Li</b>"
        );
        let own =
            |url: &serde_json::Value| url.as_str().unwrap().starts_with("http://10.77.0.1:7757/");
        assert!(typed.does("loaded").as_array().unwrap().iter().all(own));
    });
}

#[test]
fn the_host_hands_a_lost_seat_to_another_phone() {
    lan::inside(|lan| {
        let mut host = Host::start(&lan, "--game mahjong --bots 2 --clock 0");
        let browser = Browser::start(&lan);
        let old = browser.sit(&host.url, SMALLEST, "en");
        let dealt = old.until("tiles", |page| page.all("tile-", "").len() >= 13);
        old.does("sleep");
        let state = host
            .program
            .until(|state| state["players"][1]["phone"] == "asleep");
        host.program.send(json!({"do": "offer_seat", "of": 1}));
        let offer = host.program.event("seat_offered");

        let new = browser.open(offer["url"].as_str().unwrap(), SMALLEST, "en");
        let page = new.sees("table");
        assert!(dealt.all("tile-", "").iter().all(|id| page.shows(id)));
        assert!(page.says(state["players"][1]["name"].as_str().unwrap()));
        let late = browser.open(offer["url"].as_str().unwrap(), SMALLEST, "en");
        assert!(late.sees("complaint").says("used up"));
        old.does("wake");
        assert!(old.sees("complaint").all("tile-", "").is_empty());
    });
}
