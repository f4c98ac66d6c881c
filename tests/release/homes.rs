//! Home folders that a release left in the middle of a match, resumed by this build.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::compare::{assert_kept, assert_printed, list};
use crate::corpus::{CORPUS, of_each_release, read_lines};
use crate::lan::Lan;
use crate::party::{Party, home, number, steady};
use crate::program::{GAME, Program};
use crate::{archive, history, in_private_lan};

#[test]
fn doudizhu_bidding_in_a_circle() {
    resume_each("doudizhu-bidding-in-a-circle");
}

#[test]
fn doudizhu_under_a_new_host() {
    resume_each("doudizhu-under-a-new-host");
}

#[test]
fn doudizhu_with_bots_and_a_clock() {
    resume_each("doudizhu-with-bots-and-a-clock");
}

#[test]
fn doudizhu_for_two() {
    resume_each("doudizhu-for-two");
}

#[test]
fn doudizhu_for_four() {
    resume_each("doudizhu-for-four");
}

#[test]
fn zhajinhua_with_a_latecomer() {
    resume_each("zhajinhua-with-a-latecomer");
}

#[test]
fn zhajinhua_voting_after_one_left() {
    resume_each("zhajinhua-voting-after-one-left");
}

#[test]
fn zhajinhua_paused_after_a_redeal() {
    resume_each("zhajinhua-paused-after-a-redeal");
}

#[test]
fn zhajinhua_paused_under_a_new_host() {
    resume_each("zhajinhua-paused-under-a-new-host");
}

#[test]
fn mahjong_claiming() {
    resume_each("mahjong-claiming");
}

#[test]
fn mahjong_between_hands_with_one_away() {
    resume_each("mahjong-between-hands-with-one-away");
}

fn resume_each(table: &str) {
    in_private_lan(|lan| {
        for recording in of_each_release(&format!("tables/{table}")) {
            eprintln!("{}", recording.display());
            let mut members = read_lines(&recording.join("members.jsonl"));
            let mut steps = read_lines(&recording.join("steps.jsonl"));
            if recording.starts_with(Path::new(CORPUS).join("0.1.0")) {
                steps.iter_mut().for_each(expect_no_proof);
            }
            resume(&lan, &recording, &members, &steps);
            if members.iter().any(|it| it["returns"] == false) {
                eprintln!("again, with everybody back");
                members.iter_mut().for_each(bring_back);
                // The recorded lines show somebody away. Only the refusals still hold.
                for step in &mut steps {
                    let prints = step["prints"].as_array_mut().unwrap();
                    prints.retain(|it| is_refusal(&it["line"]));
                }
                resume(&lan, &recording, &members, &steps);
            }
        }
    });
}

/// Whoever had left is then in the match again, and has a vote.
fn bring_back(member: &mut Value) {
    member["returns"] = json!(true);
    for people in ["players", "standings"] {
        let people = member["state"]
            .get_mut(people)
            .and_then(Value::as_array_mut);
        let marks = people
            .into_iter()
            .flatten()
            .filter_map(|it| it.get_mut("left"));
        marks.for_each(|left| *left = json!(false));
    }
    if let Some(vote) = member["state"]["vote"].as_object_mut() {
        vote.remove("voters");
    }
}

/// The proof of a deal of 0.1.0 is its seed, which would give every card away. So the hand that is
/// resumed, the only one in the steps, ends unverified.
fn expect_no_proof(step: &mut Value) {
    for pinned in step["prints"].as_array_mut().unwrap() {
        if pinned["line"]["shuffle"] == "verified" {
            pinned["line"]["shuffle"] = json!("unverified");
        }
    }
}

fn resume(lan: &Lan, recording: &Path, members: &[Value], steps: &[Value]) {
    // Reading a history may migrate it, and the game must meet one that is untouched.
    let [homes, unplayed] = [(); 2].map(|()| archive::unpack(&recording.join("homes.tar.gz")));
    for (seat, member) in members.iter().enumerate() {
        let now = history::read(&home(unplayed.path(), seat));
        assert_eq!(now, member["history"], "seat {seat}");
    }

    let mut party = Party::new(lan, GAME.as_ref(), homes.path());
    party.resume(members);
    let present = party.present();
    let (_watcher, returned) = present.split_last().unwrap();
    for &seat in returned {
        assert_same_turn(&party.person(seat).state, &members[seat]);
    }
    play_as_recorded(&mut party, steps);
    finish(&mut party, members);

    for &seat in returned {
        let now = history::read(&home(homes.path(), seat));
        assert_whole(&now, &members[seat]["history"], party.person(seat));
        let key = |homes: &Path| fs::read(home(homes, seat).join("profiles/1/identity.key"));
        assert_eq!(key(homes.path()).unwrap(), key(unplayed.path()).unwrap());
    }
}

/// The names in `players` show that each has kept their nickname, and `seat` their identity.
fn assert_same_turn(state: &Value, member: &Value) {
    let last = &member["state"];
    if member["was_away"] == true {
        // Play went on meanwhile. The first step has the whole line.
        for field in ["seat", "hand", "hand_no", "deal_no", "totals"] {
            assert_kept(&state[field], &last[field]);
        }
        return;
    }
    let without_presence = |state: &Value| {
        let mut state = steady(state);
        for people in ["players", "standings"] {
            let people = state.get_mut(people).and_then(Value::as_array_mut);
            for person in people
                .into_iter()
                .flatten()
                .filter_map(Value::as_object_mut)
            {
                person.retain(|field, _| field != "away" && field != "awaited");
            }
        }
        state
    };
    assert_kept(&without_presence(state), &without_presence(last));
}

/// The release, resumed from the same homes, was sent these commands and printed these lines.
fn play_as_recorded(party: &mut Party, steps: &[Value]) {
    for pinned in list(&steps[0]["prints"]) {
        let state = steady(&party.person(number(&pinned["by"])).state);
        assert_kept(&state, &pinned["line"]);
    }
    for step in &steps[1..] {
        let printed = party.send(number(&step["from"]), &step["send"]);
        for (who, lines) in printed.iter().enumerate() {
            let pinned = list(&step["prints"]).iter().filter(|it| it["by"] == who);
            let pinned: Vec<_> = pinned.map(|it| &it["line"]).collect();
            let was_refused = pinned.iter().copied().any(is_refusal);
            assert_eq!(
                lines.iter().any(is_refusal),
                was_refused,
                "{}",
                step["send"]
            );
            assert_printed(lines, pinned);
        }
    }
}

fn is_refusal(line: &Value) -> bool {
    line["event"] == "refused"
}

fn finish(party: &mut Party, members: &[Value]) {
    let host = members.iter().position(|it| it["hosts"] == true).unwrap();
    party.people.pop(); // The watcher.
    for seat in (0..members.len()).filter(|&seat| members[seat]["returns"] == false) {
        party.send(host, &json!({"do": "stand_in", "seat": seat}));
    }
    for seat in party.present() {
        party.person(seat).let_play();
    }
    let ending = party.person(host).event("match_over");
    assert_eq!(ending["dissolved"], false);
    for seat in party.present().into_iter().filter(|&seat| seat != host) {
        assert_kept(&party.person(seat).event("match_over"), &ending);
    }
    // The match is in the history by now, and a host would wait for somebody who is away.
    for seat in party.present() {
        let program = party.person(seat);
        program.kill();
        assert_eq!(program.seen("trouble", "detail"), [""; 0]);
        assert!(
            !program
                .seen("hand_over", "shuffle")
                .contains(&json!("failed"))
        );
    }
}

/// `now` must be the history that the release left, and what `program` has played since.
fn assert_whole(now: &Value, released: &Value, program: &Program) {
    let matches = released["matches"].as_object().unwrap();
    let (id, resumed) = matches.iter().find(|(_, it)| it["over"] == false).unwrap();
    let (finished, old_hands) = (&now["matches"][id], list(&resumed["hands"]));
    let (kept, new_hands) = list(&finished["hands"]).split_at(old_hands.len());
    assert_eq!(kept, old_hands);

    let played = program
        .events
        .iter()
        .filter(|it| it["event"] == "hand_over");
    let played = played.filter(|it| number(&it["hand_no"]) > old_hands.len());
    let played: Vec<_> = played.map(|it| [&it["hand_no"], &it["scores"]]).collect();
    let recorded = new_hands.iter().map(|it| [&it["number"], &it["scores"]]);
    assert_eq!(Vec::from_iter(recorded), played);
    assert_eq!(program.state["hand_no"], old_hands.len() + new_hands.len());

    // By the sheet, which is by seat until a seat changes hands.
    let standings = list(&program.state["standings"]);
    let totals = &Value::from_iter(standings.iter().map(|it| it["total"].clone()));
    for standing in standings.iter().filter(|it| !it["seat"].is_null()) {
        let by_seat = &program.seen("match_over", "totals")[0];
        assert_eq!(by_seat[number(&standing["seat"])], standing["total"]);
    }
    let mut expected = released["matches"].clone();
    expected[id]["over"] = json!(true);
    expected[id]["totals"] = totals.clone();
    expected[id]["hands"] = finished["hands"].clone();
    // A match keeps its earliest time, and this machine's clock may be behind the recorder's.
    assert!(finished["at"].as_u64() <= resumed["at"].as_u64());
    expected[id]["at"] = finished["at"].clone();
    assert_eq!(now["matches"], expected);

    let (game, seat) = (program.state["game"].as_str().unwrap(), &resumed["seat"]);
    let points = |value: &Value| value.as_i64().unwrap();
    let gain = |seat: usize| points(&totals[seat]) - points(&resumed["totals"][seat]);
    let rise = |tally: &str| {
        let of = |history: &Value| points(history.pointer(tally).unwrap());
        of(now) - of(released)
    };
    assert_eq!(
        rise(&format!("/statistics/{game}/played")),
        played.len() as i64
    );
    assert_eq!(
        rise(&format!("/statistics/{game}/points")),
        gain(number(seat))
    );
    assert_eq!(
        list(&now["circles"]).len(),
        list(&released["circles"]).len()
    );
    for other in history::GAMES.into_iter().filter(|&other| other != game) {
        for part in ["/statistics", "/circles/0/standings"].map(|it| format!("{it}/{other}")) {
            assert_eq!(now.pointer(&part), released.pointer(&part));
        }
    }
    if !resumed["circle"].is_null() {
        let standings = format!("/circles/0/standings/{game}");
        assert_eq!(rise(&format!("{standings}/matches")), 0);
        for (seat, player) in list(&resumed["players"]).iter().enumerate() {
            if let Some(key) = player["key"].as_str() {
                assert_eq!(
                    rise(&format!("{standings}/members/{key}/points")),
                    gain(seat)
                );
            }
        }
    }
}
