//! Zha Jin Hua in the window, against friends whose seats the test plays by JSON lines.

use std::thread;

use serde_json::{Value, json};
use tempfile::TempDir;
use zhajinhua_rules::{Duel, Three};

use crate::desktop::{Desktop, Launch, Screen};
use crate::friends::Friend;
use crate::lan::{self, Lan};
use crate::looking_back::replay;
use crate::looks::size;

/// The window hosts, in seat 0.
struct Party {
    window: Desktop,
    /// From seat 1.
    friends: Vec<Friend>,
    hand_no: u32,
    /// How many the hand has had.
    steps: usize,
}

impl Party {
    fn seat(lan: &Lan, launch: Launch, friends: &[&str]) -> Party {
        let seats = friends.len() + 1;
        let arguments = format!("host --game zhajinhua --players {seats} --hands 2 --clock 600");
        let window = Desktop::open(&Launch {
            arguments: &arguments,
            ..launch
        });
        window.sees("screen-lobby");
        let join = |name: &&str| window.welcome(lan, name, "");
        Party {
            friends: friends.iter().map(join).collect(),
            window,
            hand_no: 1,
            steps: 0,
        }
    }

    /// As the friend in `seat` has it, once all the steps have reached them.
    fn state(&mut self, seat: usize) -> Value {
        let is_current = |state: &Value| {
            state["hand_no"] == self.hand_no
                && state["log"].as_array().map(Vec::len) == Some(self.steps)
        };
        self.friends[seat - 1].until(is_current)
    }

    fn act(&mut self, seat: usize, command: Value) {
        self.state(seat);
        self.friends[seat - 1].send(command);
        self.steps += 1;
        self.state(seat);
    }

    /// The friends play `turn` for their seats, until the window's turn or the end of the hand.
    fn go_round(&mut self, turn: impl Fn(usize) -> Value) {
        while let Some(seat @ 1..) = self.state(1)["turn"].as_u64() {
            self.act(seat as usize, turn(seat as usize));
        }
    }

    /// After input that takes a step: that step, as a friend sees it.
    fn taken(&mut self) -> Value {
        self.steps += 1;
        self.state(1)["log"][self.steps - 1].clone()
    }

    /// The host refuses input that answers an earlier table.
    fn catch_up(&mut self) {
        let pot = self.state(1)["pot"].clone();
        self.window.sees_pot(&pot);
    }

    fn click(&mut self, id: &str) -> Value {
        self.catch_up();
        self.window.click(id);
        self.taken()
    }
}

impl Desktop {
    /// Two bots both fold before it in about one hand of 50.
    pub(crate) fn first_turn_at_zhajinhua(&self) -> Screen {
        loop {
            let screen = self.until("a turn", |it| it.turn().is_some() || it.offers("next-hand"));
            if screen.turn().is_some() {
                return screen;
            }
            self.click("next-hand");
            self.until("the next hand", |it| {
                it.name_of("hand-number") != screen.name_of("hand-number")
            });
        }
    }

    fn sees_pot(&self, points: &Value) {
        let ending = format!(" {points}");
        self.until("the pot", |screen| {
            screen
                .find("pot")
                .is_some_and(|pot| pot.name.ends_with(&ending))
        });
    }
}

fn call(_seat: usize) -> Value {
    json!({"do": "call"})
}

/// The cards that a screen reader hears in a name such as "Pair: 9 of spades, 9 of hearts, …".
fn heard(name: &str) -> Option<Three> {
    let card = |words: &str| {
        let (rank, suit) = words.split_once(" of ")?;
        Some(format!("{rank}{}", &suit[..1]))
    };
    let cards: Option<String> = name.rsplit(": ").next()?.split(", ").map(card).collect();
    cards?.parse().ok()
}

/// The seats whose cards are face up.
fn face_up(screen: &Screen, prefix: &str) -> Vec<usize> {
    let is_up = |seat: &usize| {
        let hand = screen.find(&format!("{prefix}-{seat}"));
        hand.is_some_and(|hand| heard(&hand.name).is_some())
    };
    (0..8).filter(is_up).collect()
}

#[test]
fn a_hand_is_played_by_mouse_at_the_cost_on_each_button() {
    lan::inside(|lan| {
        let launch = Launch {
            settings: "language = 'en'",
            size: size(),
            ..Launch::default()
        };
        let mut party = Party::seat(&lan, launch, &["Li", "Chen"]);
        let watcher = Desktop::open(&Launch {
            host: 3,
            name: "Zhao",
            arguments: "join 10.77.0.1 --watch",
            ..Launch::default()
        });
        party.window.let_in();

        party.go_round(call);
        let turn = party.window.my_turn();
        assert!(face_up(&turn, "hand").is_empty() && !turn.offers("compare"));
        assert_eq!(turn.name_of("call"), "Call · 1");
        party.window.check_and_photograph("zjh-blind");
        assert_eq!(party.click("call")["cost"], 1);

        party.go_round(call);
        assert_eq!(party.click("look")["do"], "look");
        let seen = party
            .window
            .until("the cards", |it| face_up(it, "hand") == [0]);
        let buttons = ["call", "raise", "compare"].map(|id| seen.name_of(id));
        assert_eq!(buttons, ["Call · 2", "Raise · 4–20", "Compare · 4"]);
        party.window.click("raise");
        let stakes = party.window.until("the stakes", |it| it.offers("stake-5"));
        assert_eq!(stakes.name_of("stake-5"), "Raise to 5, pay 10");
        assert!(!stakes.shows("stake-1"));
        party.window.check_and_photograph("zjh-stakes");
        let raise = party.click("stake-5");
        assert_eq!((&raise["stake"], &raise["cost"]), (&json!(5), &json!(10)));

        party.go_round(call);
        party.window.my_turn();
        watcher.sees_pot(&party.state(1)["pot"]);
        let watched = watcher.sees("hand-0");
        assert_eq!(watched.name_of("hand-0"), "Tester: Seen, face down");
        assert!(!watched.shows("look") && !watched.shows("call"));
        watcher.check_and_photograph("zjh-watching");
        party.window.click("compare");
        party.window.sees("rival-1");
        party.window.check_and_photograph("zjh-rivals");
        let compared = party.click("rival-2");
        assert_eq!(
            (&compared["with"], &compared["cost"]),
            (&json!(2), &json!(20))
        );
        let won = compared["won"] == true;
        let announced = if won {
            "Tester beats Chen"
        } else {
            "Chen beats Tester"
        };
        party.window.wait("the face-off", |it| it.says(announced));
        party.window.photograph("zjh-face-off");
        assert_eq!(face_up(&party.window.screen(), "hand"), [0]);

        // Li was compared with nobody, so nobody else sees Li's cards.
        party.go_round(|_| json!({"do": "fold"}));
        party.window.sees("result-strip");
        party.window.check_and_photograph("zjh-strip");
        party.window.click("see-result");
        let result = party.window.sees("shuffle-verified");
        assert_eq!(face_up(&result, "shown"), [0, 2]);
        assert_eq!(result.says("You win!"), won);
        let known = party.state(2)["hands"].clone();
        for seat in [0, 2] {
            let shown = heard(result.name_of(&format!("shown-{seat}")));
            assert_eq!(json!(shown.unwrap().to_string()), known[seat]);
        }
        party.window.check_and_photograph("zjh-result");
        watcher.click("see-result");
        assert!(face_up(&watcher.sees("hand-result"), "shown").is_empty());
    });
}

#[test]
fn a_hand_for_two_is_played_by_keyboard_and_the_next_by_the_computer() {
    lan::inside(|lan| {
        let launch = Launch {
            size: size(),
            ..Launch::default()
        };
        let mut party = Party::seat(&lan, launch, &["Li"]);
        let mut press = |keys: &[(&str, &str)]| {
            party.go_round(call);
            party.catch_up();
            for (button, key) in keys {
                party.window.until(button, |it| it.offers(button));
                party.window.keys(key);
            }
            let step = party.taken();
            if step["do"] == "look" {
                party.window.until("the cards", |it| !it.shows("look"));
            }
            (step["do"].clone(), step["cost"].clone())
        };
        assert_eq!(press(&[("call", "c")]), (json!("call"), json!(1)));
        let raise = [
            ("raise", "r"),
            ("cancel", "Escape"),
            ("raise", "r"),
            ("stake-10", "0"),
        ];
        assert_eq!(press(&raise), (json!("raise"), json!(10)));
        assert_eq!(press(&[("look", "l")]), (json!("look"), json!(0)));
        assert_eq!(press(&[("call", "Return")]), (json!("call"), json!(20)));
        party.go_round(call);
        party.catch_up();
        assert!(!party.window.my_turn().offers("raise"));
        party.window.check_and_photograph("zjh-two");
        party.window.keys("v");
        assert_eq!(party.taken()["cost"], 40);
        party.window.sees("result-strip");
        party
            .window
            .until("both hands", |it| face_up(it, "hand") == [0, 1]);

        party.window.keys("Return");
        party.friends[0].send(json!({"do": "ready"}));
        party.window.until("the next hand", |it| it.offers("look"));
        // On its own turn the computer could fold, and end the match before it is seen to play.
        (party.hand_no, party.steps) = (2, 0);
        if party.state(1)["turn"] == 0 {
            party.click("call");
        }
        party.window.keys("g");
        party.window.sees("take-back");
        party.window.check_and_photograph("zjh-auto");
        party.friends[0].send(json!({"do": "auto", "on": true}));
        party.friends[0].event("match_over");
        party.window.sees("hand-result");
    });
}

/// Every screen of the game, with eight seats and the longest name.
fn tour(lan: &Lan, language: &str, name: &str) {
    let settings = format!("language = '{language}'\nreduce_motion = true");
    let launch = Launch {
        size: size(),
        settings: &settings,
        name,
        ..Launch::default()
    };
    let mut party = Party::seat(lan, launch, &[name; 7]);
    let look = |party: &Party, sees: &str| {
        party.window.sees(sees);
        let picture = format!("zjh-{language}-{}-{sees}", size().1);
        party.window.check_and_photograph(&picture);
    };
    let visit = |party: &Party, click: &str, sees: &str| {
        party.window.click(click);
        look(party, sees);
    };
    party.go_round(call);
    visit(&party, "raise", "stake-2");
    party.click("stake-4");
    for seat in [1, 3, 4, 6] {
        party.act(seat, json!({"do": "look"}));
    }
    party.go_round(|seat| match seat {
        2 => json!({"do": "fold"}),
        5 => json!({"do": "raise", "stake": 10}),
        _ => call(seat),
    });
    party.click("look");
    party.window.until("the cards", |it| !it.shows("look"));
    look(&party, "call");
    visit(&party, "compare", "rival-7");
    party.window.click("cancel");
    party.click("call");
    party.act(1, json!({"do": "compare", "with": 6}));
    party.window.wait("the face-off", |it| it.shows("effect"));
    party
        .window
        .photograph(&format!("zjh-{language}-{}-face-off", size().1));
    look(&party, "out-of-turn");
    party.friends[3].send(json!({"do": "say", "text": name.repeat(5)}));
    party.window.wait("the words", |it| it.shows("bubble-4"));
    party
        .window
        .photograph(&format!("zjh-{language}-{}-chat", size().1));
    party
        .window
        .wait("the words gone", |it| !it.shows("bubble-4"));
    party.go_round(|_| json!({"do": "fold"}));
    if !party.state(1)["turn"].is_null() {
        party.click("compare");
    }
    look(&party, "result-strip");
    party.window.click("see-result");
    look(&party, "shuffle-verified");

    party.window.click("menu");
    visit(&party, "rules", "page-0");
    for (page, tab) in ["hands", "turns", "ending"].iter().enumerate() {
        visit(
            &party,
            &format!("zjh-rules-{tab}"),
            &format!("page-{}", page + 1),
        );
    }
    party.window.click("close");
    visit(&party, "keys", "keys-board");

    drop(party);
    let window = Desktop::open(&Launch {
        size: size(),
        settings: &settings,
        name,
        ..Launch::default()
    });
    window.clicks(&["game-zhajinhua", "duel"]);
    window.sees("verdict");
    window.check_and_photograph(&format!("zjh-{language}-{}-duel", size().1));
}

#[test]
fn eight_seats_are_whole_in_simplified_chinese() {
    lan::inside(|lan| tour(&lan, "zh-Hans", "欧阳长名字测试玩家一二三"));
}

#[test]
fn eight_seats_are_whole_in_traditional_chinese() {
    lan::inside(|lan| tour(&lan, "zh-Hant", "歐陽長名字測試玩家一二三"));
}

#[test]
fn eight_seats_are_whole_in_english() {
    lan::inside(|lan| tour(&lan, "en", "WWWWWWWWWWWW"));
}

#[test]
fn a_replay_turns_up_only_the_hands_that_its_keeper_saw() {
    lan::inside(|_| {
        let window = replay("crates/replay/tests/samples/zhajinhua.ddz.txt");
        for step in 0..=9 {
            window.at_step(step);
            let screen = window.screen();
            assert_eq!(face_up(&screen, "hand"), [0, 1], "step {step}");
            assert_eq!(screen.name_of("hand-1").starts_with("Mei: Blind"), step < 2);
            if step == 4 {
                window.check_and_photograph("zjh-replay-midway");
            }
            window.keys("Next");
        }
        window.sees("outcome");
        window.check_and_photograph("zjh-replay");
        for seat in [1, 2] {
            window.click("replay-seat");
            assert_eq!(
                face_up(&window.sees(&format!("deal-{seat}")), "hand"),
                [0, 1]
            );
        }
    });
}

#[test]
fn a_showdown_of_equal_hands_shows_both_and_splits_the_pot() {
    lan::inside(|_| {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("split.ddz.txt");
        let hand = format!(
            "doudizhu replay, format 1\ngame: zhajinhua standard\nkept by: seat 0\n\
             seat 0, avatar 3: Wang\nseat 1, avatar 7: Mei\n\
             seat 0 holds: Qh Jh Th\nseat 1 holds: Qs Js Ts\ndealer: seat 1\n{}scores: 0 0\n",
            "seat 0 calls\nseat 1 calls\n".repeat(20)
        );
        std::fs::write(&file, hand).unwrap();
        let window = replay(file.to_str().unwrap());
        window.keys(&["Next"; 40].join(" "));
        let end = window.sees("outcome");
        assert_eq!(end.name_of("outcome"), "2 players split the pot of 42");
        assert_eq!(face_up(&end, "hand"), [0, 1]);
        window.check_and_photograph("zjh-showdown");
    });
}

#[test]
fn the_quick_duel_judges_the_cards_that_it_shows_and_keeps_count() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch {
            settings: "language = 'en'",
            ..Launch::default()
        });

        window.click("game-zhajinhua");
        let (mut tally, mut duels) = ([0; 3], Vec::new());
        for number in 1..=5 {
            window.click(if number == 1 { "duel" } else { "again" });
            let id = format!("duel-{number}");
            let screen = window.until("the verdict", |it| it.shows(&id) && it.shows("verdict"));
            let [own, other] =
                ["own-hand", "other-hand"].map(|id| heard(screen.name_of(id)).unwrap());
            let duel = Duel::new(own, other).unwrap();
            let verdict = duel.verdict() as usize;
            assert_eq!(
                screen.name_of("verdict"),
                ["You win!", "You lose", "A tie"][verdict]
            );
            tally[verdict] += 1;
            let [won, lost, tied] = tally;
            assert_eq!(
                screen.name_of("tally"),
                format!("Won {won} · Lost {lost} · Tied {tied}")
            );
            assert!(!duels.contains(&duel));
            duels.push(duel);
        }
        window.keys("Escape");
        window.sees("screen-title");
        window.check_and_photograph("zjh-title");
    });
}

#[test]
fn a_double_click_presses_nothing_that_appears_under_the_pointer() {
    lan::inside(|lan| {
        let mut party = Party::seat(&lan, Launch::default(), &["Li", "Chen"]);
        let fold_to_the_end = |party: &mut Party| {
            let fold = |_| json!({"do": "fold"});
            party.go_round(fold);
            if party.state(1)["turn"] == 0 {
                party.click("fold");
                party.go_round(fold);
            }
        };
        fold_to_the_end(&mut party);
        for friend in &mut party.friends {
            friend.send(json!({"do": "ready"}));
        }
        // The clicks go on while the others call, until Call lights up under the pointer.
        let (window, friends) = (&party.window, &mut party.friends);
        let steps = thread::scope(|scope| {
            let others = scope.spawn(|| {
                let is_called_to = |steps: &usize| {
                    let is_current = |it: &Value| {
                        it["hand_no"] == 2 && it["log"].as_array().map(Vec::len) == Some(*steps)
                    };
                    let seat = friends[0].until(is_current)["turn"].as_u64().unwrap() as usize;
                    if seat > 0 {
                        friends[seat - 1].until(is_current);
                        friends[seat - 1].send(call(seat));
                    }
                    seat == 0
                };
                (0..3).find(is_called_to).unwrap()
            });
            assert!(window.click_repeatedly("next-hand", "turn-").offers("call"));
            others.join().unwrap()
        });
        (party.hand_no, party.steps) = (2, steps);
        party.window.click_again();
        assert_eq!(party.taken()["do"], "call");

        fold_to_the_end(&mut party);
        let screen = party
            .window
            .click_repeatedly("standings", "standings-board");
        assert!(screen.offers("play-again") && screen.offers("house-rules"));
        party.window.click_again();
        party
            .window
            .until("a press", |screen| !screen.offers("play-again"));
    });
}

#[test]
fn a_call_typed_straight_after_a_look_counts() {
    lan::inside(|lan| {
        let mut party = Party::seat(&lan, Launch::default(), &["Li"]);
        party.go_round(call);
        party.window.my_turn();
        party.window.keys("--delay 0 l c");
        party.steps += 1;
        let step = party.taken();
        assert_eq!((&step["do"], &step["cost"]), (&json!("call"), &json!(2)));
    });
}

#[test]
fn a_plan_calls_each_turn_or_folds_and_cards_can_be_shown_afterwards() {
    lan::inside(|lan| {
        let mut party = Party::seat(&lan, Launch::default(), &["Li"]);
        party.go_round(call);
        party.window.click("zjh-plan-call");
        assert_eq!(party.taken()["do"], "call");
        party.friends[0].send(call(1));
        party.steps += 1;
        assert_eq!(party.taken()["do"], "call");
        party.catch_up();
        party.window.click("zjh-plan-fold");
        party.window.until("the plan", |it| {
            it.find("zjh-plan-fold").is_some_and(|it| it.chosen)
        });
        party.window.check_and_photograph("zjh-plan");
        party.friends[0].send(call(1));
        party.steps += 1;
        assert_eq!(party.taken()["do"], "fold");
        assert_eq!(party.state(1)["hands"][0], Value::Null);

        party.window.click("show-cards");
        let own = heard(
            party
                .window
                .until("its cards", |it| face_up(it, "hand") == [0])
                .name_of("hand-0"),
        );
        assert_eq!(
            party.friends[0].event("gesture")["cards"],
            own.unwrap().to_string()
        );
    });
}

#[test]
fn a_comparison_keeps_its_outcome_until_the_cards_turn() {
    lan::inside(|lan| {
        let launch = Launch {
            settings: "language = 'en'",
            ..Launch::default()
        };
        let mut party = Party::seat(&lan, launch, &["Li"]);
        party.go_round(call);
        party.click("call");
        party.go_round(call);
        party.click("compare");
        let has_points = |it: &Screen| {
            it.things
                .iter()
                .any(|it| it.text && it.name.starts_with(['+', '−']))
        };
        // A busy machine may draw no frame of the wait, but it must draw no wrong one.
        party.window.wait("the outcome", |screen| {
            let is_told = screen.says(" beats ");
            let is_running = screen.shows("effect");
            assert!(!is_running || !has_points(screen), "the totals show early");
            assert!(!is_running || is_told || face_up(screen, "hand").is_empty());
            screen.shows("result-strip")
        });
        assert!(has_points(&party.window.sees("result-strip")));
    });
}
