//! Watchers.

use serde_json::json;
use tempfile::TempDir;

use crate::loopback::join;
use crate::table::{Table, agree};

#[test]
fn a_fourth_friend_watches_and_chats() {
    let (mut table, home) = (
        Table::on_loopback("--hands 1 --clock 0"),
        TempDir::new().unwrap(),
    );
    let mut watcher = join(&home, &table.address, "--watch --name Dee");
    assert_eq!(table.seats[1].event("watchers")["names"], json!(["Dee"]));
    watcher.send(json!({"do": "pass"}));
    assert_eq!(watcher.event("refused")["reason"], "watching");
    watcher.send(json!({"do": "say", "text": "加油"}));
    assert_eq!(table.seats[2].event("said")["watcher"], "Dee");

    table.play_match();
    table.seats.push(watcher);
    agree(&mut table.seats[3..]);
    let watcher = &table.seats[3];
    assert!(watcher.seen("seated", "seat").is_empty());
    assert_eq!(
        watcher.seen("match_over", "totals"),
        table.seats[0].seen("match_over", "totals")
    );
    let mut during = watcher
        .events
        .iter()
        .filter(|event| event["phase"] == "playing")
        .peekable();
    assert!(during.peek().is_some());
    assert!(during.all(|state| state["hand"] == "" && state["hands"] == json!([null, null, null])));
}
