//! Input that comes faster than the window draws: runs of keys, and double clicks.

use tempfile::TempDir;

use crate::desktop::{Desktop, Launch, Screen};
use crate::lan;
use crate::looking_back::replay;

/// The landlord of the classic sample, to play after `steps`.
fn landlord_after(steps: usize) -> Desktop {
    let window = replay("crates/replay/tests/samples/classic.ddz.txt");
    for seat in [2, 0] {
        window.click("replay-seat");
        window.sees(&format!("deal-{seat}"));
    }
    window.keys(&vec!["Next"; steps].join(" "));
    window.at_step(steps);
    window.click("replay-play-on");
    window.my_turn();
    window
}

fn ranks(screen: &Screen) -> String {
    let hand = screen.hand().into_iter();
    hand.map(|card| crate::playing::rank(&card.id)).collect()
}

#[test]
fn enter_plays_all_the_cards_typed_before_it() {
    lan::inside(|_| {
        let window = landlord_after(9);
        let turn = window.my_turn();
        assert_eq!(ranks(&turn), "B22AAJJ999");
        // With one nine selected, Enter is bound to a play that the second nine outdates.
        window.keys("9");
        window.until("Play", |screen| screen.offers("play"));
        window.keys("--delay 0 9 Return");
        assert_eq!(ranks(&window.end_of(&turn)), "B22AAJJ9");
    });
}

#[test]
fn enter_after_typed_cards_plays_them_although_pass_had_the_focus() {
    lan::inside(|_| {
        let window = landlord_after(6);
        let turn = window.my_turn();
        window.keys(&vec!["Tab"; turn.hand().len() + 1].join(" "));
        window.until("the focus", |screen| screen.find("pass").unwrap().focused);
        window.keys("--delay 0 k k k k Return");
        assert_eq!(ranks(&window.end_of(&turn)), "B22AAJJ999");
    });
}

#[test]
fn a_run_of_keys_opens_the_chat_edits_a_line_and_sends_it() {
    lan::inside(|lan| {
        let window = Desktop::open(&Launch {
            arguments: "host",
            ..Launch::default()
        });
        window.sees("screen-lobby");
        let home = TempDir::new().unwrap();
        let mut friend = lan.start(2, home.path(), "join 10.77.0.1");
        friend.event("seated");
        window.keys("--delay 0 m n o ctrl+a h i x BackSpace Return m y o Return");
        for line in ["hi", "yo"] {
            assert_eq!(friend.event("said")["text"], line);
        }
    });
}

impl Desktop {
    /// The second click comes as soon as `appears` has, and must find it under the pointer.
    fn double_click_into(&self, id: &str, appears: &str) -> Screen {
        let (spot, before) = (self.spot(id), self.screen().clicks);
        // Clicks go on until then, since a busy machine may draw later than a double click lasts.
        let mut clicks = self.run("xdotool");
        clicks.args(format!("mousemove {spot} click --repeat 1000 --delay 100 1").split(' '));
        let mut clicks = clicks.spawn().unwrap();
        let seen = self
            .wait(appears, |screen| screen.shows(appears))
            .clicks
            .max(before);
        let screen = self.wait("more clicks", |screen| screen.clicks > seen + 2);
        clicks.kill().unwrap();
        clicks.wait().unwrap();
        self.xdotool("mouseup 1");
        let [left, top, right, bottom] = screen.find(appears).expect("it was pressed").rect;
        let (x, y) = spot.split_once(' ').unwrap();
        let [x, y] = [x, y].map(|it| it.parse::<f32>().unwrap());
        assert!((left..right).contains(&x) && (top..bottom).contains(&y));
        screen
    }
}

#[test]
fn a_double_click_presses_nothing_that_appears_under_the_pointer() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch {
            arguments: "host --game zhajinhua --players 2 --bots 1 --hands 2 --clock 0 --pace 0",
            ..Launch::default()
        });
        let finish_the_hand = || {
            let screen = window.until("a turn", |it| it.offers("fold") || it.shows("hand-result"));
            if screen.offers("fold") {
                window.click("fold");
            }
            window.sees("hand-result");
        };
        finish_the_hand();
        let screen = window.double_click_into("next-hand", "look");
        assert!(screen.name_of("hand-0").contains("Blind"));

        finish_the_hand();
        let screen = window.double_click_into("standings", "standings-board");
        assert!(screen.says("Final standings"));
    });
}
