//! People who come and go, as a JSON seat meets them.

use std::sync::{Arc, mpsc};
use std::time::Duration;

use peer::{Event, Listen, Peer, Report, Start, Strangers};
use presentation::Language;
use room::{Intent, Setup, TableView};
use serde_json::{Value, json};
use store::{Home, Profile};
use tempfile::TempDir;

use crate::lines::{list, refuses};
use crate::program::{Program, QUIET, is_over};

/// Ada's table of Zha Jin Hua. Everybody has a computer of their own.
struct Evening {
    homes: TempDir,
    address: String,
}

impl Evening {
    fn host(options: &str) -> (Evening, Program) {
        let mut evening = Evening::at(String::new());
        let usual = "--game zhajinhua --name Ada --pace 0 --clock 0 --level easy";
        let mut ada = evening.start("Ada", &format!("host {usual} {options}"));
        evening.address = ada.event("hosting")["address"].as_str().unwrap().into();
        ada.event("state");
        (evening, ada)
    }

    fn at(address: String) -> Evening {
        let homes = TempDir::new().unwrap();
        Evening { homes, address }
    }

    fn start(&self, computer: &str, arguments: &str) -> Program {
        let home = self.homes.path().join(computer);
        Program::start(&home, &format!("{arguments} {QUIET}"))
    }

    fn call(&self, name: &str, options: &str) -> Program {
        self.start(
            name,
            &format!("join {} --name {name} {options}", self.address),
        )
    }

    fn join(&self, name: &str, options: &str) -> Program {
        let mut guest = self.call(name, options);
        guest.event("state");
        guest
    }

    #[track_caller]
    fn has_nothing_to_resume(&self, computer: &str) {
        (self.start(computer, "join --resume")).turned_away("no unfinished match");
    }
}

fn is_betting(state: &Value) -> bool {
    state["phase"] == "betting"
}

/// Each line's name, or its bot's level, and that field.
fn standings(state: &Value, field: &str) -> Value {
    let line = |it: &Value| json!([it.get("name").unwrap_or(&it["bot"]), it[field]]);
    list(&state["standings"]).iter().map(line).collect()
}

/// All must exit well, with one sheet, which sums to zero. Returns the last state of the first.
#[track_caller]
fn finish(programs: &mut [Program]) -> Value {
    for program in programs.iter_mut() {
        let (success, complaint) = program.end();
        assert!(success && is_over(&program.state), "{complaint}");
    }
    let totals = standings(&programs[0].state, "total");
    let points = list(&totals).iter().map(|it| it[1].as_i64().unwrap());
    assert_eq!(points.sum::<i64>(), 0);
    for program in programs.iter() {
        assert_eq!(standings(&program.state, "total"), totals);
    }
    programs[0].state.clone()
}

#[test]
fn a_latecomer_takes_a_bots_seat_from_the_next_deal() {
    let (evening, mut ada) = Evening::host("--seats 2 --bots 1 --hands 3");
    ada.until(is_betting);
    evening.call("Bo", "").turned_away("the table is full");
    let mut bo = evening.join("Bo", "--watch --auto");
    refuses(&mut bo, json!({"do": "sit", "seat": 0}), "not_now");
    bo.send(json!({"do": "sit", "seat": 1}));
    let waiting = json!({"event": "waiting", "names": ["Bo"], "seats": [1]});
    assert_eq!(ada.event("waiting"), waiting);

    ada.let_play();
    let mut both = [bo, ada];
    let end = finish(&mut both);
    let hands = json!([["Ada", 3], ["easy", 1], ["Bo", 2]]);
    assert_eq!(standings(&end, "hands"), hands);
    let seats = json!([["Ada", 0], ["easy", null], ["Bo", 1]]);
    assert_eq!(standings(&end, "seat"), seats);
    assert_eq!(end["totals"][1], end["standings"][2]["total"]);
    assert_eq!(both[0].seen("seated", "seat"), [1]);
    assert_eq!(both[0].seen("refused", "reason"), ["not_now"]);
}

#[test]
fn the_host_stands_up_and_hosts_on() {
    let (evening, mut ada) = Evening::host("--seats 2 --hands 2");
    let mut bo = evening.join("Bo", "");
    ada.until(is_betting);
    ada.send(json!({"do": "stand"}));
    ada.let_play();
    bo.until(|state| state["players"][0]["standing_up"] == true);
    bo.play(&["fold"], |state| state["phase"] == "hand_over");
    bo.send(json!({"do": "ready"}));
    ada.event("watching");
    ada.until(|state| state["host"].is_null());
    bo.let_play();
    let end = finish(&mut [ada, bo]);
    assert_eq!(
        (&end["seat"], &end["host_name"]),
        (&Value::Null, &json!("Ada"))
    );
    let hands = json!([["Ada", 1], ["Bo", 2], ["easy", 1]]);
    assert_eq!(standings(&end, "hands"), hands);
}

#[test]
fn somebody_without_a_seat_pauses_and_proposes_and_withdraws() {
    let (evening, mut ada) = Evening::host("--seats 2 --hands 0");
    ada.send(json!({"do": "stand"}));
    ada.event("watching");
    let mut bo = evening.join("Bo", "");
    ada.send(json!({"do": "start"}));
    let state = bo.until(|state| state["hand_no"] == 1);
    assert_eq!(state["players"][1], json!({"bot": "easy"}));

    ada.send(json!({"do": "pause", "on": true}));
    let state = bo.until(|state| !state["pause"].is_null());
    let pause = json!({"name": "Ada", "seat": null, "unattended": false});
    assert_eq!(
        (&state["pause"], &state["paused_by"]),
        (&pause, &Value::Null)
    );

    ada.send(json!({"do": "dissolve"}));
    let vote = json!({
        "proposer": null, "proposer_name": "Ada", "answers": [null, null],
        "voters": [
            {"name": "Ada", "seat": null, "agree": true},
            {"name": "Bo", "seat": 0, "agree": null},
        ],
    });
    assert_eq!(bo.until(|state| !state["vote"].is_null())["vote"], vote);
    refuses(&mut bo, json!({"do": "withdraw"}), "not_now");
    ada.send(json!({"do": "withdraw"}));
    assert!(!is_over(&bo.until(|state| state["vote"].is_null())));
    refuses(&mut bo, json!({"do": "vote", "agree": true}), "not_now");
}

#[test]
fn four_friends_take_turns_at_a_table_for_three() {
    let (evening, mut ada) = Evening::host("--seats 3 --hands 4 --rotate");
    let [bo, cy] = ["Bo", "Cy"].map(|name| evening.join(name, "--auto"));
    let di = evening.join("Di", "--auto --wait");
    assert_eq!(ada.event("waiting")["names"], json!(["Di"]));
    ada.let_play();
    let mut all = [ada, bo, cy, di];
    let end = finish(&mut all);
    let hands = json!([["Ada", 3], ["Bo", 3], ["Cy", 3], ["Di", 3]]);
    assert_eq!(
        (standings(&end, "hands"), &end["rotation"]),
        (hands, &json!(true))
    );
    assert_eq!(all[2].seen("seated", "seat"), [2, 1]);
    assert!(all.iter().all(|it| it.seen("watching", "event").len() == 1));
}

#[test]
fn an_absent_players_seat_and_points_go_to_another_computer() {
    let (evening, mut ada) = Evening::host("--seats 2 --hands 2");
    let mut bo = evening.join("Bo", "--auto");
    ada.play(&["fold"], |state| state["phase"] == "hand_over");
    let total = bo.until(|state| state["phase"] == "hand_over")["totals"][1].clone();
    assert_ne!(total, 0);
    let watch = format!("join {} --name Bo --watch --auto", evening.address);
    let [mut laptop, mut namesake] = ["laptop", "namesake"].map(|computer| {
        let mut watcher = evening.start(computer, &watch);
        watcher.event("state");
        watcher
    });
    while ada.event("watchers")["names"] != json!(["Bo", "Bo"]) {}
    let transfer = |to: Value| json!({"do": "transfer", "from": 1, "to": to});
    refuses(&mut ada, transfer(json!(0)), "no_such_person");
    bo.kill();
    ada.until(|state| state["players"][1]["away"] == true);
    refuses(&mut ada, transfer(json!("Bo")), "several_people");

    ada.send(transfer(json!(0)));
    assert_eq!(laptop.event("seated")["seat"], 1);
    assert_eq!(laptop.event("state")["totals"][1], total);
    (evening.start("Bo", "join --resume")).turned_away("took you off the table");
    evening.has_nothing_to_resume("Bo");
    ada.let_play();
    let end = finish(&mut [ada, laptop]);
    assert_eq!(standings(&end, "hands"), json!([["Ada", 2], ["Bo", 2]]));
    assert!(namesake.end().0);
}

#[test]
fn when_two_of_four_have_left_the_others_dissolve_without_them() {
    let (evening, mut ada) = Evening::host("--seats 4 --hands 0");
    let [mut bo, cy, di] = ["Bo", "Cy", "Di"].map(|name| evening.join(name, ""));
    for mut leaver in [cy, di] {
        leaver.until(is_betting);
        leaver.send(json!({"do": "leave"}));
        assert!(leaver.end().0);
    }
    let left = json!([["Ada", false], ["Bo", false], ["Cy", true], ["Di", true]]);
    let state = ada.until(|state| standings(state, "left") == left);
    assert_eq!(state["players"][3]["left"], true);
    ada.send(json!({"do": "dissolve"}));
    let state = bo.until(|state| !state["vote"].is_null());
    assert_eq!(list(&state["vote"]["voters"]).len(), 2);
    bo.send(json!({"do": "vote", "agree": true}));
    assert_eq!(bo.event("match_over")["dissolved"], true);
    assert!(bo.end().0 && ada.end().0);
}

#[test]
fn a_host_who_has_left_counts_in_no_majority() {
    let (evening, mut ada) = Evening::host("--seats 2 --hands 0");
    let mut bo = evening.join("Bo", "");
    bo.until(is_betting);
    ada.send(json!({"do": "leave"}));
    let state = bo.until(|state| state["host"] == 1);
    assert_eq!(
        [&state["players"][0]["left"], &state["stalled"]],
        [true, false]
    );
    bo.send(json!({"do": "dissolve"}));
    assert_eq!(bo.event("match_over")["dissolved"], true);
    assert!(bo.end().0);
}

#[test]
fn whoever_is_sent_away_stays_out_and_has_no_match_to_resume() {
    let (evening, mut ada) = Evening::host("--seats 3 --hands 2");
    let [mut bo, mut cy] = ["Bo", "Cy"].map(|name| evening.join(name, ""));
    let mut di = evening.join("Di", "--watch");
    ada.event("watchers");
    bo.until(is_betting);
    cy.until(is_betting);
    cy.kill();
    ada.send(json!({"do": "send_away", "watcher": "Di"}));
    ada.send(json!({"do": "free_seat", "seat": 1}));
    ada.send(json!({"do": "free_seat", "seat": 2}));
    di.fails_with("took you off the table");
    bo.fails_with("took you off the table");
    evening.has_nothing_to_resume("Bo");
    ada.until(|state| state["players"][2]["left"] == true);
    for name in ["Bo", "Cy", "Di"] {
        (evening.call(name, "--watch")).turned_away("took you off the table");
    }
    evening.has_nothing_to_resume("Cy");

    ada.let_play();
    let end = finish(&mut [ada]);
    assert_eq!(end["players"][1], json!({"bot": "easy"}));
    assert_eq!(end["standings"][1]["hands"], 1);
}

#[test]
fn the_host_changes_the_hands_the_clock_and_the_rotation() {
    let (_evening, mut ada) = Evening::host("--rule 235=off");
    ada.send(json!({"do": "change_rules", "hands": 0, "clock": 45}));
    ada.send(json!({"do": "rotate", "on": true}));
    let state = ada.until(|state| state["rotation"] == true);
    let shown = json!(["match_hands", "clock", "rules"].map(|field| &state[field]));
    assert_eq!(shown, json!([0, 45, "zhajinhua standard 235=off"]));
    refuses(
        &mut ada,
        json!({"do": "change_rules", "hands": -1}),
        "unreadable",
    );
}

#[test]
fn a_command_that_names_an_old_decision_is_stale() {
    let (evening, ada) = Evening::host("--seats 2 --hands 1");
    let mut both = [ada, evening.join("Bo", "")];
    let turn = both[0].until(is_betting)["turn"].as_u64().unwrap() as usize;
    let player = &mut both[turn];
    let asked = player.until(is_betting);
    let fold = |decision: &Value| json!({"do": "fold", "decision": decision});
    let earlier = json!(asked["decision"].as_u64().unwrap() - 1);
    refuses(player, fold(&earlier), "stale");
    refuses(player, fold(&json!("soon")), "unreadable");
    player.send(fold(&asked["decision"]));
    let end = finish(&mut both);
    assert_eq!(end["standing"][turn], "folded");
    assert_eq!(end["standings"][turn]["wins"], 0);
    assert_eq!(end["standings"][1 - turn]["wins"], 1);
}

/// Only a window's host is asked, so this one is the library that a window runs.
#[test]
fn at_a_windows_table_a_stranger_knocks_and_auto_is_ready_for_another_game() {
    let [home, friend] = [(); 2].map(|()| TempDir::new().unwrap());
    crate::circles::play(&home, &friend, "");
    let profile = Arc::new(Profile::take(&Home::at(home.path())).unwrap());
    let person = profile.person(Language::English).unwrap();
    let start = Start::Host {
        setup: Setup::new(person.name.resized(), games::Rules::default()),
        bots: Vec::new(),
        listen: Some(Listen {
            bind: [127, 0, 0, 1].into(),
            port: 0,
            announce: false,
        }),
        code: None,
        circle: None,
    };
    let (sender, events) = mpsc::channel();
    let on_event = move |event| drop(sender.send(event));
    let host = Peer::start(profile, person, start, Strangers::Knock, on_event);
    let next = || events.recv_timeout(Duration::from_secs(120)).unwrap();
    let Event::Hosting { addresses } = next() else {
        panic!("it does not host")
    };
    let until = |fits: &dyn Fn(&TableView) -> bool| loop {
        if let Event::Report(Report::Update { view, .. }) = next()
            && fits(&view)
        {
            break view;
        }
    };
    let evening = Evening::at(addresses[0].address.to_string());
    let mut known = crate::loopback::join(&friend, &evening.address, "--watch");
    known.event("state");
    assert!(known.seen("knocking", "event").is_empty());
    let knock = |name: &str| {
        let mut stranger = evening.call(name, "--auto");
        stranger.event("knocking");
        assert_eq!(stranger.events.len(), 1);
        let view = until(&|view| {
            view.knocking
                .iter()
                .any(|it| it.person.name.as_str() == name)
        });
        (stranger, view)
    };

    let (bo, view) = knock("Bo");
    host.ask(Intent::LetIn(view.knocking[0].key, false), &view);
    bo.turned_away("did not let you in");

    let (mut cy, _) = knock("Cy");
    refuses(&mut cy, json!({"do": "say", "text": "hi"}), "offline");
    cy.send(json!({"do": "leave"}));
    assert!(cy.end().0 && cy.state.is_null());
    until(&|view| view.knocking.is_empty());

    let (mut di, view) = knock("Di");
    host.ask(Intent::LetIn(view.knocking[0].key, true), &view);
    assert_eq!(di.event("seated")["seat"], 1);
    evening.call("Ed", "--watch").event("knocking");

    let (setup, ask_again) = (view.setup.clone(), true);
    host.ask(Intent::ChangeSetup { setup, ask_again }, &view);
    until(&|view| !view.places[0].ready && view.places[1].ready);
}
