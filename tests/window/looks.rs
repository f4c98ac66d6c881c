//! Every screen, in every language, with the longest name: nothing overlaps or is cut off, and
//! every control has a name. `DOUDIZHU_SCREENSHOTS=FOLDER` keeps a picture of each.

use serde_json::json;
use tempfile::TempDir;

use crate::desktop::{Desktop, Launch, Screen, Thing};
use crate::lan::{self, Lan};

/// Each covers what is behind it.
const LAYERS: [&str; 6] = [
    "dialog",
    "notice",
    "result",
    "interruption",
    "connection",
    "chat-layer",
];

pub(crate) fn overlap(a: &Thing, b: &Thing) -> bool {
    let shared = |low: usize| a.rect[low + 2].min(b.rect[low + 2]) - a.rect[low].max(b.rect[low]);
    shared(0) > 2.0 && shared(1) > 2.0
}

/// `table` is from before the chat opened, while the hand could be told from the cards played.
fn assert_hand_in_sight(table: &Screen, chatting: &Screen, name: &str) {
    let mut hand = [
        table.hand(),
        table.starting("tile-"),
        table.starting("held-1-"),
    ]
    .concat();
    // A selected card stands out of the hand.
    hand.retain(|it| !it.chosen);
    assert!(!hand.is_empty(), "{name}");
    let board = chatting.find("chat-board").unwrap();
    let covered = hand.into_iter().find(|it| overlap(board, it));
    assert!(covered.is_none(), "{name}: the chat covers {covered:?}");
}

impl Desktop {
    pub(crate) fn check_and_photograph(&self, name: &str) {
        let screen = self.until(name, |screen| {
            !screen.things.is_empty() && !screen.shows("effect")
        });
        self.photograph(name);
        let front = screen
            .things
            .iter()
            .rposition(|it| LAYERS.contains(&it.id.as_str()));
        // News is laid over the screen for a moment.
        let things = screen.things[front.unwrap_or(0)..]
            .iter()
            .take_while(|it| !it.id.starts_with("toast-"));
        let texts: Vec<_> = things
            .clone()
            .filter(|it| it.text && !it.name.is_empty())
            .collect();
        let controls: Vec<_> = things.filter(|it| it.enabled).collect();
        assert!(!texts.is_empty() && !controls.is_empty(), "{name}");
        for thing in texts.iter().chain(&controls) {
            let [left, top, right, bottom] = thing.rect;
            let inside = left >= 0.0
                && top >= 0.0
                && right <= self.size.0 as f32
                && bottom <= self.size.1 as f32;
            assert!(inside && !thing.spills, "{name}: cut off: {thing:?}");
            assert!(!thing.name.is_empty(), "{name}: nameless: {thing:?}");
        }
        for group in [texts, controls] {
            for (index, a) in group.iter().enumerate() {
                let fanned = |b: &Thing| a.id.starts_with("card-") && b.id.starts_with("card-");
                let clash = group[..index].iter().find(|b| overlap(a, b) && !fanned(b));
                assert!(clash.is_none(), "{name}: {a:?} overlaps {clash:?}");
            }
        }
    }
}

fn tour(lan: &Lan, language: &str, name: &str, is_large: bool) {
    let size = size();
    let settings = format!(
        "language = '{language}'\nreduce_motion = true\nlarge_text = {is_large}\ncircle = '{name}'\n[table]\nhands = 1\nclock = 600"
    );
    let window = Desktop::open(&Launch {
        size,
        settings: &settings,
        name,
        ..Launch::default()
    });
    let large = if is_large { "-large" } else { "" };
    let look =
        |at: &str| window.check_and_photograph(&format!("{language}{large}-{}-{at}", size.1));
    let visit = |click: &str, sees: &str| {
        window.click(click);
        window.sees(sees);
        look(sees);
    };
    let back = |click: &str, to: &str| {
        window.click(click);
        window.until(to, |screen| screen.offers(to));
    };

    window.sees("screen-title");
    look("title");
    visit("rules", "page-0");
    for (page, tab) in ["turns", "plays", "scoring"].iter().enumerate() {
        visit(&format!("rules-{tab}"), &format!("page-{}", page + 1));
    }
    back("close", "keys");
    visit("keys", "keys-board");
    back("close", "settings");
    visit("settings", "settings-board");
    visit("move", "move-board");
    back("close", "move");
    back("close", "solo");
    visit("solo", "screen-solo-setup");
    back("back", "join");
    visit("join", "advice");
    back("back", "host");
    visit("host", "screen-host-setup");
    window.click("code");
    visit("choose-circle", "circles-board");
    back("close", "start");
    visit("house-rules", "rule-rocket");
    visit("page-next", "rule-cap");
    back("close", "start");
    visit("start", "table-code");

    let (home, code) = (
        TempDir::new().unwrap(),
        window.screen().name_of("table-code").to_owned(),
    );
    let mut friend = lan.start(
        2,
        home.path(),
        &format!("join 10.77.0.1 --name {name} --code {code} --auto"),
    );
    friend.event("seated");
    window.sees("send-away-1");
    look("lobby");
    window.click("bot-2-easy");
    let turn = window.my_turn();
    look("first-turn");
    if turn.offers("bid-3") {
        window.take_turn_by_mouse(false);
        window.my_turn();
    }
    friend.send(json!({"do": "say", "text": name.repeat(5)}));
    friend.event("said");
    window.sees("bubble-1");
    look("table");
    let table = window.until("the hand", |it| it.hand().len() >= 17);
    visit("chat", "chat-board");
    assert_hand_in_sight(&table, &window.screen(), language);
    back("phrase-1", "menu");
    visit("face-1", "friend-board");
    back("gesture-tea", "menu");
    visit("menu", "menu-board");
    visit("leave", "leave-board");
    back("stay", "pause");
    visit("pause", "paused");
    back("resume", "auto");
    friend.send(json!({"do": "dissolve"}));
    window.sees("vote");
    look("vote");
    back("vote-no", "sort");
    window.click("auto");
    window.sees("hand-result");
    look("result");
    visit("see-table", "result-strip");
    back("see-result", "replay");
    visit("standings", "standings-board");
    visit("house-rules", "next-match");
    back("close", "leave");

    back("leave", "history");
    visit("history", "match-0");
    visit("history-statistics", "statistics");
    visit("history-circles", "circle-0");
    visit("circle-0", "ledger-row-0");
    visit("ledger-matches", "ledger-match-0");
    visit("ledger-manage", "ledger-join");
    back("close", "history-matches");
    back("history-matches", "match-0");
    visit("match-0", "hand-1");
    visit("hand-1", "screen-replay");
    visit("review", "review-done");
}

#[test]
fn every_screen_is_whole_in_simplified_chinese() {
    lan::inside(|lan| tour(&lan, "zh-Hans", "欧阳长名字测试玩家一二三", false));
}

#[test]
fn every_screen_is_whole_in_traditional_chinese() {
    lan::inside(|lan| tour(&lan, "zh-Hant", "歐陽長名字測試玩家一二三", false));
}

#[test]
fn every_screen_is_whole_in_english() {
    lan::inside(|lan| tour(&lan, "en", "WWWWWWWWWWWW", false));
}

#[test]
fn every_screen_is_whole_with_large_text() {
    lan::inside(|lan| tour(&lan, "zh-Hans", "欧阳长名字测试玩家一二三", true));
}

#[test]
fn the_open_chat_leaves_the_hand_in_sight() {
    lan::inside(|lan| {
        for (game, seats) in [
            ("doudizhu2", 2),
            ("doudizhu", 3),
            ("doudizhu4", 4),
            ("mahjong", 4),
            ("zhajinhua", 8),
        ] {
            let (home, bots) = (TempDir::new().unwrap(), seats - 2);
            let options = format!("--game {game} --seats {seats} --bots {bots} --clock 0 --pace 0");
            let mut host = lan.start(2, home.path(), &format!("host --auto {options}"));
            host.event("seated");
            let window = Desktop::open(&Launch {
                size: size(),
                arguments: "join 10.77.0.2",
                settings: "language = 'en'\nreduce_motion = true",
                ..Launch::default()
            });
            let mut table = window.my_turn();
            // The landlord has the most cards.
            if table.offers("bid-3") {
                window.click("bid-3");
                window.end_of(&table);
                table = window.my_turn();
            }
            host.send(json!({"do": "say", "text": "好".repeat(60)}));
            window.click("chat");
            let chatting = window.until("the line", |it| it.shows("chat-board") && it.says(": 好"));
            window.check_and_photograph(&format!("chat-{game}"));
            assert_hand_in_sight(&table, &chatting, game);
        }
    });
}

/// The smallest, unless `DOUDIZHU_TEST_SIZE` gives another, such as `1920x1080`.
pub(crate) fn size() -> (u32, u32) {
    let size = std::env::var("DOUDIZHU_TEST_SIZE").unwrap_or("960x540".to_owned());
    let (width, height) = size.split_once('x').unwrap();
    (width.parse().unwrap(), height.parse().unwrap())
}
