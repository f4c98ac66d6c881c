//! Windows and phones at one table.

use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::browser::{Browser, Page, SMALLEST, play_until};
use crate::desktop::{Desktop, Launch};
use crate::friends::CODE;
use crate::lan::{self, timed};

impl Desktop {
    /// What a camera would read off the screen.
    fn scan(&self) -> String {
        self.sees("qr-code");
        let folder = TempDir::new().unwrap();
        let picture = folder.path().join("screen.png");
        let read = || {
            self.save_screen(&picture);
            let read = Command::new("zbarimg")
                .args(["--quiet", "--raw"])
                .arg(&picture)
                .output();
            String::from_utf8(read.expect("run scripts/setup test").stdout).unwrap()
        };
        // The dialog may still be coming in.
        let found = (0..50).map(|_| read()).find(|it| !it.is_empty());
        found.expect("no QR code can be read").trim().to_owned()
    }
}

/// Two windows play by autoplay, and two phones by taps. The first window hosts until it leaves.
fn through_a_reload_a_sleep_and_a_change_of_host(game: &'static str) {
    lan::inside(|lan| {
        let options = format!("{game} --hands 2 --clock 600 --pace 0 --level easy --auto {CODE}");
        let first = Desktop::hosting(&options, Launch::default());
        let second = Desktop::open(&Launch {
            host: 2,
            arguments: &format!("join 10.77.0.1 --auto {CODE}"),
            ..Launch::default()
        });
        second.sees("screen-lobby");
        first.check_and_photograph("lobby-with-phones");
        first.click("invite-phone");
        let url = first.scan();
        assert!(url.starts_with("http://10.77.0.1:7757/#i="), "{url}");
        first.check_and_photograph("invite-phone");

        // At a table for three the second phone waits, and takes the seat of the host who leaves.
        let browser = Browser::start(&lan);
        let phones = [SMALLEST, [390, 844]].map(|size| browser.sit(&url, size, "en"));
        let (both, [one, other]) = (phones.each_ref(), &phones);
        let dealt = play_until(&both, |page| page.shows("your-turn"));
        one.does("reload");
        one.sees("your-turn");
        other.does("sleep");
        first.clicks(&["menu", "leave", "really-leave"]);

        let is_back =
            |page: &Page| page.url.starts_with("http://10.77.0.2:7757/") && page.offers("menu");
        let followed = timed("following", || one.until("the new host", is_back));
        assert!(!followed.url.contains("key"), "{}", followed.url);
        for prefix in ["card-", "tile-"] {
            assert_eq!(followed.all(prefix, ""), dealt.all(prefix, ""));
        }
        other.does("wake");
        other.until("the new host", is_back);

        play_until(&both, |page| page.offers("play-again"));
        let standings = play_until(&[other], |page| page.offers("play-again"));
        assert!(standings.says("Final standings") && standings.says("Hand 2 of 2"));
        second.click("standings");
        let in_window = second.sees("standings-board");
        for id in standings.all("standing-", "") {
            let total = standings.elements[&id].words.lines().last().unwrap();
            assert!(
                in_window.name_of(&id).ends_with(&format!(" {total}")),
                "{id}"
            );
        }
    });
}

#[test]
fn doudizhu() {
    through_a_reload_a_sleep_and_a_change_of_host("--game doudizhu");
}

#[test]
fn zhajinhua() {
    through_a_reload_a_sleep_and_a_change_of_host("--game zhajinhua --players 4");
}

#[test]
fn mahjong() {
    through_a_reload_a_sleep_and_a_change_of_host("--game mahjong");
}

#[test]
fn a_typed_address_knocks_and_the_host_hands_a_lost_seat_back_by_a_qr_code() {
    lan::inside(|lan| {
        let launch = Launch {
            settings: "language = 'zh-Hans'",
            size: (960, 540),
            ..Launch::default()
        };
        lan.add_adapter(1, "docker0", "172.17.0.1/16");
        let window = Desktop::hosting("--bots 1 --clock 0 --pace 0 --phones", launch);
        let browser = Browser::start(&lan);
        let lost = browser.open("http://10.77.0.1:7757/", SMALLEST, "zh-CN");
        lost.tap("join");
        assert!(!lost.sees("knocking").shows("menu"));
        lost.photograph("knocking");
        window.let_in();
        let dealt = lost.until("cards", |page| !page.all("card-", "").is_empty());

        lost.does("sleep");
        window.sees("stand-in-1");
        window.check_and_photograph("phone-asleep");
        window.clicks(&["menu", "invite-phone", "other-address"]);
        window.reads("172.17.0.1:7757");
        window.check_and_photograph("invite-phone-other-address");
        window.keys("Escape");
        window.clicks(&["menu", "people", "transfer-2"]);
        window.check_and_photograph("transfer-to-phone");
        window.click("offer-seat");
        let url = window.scan();
        window.check_and_photograph("claim");
        let new = browser.open(&url, SMALLEST, "zh-CN");
        let page = new.sees("table");
        assert!(dealt.all("card-", "").iter().all(|id| page.shows(id)));
        window.wait("the code gone", |screen| !screen.shows("qr-code"));
        new.ask("resize", json!({"size": [390, 844]}));
        new.photograph("claimed");
    });
}
