//! Friends without a window, who knock at a window's table.

use std::ops::{Deref, DerefMut};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::desktop::{Desktop, Launch, Screen};
use crate::lan::Lan;
use crate::program::Program;

/// On a computer of their own, which the host has never met.
pub(crate) struct Friend {
    program: Program,
    pub(crate) home: TempDir,
}

impl Deref for Friend {
    type Target = Program;

    fn deref(&self) -> &Program {
        &self.program
    }
}

impl DerefMut for Friend {
    fn deref_mut(&mut self) -> &mut Program {
        &mut self.program
    }
}

/// With this option on both sides, nobody has to knock.
pub(crate) const CODE: &str = "--code 246810";

impl Friend {
    /// Runs the game on that host, and returns once it shows a table.
    pub(crate) fn at(lan: &Lan, host: usize, name: &str, command: &str) -> Friend {
        let home = TempDir::new().unwrap();
        let arguments = format!("{command} --patience 0 --name {name} {CODE}");
        let mut program = lan.start(host, home.path(), &arguments);
        program.event("state");
        Friend { program, home }
    }

    /// Starts again with the same files, after the program has ended.
    pub(crate) fn resume(&mut self, lan: &Lan, host: usize) {
        self.program = lan.start(host, self.home.path(), "join --resume --patience 0");
    }

    /// At the table of host 1.
    pub(crate) fn knocking(lan: &Lan, name: &str, options: &str) -> Friend {
        let home = TempDir::new().unwrap();
        let arguments = format!("join 10.77.0.1 --no-announce --port 0 --name {name} {options}");
        let mut program = lan.start(2, home.path(), &arguments);
        program.event("knocking");
        Friend { program, home }
    }
}

/// At Dou Dizhu: bids 3, leads the lowest card, passes otherwise, and is ready for the next hand.
pub(crate) fn play_until(friend: &mut Program, is_far_enough: impl Fn(&Value) -> bool) {
    let mut answered = Value::Null;
    loop {
        let is_asked = |it: &Value| it["have_order"] == true || it["phase"] == "hand_over";
        let question = |it: &Value| json!([it["decision"], it["phase"]]);
        let state =
            friend.until(|it| is_far_enough(it) || (is_asked(it) && question(it) != answered));
        if is_far_enough(&state) {
            return;
        }
        friend.send(match state["phase"].as_str() {
            Some("hand_over") => json!({"do": "ready"}),
            Some("bidding") => json!({"do": "bid", "points": 3}),
            _ if state["to_beat"] == "" => {
                json!({"do": "play", "cards": state["hand"].as_str().unwrap()[..1]})
            }
            _ => json!({"do": "pass"}),
        });
        answered = question(&state);
    }
}

impl Desktop {
    /// A window that is hosting with these options.
    pub(crate) fn hosting(options: &str, launch: Launch) -> Desktop {
        let arguments = format!("host {options}");
        let window = Desktop::open(&Launch {
            arguments: &arguments,
            ..launch
        });
        window.sees("chat");
        window
    }

    /// Once somebody knocks. Nobody else may be knocking.
    pub(crate) fn let_in(&self) {
        self.click("let-in");
        self.wait("the knock answered", |screen| !screen.shows("knock"));
    }

    pub(crate) fn welcome(&self, lan: &Lan, name: &str, options: &str) -> Friend {
        let mut friend = Friend::knocking(lan, name, options);
        self.let_in();
        friend.event("state");
        friend
    }

    pub(crate) fn clicks(&self, ids: &[&str]) {
        ids.iter().for_each(|id| self.click(id));
    }

    pub(crate) fn reads(&self, words: &str) -> Screen {
        self.until(words, |screen| screen.says(words))
    }
}
