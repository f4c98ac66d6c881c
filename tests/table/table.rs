//! Three programs at one table, played from here by their flags alone.

use std::path::{Path, PathBuf};

use doudizhu_rules::{Cards, Play};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::program::{Program, QUIET};

pub(crate) struct Table {
    /// By seat.
    pub(crate) seats: Vec<Program>,
    /// The host's.
    pub(crate) address: String,
    folder: TempDir,
}

/// What a fault must leave as it was.
pub(crate) fn position(state: &Value) -> Value {
    let fields = [
        "seat",
        "hand_no",
        "deal_no",
        "phase",
        "hand",
        "counts",
        "plays",
        "to_beat",
        "have_order",
        "is_biggest",
        "totals",
    ];
    fields.map(|field| state[field].clone()).to_vec().into()
}

fn hint(state: &Value) -> Option<String> {
    let cards = |field: &str| state[field].as_str().unwrap().parse::<Cards>().unwrap();
    let hints = doudizhu_rules::cheapest_plays(cards("hand"), Play::of(cards("to_beat")));
    hints.into_iter().next().map(|play| play.to_string())
}

/// Or a pass, if there is none.
pub(crate) fn lowest_play(state: &Value) -> Value {
    hint(state).map_or(
        json!({"do": "pass"}),
        |it| json!({"do": "play", "cards": it}),
    )
}

fn moment(state: &Value) -> [Value; 4] {
    ["deal_no", "phase", "turn", "plays"].map(|field| state[field].clone())
}

impl Table {
    /// `start` runs the program for a seat, given its home folder and the host's address.
    pub(crate) fn seat(start: impl Fn(usize, &Path, &str) -> Program) -> Table {
        let mut table = Table {
            seats: Vec::new(),
            address: String::new(),
            folder: TempDir::new().unwrap(),
        };
        for seat in 0..3 {
            let mut program = start(seat, &table.home(seat), &table.address);
            if seat == 0 {
                table.address = program.event("hosting")["address"]
                    .as_str()
                    .unwrap()
                    .to_owned();
            }
            assert_eq!(program.event("seated")["seat"], seat);
            table.seats.push(program);
        }
        for program in &mut table.seats {
            program.until(|state| state["phase"] == "bidding");
        }
        table
    }

    pub(crate) fn on_loopback(options: &str) -> Table {
        Table::seat(|seat, home, address| match seat {
            0 => Program::start(home, &format!("host {QUIET} --pace 0 {options}")),
            _ => Program::start(home, &format!("join {address} {QUIET}")),
        })
    }

    pub(crate) fn home(&self, seat: usize) -> PathBuf {
        self.folder.path().join(seat.to_string())
    }

    pub(crate) fn positions(&self) -> Vec<Value> {
        self.seats
            .iter()
            .map(|program| position(&program.state))
            .collect()
    }

    /// The one seat that has the flag.
    #[track_caller]
    fn only(&self, flag: &str) -> Option<usize> {
        let mut holders = (0..3).filter(|&seat| self.seats[seat].state[flag] == true);
        let first = holders.next();
        assert_eq!(holders.next(), None, "two have {flag}");
        first
    }

    pub(crate) fn turn(&self) -> usize {
        self.only("have_order").expect("it is nobody's turn")
    }

    /// Makes one move, waits until all have seen it, and checks their flags against what was done.
    pub(crate) fn take_turn(&mut self) {
        let (turn, was_biggest) = (self.turn(), self.only("is_biggest"));
        let before = self.seats[turn].state.clone();
        assert_eq!(before["phase"] == "bidding", was_biggest.is_none());
        assert!(was_biggest.is_none() || (was_biggest == Some(turn)) == (before["to_beat"] == ""));

        let hint = hint(&before);
        // The first bidder passes and the second bids 3.
        let (command, next, biggest) = match (was_biggest, hint) {
            (None, _) if self.has_passed() => (json!({"do": "bid", "points": 3}), turn, Some(turn)),
            (None, _) => (json!({"do": "bid", "points": 0}), (turn + 1) % 3, None),
            (_, Some(play)) => (
                json!({"do": "play", "cards": play}),
                (turn + 1) % 3,
                Some(turn),
            ),
            (_, None) => (json!({"do": "pass"}), (turn + 1) % 3, was_biggest),
        };
        self.seats[turn].send(command);
        for program in &mut self.seats {
            program.until(|state| moment(state) != moment(&before));
        }
        let went_out = self.seats[turn].state["hand"] == "";
        assert_eq!(self.only("have_order"), (!went_out).then_some(next));
        assert_eq!(self.only("is_biggest"), biggest);
    }

    fn has_passed(&self) -> bool {
        let now = &self.seats[0].state;
        let mut of_this_deal = self.seats[0]
            .events
            .iter()
            .filter(|it| it["deal_no"] == now["deal_no"] && it["phase"] == "bidding");
        of_this_deal.any(|earlier| earlier["turn"] != now["turn"])
    }

    /// Plays until some cards are down and it is `seat`'s turn.
    pub(crate) fn play_to_turn_of(&mut self, seat: usize) {
        while self.seats[0].state["plays"] == json!([]) || self.turn() != seat {
            self.take_turn();
        }
    }

    /// Plays every turn of the match from here.
    pub(crate) fn play_match(&mut self) {
        while self.seats[0].state["phase"] != "match_over" {
            if self.seats[0].state["phase"] == "hand_over" {
                self.seats
                    .iter_mut()
                    .for_each(|program| program.send(json!({"do": "ready"})));
                self.seats
                    .iter_mut()
                    .for_each(|program| drop(program.until(|state| state["phase"] == "bidding")));
            }
            self.take_turn();
        }
        agree(&mut self.seats);
    }

    /// Lets the computer play the rest.
    pub(crate) fn finish(&mut self) {
        self.seats.iter_mut().for_each(Program::let_play);
        agree(&mut self.seats);
    }
}

/// All must end well, with the same totals, which sum to zero.
#[track_caller]
pub(crate) fn agree(programs: &mut [Program]) {
    for program in programs.iter_mut() {
        let (success, complaint) = program.end();
        assert!(success, "{complaint}");
    }
    let totals = programs[0].seen("match_over", "totals");
    assert_eq!(totals.len(), 1);
    assert_eq!(
        totals[0]
            .as_array()
            .unwrap()
            .iter()
            .map(|total| total.as_i64().unwrap())
            .sum::<i64>(),
        0
    );
    for program in programs {
        assert_eq!(program.seen("match_over", "totals"), totals);
        assert_eq!(program.seen("hand_over", "totals").last(), totals.last());
    }
}
