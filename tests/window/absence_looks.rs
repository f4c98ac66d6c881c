//! The screens about absent people, in every language, with the longest names and eight players.

use crate::desktop::{Desktop, Launch};
use crate::friends::{CODE, Friend};
use crate::lan::{self, Lan};
use crate::looks::size;

fn tour(lan: &Lan, language: &str, name: &str) {
    let settings = format!("language = '{language}'\nreduce_motion = true");
    let launch = || Launch {
        size: size(),
        settings: &settings,
        name,
        ..Launch::default()
    };
    let look = |window: &Desktop, sees: &str, at: &str| {
        window.sees(sees);
        window.check_and_photograph(&format!("absence-{language}-{}-{at}", size().1));
    };
    let options = format!("--game zhajinhua --players 8 --clock 0 --pace 0 {CODE}");
    let mut window = Desktop::hosting(&options, launch());
    let hosts = [2, 2, 2, 3, 3, 3, 4];
    let mut friends = hosts.map(|at| Friend::at(lan, at, name, "join 10.77.0.1"));
    look(&window, "look", "table");
    window.clicks(&["menu", "leave"]);
    look(&window, "leave-board", "leave");
    window.clicks(&["stay", "close"]);
    friends.iter_mut().for_each(|it| it.kill());
    look(&window, "stalled", "stalled");

    window.restart(&launch());
    window.click("continue");
    look(&window, "stalled", "restarted");
    window.clicks(&["people", "send-away-1"]);
    look(&window, "send-away-board", "send-away");
    window.clicks(&["cancel", "close"]);
    for (friend, at) in friends.iter_mut().zip(hosts).take(5) {
        friend.resume(lan, at);
    }
    for friend in &mut friends[..5] {
        friend.event("state");
    }
    window.until("play", |it| !it.shows("connection"));
    look(&window, "awaiting", "awaited");

    window.clicks(&["menu", "leave", "really-leave", "continue"]);
    window.until("its seat again", |it| {
        it.shows("look") && !it.shows("connection")
    });
    friends[..3].iter_mut().for_each(|it| it.kill());
    look(&window, "go-on", "seeking");
}

#[test]
fn eight_absent_people_are_whole_in_simplified_chinese() {
    lan::inside(|lan| tour(&lan, "zh-Hans", "欧阳长名字测试玩家一二三"));
}

#[test]
fn eight_absent_people_are_whole_in_traditional_chinese() {
    lan::inside(|lan| tour(&lan, "zh-Hant", "歐陽長名字測試玩家一二三"));
}

#[test]
fn eight_absent_people_are_whole_in_english() {
    lan::inside(|lan| tour(&lan, "en", "WWWWWWWWWWWW"));
}
