//! Input that comes faster than the window draws: runs of keys, and double clicks.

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
        let mut friend = window.welcome(&lan, "Li", "");
        window.keys("--delay 0 m n o ctrl+a h i x BackSpace Return m y o Return");
        for line in ["hi", "yo"] {
            assert_eq!(friend.event("said")["text"], line);
        }
    });
}

impl Desktop {
    /// Clicks low in `id` again and again, until some clicks have landed on a screen with an id that begins as `appears`.
    /// Two clicks would not do, since a busy machine may draw that screen after both.
    pub(crate) fn click_repeatedly(&self, id: &str, appears: &str) -> Screen {
        let screen = self.until(id, |screen| screen.offers(id));
        let [left, _, right, bottom] = screen.find(id).unwrap().rect;
        let (x, y) = (left.midpoint(right), bottom - 10.0);
        let words = format!("mousemove {x:.0} {y:.0} click --repeat 2000 --delay 100 1");
        let mut clicks = self.run("xdotool").args(words.split(' ')).spawn().unwrap();
        let seen = self
            .wait(appears, |screen| {
                screen.things.iter().any(|it| it.id.starts_with(appears))
            })
            .clicks;
        self.wait("more clicks", |screen| screen.clicks > seen + 2);
        clicks.kill().unwrap();
        clicks.wait().unwrap();
        self.xdotool("mouseup 1");
        self.until("a still screen", |_| true)
    }

    /// A new click where the pointer is.
    pub(crate) fn click_again(&self) {
        self.xdotool("mousemove_relative 50 0 mousemove_relative -- -50 0 click 1");
    }
}

#[test]
fn a_double_click_goes_back_only_once_and_a_new_click_goes_on() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch {
            arguments: "host --auto --bots 2 --hands 1 --pace 0 --level easy",
            ..Launch::default()
        });
        for id in ["standings", "leave", "history", "match-0"] {
            window.click(id);
        }
        window.sees("hand-1");
        assert!(window.click_repeatedly("back", "match-0").shows("match-0"));
        window.click_again();
        window.sees("screen-title");
    });
}
