//! Replays, their review, and playing on from one.

use std::fs;

use crate::desktop::{Desktop, Launch};
use crate::lan;

pub(crate) fn replay(file: &str) -> Desktop {
    let arguments = format!("replay {file}");
    let window = Desktop::open(&Launch {
        arguments: &arguments,
        ..Launch::default()
    });
    window.sees("screen-replay");
    window
}

impl Desktop {
    pub(crate) fn at_step(&self, step: usize) {
        self.until(&format!("step {step}"), |screen| {
            screen.name_of("step").starts_with(&format!("{step} / "))
        });
    }

    fn cards_in_sight(&self) -> usize {
        let screen = self.screen();
        let open = screen.things.iter().filter(|it| it.id.starts_with("open-"));
        let large = screen.things.iter().filter(|it| it.id.starts_with("card-"));
        large.count()
            + open
                .map(|it| it.name.replace(" joker", "").split(' ').count())
                .sum::<usize>()
    }
}

#[test]
fn twenty_cards_fit_in_the_hand_and_on_the_table_from_every_seat() {
    lan::inside(|_| {
        let window = replay("tests/window/twenty.ddz.txt");
        for seat in 0..3 {
            for (step, key) in [(2, "Next Next"), (1, "Prior")] {
                window.keys(key);
                window.at_step(step);

                assert_eq!(window.cards_in_sight(), 54);
                window.check_and_photograph(&format!("twenty-{seat}-{step}"));
            }
            window.click("replay-seat");
            window.sees(&format!("deal-{}", (seat + 1) % 3));
        }
    });
}

#[test]
fn a_replay_plays_scrubs_exports_and_is_reviewed() {
    lan::inside(|_| {
        let sample = "crates/replay/tests/samples/classic.ddz.txt";
        let window = replay(sample);
        window.click("replay-play");
        window.until("it play", |screen| {
            !["0 ", "1 "]
                .iter()
                .any(|it| screen.name_of("step").starts_with(it))
        });
        let middle = window.spot("replay-play");
        let [left, top, right, bottom] = window.screen().find("scrubber").unwrap().rect;
        let (x, y) = (left.midpoint(right) as i32, top.midpoint(bottom) as i32);
        window.xdotool(&format!(
            "mousemove {x} {y} mousedown 1 mousemove {middle} mouseup 1"
        ));
        window.at_step(0);

        window.click("review");
        window.sees("review-done");
        window.check_and_photograph("review");
        window.click("try-0");
        window.my_turn();
        window.clicks(&["drill-show", "drill-back", "review"]);
        window.click("costly-0");
        window.until("the advice", |screen| {
            screen.shows("advice") && screen.says("The expert") && !screen.shows("dialog")
        });
        window.check_and_photograph("advice");

        window.click("replay-export");
        window.until("the path", |screen| screen.says("hand-1.ddz.txt"));
        window.wait("the folder", |_| {
            window.file("opened").ends_with("/replays\n")
        });
        let exported = fs::read(window.home.path().join("replays/hand-1.ddz.txt")).unwrap();
        assert_eq!(
            replay::Replay::read(&exported).unwrap(),
            replay::Replay::load(sample.as_ref()).unwrap()
        );
    });
}

#[test]
fn playing_on_from_a_replay_lets_the_player_choose_what_a_wild_card_is() {
    lan::inside(|_| {
        let window = replay("crates/replay/tests/samples/wild.ddz.txt");
        for seat in [2, 0] {
            window.click("replay-seat");
            window.sees(&format!("deal-{seat}"));
        }
        window.keys(&["Next"; 8].join(" "));
        window.at_step(8);
        window.click("replay-play-on");
        window.my_turn();
        window.keys("4 5 6 7 9");
        window.until("a choice", |screen| screen.name_of("play") == "Play as…");
        window.check_and_photograph("wild-hand");
        window.click("play");
        let choice = window.sees("reading-1");
        assert_eq!(
            ["reading-0", "reading-1"].map(|id| choice.name_of(id)),
            ["Straight 4–8, 45678", "Straight 3–7, 34567"]
        );
        window.check_and_photograph("readings");
        window.click("reading-1");
        window.until("the play", |screen| screen.hand().len() == 15);
        window.photograph("wild-play");

        window.click("auto");
        window.sees("hand-result");
        let result = window.sees("practice-real");
        assert!(
            result.name_of("practice-real").starts_with("Real hand ")
                && result.shows("practice-now")
        );
        window.check_and_photograph("practice-result");
        window.click("practice-again");
        assert_eq!(window.my_turn().hand().len(), 20);
        window.click("auto");
        window.sees("hand-result");
        window.click("leave");
        window.sees("screen-replay");
        window.click("replay-close");
        assert!(!window.sees("screen-title").shows("continue"));
        window.click("history");
        window.sees("history-none");
    });
}
