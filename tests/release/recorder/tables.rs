//! The tables of the corpus, and how each is brought to the moment when the power fails.
//!
//! Each stops after its first hand and before its last, so that it has a history and a future.

use std::path::Path;

use serde_json::{Value, json};

use super::moves;
use crate::compare::list;
use crate::party::{Party, steady};

pub(super) struct Plan {
    pub(super) name: &'static str,
    /// `None` if the deal did not lead there.
    pub(super) stage: fn(&mut Stage) -> Option<()>,
    /// Text that the rest of the hand must show.
    pub(super) wanted: &'static [&'static str],
}

pub(super) const PLANS: [Plan; 10] = [
    Plan {
        name: "doudizhu-bidding-in-a-circle",
        stage: |stage| {
            // Seat 2 knows the first match only from the other members.
            stage.play_match(2, "--game zhajinhua --seats 2 --hands 2 --circle 老友");
            stage.code = Some("024680");
            stage.open(3, "--preset competitive --hands 3 --clock 0 --circle 老友");
            stage.play_until(|state| state["hand_no"] == 2 && state["bid"] == 1)
        },
        wanted: &[
            "sealed",
            "redouble",
            "bid_too_low",
            "wrong_kind",
            "\"too_low",
        ],
    },
    Plan {
        name: "doudizhu-under-a-new-host",
        stage: |stage| {
            stage.open(3, "--preset happy --rule wild=on --hands 3 --clock 0");
            let is_late = |state: &Value| state["hand_no"] == 2 && state["plays"] != json!([]);
            stage.play_until(|state| is_late(state) && state["turn"] == 1)?;
            stage.lose(0, true);
            stage.play_until(|state| state["turn"] == 0)
        },
        wanted: &["needs_reading"],
    },
    Plan {
        name: "doudizhu-with-bots-and-a-clock",
        stage: |stage| {
            stage.play_match(1, "--game zhajinhua --seats 8 --bots 7 --hands 1");
            stage.open(1, "--bots 2 --level easy --hands 3 --clock 3600");
            stage.play_until(|state| {
                state["hand_no"] == 2 && list(&state["plays"]).len() > 3 && state["turn"] == 0
            })
        },
        wanted: &[],
    },
    Plan {
        name: "doudizhu-for-two",
        stage: |stage| {
            stage.open(2, "--game doudizhu2 --hands 3 --clock 0");
            stage.play_until(|state| state["hand_no"] == 2 && list(&state["plays"]).len() > 1)
        },
        wanted: &["\"needs\""],
    },
    Plan {
        name: "doudizhu-for-four",
        stage: |stage| {
            stage.open(4, "--game doudizhu4 --hands 3 --clock 0");
            stage.play_until(|state| state["hand_no"] == 2 && list(&state["plays"]).len() > 3)
        },
        wanted: &[],
    },
    Plan {
        name: "zhajinhua-with-a-latecomer",
        stage: |stage| {
            stage.open(2, "--game zhajinhua --bots 1 --hands 3 --clock 0");
            stage.party.start(2, "join 10.77.0.1 --wait").event("state");
            stage.members.push(Value::Null);
            stage.play_until(|state| state["hand_no"] == 2 && state["phase"] == "hand_over")?;
            (stage.party.person(2).state["seat"] == 2).then_some(())
        },
        wanted: &[],
    },
    Plan {
        name: "zhajinhua-voting-after-one-left",
        stage: |stage| {
            stage.open(4, "--game zhajinhua --seats 4 --hands 3 --clock 0");
            stage.play_until(|state| state["hand_no"] == 2 && state["standing"][3] == "folded")?;
            stage.party.person(3).send(json!({"do": "leave"}));
            stage.party.person(3).end();
            stage.lose(3, false);
            stage.party.send(1, &json!({"do": "dissolve"}));
            stage.party.send(2, &json!({"do": "vote", "agree": false}));
            Some(())
        },
        wanted: &["already_looked", "no_such_rival", "raise_too_low", "pair"],
    },
    Plan {
        name: "zhajinhua-paused-under-a-new-host",
        stage: |stage| {
            stage.open(3, "--game zhajinhua --rule 235=off --hands 3 --clock 0");
            stage.play_until(|state| state["hand_no"] == 2 && state["round"] == 2)?;
            stage.lose(0, true);
            stage.party.start(0, "join --resume").event("state");
            stage.play_until(|state| state["hand_no"] == 2 && state["round"] == 3)?;
            stage.party.send(2, &json!({"do": "pause", "on": true}));
            Some(())
        },
        wanted: &["\"paused\""],
    },
    Plan {
        name: "mahjong-claiming",
        stage: |stage| {
            let rules = "--game mahjong --rule ting-discard=hidden";
            stage.open(2, &format!("{rules} --seats 2 --hands 3 --clock 0"));
            stage.play_until(|state| state["hand_no"] == 2 && state["phase"] == "claiming")
        },
        wanted: &[
            "{\"do\":\"gang\",\"tile",
            "\"peng\"",
            "\"ting\"",
            "\"payers\"",
        ],
    },
    Plan {
        name: "mahjong-between-hands-with-one-away",
        stage: |stage| {
            stage.open(
                3,
                "--game mahjong --bots 1 --hands 2 --clock 0 --circle Friday",
            );
            stage.play_until(|state| state["phase"] == "hand_over")?;
            stage.party.send(1, &json!({"do": "ready"}));
            stage.lose(2, false);
            Some(())
        },
        wanted: &["\"payers\""],
    },
];

pub(super) struct Stage<'a> {
    pub(super) party: Party<'a>,
    pub(super) code: Option<&'static str>,
    /// By seat: what is known of those who are gone.
    pub(super) members: Vec<Value>,
    binary: &'a Path,
}

impl<'a> Stage<'a> {
    pub(super) fn new(party: Party<'a>, binary: &'a Path) -> Stage<'a> {
        Stage {
            party,
            code: None,
            members: Vec::new(),
            binary,
        }
    }

    fn open(&mut self, people: usize, options: &str) {
        let code = self.code.map_or(String::new(), |it| format!("--code {it}"));
        let host = self
            .party
            .start(0, &format!("host --pace 0 {options} {code}"));
        host.event("state");
        for seat in 1..people {
            let guest = self.party.start(seat, &format!("join 10.77.0.1 {code}"));
            assert_eq!(guest.event("state")["seat"], seat);
        }
        self.members = vec![Value::Null; people];
    }

    fn play_match(&mut self, people: usize, options: &str) {
        self.open(people, options);
        (0..people).for_each(|seat| self.party.person(seat).let_play());
        (0..people).for_each(|seat| assert!(self.party.person(seat).end().0));
    }

    /// Until the first person's state fits. `None` if the second hand ends before that.
    fn play_until(&mut self, fits: impl Fn(&Value) -> bool) -> Option<()> {
        let first = self.party.present()[0];
        loop {
            let state = &self.party.person(first).state;
            if fits(state) {
                return Some(());
            }
            if state["hand_no"] == 2 && state["phase"] == "hand_over" {
                return None;
            }
            moves::make(&mut self.party, self.binary);
        }
    }

    /// Kills that seat's game, and waits until the others know and have a host.
    fn lose(&mut self, seat: usize, returns: bool) {
        super::wait_for_histories();
        let state = steady(&self.party.people[seat].take().unwrap().state);
        self.members[seat] = json!({"returns": returns, "was_away": true, "state": state});
        let present = self.party.present();
        let is_away = |state: &Value, seat: usize| state["players"][seat]["away"] == true;
        for &other in &present {
            self.party.person(other).until(|state| {
                is_away(state, seat) && !present.iter().any(|&it| is_away(state, it))
            });
        }
    }
}
