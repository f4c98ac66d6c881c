//! Each game through the JSON lines, played as the manual describes them.

use std::thread;

use replay::Replay;
use serde_json::{Value, json};
use store::history::History;
use store::{Home, Profile};
use tempfile::TempDir;

use crate::loopback::{host, join};
use crate::program::{Program, is_over};
use crate::table::agree;

pub(crate) fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

#[track_caller]
pub(crate) fn refuses(program: &mut Program, command: Value, reason: &str) {
    program.send(command);
    assert_eq!(program.event("refused")["reason"], reason);
}

fn history(home: &TempDir) -> History {
    History::of(&Profile::take(&Home::at(home.path())).unwrap())
}

#[test]
fn zha_jin_hua_shows_a_seat_no_more_than_it_may_see() {
    let home = TempDir::new().unwrap();
    let (host, address) = host(&home, "--game zhajinhua --seats 2 --hands 1 --clock 0");
    let mut both = [host, join(&home, &address, "")];
    for program in &mut both {
        let state = program.until(|state| state["phase"] == "betting");
        assert_eq!((&state["hand"], &state["pot"]), (&Value::Null, &json!(2)));
    }
    let mut watcher = join(&home, &address, "--watch");
    watcher.event("state");
    if both[0].state["have_order"] == false {
        both.reverse();
    }
    let [first, second] = &mut both;
    let rival = second.state["seat"].clone();
    refuses(second, json!({"do": "call"}), "not_your_turn");
    refuses(first, json!({"do": "compare", "with": rival}), "too_early");
    refuses(
        first,
        json!({"do": "raise", "stake": 300}),
        "raise_too_high",
    );
    refuses(first, json!({"do": "bid", "points": 3}), "unreadable");

    first.send(json!({"do": "look"}));
    let looked = first.until(|state| state["hand"].is_string());
    let raise = json!({"do": "raise", "stake": 3, "cost": 6});
    assert!(list(&looked["choices"]).contains(&raise));
    first.send(raise);
    let raised = second.until(|state| state["have_order"] == true);
    assert_eq!((&raised["pot"], &raised["hand"]), (&json!(8), &Value::Null));
    second.send(json!({"do": "fold"}));
    agree(&mut both);
    watcher.end();

    let [first, second] = both.each_ref().map(|it| it.state["hand"].as_str().unwrap());
    let has_seen = |program: &Program, cards| json!(program.events).to_string().contains(cards);
    assert!(!has_seen(&both[0], second) && !has_seen(&both[1], first));
    assert!(!has_seen(&watcher, first) && !has_seen(&watcher, second));
    assert_eq!(both[1].seen("hand_over", "shuffle"), ["verified"]);
}

#[test]
fn mahjong_asks_only_where_there_is_a_choice_and_hides_the_other_hand() {
    let home = TempDir::new().unwrap();
    let (host, address) = host(&home, "--game mahjong --players 2 --hands 1 --clock 0");
    let mut both = [host, join(&home, &address, "")];
    let [banker, other] = &mut both;
    let dealt = banker.until(|state| state["phase"] == "discarding");
    assert_eq!(
        (&dealt["counts"], &dealt["wall"]),
        (&json!([14, 13]), &json!(109))
    );
    other.until(|state| state["phase"] == "discarding");
    let discard = json!({"do": "discard", "tile": dealt["drawn"]});
    assert!(list(&dealt["choices"]).contains(&discard));
    refuses(other, discard, "not_your_turn");
    refuses(banker, json!({"do": "hu"}), "not_declared");
    refuses(banker, json!({"do": "pass"}), "must_discard");
    refuses(banker, json!({"do": "discard", "tile": "8z"}), "unreadable");

    thread::scope(|scope| {
        for program in &mut both {
            scope.spawn(|| {
                program.play(&["hu", "gang", "ting", "peng", "discard", "pass"], is_over)
            });
        }
    });
    agree(&mut both);
    for (seat, program) in both.iter().enumerate() {
        assert_eq!(program.seen("refused", "reason").len(), [3, 1][seat]);
        let is_live = |it: &&Value| it["phase"] == "discarding" || it["phase"] == "claiming";
        for state in program.events.iter().filter(is_live) {
            assert_eq!(state["have_order"], !list(&state["choices"]).is_empty());
            assert_ne!(state["choices"], json!([{"do": "pass"}]));
            let is_theirs = |it: &&Value| it["seat"] != seat && it["do"] == "draw";
            let mut draws = list(&state["log"]).iter().filter(is_theirs);
            assert!(state["hands"][1 - seat].is_null() && draws.all(|it| it["tile"].is_null()));
        }
        assert!(list(&program.state["hands"]).iter().all(Value::is_string));
    }
}

#[test]
fn friends_switch_game_between_matches_and_each_has_its_history() {
    let [ann, ben] = [(); 2].map(|()| TempDir::new().unwrap());
    let options = "--game zhajinhua --players 5 --bots 3 --hands 2 --clock 0 --circle 老友";
    let (mut host, address) = host(&ann, &format!("{options} --level easy --stay"));
    let mut guest = join(&ben, &address, "--auto --stay");
    host.play(&["look", "compare", "call"], is_over);
    let totals = host.state["totals"].clone();
    guest.event("match_over");

    let change = json!({"do": "change_rules", "rules": "mahjong claims=high"});
    refuses(&mut guest, change.clone(), "host_only");
    host.send(change);
    let state = guest.until(|state| state["game"] == "mahjong");
    assert_eq!(list(&state["players"]).len(), 4);
    host.send(json!({"do": "ready"}));
    host.until(|state| state["phase"] != "match_over");
    host.play(&["hu", "gang", "ting", "peng", "pass", "discard"], is_over);
    guest.event("match_over");
    for program in [&mut guest, &mut host] {
        program.send(json!({"do": "leave"}));
        assert!(program.end().0);
        assert_eq!(program.seen("hand_over", "shuffle"), ["verified"; 4]);
    }

    let history = history(&ann);
    let statistics = history.statistics("zhajinhua").unwrap();
    assert_eq!(json!(statistics.all.points), totals[0]);
    let circle = history.circles().unwrap()[0].circle.id;
    for game in ["zhajinhua", "mahjong"] {
        assert_eq!(history.statistics(game).unwrap().all.played, 2);
        assert_eq!(history.standings(circle, game).unwrap().matches, 1);
    }
    for entry in history.matches(0, 10).unwrap().items {
        for hand in history.hands(&entry.result.id, 0, 10).unwrap().items {
            let (players, view) = (hand.player_labels(), hand.view.unwrap());
            let replay = Replay::new(players, Some(hand.at), view.clone());
            let exported = replay.unwrap().text();
            assert_eq!(Replay::read(exported.as_bytes()).unwrap().end(), &view);
        }
    }
}
