//! One running copy of the game, driven through its JSON lines.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};

pub(crate) const GAME: &str = env!("CARGO_BIN_EXE_doudizhu");
/// Keeps a process off the machine's own network.
pub(crate) const QUIET: &str = "--json --bind 127.0.0.1 --port 0 --no-announce";
/// Long enough for a heavily loaded machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Program {
    child: Child,
    tracer: Option<Child>,
    lines: Receiver<Value>,
    /// Every event read so far.
    pub(crate) events: Vec<Value>,
    /// The latest `state`.
    pub(crate) state: Value,
}

impl Program {
    pub(crate) fn start(home: &Path, arguments: &str) -> Program {
        Program::spawn(Command::new(GAME), home, arguments)
    }

    pub(crate) fn spawn(mut command: Command, home: &Path, arguments: &str) -> Program {
        command
            .args(arguments.split_whitespace())
            .env("DOUDIZHU_HOME", home);
        let piped = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            for line in output.lines().map_while(Result::ok) {
                let _ = sender.send(serde_json::from_str(&line).unwrap_or(Value::String(line)));
            }
        });
        Program {
            child,
            tracer: None,
            lines,
            events: Vec::new(),
            state: Value::Null,
        }
    }

    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) {
        self.try_write(bytes).unwrap();
    }

    fn try_write(&mut self, bytes: &[u8]) -> std::io::Result<()> {
        self.child.stdin.as_ref().unwrap().write_all(bytes)
    }

    pub(crate) fn send(&mut self, command: Value) {
        self.try_send(command).unwrap();
    }

    fn try_send(&mut self, command: Value) -> std::io::Result<()> {
        self.try_write(format!("{command}\n").as_bytes())
    }

    /// Sends `commands` over and over, as fast as the program takes them, until it ends.
    pub(crate) fn flood(&mut self, commands: &[Value]) {
        let lines = String::from_iter(commands.iter().map(|it| format!("{it}\n"))).repeat(100);
        let mut input = self.child.stdin.take().unwrap();
        thread::spawn(move || while input.write_all(lines.as_bytes()).is_ok() {});
    }

    /// `None` once the output has ended.
    #[track_caller]
    fn read(&mut self, deadline: Instant) -> Option<Value> {
        match self
            .lines
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            Ok(event) => {
                if event["event"] == "state" {
                    self.state = event.clone();
                }
                self.events.push(event.clone());
                Some(event)
            }
            Err(RecvTimeoutError::Disconnected) => None,
            Err(RecvTimeoutError::Timeout) => {
                panic!("it did not happen; the last was {:?}", self.events.last())
            }
        }
    }

    /// The next event of that name.
    #[track_caller]
    pub(crate) fn event(&mut self, name: &str) -> Value {
        let deadline = Instant::now() + PATIENCE;
        while let Some(event) = self.read(deadline) {
            if event["event"] == name {
                return event;
            }
        }
        panic!("it ended before {name}: {:?}", self.end());
    }

    /// Reads on until the state fits. The latest may do already.
    #[track_caller]
    pub(crate) fn until(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        while self.state.is_null() || !fits(&self.state) {
            self.event("state");
        }
        self.state.clone()
    }

    pub(crate) fn seen(&self, name: &str, field: &str) -> Vec<Value> {
        let named = self.events.iter().filter(|event| event["event"] == name);
        named.map(|event| event[field].clone()).collect()
    }

    /// Nothing read so far shows a lost connection or a refused command.
    #[track_caller]
    pub(crate) fn assert_undisturbed(&self) {
        for event in &self.events {
            let mut players = event["players"].as_array().into_iter().flatten();
            let is_sign = ["seeking", "reconnected", "refused", "dropped"]
                .iter()
                .any(|name| event["event"] == *name);
            let is_away = !is_over(event) && players.any(|it| it["away"] == true);
            assert!(!is_sign && !is_away && event["stalled"] != true, "{event}");
        }
    }

    /// Waits for the exit: whether it was a success, and what it complained of.
    #[track_caller]
    pub(crate) fn end(&mut self) -> (bool, String) {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline).is_some() {}
        let mut complaint = String::new();
        self.child
            .stderr
            .as_mut()
            .unwrap()
            .read_to_string(&mut complaint)
            .unwrap();
        (self.child.wait().unwrap().success(), complaint)
    }

    /// It must fail in one line that says `cause`.
    #[track_caller]
    pub(crate) fn fails_with(&mut self, cause: &str) {
        let (success, complaint) = self.end();
        assert!(!success && complaint.contains(cause), "{complaint}");
        assert_eq!(complaint.lines().count(), 1, "{complaint}");
    }

    #[track_caller]
    pub(crate) fn turned_away(mut self, cause: &str) {
        self.fails_with(cause);
        assert!(self.seen("seated", "seat").is_empty() && self.state.is_null());
    }

    /// Answers each decision once, with the first of `wanted` that is among its choices.
    pub(crate) fn play(&mut self, wanted: &[&str], is_far_enough: impl Fn(&Value) -> bool) {
        let choose = |state: &Value| {
            let choices = || state["choices"].as_array().unwrap().iter();
            let offered = |name: &&str| choices().rfind(|it| it["do"] == *name).cloned();
            wanted.iter().find_map(offered).unwrap()
        };
        self.play_by(choose, is_far_enough);
    }

    pub(crate) fn play_by(
        &mut self,
        choose: impl Fn(&Value) -> Value,
        is_far_enough: impl Fn(&Value) -> bool,
    ) {
        let mut answered = Value::Null;
        loop {
            let state = self.until(|state| {
                let is_asked = state["have_order"] == true || state["phase"] == "hand_over";
                is_far_enough(state) || (is_asked && state["decision"] != answered)
            });
            if is_far_enough(&state) {
                return;
            }
            self.send(match state["phase"] == "hand_over" {
                true => json!({"do": "ready"}),
                false => choose(&state),
            });
            answered = state["decision"].clone();
        }
    }

    /// Hands the seat to the computer, which plays to the end of the match. The others may have
    /// folded it to its end already, and then the program has gone.
    pub(crate) fn let_play(&mut self) {
        let sent = self.try_send(json!({"do": "auto", "on": true}));
        assert!(sent.is_ok() || self.child.wait().unwrap().success());
    }

    pub(crate) fn signal(&self, name: &str) {
        let sent = Command::new("sh")
            .arg("-c")
            .arg(format!("kill -{name} {}", self.id()))
            .status();
        assert!(sent.unwrap().success());
    }

    /// Only Linux tells.
    pub(crate) fn peak_memory_kib(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).ok()?;
        let peak = status.lines().find_map(|it| it.strip_prefix("VmHWM:"))?;
        peak.trim_end_matches("kB").trim().parse().ok()
    }

    /// From now until the program ends, each of its syncs takes that much longer.
    pub(crate) fn slow_down_syncs(&mut self, by: Duration) {
        let inject = format!("inject=fsync,fdatasync:delay_exit={}", by.as_micros());
        let mut strace = Command::new("strace");
        strace.args(["-f", "-o", "/dev/null", "-e", &inject, "-p"]);
        strace.arg(self.id().to_string()).stderr(Stdio::piped());
        let mut strace = strace.spawn().expect("a slow disk needs strace");
        let mut said = BufReader::new(strace.stderr.take().unwrap()).lines();
        let first = said.next().unwrap().unwrap();
        assert!(first.contains("attached"), "{first}");
        thread::spawn(move || said.count());
        self.tracer = Some(strace);
    }

    pub(crate) fn kill(&mut self) {
        // A tracer would keep the program from ending until its delay is over.
        for process in self.tracer.iter_mut().chain([&mut self.child]) {
            let _ = process.kill();
            let _ = process.wait();
        }
    }
}

pub(crate) fn is_over(state: &Value) -> bool {
    state["phase"] == "match_over"
}

impl Drop for Program {
    fn drop(&mut self) {
        self.kill();
    }
}
