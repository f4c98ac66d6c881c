//! House rules, through the JSON lines.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::loopback::{host, join};
use crate::table::{Table, agree};

/// Sends `command` from `seat`, and waits until all have heard it.
fn say(table: &mut Table, seat: usize, command: Value) {
    let heard = |state: &Value| state["said"].as_array().unwrap().len();
    let before = heard(&table.seats[seat].state);
    assert!(
        table.seats[seat].state["choices"]
            .as_array()
            .unwrap()
            .contains(&command),
        "{command}"
    );
    table.seats[seat].send(command);
    table
        .seats
        .iter_mut()
        .for_each(|program| drop(program.until(|state| heard(state) > before)));
}

#[test]
fn calling_robbing_doubling_an_open_hand_and_a_wild_card() {
    let mut table =
        Table::on_loopback("--hands 1 --clock 0 --preset happy --rule wild=on --rule cap=96");
    assert_eq!(
        table.seats[1].state["rules"],
        "doudizhu happy wild=on cap=96"
    );
    let caller = table.turn();
    let (landlord, third) = ((caller + 1) % 3, (caller + 2) % 3);
    for (seat, word) in [
        (caller, "call"),
        (landlord, "rob"),
        (third, "no_rob"),
        (caller, "no_rob"),
    ] {
        say(&mut table, seat, json!({"do": word}));
    }
    assert_eq!(table.seats[0].state["phase"], "doubling");
    assert_eq!(table.seats[0].state["waiting"], json!([0, 1, 2]));
    for (seat, word) in [
        (third, "open"),
        (third, "double"),
        (landlord, "no_double"),
        (caller, "no_double"),
    ] {
        say(&mut table, seat, json!({"do": word}));
    }
    assert_eq!(
        table.seats[caller].state["hands"][third],
        table.seats[third].state["hand"]
    );

    let state = table.seats[landlord].state.clone();
    let wild = state["wild"].as_str().unwrap();
    let card = state["hand"].as_str().unwrap().replace(wild, "")[..1].to_owned();
    table.seats[landlord].send(json!({"do": "play", "cards": card, "as": wild}));
    assert_eq!(
        table.seats[landlord].event("refused")["reason"],
        "not_a_play"
    );
    table.seats[landlord].send(json!({"do": "play", "cards": card, "as": card}));
    table.seats[caller].until(|state| state["to_beat"] == card);
    table.finish();
    assert_eq!(
        table.seats[caller].seen("hand_over", "shuffle"),
        ["verified"]
    );
}

#[test]
fn the_computer_plays_every_preset_and_the_shuffle_still_verifies() {
    let home = TempDir::new().unwrap();
    for rules in [
        "--preset competitive --rule kickers=strict",
        "--preset happy --rule wild=on --rule deal=clumped",
    ] {
        let (host, address) = host(&home, &format!("--auto --hands 2 --bots 1 {rules}"));
        let mut both = [host, join(&home, &address, "--auto")];
        agree(&mut both);
        assert_eq!(both[1].seen("hand_over", "shuffle"), ["verified"; 2]);
    }
}
