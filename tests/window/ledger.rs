//! A circle's ledger, and moving to a new computer.

use std::fs;

use room::{Avatar, Circle, CircleId, CircleTable, Key, Person, Revision};
use store::Home;
use store::history::{self, End, History, Match, MatchId, RecordedPlayer, SheetLine};
use tempfile::TempDir;

use crate::desktop::{Desktop, Launch, Screen};
use crate::lan;
use crate::looks::size;

/// Thursday 13 February 2020, 20:00 UTC.
const LONG_AGO: u64 = 1_581_624_000;
const DAY: u64 = 24 * 60 * 60;

/// A time zone in which it is now about 18:00, so that no evening ends during a test.
fn early_evening() -> String {
    format!("TEST{}", (history::now() / 3600 % 24) as i64 - 18)
}

/// The window's player founded a circle, which has played long ago and tonight. `names` starts with theirs.
fn record_circle(window: &Desktop, circle: &str, names: [&str; 9]) {
    window.sees("screen-title");
    let folder = window.home.path().join("profiles/1");
    fs::write(folder.join("known.json"), r#"{"circles":[],"people":[]}"#).unwrap();
    let history = History::existing(&Home::at(window.home.path()), 1)
        .unwrap()
        .unwrap();
    let me = history.own_key().unwrap();
    let circle = Circle {
        id: CircleId([7; 16]),
        name: circle.parse().unwrap(),
        founder: me,
        founder_name: names[0].parse().unwrap(),
    };
    let line = |&(who, total): &(u8, i64)| SheetLine {
        player: RecordedPlayer::Member {
            key: if who == 0 { me } else { Key::from([who; 32]) },
            person: Person {
                name: names[usize::from(who)].parse().unwrap(),
                avatar: Avatar(who),
            },
        },
        bot_seat: None,
        total,
        hands: 8,
    };
    let crowd = [
        (0, 31),
        (1, -12),
        (2, 9),
        (3, -4),
        (4, 5),
        (5, -20),
        (6, 2),
        (7, 104),
        (8, -115),
    ];
    let matches: [(_, _, &[_]); 7] = [
        (LONG_AGO, "zhajinhua", &crowd),
        (
            LONG_AGO + 7 * DAY,
            "mahjong",
            &[(0, -30), (1, 52), (2, -10), (3, -12)],
        ),
        (LONG_AGO + 30 * DAY, "doudizhu2", &[(0, 3), (4, -3)]),
        (
            LONG_AGO + 37 * DAY,
            "doudizhu4",
            &[(1, 9), (2, -3), (3, -3), (4, -3)],
        ),
        (
            history::now() - 7200,
            "doudizhu",
            &[(0, 12), (1, -6), (2, -6)],
        ),
        (
            history::now() - 3600,
            "doudizhu",
            &[(0, -4), (1, 2), (2, 2)],
        ),
        (
            history::now() - 1800,
            "doudizhu",
            &[(3, 20), (4, -9), (5, -11)],
        ),
    ];
    for ((at, game, totals), number) in matches.into_iter().zip(1..) {
        let result = Match {
            id: MatchId::new(room::TableId::NONE, number, 0),
            at,
            name: circle.name.clone(),
            rules: game.parse().unwrap(),
            sheet: totals.iter().map(line).collect(),
            hands: 8,
            end: End::Finished,
            revision: Revision::default(),
            circle: Some(CircleTable {
                circle: circle.clone(),
                number,
            }),
        };
        // Only a player brings a match into a circle, so the others' are told by one of them.
        if totals[0].0 == 0 {
            history.record(&result, Some(0), &[]).unwrap();
            continue;
        }
        let told = serde_json::json!({"give": {"accounts": [{"account": {"result": result, "dropped": false}}]}});
        let meeting = history::Meeting {
            me,
            other: Key::from([1; 32]),
            circle: Some(circle.id),
            playing: None,
        };
        assert_eq!(
            history
                .answer(&meeting, &told.to_string())
                .unwrap()
                .imported,
            1
        );
    }
}

fn rows(screen: &Screen) -> Vec<&str> {
    let rows = screen
        .things
        .iter()
        .filter(|it| it.id.starts_with("ledger-row-"));
    rows.map(|it| it.name.as_str()).collect()
}

#[test]
fn the_ledger_ranks_by_period_and_game_and_takes_corrections() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch {
            size: size(),
            environment: &[("TZ", &early_evening())],
            ..Launch::default()
        });
        let names = [
            "Tester",
            "Mei",
            "Wang",
            "Zhao",
            "Li",
            "Mei's phone",
            "Sun",
            "Qian",
            "Zhou",
        ];
        record_circle(&window, "Family", names);
        let look = |at: &str| window.check_and_photograph(&format!("ledger-{}-{at}", size().1));
        window.clicks(&["history", "history-circles"]);
        window.reads("No. 101063");
        look("circles");
        window.click("circle-0");
        let month = window.sees("ledger-row-5");
        assert!(month.find("ledger-month").unwrap().chosen);
        assert!(
            month
                .name_of("ledger-as-of")
                .contains("compared results with Mei")
        );
        assert_eq!(rows(&month)[..2], ["1, Zhao, +20", "2, Tester, +8"]);
        assert_eq!(
            rows(&month)[2..5],
            ["3, Mei, −4", "3, Wang, −4", "5, Li, −9"]
        );
        look("month");
        window.click("ledger-earlier");
        assert_eq!(rows(&window.reads("March 2020"))[0], "1, Mei, +9");
        window.clicks(&["ledger-all-time"]);
        window.reads("Matches: 7");
        look("all-time");
        window.click("ledger-game-mahjong");
        assert_eq!(rows(&window.reads("Matches: 1"))[0], "1, Mei, +52");
        window.click("ledger-game-all");
        window.reads("Matches: 7");

        window.click("ledger-matches");
        assert!(
            window
                .sees("ledger-match-6")
                .name_of("ledger-match-0")
                .contains("Without you")
        );
        window.click("ledger-strike-1");
        assert!(
            window
                .reads("Struck by Tester")
                .says("Matches: 6, and 1 struck")
        );
        look("matches");
        window.clicks(&["ledger-manage", "ledger-name"]);
        window.type_in("ledger-name", "Fridays\n");
        window.reads("Renamed the circle to Fridays");
        window.click("ledger-join");
        let pick = |page: &str, name: &str| {
            let screen = window.sees(page);
            let is_row = |it: &&crate::desktop::Thing| {
                it.id.starts_with("ledger-pick-") && it.name.starts_with(name)
            };
            screen.things.iter().find(is_row).unwrap().id.clone()
        };
        window.click(&pick("ledger-page-join", "Mei's phone,"));
        let mei = pick("ledger-page-join-into", "Mei,");
        look("join");
        window.click(&mei);
        window.reads("Joined Mei's phone to Mei");
        look("manage");
        window.clicks(&["ledger-undo-1"]);
        window.reads("Restored the match");
        window.clicks(&["ledger-standings", "ledger-evening"]);
        let tonight = window.reads("Matches: 3");
        assert_eq!(
            rows(&tonight)[2..],
            ["3, Wang, −4", "4, Li, −9", "5, Mei, −15"]
        );

        window.clicks(&["ledger-manage", "ledger-leave"]);
        window.sees("ledger-rejoin");
        window.click("close");
        window.until("the list", |it| {
            it.name_of("circle-0").starts_with("Fridays")
                && it.name_of("circle-0").ends_with("Left")
        });
    });
}

#[test]
fn a_full_ledger_is_whole_with_long_names_in_large_text() {
    lan::inside(|_| {
        for (language, name) in [
            ("zh-Hans", "欧阳长名字测试玩家一二三"),
            ("en", "WWWWWWWWWWWW"),
        ] {
            let window = Desktop::open(&Launch {
                size: size(),
                settings: &format!(
                    "language = '{language}'\nreduce_motion = true\nlarge_text = true"
                ),
                name,
                environment: &[("TZ", &early_evening())],
                ..Launch::default()
            });
            record_circle(&window, name, [name; 9]);
            let visit = |click: &str, sees: &str| {
                window.click(click);
                window.sees(sees);
                window
                    .check_and_photograph(&format!("ledger-{language}-large-{}-{sees}", size().1));
            };
            window.clicks(&["history", "history-circles"]);
            visit("circle-0", "ledger-row-5");
            visit("ledger-all-time", "ledger-row-6");
            window.click("ledger-matches");
            visit("ledger-strike-0", "ledger-restore-0");
            window.clicks(&["ledger-manage", "ledger-join", "ledger-pick-0"]);
            window.sees("ledger-page-join-into");
            visit("ledger-pick-1", "ledger-correction-1");
        }
    });
}

#[test]
fn the_ledger_opens_at_the_table_and_a_correction_reaches_a_friend_there_at_once() {
    lan::inside(|lan| {
        let options = "--game zhajinhua --seats 2 --hands 1 --clock 0 --pace 0 --circle Family";
        let zone = early_evening();
        let launch = Launch {
            size: size(),
            environment: &[("TZ", &zone)],
            ..Launch::default()
        };
        let window = Desktop::hosting(options, launch);
        let mut friend = window.welcome(&lan, "Mei", "--stay");
        let number = window
            .sees("circle-number")
            .name_of("circle-number")
            .to_owned();
        assert!(number.ends_with(" · table 1"), "{number}");
        window.check_and_photograph("ledger-caption");
        window.click("circle-number");
        window.sees("ledger-board");
        window.clicks(&["close", "auto"]);
        // Any sooner, and her fold could end the match before that click.
        friend.let_play();
        window.click("standings");
        window.sees("standings-board");
        window.check_and_photograph("ledger-final-board");
        window.click("ledger");
        let tonight = window.until("both", |it| rows(it).len() == 2 && it.says("with Mei"));
        assert!(tonight.find("ledger-evening").unwrap().chosen && tonight.says(&number[..10]));
        window.check_and_photograph("ledger-at-table");

        let friends = || History::existing(&Home::at(friend.home.path()), 1).unwrap();
        window.clicks(&["ledger-matches", "ledger-strike-0"]);
        window.wait("the strike on the friend's machine", |_| {
            friends().is_some_and(|history| {
                let circles = history.circles().unwrap();
                let ledger = |id| {
                    history
                        .ledger(id, &history::Filter::default(), 0, 1)
                        .unwrap()
                };
                let ledger = circles.first().and_then(|it| ledger(it.circle.id));
                ledger.is_some_and(|it| it.corrections.total == 1 && it.standings.matches == 0)
            })
        });
    });
}

#[test]
fn a_player_moves_to_a_new_computer_and_is_there_at_the_next_start() {
    lan::inside(|_| {
        let old = Desktop::open(&Launch {
            name: "Wang",
            size: size(),
            ..Launch::default()
        });
        record_circle(
            &old,
            "Family",
            ["Wang", "A", "B", "C", "D", "E", "F", "G", "H"],
        );
        old.clicks(&["settings", "move", "move-out"]);
        assert!(
            old.reads("doudizhu-1.ddzmove")
                .says("whoever has it can play as you")
        );
        old.check_and_photograph("move-saved");
        let stick = TempDir::new().unwrap();
        let file = stick.path().join("a");
        fs::copy(old.home.path().join("replays/doudizhu-1.ddzmove"), &file).unwrap();
        drop(old);

        let launch = Launch {
            size: size(),
            ..Launch::default()
        };
        let mut new = Desktop::open(&launch);
        let whole = fs::read(&file).unwrap();
        fs::write(&file, &whole[..whole.len() / 2]).unwrap();
        new.clicks(&["settings", "move", "move-path"]);
        new.type_in("move-path", &format!("\"{}\"\n", file.display()));
        new.reads("damaged or cut short");
        fs::write(&file, whole).unwrap();
        new.clicks(&["ok", "move-in"]);
        new.reads("You now play as Wang, also at the next start. Matches brought: 7.");
        new.click("ok");
        new.until("both players", |it| {
            it.shows("player-1") && it.find("player-2").is_some_and(|it| it.chosen)
        });
        new.check_and_photograph("move");

        new.restart(&launch);
        assert!(new.sees("profile").name_of("profile").contains("Wang"));
        new.clicks(&["history", "history-circles"]);
        new.reads("Family");
        new.clicks(&["back", "settings", "move", "player-1"]);
        new.until("the first player", |it| {
            it.find("player-1").is_some_and(|it| it.chosen)
        });
    });
}
