//! The network check's page, and the notice of a crash.

use tempfile::TempDir;

use crate::desktop::{Desktop, Launch, on_host};
use crate::lan::{self, Lan};
use crate::program::GAME;

/// From the empty list, with more adapters and causes than fit; then from a failed join.
fn find_the_firewall(lan: &Lan, language: &str, [vpn, firewall]: [&str; 2]) {
    lan.add_adapter(1, "tun0", "10.8.0.2/24");
    lan.add_adapter(1, "docker0", "172.17.0.1/16");
    lan.add_adapter(1, "enx00e04c680123", "169.254.113.204/16");
    let window = Desktop::open(&Launch {
        settings: &format!("language = '{language}'\nreduce_motion = true"),
        ..Launch::default()
    });
    let look = |at: &str| window.check_and_photograph(&format!("doctor-{language}-{at}"));
    window.click("join");
    window.sees("advice");
    look("empty-list");
    window.click("examine");
    let page = window.sees("verdict-no_table");
    assert!(page.says(vpn) && page.says("eth0 10.77.0.1/24") && !page.says("docker0"));
    look("no-table");
    window.click("page-next");
    window.until("the rest", |screen| screen.says("docker0 172.17.0.1/16"));
    window.click("close");

    let home = TempDir::new().unwrap();
    let mut host = lan.start(2, home.path(), "host --name 欧阳长名字测试玩家一二三");
    host.event("seated");
    lan.lose(2, "tcp dport 7757");
    window.click("table-0");
    window.sees("trouble-text");
    look("failed-join");
    window.click("examine");
    let page = window.sees("verdict-cannot_join");
    assert!(page.name_of("cause-0") == firewall && !page.shows("notice"));
    let typed = &page.find("doctor-address").unwrap().typed;
    assert_eq!(typed.as_deref(), Some("10.77.0.2:7757"));
    look("firewall");

    lan.shell("ip netns exec h2 nft flush ruleset");
    window.click("doctor-again");
    window.sees("verdict-healthy");
    look("healthy");
    window.click("doctor-join");
    window.until("a seat", |screen| {
        screen.shows("screen-lobby") && !screen.shows("doctor-board")
    });
}

#[test]
fn a_firewall_is_found_in_english() {
    let causes = [
        "A VPN or proxy on this",
        "A firewall on the host's computer",
    ];
    lan::inside(|lan| find_the_firewall(&lan, "en", causes));
}

#[test]
fn a_firewall_is_found_in_simplified_chinese() {
    lan::inside(|lan| find_the_firewall(&lan, "zh-Hans", ["开着 VPN", "房主电脑的防火墙"]));
}

#[test]
fn a_firewall_is_found_in_traditional_chinese() {
    lan::inside(|lan| find_the_firewall(&lan, "zh-Hant", ["開著 VPN", "房主電腦的防火牆"]));
}

#[test]
fn a_host_checks_from_the_lobby_and_may_type_an_address() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch {
            settings: "language = 'en'",
            arguments: "host",
            ..Launch::default()
        });
        window.sees("screen-lobby");
        window.check_and_photograph("doctor-lobby");
        window.click("examine");
        assert!(!window.sees("verdict-own_table").shows("doctor-join"));
        window.check_and_photograph("doctor-own-table");

        window.click("doctor-address");
        window.type_in("doctor-address", "10.77.0\n");
        let page = window.until("the refusal", |screen| screen.says("Type the address from"));
        assert!(page.shows("verdict-own_table"));
        window.type_in("doctor-address", ".3\n");
        window.until("the new check", |screen| !screen.shows("verdict-own_table"));
        window.photograph("doctor-busy");
        assert!(
            window
                .sees("verdict-cannot_join")
                .says("The table is not open")
        );
    });
}

#[test]
fn the_settings_lead_to_the_check() {
    lan::inside(|lan| {
        lan.shell("ip link set to-h1 down");
        let window = Desktop::open(&Launch::default());
        window.click("settings");
        window.sees("settings-board");
        window.check_and_photograph("doctor-settings");
        window.click("examine");
        assert!(
            window
                .sees("verdict-no_table")
                .says("not on a local network")
        );
        window.check_and_photograph("doctor-no-network");
        window.keys("Escape");
        window.until("the title", |screen| screen.offers("join"));
    });
}

#[test]
fn the_window_tells_once_where_the_log_of_a_crash_is() {
    lan::inside(|_| {
        let launch = Launch::default();
        let mut window = Desktop::open(&launch);
        assert!(!window.sees("screen-title").shows("notice"));
        let mut crash = on_host(1, GAME);
        crash.arg("crash").env("DOUDIZHU_HOME", window.home.path());
        assert!(!crash.status().unwrap().success());

        window.restart(&launch);
        let log = window.home.path().join("crashes/crash-");
        window.until("the log", |screen| {
            screen.says("crashed the last time") && screen.says(log.to_str().unwrap())
        });
        window.check_and_photograph("crash-notice");
        window.click("ok");
        window.restart(&launch);
        assert!(!window.sees("screen-title").shows("notice"));
    });
}
