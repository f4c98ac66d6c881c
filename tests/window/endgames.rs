//! Endgames: solving puzzles, slipping and going back, and setting up a position.

use doudizhu_rules::Cards;
use endgame::{Attempt, Puzzle, Solver};

use crate::desktop::{Desktop, Launch, Screen};
use crate::lan;
use crate::looks::size;
use crate::playing::rank;

impl Desktop {
    /// By the key of each rank.
    fn lay(&self, cards: Cards) {
        let turn = self.my_turn();
        let keys = cards.to_string().to_lowercase().replace(['b', 'r'], "w");
        let keys = Vec::from_iter(keys.chars().map(String::from)).join(" ");
        self.keys(&format!("{keys} Return"));
        self.end_of(&turn);
    }

    /// Makes each move that `choose` gives by mouse, until somebody is out.
    fn play_out(&self, mut choose: impl FnMut(&Screen) -> Vec<String>) -> Screen {
        loop {
            let is_over = |it: &Screen| it.shows("endgame-victory") || it.shows("endgame-defeat");
            let screen = self.until("a turn or the end", |it| it.turn().is_some() || is_over(it));
            if is_over(&screen) {
                return screen;
            }
            let cards = choose(&screen);
            for card in &cards {
                // A first click may raise the rest of its rank too.
                if !self.until("stillness", |_| true).selected().contains(card) {
                    self.click(card);
                }
            }
            self.click(if cards.is_empty() { "pass" } else { "play" });
            self.end_of(&screen);
        }
    }

    fn hinted(&self, turn: &Screen) -> Vec<String> {
        if !turn.offers("hint") {
            return Vec::new();
        }
        self.click("hint");
        self.until("the hint", |it| it.says("the win")).selected()
    }
}

fn ranks_held(screen: &Screen) -> Cards {
    let ranks: String = screen.hand().iter().map(|card| rank(&card.id)).collect();
    ranks.parse().unwrap()
}

#[test]
fn puzzles_are_solved_with_hints_or_without_and_stay_solved() {
    lan::inside(|_| {
        let mut window = Desktop::open(&Launch::default());
        window.click("endgames");
        window.click("endgame-continue");
        let (first, start) = (Puzzle::all()[0].position, window.my_turn());
        assert!(start.says("Puzzle 1") && !start.offers("undo") && !start.shows("pass"));

        // The lowest card loses, as it does in every first lesson of single cards.
        let lowest = ranks_held(&start).iter().take(1).collect();
        let leads = Solver::default().winning_leads(first).unwrap();
        assert!(leads.iter().all(|lead| lead.cards() != lowest));
        window.lay(lowest);
        let lost = window.play_out(|turn| match turn.offers("pass") {
            true => Vec::new(),
            false => vec![turn.hand()[0].id.clone()],
        });
        assert!(lost.says("Move 1 let the win go"));
        window.click("endgame-back-to");
        assert_eq!(ranks_held(&window.my_turn()), ranks_held(&start));
        for way_back in ["undo", "endgame-restart", "move-1"] {
            window.lay(lowest);
            window.click(way_back);
            let again = window.sees("turn-0");
            assert_eq!(ranks_held(&again), ranks_held(&start));
        }

        let won = window.play_out(|turn| window.hinted(turn));
        assert!(won.says("Solved, with a hint"));

        // The computer answers as the solver does anywhere, so the whole line is known beforehand.
        window.click("endgame-next");
        let second = Puzzle::all()[1].position;
        let line = Solver::default().line(second.into()).unwrap();
        let line = Attempt::along(second, &line);
        let mut own = line.turns().iter().step_by(2);
        window.until("the next puzzle", |it| it.says("Puzzle 2"));
        let won = window.play_out(|_| {
            let cards = own.next().unwrap().iter().flat_map(|it| it.cards.iter());
            cards.map(|card| format!("card-{card}")).collect()
        });
        assert!(won.says("all on your own"));

        let saved = || window.file("profiles/1/endgames.toml");
        window.wait("the save", |_| saved().contains(&second.to_string()));
        window.restart(&Launch::default());
        window.click("endgames");
        let list = window.until("the progress", |it| it.says("Play puzzle 3"));
        assert_eq!(list.name_of("puzzle-1"), "Puzzle 1, solved with a hint");
        assert_eq!(list.name_of("puzzle-2"), "Puzzle 2, solved");
    });
}

/// It also checks that each screen is whole. `words` are those for a win, for none and for a typo.
fn set_up(settings: &str, name: &str, words: [&str; 3]) {
    let size = size();
    let window = Desktop::open(&Launch {
        size,
        settings: &format!("{settings}\nreduce_motion = true"),
        ..Launch::default()
    });
    let look = |at: &str| window.check_and_photograph(&format!("{name}-{}-endgame-{at}", size.1));
    let enter = |side: &str, text: &str| {
        if window
            .sees("screen-endgame-setup")
            .offers(&format!("clear-{side}"))
        {
            window.click(&format!("clear-{side}"));
        }
        window.click(&format!("hand-{side}"));
        window.type_in(&format!("hand-{side}"), text);
    };
    window.click("endgames");
    window.click("grade-hard");
    window.sees("puzzle-240");
    look("list");

    window.click("endgame-set-up");
    enter("computer", "3 4 5 5 2x");
    assert!(!(window.until("the typo", |it| it.says(words[2]))).offers("endgame-solve"));
    window.keys("BackSpace");
    window.until("no typo", |it| !it.says(words[2]));
    window.click("add-computer-2");
    enter("player", "3455kka");
    window.click("remove-player-Ad");
    let typed = |it: &Screen, id| it.find(id).and_then(|field| field.typed.clone());
    window.until("both hands", |it| {
        ["hand-player", "hand-computer"].map(|id| typed(it, id).unwrap_or_default())
            == ["3455KK", "345522"]
    });
    look("setup");
    window.click("endgame-solve");
    assert!(window.sees("endgame-leads").says(words[0]));
    look("win");

    window.click("endgame-play-out");
    window.lay("3".parse().unwrap());
    window.click("hint");
    window.sees("endgame-note");
    look("slip");
    window.click("back");

    enter("computer", "8AA");
    enter("player", "45577 10 10 KK2\n");
    let lost = window.sees("endgame-line");
    assert!(lost.says(words[1]) && !lost.shows("endgame-leads"));
    look("no-win");
}

#[test]
fn a_position_is_set_up_and_solved_in_english() {
    let words = ["You can win", "There is no win", "“x” is no card"];
    lan::inside(|_| set_up("language = 'en'", "en", words));
}

#[test]
fn a_position_is_set_up_and_solved_in_chinese_with_large_text() {
    let (settings, words) = (
        "language = 'zh-Hans'\nlarge_text = true",
        ["有解", "无解", "“x”不是牌"],
    );
    lan::inside(|_| set_up(settings, "zh-Hans-large", words));
}
