//! The JSON seat outside a hand, where its lines need no recorded deal. `homes` has the rest.

use std::sync::{Arc, mpsc};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::compare::{assert_kept, assert_printed, list};
use crate::party::steady;
use crate::program::{Program, QUIET};

/// A game with a home of its own.
struct Player {
    program: Program,
    home: TempDir,
}

fn start(arguments: &str) -> Player {
    let home = TempDir::new().unwrap();
    let program = Program::start(home.path(), &format!("{arguments} {QUIET}"));
    Player { program, home }
}

/// Ada's table, and its address.
fn host(options: &str) -> (Player, String) {
    let mut ada = start(&format!("host --name Ada --clock 0 {options}"));
    let hosting = ada.program.event("hosting");
    let address = hosting["address"].as_str().unwrap().to_owned();
    assert!(address.starts_with("127.0.0.1:"));
    let expected = json!({"event": "hosting", "address": address, "addresses": [address]});
    assert_kept(&hosting, &expected);
    ada.prints(json!({"event": "seated", "seat": 0}));
    ada.program.event("state");
    (ada, address)
}

fn join(address: &str, options: &str) -> Player {
    let mut guest = start(&format!("join {address} {options}"));
    guest.program.event("state");
    guest
}

impl Player {
    /// The next event of that name must be this one.
    #[track_caller]
    fn prints(&mut self, released: Value) {
        let line = self.program.event(released["event"].as_str().unwrap());
        assert_kept(&line, &released);
    }

    #[track_caller]
    fn is_refused(&mut self, command: Value, reason: &str) {
        self.program.send(command);
        self.prints(json!({"event": "refused", "reason": reason}));
    }

    /// The next `state`.
    #[track_caller]
    fn ask(&mut self, command: Value) -> Value {
        self.program.send(command);
        steady(&self.program.event("state"))
    }

    fn resume(&mut self, command: &str) {
        self.program = Program::start(self.home.path(), &format!("{command} --resume {QUIET}"));
    }
}

fn person(name: &str, ready: bool) -> Value {
    json!({"name": name, "away": false, "auto": false, "ready": ready})
}

/// Ada's lobby, with `changes`. It has the fields of Zha Jin Hua and Mahjong before a deal.
fn state(changes: Value) -> Value {
    let mut state = json!({
        "event": "state", "phase": "lobby", "hand_no": 0, "deal_no": 0, "circle": null, "seat": 0,
        "host": 0, "players": [person("Ada", true), null, null], "totals": [0, 0, 0],
        "clock_ms": null, "paused_by": null, "vote": null, "stalled": false, "abandoned": 0,
        "late": [], "have_order": false, "decision": 0, "hand": null, "choices": [],
    });
    let changes = changes.as_object().unwrap().clone();
    state.as_object_mut().unwrap().extend(changes);
    state
}

#[test]
fn each_games_lobby() {
    let (mut ada, _) = host("--circle 老友");
    let circle = json!({"name": "老友", "table": 1});
    let expected = state(json!({
        "game": "doudizhu", "rules": "doudizhu classic", "circle": circle, "hand": "",
        "counts": [0, 0, 0], "kitty": "", "landlord": null, "is_biggest": false, "turn": null,
        "bid": 0, "stake": 0, "waiting": [], "said": [], "wild": null,
        "hands": [null, null, null], "to_beat": "", "plays": [],
    }));
    assert_kept(&steady(&ada.program.state), &expected);
    for game in ["zhajinhua", "mahjong"] {
        let rules = format!("{game} standard");
        assert_kept(
            &ada.ask(json!({"do": "change_rules", "rules": game})),
            &state(json!({"game": game, "rules": rules, "circle": circle})),
        );
    }
    for (game, seats) in [("zhajinhua", 3), ("mahjong", 4)] {
        let (ada, _) = host(&format!("--game {game} --preset standard"));
        assert_eq!(list(&ada.program.state["players"]).len(), seats);
    }
}

#[test]
fn every_preset_and_house_rule() {
    let classic = "rocket=3 spring=on bidding=points doubling=off open-hand=off \
                   kickers=competitive wild=off deal=shuffled counter=on cap=off";
    let others = "spring=off kickers=strict wild=on deal=clumped counter=off cap=4294967295";
    let (mut ada, _) = host("--game mahjong --seats 3");
    for (game, settings, shown) in [
        ("doudizhu classic", classic, ""),
        ("doudizhu competitive", "rocket=2 doubling=peasants", ""),
        (
            "doudizhu happy",
            "rocket=2 bidding=rob doubling=all open-hand=on",
            "",
        ),
        ("doudizhu classic", others, others),
        ("zhajinhua standard", "235=on", ""),
        ("zhajinhua standard", "235=off", "235=off"),
        ("mahjong standard", "ting-discard=open claims=any", ""),
        (
            "mahjong standard",
            "claims=high ting-discard=hidden",
            "ting-discard=hidden claims=high",
        ),
    ] {
        let state = ada.ask(json!({"do": "change_rules", "rules": format!("{game} {settings}")}));
        assert_eq!(state["rules"], format!("{game} {shown}").trim_end());
    }
}

#[test]
fn seats_watchers_and_chat() {
    let (mut ada, address) = host("--game zhajinhua --seats 5");
    for (seat, level) in [(1, "easy"), (2, "normal"), (3, "expert")] {
        let state = ada.ask(json!({"do": "seat_bot", "seat": seat, "level": level}));
        assert_kept(&state["players"][seat], &json!({"bot": level}));
    }
    let state = ada.ask(json!({"do": "free_seat", "seat": 1}));
    assert_eq!(state["players"][1], Value::Null);

    let mut bo = join(&address, "--name Bo --watch");
    assert_printed(&bo.program.events, [&json!({"event": "watching"})]);
    ada.prints(json!({"event": "watchers", "names": ["Bo"]}));
    bo.program.send(json!({"do": "say", "text": "加油"}));
    ada.prints(json!({"event": "said", "seat": null, "watcher": "Bo", "text": "加油"}));
    bo.is_refused(json!({"do": "ready"}), "watching");
    bo.program.send(json!({"do": "sit", "seat": 2}));
    bo.prints(json!({"event": "seated", "seat": 2}));
    ada.prints(json!({"event": "watchers", "names": []}));
    bo.program.send(json!({"do": "say", "text": "hi"}));
    ada.prints(json!({"event": "said", "seat": 2, "text": "hi"}));

    let mut cy = join(&address, "--name Cy");
    let resize = |seats: u8| json!({"do": "change_rules", "rules": "mahjong", "seats": seats});
    ada.is_refused(resize(5), "bad_seats");
    ada.is_refused(resize(2), "too_many_players");
    ada.is_refused(json!({"do": "pause", "on": true}), "not_now");
    bo.is_refused(resize(4), "host_only");

    cy.program.send(json!({"do": "dance"}));
    let refused = cy.program.event("refused");
    let detail = refused["detail"].as_str().unwrap();
    let expected = json!({"event": "refused", "reason": "unreadable", "detail": detail});
    assert_kept(&refused, &expected);
    (0..60).for_each(|_| cy.program.send(json!({"do": "say", "text": "!"})));
    cy.prints(json!({"event": "refused", "reason": "too_fast"}));
}

/// Only a window has quick phrases, so this guest is the library that a window runs.
#[test]
fn a_quick_phrase() {
    let (mut ada, address) = host("");
    let home = TempDir::new().unwrap();
    let profile = store::Profile::take(&store::Home::at(home.path())).unwrap();
    let person = profile.person(presentation::Language::English).unwrap();
    let start = peer::Start::Join {
        target: peer::Target::typed(&address).unwrap(),
        listen: peer::Listen {
            bind: [127, 0, 0, 1].into(),
            port: 0,
            announce: false,
        },
        code: None,
        wish: room::Wish::Seat,
        rename: false,
    };
    let (sender, events) = mpsc::channel();
    let on_event = move |event| drop(sender.send(event));
    let guest = peer::Peer::start(
        Arc::new(profile),
        person,
        start,
        peer::Strangers::ComeIn,
        on_event,
    );
    let view = events.iter().find_map(|event| match event {
        peer::Event::Report(peer::Report::Update { view, .. }) => Some(view),
        _ => None,
    });
    guest.ask(room::Intent::Say(room::Chat::Phrase(2)), &view.unwrap());
    ada.prints(json!({"event": "said", "seat": 1, "phrase": 2}));
}

#[test]
fn a_shuffle_and_a_dissolved_match() {
    let (mut ada, address) = host("--game mahjong --seats 2 --pace 0");
    let mut bo = join(&address, "--name Bo");
    ada.program.until(|state| state["phase"] == "discarding");
    let expected = state(json!({
        "game": "mahjong", "rules": "mahjong standard", "phase": "shuffling", "hand_no": 1,
        "players": [person("Ada", false), person("Bo", false)], "totals": [0, 0],
    }));
    let lines = Vec::from_iter(ada.program.events.iter().map(steady));
    assert_printed(&lines, [&expected]);

    ada.program.send(json!({"do": "dissolve"}));
    let vote = &bo.program.until(|state| !state["vote"].is_null())["vote"];
    assert_kept(vote, &json!({"proposer": 0, "answers": [true, null]}));
    bo.program.send(json!({"do": "vote", "agree": true}));
    bo.prints(json!({"event": "match_over", "totals": [0, 0], "dissolved": true}));
    let expected = state(json!({
        "game": "mahjong", "rules": "mahjong standard", "phase": "match_over", "hand_no": 1,
        "deal_no": 1, "seat": 1, "players": expected["players"], "totals": [0, 0],
    }));
    assert_kept(&steady(&bo.program.state), &expected);
    assert!(bo.program.end().0);
}

#[test]
fn a_deal_that_is_thrown_in() {
    let (ada, address) = host("--pace 0");
    let mut all = [ada, join(&address, ""), join(&address, "")];
    let dealt = all[0].program.until(|state| state["phase"] == "bidding");
    let first = dealt["turn"].as_u64().unwrap() as usize;
    let seats = [0, 1, 2].map(|later| (first + later) % 3);
    for seat in seats {
        let program = &mut all[seat].program;
        program.until(|state| state["have_order"] == true);
        program.send(json!({"do": "bid", "points": 0}));
    }
    all[0].program.until(|state| state["deal_no"] == 2);
    let mut lines = all[0].program.events.iter();
    let thrown_in = lines.find(|it| it["phase"] == "thrown_in").unwrap();
    assert_eq!(thrown_in["said"], json!(seats.map(|seat| [seat, 0])));
}

#[test]
fn a_second_answer_to_one_decision_is_stale() {
    // At this pace the host holds an answer to a discard for over a minute.
    let (mut ada, address) = host("--game mahjong --seats 2 --pace 100");
    let mut bo = join(&address, "");
    let dealt = ada.program.until(|state| state["phase"] == "discarding");
    ada.program
        .send(json!({"do": "discard", "tile": dealt["drawn"]}));
    bo.program.until(|state| state["phase"] == "claiming");
    bo.program.send(json!({"do": "pass"}));
    bo.is_refused(json!({"do": "pass"}), "stale");
}

/// Has the computer play for the other seat until hand `last` is over.
fn play_alone(player: &mut Player, other: usize, last: u32) {
    let program = &mut player.program;
    program.send(json!({"do": "stand_in", "seat": other}));
    let is_done = |state: &Value| state["hand_no"] == last && state["phase"] == "hand_over";
    program.play(&["fold"], is_done);
}

#[test]
fn a_lost_host_and_a_fork() {
    crate::in_private_lan(|_| {
        let (mut ada, address) = host("--game zhajinhua --seats 2 --pace 0");
        let mut bo = join(&address, "");
        bo.program.until(|state| state["phase"] == "betting");
        ada.program.kill();
        bo.prints(json!({"event": "seeking", "found": 1, "needed": 2}));
        bo.is_refused(json!({"do": "look"}), "offline");
        ada.resume("host");
        bo.prints(json!({"event": "reconnected"}));
        bo.program.event("state");

        bo.program.kill();
        ada.program
            .until(|state| state["players"][1]["away"] == true);
        play_alone(&mut ada, 1, 1);
        ada.program.kill();
        bo.resume("join");
        bo.program.event("seeking");
        bo.program.send(json!({"do": "go_on"}));
        bo.program.until(|state| state["host"] == 1);
        play_alone(&mut bo, 0, 3);

        ada.resume("host");
        let dropped = ada.program.event("dropped");
        let actions = dropped["actions"].as_u64().unwrap();
        let expected = json!({"event": "dropped", "actions": actions, "hands": 1});
        assert_kept(&dropped, &expected);
        while ada.program.event("hand_over")["hand_no"] != 3 {}
        let verdicts = ada.program.seen("hand_over", "shuffle");
        assert_eq!(verdicts.last().unwrap(), "unverified");
    });
}
