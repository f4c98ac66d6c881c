//! Dou Dizhu for two and for four.

use crate::desktop::{Desktop, Launch};
use crate::lan;
use crate::looking_back::replay;

/// Through the rules pages to a hand against the computer.
fn alone(settings: &str, step: &str, name: &str) -> Desktop {
    let window = Desktop::open(&Launch {
        settings,
        ..Launch::default()
    });
    window.clicks(&["solo", step, "clock-0"]);
    window.check_and_photograph(&format!("{name}-form"));
    window.click("start");
    window.my_turn();
    window.check_and_photograph(&format!("{name}-bidding"));
    window
}

/// Leaves the rest of the hand to the computer, and looks at the result, the rules and the replay.
fn finish(window: &Desktop, name: &str) {
    window.click("auto");
    window.sees("hand-result");
    window.check_and_photograph(&format!("{name}-result"));
    window.clicks(&["see-table", "menu", "rules"]);
    for page in ["aim", "turns", "plays", "scoring"] {
        window.click(&format!("rules-{page}"));
        window.check_and_photograph(&format!("{name}-rules-{page}"));
    }
}

#[test]
fn two_call_and_rob_and_see_how_far_the_peasant_has_to_go() {
    lan::inside(|_| {
        let settings = "language = 'en'\nreduce_motion = true\n[table]\npace = 0\nhands = 1\n[games.doudizhu2]\nrules = 'spare=call'";
        let window = alone(settings, "fewer-seats", "two");
        let mut turn = window.my_turn();
        while turn.offers("accept") {
            window.click("accept");
            window.end_of(&turn);
            turn = window.my_turn();
        }
        assert!(turn.shows("spared") && turn.says("9 undealt") && !turn.shows("unseen-4"));
        assert!(turn.says(" more") && turn.shows("seat-1") && !turn.shows("seat-2"));
        window.check_and_photograph("two-playing");
        finish(&window, "two");
    });
}

#[test]
fn four_play_with_two_decks() {
    lan::inside(|_| {
        let settings = "language = 'zh-Hans'\nreduce_motion = true\n[table]\npace = 0\nhands = 1";
        let window = alone(settings, "more-seats", "four");
        for _ in 0..3 {
            window.take_turn_by_mouse(true);
        }
        assert!(window.my_turn().shows("seat-3"));
        window.check_and_photograph("four-playing");
        finish(&window, "four");
    });
}

#[test]
fn a_hand_of_thirty_three_cards_takes_clicks_in_the_smallest_window() {
    lan::inside(|_| {
        let window = replay("tests/window/four.ddz.txt");
        window.keys("Next");
        window.at_step(1);
        window.check_and_photograph("four-replay");
        window.click("replay-play-on");
        let hand = Vec::from_iter(window.my_turn().hand().iter().map(|card| card.id.clone()));
        assert_eq!(hand.len(), 33);
        // From the lower row up, so that raised cards lie over those that are clicked next.
        let chosen = Vec::from_iter(hand.into_iter().step_by(4));
        for (place, card) in chosen.iter().enumerate().rev() {
            window.click(card);
            window.selects(&chosen[place..]);
        }
        window.check_and_photograph("four-landlord");
    });
}
