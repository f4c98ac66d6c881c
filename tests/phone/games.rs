//! Whole matches by taps. Every look checks that nothing is cut off.

use serde_json::json;

use crate::browser::{Browser, SMALLEST, play_until};
use crate::{Host, lan};

const SIDEWAYS: [u32; 2] = [568, 320];

/// One phone is upright and the other on its side, both of the smallest size.
fn play_a_match(options: &'static str, locales: [&'static str; 2]) {
    lan::inside(|lan| {
        let options = format!("--auto --hands 1 --pace 0 --clock 600 --level easy {options}");
        let (mut host, browser) = (Host::start(&lan, &options), Browser::start(&lan));
        let upright = browser.sit(&host.url, SMALLEST, locales[0]);
        upright.photograph("lobby");
        let sideways = browser.sit(&host.url, SIDEWAYS, locales[1]);
        play_until(&[&upright, &sideways], |page| page.offers("play-again"));
        let page = play_until(&[&sideways], |page| page.offers("play-again"));
        sideways.photograph("standings");
        upright.photograph("standings");

        let totals = host.program.event("match_over")["totals"].clone();
        let shown = page.all("standing-", "").into_iter().map(|id| {
            let words = page.elements[&id].words.replace('−', "-");
            words.lines().last().unwrap().parse::<i64>().unwrap()
        });
        let mut totals: Vec<_> = totals
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it.as_i64().unwrap())
            .collect();
        let mut shown: Vec<_> = shown.collect();
        totals.sort();
        shown.sort();
        assert_eq!(shown, totals);

        host.program.send(json!({"do": "ready"}));
        for phone in [&upright, &sideways] {
            phone.tap("play-again");
        }
        host.program
            .until(|state| state["phase"] != "match_over" && state["deal_no"].as_u64() > Some(1));
    });
}

#[test]
fn doudizhu_with_wild_cards_robbing_and_doubling() {
    play_a_match("--preset happy --rule wild=on", ["zh-CN", "en-US"]);
}

#[test]
fn doudizhu_for_four() {
    play_a_match(
        "--game doudizhu4 --bots 1 --rule doubling=all",
        ["zh-CN", "en-US"],
    );
}

#[test]
fn doudizhu_for_two_against_a_computer() {
    lan::inside(|lan| {
        let options = "--game doudizhu2 --auto --hands 1 --pace 0 --clock 600 --rule spare=call";
        let (host, browser) = (Host::start(&lan, options), Browser::start(&lan));
        let phone = browser.sit(&host.url, SMALLEST, "en-US");
        let page = play_until(&[&phone], |page| {
            page.shows("your-turn") && page.says("Needs 1")
        });
        assert!(page.says("Spared") && page.says("9 undealt"));
        for (name, size) in [("sideways", SIDEWAYS), ("upright", SMALLEST)] {
            phone.ask("resize", json!({"size": size}));
            phone.look();
            phone.photograph(name);
        }
        play_until(&[&phone], |page| page.shows("undealt"));
        phone.photograph("result");
    });
}

#[test]
fn thirty_three_cards_fit_the_smallest_phone_and_take_taps() {
    lan::inside(|lan| {
        let mut host = Host::start(&lan, "--game doudizhu4 --hands 1 --pace 0 --clock 0");
        let browser = Browser::start(&lan);
        let phones = [(); 3].map(|()| browser.sit(&host.url, SMALLEST, "en"));
        let mut state = host.program.until(|state| state["phase"] == "bidding");
        if state["have_order"] == true {
            host.program.send(json!({"do": "bid", "points": 0}));
            state = host.program.until(|state| state["have_order"] == false);
        }
        let landlord = &phones[state["turn"].as_u64().unwrap() as usize - 1];
        landlord.tap("bid-3");
        let cards = landlord.sees("hint").all("card-", "");
        assert_eq!(cards.len(), 33);
        for (name, size) in [("upright", SMALLEST), ("sideways", SIDEWAYS)] {
            landlord.ask("resize", json!({"size": size}));
            for (count, card) in (1..).zip(cards.iter().step_by(3)) {
                landlord.tap(card);
                landlord.until("a selection", |page| page.all("card-", "up").len() == count);
                if count == 3 {
                    landlord.photograph(name);
                }
            }
            landlord.tap("stake");
            landlord.until("none", |page| page.all("card-", "up").is_empty());
        }
    });
}

#[test]
fn zhajinhua_for_eight() {
    play_a_match("--game zhajinhua --players 8 --bots 5", ["en-US", "zh-TW"]);
}

#[test]
fn mahjong_for_four() {
    play_a_match(
        "--game mahjong --bots 1 --rule ting-discard=hidden",
        ["zh-TW", "en-US"],
    );
}

#[test]
fn cards_are_chosen_by_tap_and_swipe_and_a_doubled_tap_plays_once() {
    lan::inside(|lan| {
        let mut host = Host::start(&lan, "--seats 3 --hands 1 --pace 0 --clock 0");
        let browser = Browser::start(&lan);
        let phones = [(); 2].map(|()| browser.sit(&host.url, [390, 844], "en"));
        let mut state = host.program.until(|state| state["phase"] == "bidding");
        if state["have_order"] == true {
            host.program.send(json!({"do": "bid", "points": 0}));
            state = host.program.until(|state| state["have_order"] == false);
        }
        let seat = state["turn"].as_u64().unwrap() as usize;
        let landlord = &phones[seat - 1];
        landlord.tap("bid-3");
        let page = landlord.sees("hint");
        let cards = page.all("card-", "");
        assert!(cards.len() == 20 && !page.offers("play") && page.says("Your turn"));

        let raised =
            |count| landlord.until("a selection", |page| page.all("card-", "up").len() == count);
        let hand = landlord.does("hand");
        landlord.ask("swipe", json!({"from": hand[0], "to": hand[14]}));
        raised(15);
        landlord.tap("stake");
        raised(0);
        // Across a whole row, and with the next tap close behind.
        landlord.ask("swipe", json!({"from": hand[0], "to": hand[9]}));
        raised(10);
        landlord.tap("stake");
        raised(0);
        landlord.tap(hand[19].as_str().unwrap());
        landlord.until("the play's name", |page| page.says("Play · Single"));
        for (name, size) in [
            ("tablet", [820, 1180]),
            ("sideways", [844, 390]),
            ("upright", [390, 844]),
        ] {
            landlord.ask("resize", json!({"size": size}));
            landlord.look();
            landlord.photograph(name);
        }
        landlord.ask("tap", json!({"id": "play", "times": 2}));
        landlord.until("the play", |page| page.all("card-", "").len() == 19);
        let state = host
            .program
            .until(|state| state["to_beat"].as_str().is_some_and(|it| !it.is_empty()));
        assert_eq!(state["counts"][seat], 19);
        assert!(landlord.look().all("toast-", "").is_empty());
    });
}

#[test]
fn a_phone_chats_pauses_votes_and_hands_its_seat_to_the_computer() {
    lan::inside(|lan| {
        let mut host = Host::start(&lan, "--bots 1 --clock 600");
        let browser = Browser::start(&lan);
        let phone = browser.sit(&host.url, SMALLEST, "en");
        let markup = "<img src=x onerror=alert(1)> & 你好";
        phone.tap("chat");
        phone.types("chat-field", &"好".repeat(61));
        phone.tap("chat-send");
        phone.until("the limit", |page| page.says("61 characters"));
        phone.types("chat-field", markup);
        phone.photograph("chat");
        phone.tap("chat-send");
        assert_eq!(host.program.event("said")["text"], markup);
        phone.until("the bubble", |page| page.says(markup));
        phone.photograph("bubble");

        phone.tap("auto");
        host.program
            .until(|state| state["players"][1]["auto"] == true);
        phone.tap("auto-off");
        host.program
            .until(|state| state["players"][1]["auto"] == false);

        phone.tap("menu");
        phone.sees("pause");
        phone.photograph("menu");
        phone.tap("table-rules");
        phone.sees("house-board");
        phone.photograph("rules");
        for id in ["close", "menu", "language-1", "pause"] {
            phone.tap(id);
        }
        host.program.until(|state| state["paused_by"] == 1);
        phone.until("the break", |page| page.says("暫停"));
        phone.tap("resume");
        host.program.until(|state| state["paused_by"].is_null());

        host.program.send(json!({"do": "dissolve"}));
        phone.sees("vote");
        phone.photograph("vote");
        phone.tap("vote-yes");
        assert_eq!(host.program.event("match_over")["dissolved"], true);
        phone.sees("play-again");
    });
}
