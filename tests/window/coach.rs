//! Accuracy, and practising one's own mistakes.

use doudizhu_rules::Action;
use replay::{Exercise, Replay};
use store::history::{self, History};
use store::{Home, Profile};

use crate::desktop::{Desktop, Launch};
use crate::{lan, recorded};

const HANDS: u32 = 6;

/// A window whose player has played as the easy bot does, at the coach's page.
fn with_history(launch: &Launch) -> (Desktop, History) {
    let mut window = Desktop::open(launch);
    window.sees("screen-title");
    window.game.kill().unwrap();
    window.game.wait().unwrap();
    let history = History::of(&Profile::take(&Home::at(window.home.path())).unwrap());
    let hands = Vec::from_iter((1..=HANDS).map(|number| recorded::hand(number, number.into())));
    history
        .record(&recorded::after(1, &hands), Some(0), &hands)
        .unwrap();
    window.restart(launch);
    window.wait("the reviews", |_| {
        history.next_to_review().unwrap().is_none()
    });
    window.clicks(&["history", "history-statistics", "history-coach"]);
    window.sees("coaching");
    (window, history)
}

fn next_exercise(history: &History) -> Exercise {
    let (id, hand) = history
        .next_mistake("doudizhu", history::now())
        .unwrap()
        .unwrap();
    let hand = hand.unwrap();
    let replay = Replay::new(hand.player_labels(), None, hand.view.unwrap()).unwrap();
    Exercise::at(&replay, id.step as usize).unwrap()
}

fn make(window: &Desktop, action: games::Action) {
    window.my_turn();
    match action {
        games::Action::Doudizhu(Action::IamIsBiggest { cards }) => {
            let letters = cards
                .iter()
                .map(|card| card.face().letter().to_ascii_lowercase().to_string());
            window.keys(&Vec::from_iter(letters).join(" ").replace(['b', 'r'], "w"));
            window.until("the cards", |screen| screen.selected().len() == cards.len());
            window.click("play");
        }
        games::Action::Doudizhu(Action::Bid(bid)) => window.click(&format!("bid-{}", bid.points())),
        _ => window.click("pass"),
    }
}

#[test]
fn own_mistakes_are_found_in_the_background_and_practised_with_the_answer_hidden() {
    lan::inside(|_| {
        let (window, history) = with_history(&Launch::default());
        let found = history.coaching("doudizhu", history::now()).unwrap();
        assert!(
            found.accuracies.len() == HANDS as usize && found.due >= 3,
            "{found:?}"
        );
        assert!(
            window
                .sees(&format!("reasons-{}", found.reasons[0].0))
                .shows("accuracy")
        );
        window.check_and_photograph("coach");

        let first = next_exercise(&history).original;
        window.click("practise");
        let posed = window.my_turn();
        assert!(!posed.shows("hint") && !posed.says("The expert"));
        assert!(posed.things.iter().all(|it| !it.id.starts_with("open-")));
        window.check_and_photograph("drill");
        make(&window, first.played);
        assert!(!window.sees("drill-wrong").says("The expert"));
        window.check_and_photograph("drill-wrong");
        window.click("drill-again");
        make(&window, first.best);
        assert!(window.sees("drill-right").says("The expert"));
        window.check_and_photograph("drill-right");
        window.click("leave");

        // Only a first try counts, so the position stays to be practised.
        window.sees("coaching");
        assert_eq!(
            history.coaching("doudizhu", history::now()).unwrap().open,
            found.open
        );
        window.click("practise");
        window.my_turn();
        make(&window, next_exercise(&history).original.best);
        window.until("the tally", |screen| screen.says("1 of 1 right"));
        window.click("drill-next");
        window.my_turn();
        window.click("leave");
        window.until("one fewer", |screen| {
            screen.says(&format!("{} to practise now", found.due - 1))
        });
    });
}

#[test]
fn the_coach_fits_in_chinese_with_large_text() {
    lan::inside(|_| {
        let settings = "language = 'zh-Hant'\nreduce_motion = true\nlarge_text = true";
        let (window, _) = with_history(&Launch {
            settings,
            ..Launch::default()
        });
        window.check_and_photograph("coach-zh");
        window.clicks(&["practise", "drill-show"]);
        window.sees("drill-shown");
        window.check_and_photograph("drill-shown-zh");
    });
}
