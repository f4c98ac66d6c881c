//! Settings, and what the window says when something is wrong.

use std::fs;

use tempfile::TempDir;

use crate::desktop::{Desktop, Launch, on_host};
use crate::lan;
use crate::program::{GAME, Program};

fn settings_of(window: &Desktop) -> String {
    fs::read_to_string(window.home.path().join("settings.toml")).unwrap()
}

#[test]
fn a_missing_display_gets_one_plain_line() {
    lan::inside(|_| {
        for display in ["", ":99"] {
            let mut command = on_host(1, GAME);
            command.env("DISPLAY", display);
            Program::spawn(command, TempDir::new().unwrap().path(), "")
                .fails_with("there is no display");
        }
    });
}

#[test]
fn the_language_changes_at_once_and_settings_outlast_a_restart() {
    lan::inside(|_| {
        let launch = Launch {
            settings: "reduce_motion = true",
            environment: &[("LANGUAGE", "zh_TW")],
            ..Launch::default()
        };
        let mut window = Desktop::open(&launch);
        window.until("the system's language", |screen| screen.says("建立牌桌"));
        window.click("settings");
        window.click("language-zh-Hans");
        window.until("the chosen language", |screen| screen.says("创建牌桌"));
        window.click("nickname");
        window.until("the focus", |screen| {
            screen.find("nickname").is_some_and(|it| it.focused)
        });
        window.keys("End");
        window.type_in("nickname", " 2");
        window.until("the new name", |screen| screen.says("Tester 2"));
        window.click("close");
        window.click("quit");
        assert!(window.game.wait().unwrap().success());
        window.restart(&launch);
        window.until("both", |screen| {
            screen.says("创建牌桌") && screen.says("Tester 2")
        });
    });
}

#[test]
fn a_broken_settings_file_is_named_with_its_line_and_kept() {
    lan::inside(|_| {
        let launch = Launch {
            settings: "# Mine\nsort = rank",
            size: (1280, 720),
            environment: &[("LANGUAGE", "en")],
            ..Launch::default()
        };
        let mut window = Desktop::open(&launch);
        let written = settings_of(&window);
        window.until("the line", |screen| {
            screen.says("Line 2 of ") && screen.says("settings.toml")
        });
        window.check_and_photograph("broken-settings");
        for id in ["ok", "settings", "mute", "close", "quit"] {
            window.click(id);
        }
        assert!(window.game.wait().unwrap().success());
        assert_eq!(settings_of(&window), written);
    });
}

#[test]
fn a_wrong_setting_and_a_broken_profile_are_named_and_stop_nobody_playing() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch {
            settings: "language = 'EN-gb'\nsort = 'random'",
            name: "Ada'\nstray 'words",
            environment: &[("LANGUAGE", "zh_CN")],
            ..Launch::default()
        });
        window.reads("The value on line 2 of ");
        window.click("ok");
        assert!(
            window
                .reads("You can play all the same")
                .says("profile.toml")
        );
        window.clicks(&["ok", "solo", "start"]);
        assert_eq!(window.my_turn().name_of("seat-0"), "Ada");
    });
}

#[test]
fn without_a_chinese_font_it_speaks_english_and_says_what_to_install() {
    lan::inside(|_| {
        let fonts = TempDir::new().unwrap();
        let latin_only = fonts.path().join("fonts.conf");
        fs::write(
            &latin_only,
            "<fontconfig><dir>/usr/share/fonts/truetype/dejavu</dir></fontconfig>",
        )
        .unwrap();
        let environment = [("FONTCONFIG_FILE", latin_only.to_str().unwrap())];
        let window = Desktop::open(&Launch {
            settings: "language = 'zh-Hans'",
            environment: &environment,
            ..Launch::default()
        });
        window.until("the advice", |screen| {
            screen.says("fonts-noto-cjk") && screen.says("Host a table")
        });
        window.check_and_photograph("no-font");
    });
}

#[test]
fn an_unreachable_address_is_explained() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch::default());
        window.click("join");
        window.click("address");
        window.type_in("address", "10.77.0.3\n");
        window.until("the cause", |screen| {
            screen.says("10.77.0.3:7757 cannot be reached")
        });
        window.check_and_photograph("unreachable");
    });
}
