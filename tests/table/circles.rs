//! Which circle a table belongs to, and who gets its results.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::history::{QUICK, database, fold_until, play_alone, printed};
use crate::loopback::{host, join};
use crate::program::{GAME, Program, QUIET};
use crate::table::agree;

fn homes<const N: usize>() -> [TempDir; N] {
    [(); N].map(|()| TempDir::new().unwrap())
}

/// One hand for two. Returns the host.
pub(crate) fn play(host_home: &TempDir, guest_home: &TempDir, options: &str) -> Program {
    let options = format!("{QUICK} --seats 2 --hands 1 --auto {options}");
    let (program, address) = host(host_home, &options);
    let mut both = [program, join(guest_home, &address, "--auto --name Guest")];
    agree(&mut both);
    let [program, _] = both;
    program
}

/// The circle of each match, oldest first.
fn circles_of_matches(home: &TempDir) -> Vec<Value> {
    let matches = printed(home, "match").into_iter();
    matches.map(|it| it["circle"].clone()).collect()
}

fn only_circle(home: &TempDir) -> Value {
    let circles = printed(home, "circle");
    assert_eq!(circles.len(), 1, "{circles:?}");
    circles[0]["id"].clone()
}

#[test]
fn a_newcomer_gets_the_past_with_their_first_hand_even_if_it_is_the_last() {
    let [ann, ben, cat] = homes();
    play(&ann, &ben, "--circle 老友");
    let second = play(&ben, &cat, "--circle 老友");
    assert_eq!(second.state["circle"], json!({"name": "老友", "table": 2}));
    assert_eq!(circles_of_matches(&cat), vec![only_circle(&ann); 2]);
    let heard_of = printed(&cat, "match").into_iter();
    let heard_of = heard_of.filter(|it| it["hands"] == json!([]) && it["me"].is_null());
    assert_eq!(heard_of.count(), 1);
    assert_eq!(printed(&cat, "statistics")[0]["hands"], 1);
}

#[test]
fn a_stranger_in_the_lobby_and_a_watcher_get_nothing_and_bring_nothing() {
    let [ann, ben, stranger, watcher] = homes();
    play(&ann, &ben, "--circle Club");
    let (mut table, address) = host(&ann, &format!("{QUICK} --hands 2 --circle Club"));
    let mut visitor = join(&stranger, &address, "");
    visitor.event("seated");
    visitor.send(json!({"do": "say", "text": "hello"}));
    table.event("said");
    table.send(json!({"do": "say", "text": "goodbye"}));
    while visitor.event("said")["text"] != "goodbye" {}
    visitor.send(json!({"do": "leave"}));
    assert!(visitor.end().0);
    table.until(|state| state["players"][1].is_null());

    let mut onlooker = join(&watcher, &address, "--watch");
    onlooker.event("state");
    table.send(json!({"do": "seat_bot", "seat": 2, "level": "easy"}));
    let mut member = join(&ben, &address, "--auto");
    fold_until(&mut table, 2);
    table.let_play();
    assert!([table, onlooker].iter_mut().all(|it| it.end().0) && member.end().0);

    assert_eq!(circles_of_matches(&stranger), [Value::Null; 0]);
    assert_eq!(circles_of_matches(&watcher), [Value::Null]);
    for home in [&stranger, &watcher] {
        assert_eq!(printed(home, "circle"), [Value::Null; 0]);
    }
}

#[test]
fn a_match_with_one_person_reaches_no_other_member() {
    let [ann, ben] = homes();
    play_alone(&ann, "--hands 1 --circle Club");
    play(&ann, &ben, "--circle Club");
    assert_eq!(circles_of_matches(&ann), [Value::Null, only_circle(&ann)]);
    assert_eq!(circles_of_matches(&ben), [only_circle(&ann)]);
}

#[test]
fn two_circles_of_one_name_are_told_apart_by_id() {
    let [ann, ben, cat] = homes();
    play(&ann, &cat, "--name Ann --circle Family");
    play(&ben, &cat, "--name Ben --circle family");
    let [anns, bens] = [&ann, &ben].map(only_circle);
    let (whole, short) = (anns.as_str().unwrap(), &bens.as_str().unwrap()[..8]);
    let cat_hosts = |circle| Program::start(cat.path(), &format!("host {QUIET} --circle {circle}"));
    let listed = format!("{short} (founded by Ben; last played within a day; members ");
    cat_hosts("FAMILY").turned_away(&listed);
    cat_hosts(&"0".repeat(32)).turned_away("no circle with that id");

    play(&cat, &ann, &format!("--circle {whole}"));
    play(&cat, &ben, &format!("--circle {short}"));
    assert_eq!(circles_of_matches(&ann), vec![anns; 2]);
    assert_eq!(circles_of_matches(&ben), vec![bens; 2]);
}

#[test]
fn a_name_is_one_in_any_spelling_and_is_never_cut() {
    let [ann] = homes();
    let spellings = ["Friday", "friday", "Ｆｒｉｄａｙ"].into_iter().zip(1..);
    for (name, table) in spellings {
        let played = play_alone(&ann, &format!("--hands 1 --circle {name}"));
        assert_eq!(
            played.state["circle"],
            json!({"name": "Friday", "table": table})
        );
    }
    let mut command = Command::new(GAME);
    command.args(["host", "--circle", "Office lunch A"]);
    Program::spawn(command, ann.path(), QUIET).turned_away("too long");
    only_circle(&ann);
}

#[test]
fn the_owner_of_a_damaged_history_gets_back_into_the_circle_and_gets_its_past() {
    let [ann, ben] = homes();
    play(&ann, &ben, "--circle Club");
    fs::write(database(&ann), "Dear diary, ".repeat(99)).unwrap();
    let again = play(&ann, &ben, "--circle Club");
    assert_eq!(again.seen("trouble", "reason"), ["damaged_history"]);
    assert_eq!(again.state["circle"]["table"], 2);
    assert_eq!(only_circle(&ann), only_circle(&ben));
    assert_eq!(circles_of_matches(&ann), vec![only_circle(&ben); 2]);
}
