//! The screens about people, in every language, with the longest names and the most people.

use serde_json::json;

use crate::desktop::{Desktop, Launch};
use crate::friends::Friend;
use crate::lan::{self, Lan};
use crate::looks::size;

fn tour(lan: &Lan, language: &str, name: &str) {
    let settings = format!("language = '{language}'\nreduce_motion = true");
    let launch = |host, arguments| Launch {
        host,
        size: size(),
        settings: &settings,
        name,
        arguments,
        ..Launch::default()
    };
    let look = |window: &Desktop, sees: &str, at: &str| {
        window.sees(sees);
        window.check_and_photograph(&format!("people-{language}-{}-{at}", size().1));
    };
    let options = "--game zhajinhua --players 8 --hands 2 --clock 0 --pace 0 --level easy";
    let host = Desktop::hosting(options, launch(1, ""));
    let mut friends: Vec<_> = (0..6).map(|_| host.welcome(lan, name, "--stay")).collect();
    friends.push(Friend::knocking(lan, name, "--stay"));
    look(&host, "knock", "lobby-knock");
    host.let_in();

    let guest = Desktop::open(&launch(3, "join 10.77.0.1"));
    look(&guest, "knocking", "knocking");
    look(&host, "knock", "table-knock");
    host.let_in();
    look(&guest, "own-place", "in-line");
    look(&host, "take-turns", "somebody-waits");
    host.click("take-turns");
    friends[0].send(json!({"do": "leave"}));
    host.clicks(&["menu", "dissolve", "really-dissolve"]);
    look(&host, "vote-withdraw", "vote");
    host.clicks(&["vote-withdraw", "menu"]);
    look(&host, "menu-board", "menu");
    host.click("people");
    look(&host, "transfer-1", "list");
    host.click("transfer-1");
    look(&host, "give-0", "transfer");
    host.clicks(&["close", "send-away-1"]);
    look(&host, "send-away-board", "send-away");
    host.clicks(&["really-send-away", "close", "close"]);

    friends[1..].iter_mut().for_each(|friend| friend.let_play());
    if host
        .until("its turn", |it| {
            it.offers("fold") || it.shows("result-strip")
        })
        .offers("fold")
    {
        host.click("fold");
    }
    look(&host, "result-strip", "strip");
    for window in [&host, &guest] {
        window.click("see-result");
    }
    look(&host, "hand-result", "result");
    look(&guest, "hand-result", "result-waiting");
    host.click("auto");
    guest.click("auto");
    guest.click("standings");
    look(&guest, "page-next", "standings");
    host.clicks(&["menu", "stand-up", "standings"]);
    look(&host, "standings-board", "standings-standing-up");
    host.click("keep-seat");
    host.until("its seat kept", |screen| !screen.shows("keep-seat"));
    host.clicks(&["house-rules", "game-mahjong"]);
    look(&host, "will-take-turns", "change-game");
    host.click("adopt");
    look(&host, "ready", "lobby-ready");
    look(&guest, "screen-lobby", "lobby-guest");
}

#[test]
fn nine_people_are_whole_in_simplified_chinese() {
    lan::inside(|lan| tour(&lan, "zh-Hans", "欧阳长名字测试玩家一二三"));
}

#[test]
fn nine_people_are_whole_in_traditional_chinese() {
    lan::inside(|lan| tour(&lan, "zh-Hant", "歐陽長名字測試玩家一二三"));
}

#[test]
fn nine_people_are_whole_in_english() {
    lan::inside(|lan| tour(&lan, "en", "WWWWWWWWWWWW"));
}
