//! Mahjong by mouse and by keyboard, and how it looks at its most crowded.

use mahjong_rules::{Action, MeldKind, Rules, TingDiscard, View};
use tempfile::TempDir;

use crate::desktop::{Desktop, Launch, Screen, Thing};
use crate::lan;
use crate::looks::size;
use crate::staging::{Position, Style, loneliest};

const ENGLISH: (&str, &str) = ("en", "WWWWWWWWWWWW");
const CHINESE: (&str, &str) = ("zh-Hans", "欧阳长名字测试玩家一二三");
const TRADITIONAL: (&str, &str) = ("zh-Hant", "歐陽長名字測試玩家一二三");

impl Screen {
    /// The player's, from the left to the right.
    fn tiles(&self) -> Vec<&Thing> {
        self.starting("tile-")
    }

    fn has_selected(&self, id: &str) -> bool {
        self.find(id).is_some_and(|tile| tile.chosen)
    }

    fn loneliest(&self) -> String {
        let kind = |it: &Thing| {
            it.id["tile-".len()..][..2]
                .parse::<mahjong_rules::Tile>()
                .unwrap()
        };
        format!(
            "tile-{}-0",
            loneliest(self.tiles().into_iter().map(kind).collect())
        )
    }
}

impl Desktop {
    fn discard_by_mouse(&self, id: &str) {
        self.click(id);
        self.until("the selection", |screen| screen.has_selected(id));
        self.click(id);
    }
}

/// A window that plays on alone from `position`.
fn at((language, name): (&str, &str), position: &Position) -> Desktop {
    let (rules, seats) = (
        games::Rules::from(*position.view.rules()),
        position.view.seats(),
    );
    let rules = rules.to_string().replace("mahjong ", "");
    let settings = format!(
        "language = '{language}'\nreduce_motion = true\n[table]\nhands = 1\nsolo_clock = 600\n\
         [games]\nchosen = 'mahjong'\n[games.mahjong]\nrules = '{rules}'\nseats = {seats}"
    );
    let launch = Launch {
        size: size(),
        settings: &settings,
        name,
        ..Launch::default()
    };
    let mut window = Desktop::open(&launch);
    window.click("solo");
    window.click("start");
    window.my_turn();
    window.stage(&launch, position);
    window
}

fn standard(style: Style, fits: impl Fn(&View) -> bool) -> Position {
    Position::find(Rules::STANDARD, 4, style, fits)
}

fn gangs(view: &View) -> Vec<mahjong_rules::Tile> {
    let kinds = view.hand().kinds();
    kinds
        .filter(|&it| view.check(Action::Gang(it)).is_ok())
        .collect()
}

#[test]
fn a_hand_is_played_by_mouse_and_then_replayed_from_every_seat() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch {
            settings: "language = 'en'\n[games]\nchosen = 'mahjong'",
            arguments: "host --game mahjong --bots 3 --hands 1 --clock 0 --pace 0",
            ..Launch::default()
        });
        assert_eq!(window.my_turn().tiles().len(), 14);
        loop {
            let turn = window.until("a turn", |it| {
                it.turn().is_some() || it.shows("hand-result")
            });
            match ["hu", "gang", "peng", "ting", "hand-result"]
                .iter()
                .find(|id| turn.shows(id))
            {
                Some(&"hand-result") => break,
                Some(call) => window.click(call),
                None => window.discard_by_mouse(&turn.loneliest()),
            }
            let next = window.until("the answer", |it| {
                it.turn() != turn.turn() || it.shows("cancel")
            });
            if next.shows("cancel") {
                window.click(next.starting("gang-").first().map_or("ting", |it| &it.id));
                window.end_of(&turn);
            }
        }
        assert_eq!(window.screen().starting("shown-").len(), 4);
        window.check_and_photograph("mahjong-played");
        window.click("see-table");
        window.sees("result-strip");
        window.photograph("mahjong-table-after");

        for id in ["standings", "leave", "history", "history-statistics"] {
            window.click(id);
        }
        window.until("the role", |screen| screen.says("Banker"));
        for id in ["history-matches", "match-0", "hand-1"] {
            window.click(id);
        }
        for seat in 0..4 {
            assert_eq!(
                window.sees(&format!("deal-{seat}")).starting("open-").len(),
                52
            );
            window.click("replay-seat");
        }
    });
}

#[test]
fn ting_shows_its_waits_and_freezes_the_hand() {
    lan::inside(|_| {
        let position = standard(Style::Winning, |view| {
            view.wall() < 50 && view.tings().len() > 1 && view.tings()[0].waits.len() == 3
        });
        let tings = position.view.tings();
        let (ting, other) = (&tings[0], &tings[1]);
        for player in [CHINESE, ENGLISH] {
            let window = at(player, &position);
            let turn = window.my_turn();
            let marked = position
                .view
                .hand()
                .iter()
                .filter(|&it| tings.iter().any(|ting| ting.discard == it));
            let marked = marked.count();
            assert!(turn.starting("allows-ting").len() == marked && !turn.shows("waits"));
            window.xdotool(&format!(
                "mousemove {}",
                window.spot(&format!("tile-{}-0", other.discard))
            ));
            window.sees("waits");
            window.check_and_photograph(&format!("mahjong-{}-may-ting", player.0));

            window.click("ting");
            let choosing = window.sees("cancel");
            assert_eq!(
                choosing.tiles().iter().filter(|it| it.enabled).count(),
                marked
            );
            let id = format!("tile-{}-0", ting.discard);
            if !choosing.has_selected(&id) {
                window.click(&id);
            }
            let chosen = window.until("the selection", |screen| screen.has_selected(&id));
            if player == ENGLISH {
                let told: Vec<_> = chosen.name_of("waits").split("; ").collect();
                assert_eq!(told.len(), 3);
                for (wait, told) in ting.waits.iter().zip(told) {
                    let points = format!("{} points", wait.base);
                    assert_eq!(told.contains(&points), wait.tile.value() > 2, "{told}");
                    assert!(
                        told.ends_with(&format!(" {} unseen", wait.unseen)),
                        "{told}"
                    );
                }
            }
            window.check_and_photograph(&format!("mahjong-{}-choosing-ting", player.0));

            window.click("ting");
            let declared = window.sees("declared-0");
            assert!(
                declared.shows("waits") && !declared.tiles().iter().take(13).any(|it| it.enabled)
            );
            window.check_and_photograph(&format!("mahjong-{}-declared", player.0));
        }
    });
}

#[test]
fn a_tile_that_allows_ting_asks_first_and_any_other_goes_with_a_drag() {
    lan::inside(|_| {
        let position = standard(Style::Winning, |view| view.tings().len() == 1);
        let discard = position.view.tings()[0].discard;
        let window = at(CHINESE, &position);
        let turn = window.my_turn();
        window.discard_by_mouse(&format!("tile-{discard}-0"));
        let asked = window.sees("no-ting");
        assert!(asked.offers("ting") && asked.turn() == turn.turn());
        window.check_and_photograph("mahjong-ting-or-not");
        window.click("cancel");

        let other = position
            .view
            .hand()
            .kinds()
            .find(|&it| it != discard)
            .unwrap();
        window.until("the hand", |it| !it.shows("no-ting"));
        let spot = window.spot(&format!("tile-{other}-0"));
        window.xdotool(&format!(
            "mousemove {spot} mousedown 1 mousemove_relative -- 0 -120 mouseup 1"
        ));
        let after = window.end_of(&turn);
        assert!(!after.shows("declared-0"));

        // Alone with bots, it can be taken back.
        window.click("undo");
        let held = |it: &Screen| Vec::from_iter(it.tiles().iter().map(|it| it.id.clone()));
        window.until("the same hand", |it| {
            held(it) == held(&turn) && it.offers("ting")
        });
    });
}

#[test]
fn many_waits_leave_room_for_the_buttons() {
    lan::inside(|_| {
        let widest = |view: &View| view.tings().into_iter().find(|it| it.waits.len() > 4);
        let position = standard(Style::Winning, |view| widest(view).is_some());
        let ting = widest(&position.view).unwrap();
        let window = at(ENGLISH, &position);
        window.click(&format!("tile-{}-0", ting.discard));
        let screen = window.sees("waits");
        assert_eq!(
            screen.name_of("waits").split("; ").count(),
            ting.waits.len()
        );
        let edge = |id, side: usize| screen.find(id).unwrap().rect[side];
        assert!(edge("waits", 2) < edge("ting", 0));
        window.check_and_photograph("mahjong-many-waits");
        // With a fitting tile selected, one press declares.
        window.keys("t");
        window.sees("declared-0");
    });
}

#[test]
fn the_keyboard_selects_discards_and_chooses_among_gangs() {
    lan::inside(|_| {
        let position = standard(Style::Hoarding, |view| gangs(view).len() > 1);
        let second = gangs(&position.view)[1];
        let window = at(CHINESE, &position);
        let turn = window.my_turn();
        window.keys("k");
        window.sees(&format!("gang-{second}"));
        window.check_and_photograph("mahjong-gangs");
        window.keys("BackSpace");
        window.sees("gang");
        window.keys("k");
        window.sees("cancel");
        window.keys("2");
        let turn = window.until("the replacement", |it| {
            it.turn().is_some() && it.turn() != turn.turn()
        });
        let melds = position.view.side().unwrap().melds();
        let number = melds
            .iter()
            .position(|it| it.tile == Some(second))
            .unwrap_or(melds.len());
        assert!(turn.shows(&format!("meld-0-{number}-3")));

        let (last, discards) = (
            &turn.tiles().last().unwrap().id.clone(),
            turn.starting("discard-0-").len(),
        );
        let claimed = format!("来自{}", CHINESE.1);
        assert!(!turn.says(&claimed));
        window.keys("i Left space");
        window.until("the selection", |it| {
            it.has_selected(last) && it.has_selected("indices")
        });
        window.check_and_photograph("mahjong-keyboard");
        window.keys("Return");
        window.until("the discard", |screen| {
            screen.shows(&format!("discard-0-{discards}")) || screen.says(&claimed)
        });
    });
}

#[test]
fn a_press_from_before_the_turn_discards_nothing() {
    lan::inside(|_| {
        // The player passes on the tile of the seat before, and so draws next.
        let position = standard(Style::Idle, |view| {
            view.check(Action::Peng).is_ok() && view.offer().unwrap().from.seat.index() == 3
        });
        let window = at(ENGLISH, &position);
        let claim = window.sees("peng");
        assert!(claim.shows("on-turn-3") && claim.starting("on-turn-").len() == 1);
        window.check_and_photograph("mahjong-claim");
        let id = claim.loneliest();
        window.click(&id);
        window.until("the selection", |screen| screen.has_selected(&id));
        window.xdotool("mousedown 1");
        window.keys("n");
        let turn = window.until("the turn", |screen| screen.offers("discard"));
        window.xdotool("mouseup 1");
        let kind = id.strip_suffix('0').unwrap();
        let other = turn.tiles().into_iter().find(|it| !it.id.starts_with(kind));
        window.discard_by_mouse(&other.unwrap().id);
        let after = window.end_of(&turn);
        assert_eq!(after.starting(kind).len(), turn.starting(kind).len());
    });
}

#[test]
fn a_peng_names_its_supplier_and_a_ting_discard_can_lie_face_down() {
    lan::inside(|_| {
        let rules = Rules {
            ting_discard: TingDiscard::Hidden,
            ..Rules::STANDARD
        };
        let allows_ting = |view: &View| {
            let (hand, tile) = (view.hand(), view.offer()?.tile?);
            let (rest, meld) = (hand - tile - tile, mahjong_rules::Tiles::of(tile, 3));
            view.check(Action::Peng).ok()?;
            (rest.kinds()).find(|&it| {
                mahjong_rules::waits(rest - it, meld)
                    .kinds()
                    .any(|it| it.is_high())
            })
        };
        let position = Position::find(rules, 3, Style::Winning, |view| allows_ting(view).is_some());
        let supplier = position.view.offer().unwrap().from.seat;
        let window = at(ENGLISH, &position);
        assert_eq!(window.sees("peng").starting("claimable").len().min(2), 2);
        window.photograph("mahjong-claimable");
        window.click("peng");
        let melded = window.sees("supplier-0-0");
        let from = format!(", from {}", melded.name_of(&format!("seat-{supplier}")));
        assert!(melded.name_of("rack-0").ends_with(&from) && !melded.shows("gang"));
        window.photograph("mahjong-peng");
        window.click("ting");
        window.sees("cancel");
        window.click("ting");
        assert!(
            window
                .sees("declared-0")
                .name_of("river-0")
                .contains("a tile face down")
        );
        window.check_and_photograph("mahjong-three");
    });
}

#[test]
fn the_result_itemises_every_payment() {
    lan::inside(|_| {
        let count = |view: &View| {
            let melds = view.sides().iter().flat_map(|side| side.melds());
            1 + melds.filter(|meld| meld.kind != MeldKind::Peng).count()
        };
        for (player, payments) in [(CHINESE, 5), (ENGLISH, 7)] {
            let position = standard(Style::Greedy, |view| {
                view.check(Action::Hu).is_ok() && count(view) == payments
            });
            let window = at(player, &position);
            window.sees("hu");
            window.check_and_photograph(&format!("mahjong-{}-hu", player.0));
            window.click("hu");
            let mut seen = window.sees("hand-result").starting("payment-").len();
            window.check_and_photograph(&format!("mahjong-{}-result", player.0));
            while window.screen().offers("page-next") {
                window.click("page-next");
                seen += window
                    .sees(&format!("payment-{seen}"))
                    .starting("payment-")
                    .len();
            }
            assert_eq!(seen, payments);
        }
    });
}

#[test]
fn a_whole_wall_of_discards_fits_at_every_size_of_table() {
    lan::inside(|_| {
        for seats in 2..=4 {
            let position = Position::find(Rules::STANDARD, seats, Style::Idle, |view| {
                view.wall() < seats.into() && view.turn() == view.seat()
            });
            let window = at(TRADITIONAL, &position);
            let turn = window.my_turn();
            let drawn = 136 - 13 * usize::from(seats) - position.view.wall();
            assert_eq!(turn.starting("discard-").len(), drawn - 1);
            assert_eq!(turn.starting("last-discard-").len(), 1);
            window.check_and_photograph(&format!("mahjong-full-{seats}"));
            window.click("auto");
            let result = window.sees("hand-result");
            assert!(result.says("流局") && result.says("本局不計分"));
            window.check_and_photograph(&format!("mahjong-drawn-{seats}"));
        }
    });
}

#[test]
fn sixteen_gangs_and_the_longest_names_fit() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch {
            size: size(),
            arguments: "replay tests/window/gangs.ddz.txt",
            ..Launch::default()
        });
        window.at_step(0);
        window.check_and_photograph("mahjong-replay");
        let [_, top, right, bottom] = window.screen().find("scrubber").unwrap().rect;
        window.xdotool(&format!(
            "mousemove {:.0} {:.0} click 1",
            right - 1.0,
            top.midpoint(bottom)
        ));
        window.keys("Next Next");
        window.until("every gang", |screen| screen.starting("meld-").len() == 64);
        window.check_and_photograph("mahjong-sixteen-gangs");
    });
}

#[test]
fn a_watcher_sees_no_hand() {
    lan::inside(|lan| {
        let home = TempDir::new().unwrap();
        let arguments = "host --game mahjong --bots 3 --clock 0 --name Wang";
        let mut host = lan.start(2, home.path(), arguments);
        host.event("seated");
        let window = Desktop::open(&Launch {
            size: size(),
            arguments: "join 10.77.0.2 --watch",
            ..Launch::default()
        });
        let watching = window.until("the deal", |screen| {
            screen.starting("concealed-").len() == 53
        });
        assert!(watching.starting("open-").is_empty() && watching.tiles().is_empty());
        assert!(watching.says("You are watching") && watching.turn().is_none());
        host.send(serde_json::json!({"do": "say", "text": "Good luck, everybody"}));
        window.sees("bubble-0");
        window.check_and_photograph("mahjong-watching");
    });
}

#[test]
fn the_rules_and_keys_are_whole_in_every_language() {
    lan::inside(|_| {
        for (language, _) in [ENGLISH, CHINESE, TRADITIONAL] {
            let settings = format!("language = '{language}'\n[games]\nchosen = 'mahjong'");
            let window = Desktop::open(&Launch {
                size: size(),
                settings: &settings,
                ..Launch::default()
            });
            let visit = |click: &str, sees: &str| {
                window.click(click);
                window.sees(sees);
                window.check_and_photograph(&format!("mahjong-{language}-{sees}"));
            };
            visit("rules", "page-0");
            for (tab, page) in ["claims", "ting", "patterns", "scoring"].iter().zip(1..) {
                visit(&format!("mj-rules-{tab}"), &format!("page-{page}"));
            }
            window.click("close");
            visit("keys", "keys-board");
            window.click("close");
            window.click("solo");
            visit("house-rules", "rule-claims");
        }
    });
}
