//! Selecting, hints, 托管, the keyboard and chat.

use serde_json::json;

use crate::desktop::{Desktop, Launch, Screen};
use crate::friends::Friend;
use crate::lan::{self, Lan};
use crate::playing::rank;

/// The window in seat 0, and two friends who act only when they are told to.
struct Sitting {
    window: Desktop,
    friends: [Friend; 2],
}

impl Sitting {
    fn new(lan: &Lan) -> Sitting {
        let window = Desktop::open(&Launch {
            arguments: "host --clock 0 --pace 0",
            ..Launch::default()
        });
        window.sees("screen-lobby");
        let friends = ["Li", "Chen"].map(|name| window.welcome(lan, name, ""));
        Sitting { window, friends }
    }

    /// Everybody passes but `landlord`. It ends before the first lead.
    fn bid_for(&mut self, landlord: usize) {
        let mut turn = 0;
        for (index, friend) in self.friends.iter_mut().enumerate() {
            if friend.until(|state| state["phase"] == "bidding")["have_order"] == true {
                turn = index + 1;
            }
        }
        loop {
            let points = if turn == landlord { 3 } else { 0 };
            match turn {
                0 => self.window.click(&format!("bid-{points}")),
                _ => self.friend_does(turn, json!({"do": "bid", "points": points})),
            }
            if turn == landlord {
                return drop(self.window.sees("kitty"));
            }
            turn = (turn + 1) % 3;
        }
    }

    fn friend_does(&mut self, seat: usize, command: serde_json::Value) {
        let friend = &mut self.friends[seat - 1];
        let before = friend.until(|state| state["have_order"] == true);
        friend.send(command);
        // Any other change would leave a state in which it still seems to be this friend's turn.
        friend
            .until(|state| state["have_order"] == false || state["decision"] != before["decision"]);
    }

    /// Returns the card.
    fn friend_leads_lowest(&mut self, seat: usize) -> char {
        let state = self.friends[seat - 1].until(|state| state["phase"] == "playing");
        let lowest = state["hand"].as_str().unwrap().chars().next().unwrap();
        self.friend_does(seat, json!({"do": "play", "cards": lowest}));
        lowest
    }
}

fn ids(screen: &Screen) -> Vec<String> {
    screen.hand().iter().map(|card| card.id.clone()).collect()
}

#[test]
fn a_drag_selects_out_of_turn_and_a_press_from_before_the_turn_plays_nothing() {
    lan::inside(|lan| {
        let mut table = Sitting::new(&lan);
        table.bid_for(1);
        let window = &table.window;
        let cards = ids(&window.sees("kitty"));
        let drag = |from: usize, to: usize| {
            let (from, to) = (window.spot(&cards[from]), window.spot(&cards[to]));
            window.xdotool(&format!(
                "mousemove {from} mousedown 1 mousemove {to} mouseup 1"
            ));
        };
        drag(5, 2);
        window.selects(&cards[2..=5]);
        drag(4, 7);
        window.selects(&[&cards[2..=3], &cards[6..=7]].concat());
        window.xdotool("mousemove 480 200 click 1");
        window.selects(&[]);
        window.click(&cards[0]);
        window.selects(&cards[..1]);

        table.friend_leads_lowest(1);
        table
            .window
            .until("the lead", |screen| screen.says(": Single, "));
        // Where the Play button is about to appear.
        table.window.xdotool("mousemove 620 340 mousedown 1");
        table
            .window
            .xdotool("search --class doudizhu windowfocus --sync keydown Return");
        let seen = table.window.screen().frame;
        table.window.until("the press", |screen| {
            table
                .window
                .xdotool("mousemove_relative 1 0 mousemove_relative -- -1 0");
            screen.frame > seen + 2
        });
        table.friend_does(2, json!({"do": "pass"}));
        let turn = table.window.until("Play", |screen| screen.offers("play"));
        let [left, top, right, bottom] = turn.find("play").unwrap().rect;
        assert!((left..right).contains(&620.0) && (top..bottom).contains(&340.0));
        assert_eq!(
            (turn.selected(), turn.name_of("play")),
            (cards[..1].to_vec(), "Play · Single")
        );

        // Sorting shows that the window has taken the release, and it must still be the same turn.
        table.window.xdotool("mouseup 1 keyup Return");
        table.window.click("sort");
        table
            .window
            .until("the other order", |screen| screen.says("By rank"));
        table.window.click("pass");
        table.friends[0].until(|state| state["have_order"] == true);
        assert_eq!(table.friends[0].state["counts"], json!([17, 19, 17]));
    });
}

#[test]
fn hints_go_through_every_answer_and_the_play_button_explains() {
    lan::inside(|lan| {
        let mut table = Sitting::new(&lan);
        table.bid_for(2);
        let led = table.friend_leads_lowest(2);
        let window = &table.window;
        let turn = window.my_turn();
        assert_eq!(
            turn.name_of("play"),
            format!(
                "Needs a single above {}",
                led.to_string().replace('T', "10")
            )
        );
        assert!(!turn.offers("play") && turn.says(": Single, "));

        let letters = |cards: &[String]| {
            cards
                .iter()
                .map(|id| rank(id))
                .collect::<String>()
                .parse()
                .unwrap()
        };
        let over = doudizhu_rules::Play::of(led.to_string().parse().unwrap());
        let answers = doudizhu_rules::plays(letters(&ids(&turn)), over);
        let (mut offered, mut last) = (Vec::new(), Vec::new());
        for _ in 0..=answers.len() {
            window.click("hint");
            last = window
                .until("another hint", |it| {
                    it.offers("play") && it.selected() != last
                })
                .selected();
            offered.push(letters(&last));
        }
        assert_eq!(offered.pop(), offered.first().copied());
        assert!(
            answers
                .iter()
                .all(|answer| offered.contains(&answer.cards())),
            "{offered:?}"
        );
        window.click("play");
        let state = table.friends[0]
            .until(|state| state["have_order"] == true && state["phase"] == "playing");
        assert_eq!(state["to_beat"], offered[0].to_string());
    });
}

#[test]
fn autoplay_takes_the_seat_and_gives_it_back() {
    lan::inside(|lan| {
        let mut table = Sitting::new(&lan);
        table.bid_for(0);
        table.window.my_turn();
        table.window.click("auto");
        table.friends[0]
            .until(|state| state["counts"][0].as_u64() < Some(20) && state["phase"] == "playing");
        table.window.sees("seat-auto");
        table.window.check_and_photograph("autoplay");
        table.window.click("take-back");
        table
            .window
            .until("the seat back", |screen| !screen.shows("seat-auto"));
        table.friend_does(1, json!({"do": "pass"}));
        table.friend_does(2, json!({"do": "pass"}));
        assert!(
            !table.window.my_turn().shows("pass"),
            "whoever leads cannot pass"
        );
    });
}

#[test]
fn chinese_can_be_typed_and_pasted_into_chat() {
    lan::inside(|lan| {
        let mut table = Sitting::new(&lan);
        let window = &table.window;
        window.until("the deal", |screen| screen.hand().len() == 17);
        window.fill_clipboard("<b>好\u{202e}牌");

        window.keys("m");
        let typed = |screen: &Screen| {
            screen
                .find("type-chat")
                .filter(|it| it.focused)?
                .typed
                .clone()
        };

        window.type_in("type-chat", "3 gh ");
        window.until("the letters", |screen| {
            typed(screen).as_deref() == Some("3 gh ")
        });
        window.xdotool("keydown ctrl key v");
        window.until("the paste", |screen| {
            typed(screen).is_some_and(|it| it.ends_with('牌'))
        });
        window.xdotool("keyup ctrl key Return");
        assert_eq!(table.friends[0].event("said")["text"], "3 gh <b>好牌");
        // The letters went to the field, and not to the cards or to 托管.
        let screen = window.until("the table", |screen| screen.hand().len() == 17);
        assert!(
            screen.selected().is_empty() && !screen.shows("seat-auto") && !screen.shows("kitty")
        );
    });
}

#[test]
fn a_whole_match_is_played_from_the_keyboard() {
    lan::inside(|_| {
        let settings =
            "language = 'en'\nreduce_motion = true\n[table]\nhands = 1\nclock = 0\nlevel = 'easy'";
        let window = Desktop::open(&Launch {
            settings,
            ..Launch::default()
        });
        let focus = |keys, id| {
            window.keys(keys);
            window.until(id, |screen| screen.find(id).is_some_and(|it| it.focused));
        };
        window.sees("solo");
        focus("Tab", "game-doudizhu");
        focus("Tab Tab Tab", "host");
        focus("Down Down", "solo");
        window.keys("space");
        window.sees("start");
        window.keys("Return");

        let cards = ids(&window.my_turn());
        focus("Left", &cards[cards.len() - 1]);
        window.keys("space Left space");
        window.selects(&cards[cards.len() - 2..]);
        window.check_and_photograph("keyboard-focus");
        window.keys("BackSpace");
        window.selects(&[]);
        loop {
            let turn = window.until("a turn", |it| {
                it.turn().is_some() || it.shows("hand-result")
            });
            if turn.shows("hand-result") {
                break;
            } else if turn.offers("bid-3") {
                window.keys("3");
            } else if turn.offers("hint") {
                window.keys("h");
                window.until("Play", |screen| screen.offers("play"));
                window.keys("Return");
            } else {
                assert_eq!(turn.name_of("pass"), "Can't beat it");
                window.keys("p");
            }
            window.end_of(&turn);
        }
        window.keys("Return");
        window.until("the standings", |screen| screen.says("Final standings"));
    });
}
