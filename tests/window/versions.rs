//! Tables of an older and a newer version of the game.

use crate::desktop::{Desktop, Launch};
use crate::lan;
use crate::mock_host::{host_of_version, plug_in_the_test};

#[test]
fn the_list_and_a_join_say_who_must_update() {
    lan::inside(|lan| {
        plug_in_the_test(&lan);
        host_of_version(room::WIRE_VERSION - 1, "Older");
        host_of_version(room::WIRE_VERSION + 1, "Newer");
        let english = [
            [
                "Older",
                "Host must update",
                "older version of the game, and must update",
            ],
            ["Newer", "Update your game", "Update yours to join"],
        ];
        let chinese = [
            ["Older", "房主需要更新", "请房主更新"],
            ["Newer", "请更新游戏", "请更新你的游戏"],
        ];
        for (language, cases) in [("en", english), ("zh-Hans", chinese)] {
            let window = Desktop::open(&Launch {
                settings: &format!("language = '{language}'\nreduce_motion = true"),
                ..Launch::default()
            });
            window.click("join");
            for [name, tag, notice] in cases {
                let list = window.sees("table-1");
                window.check_and_photograph(&format!("versions-{language}"));
                let mut rows = ["table-0", "table-1"].into_iter();
                let row = rows.find(|id| list.name_of(id).contains(name)).unwrap();
                assert!(list.name_of(row).ends_with(tag));
                window.click(row);
                window.reads(notice);
                assert!(
                    !window.screen().offers("examine"),
                    "the network is not to blame"
                );
                window.check_and_photograph(&format!("versions-{language}-{name}"));
                window.keys("Escape");
                window.until("the list again", |it| !it.says(notice));
            }
        }
    });
}
