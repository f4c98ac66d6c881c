//! Watchers, and circles.

use serde_json::json;
use store::history::History;
use store::{Home, Profile};
use tempfile::TempDir;

use crate::loopback::{host, join};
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

#[test]
fn members_of_a_circle_swap_the_results_that_they_lack() {
    let [ann, ben, cat] = [(); 3].map(|()| TempDir::new().unwrap());
    let options = "--hands 1 --clock 0 --bots 1 --circle 老友";
    // Ann plays with Ben. Ben's next table is the same circle's, and Cat learns of the first there
    // once she has finished a hand.
    let (first, address) = host(&ann, &format!("{options} --auto"));
    agree(&mut [first, join(&ben, &address, "--auto")]);

    let profile = Profile::take(&Home::at(cat.path())).unwrap();
    let history = History::of(&profile);
    drop(profile);
    let (second, address) = host(&ben, &format!("{options} --auto --stay"));
    let mut both = [second, join(&cat, &address, "--auto --stay")];
    assert_eq!(
        both[1].event("state")["circle"],
        json!({"name": "老友", "table": 2})
    );
    let matches = || {
        history.circles().unwrap().first().map_or(0, |circle| {
            history
                .standings(circle.circle.id, "doudizhu")
                .unwrap()
                .matches
        })
    };
    both[1].event("match_over");
    let began = std::time::Instant::now();
    while matches() < 2 {
        assert!(began.elapsed().as_secs() < 120, "no result came");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    both[0].event("match_over");
    for program in both.iter_mut().rev() {
        program.send(json!({"do": "leave"}));
        program.end();
    }
    agree(&mut both);
    assert_eq!(matches(), 2);
    assert_eq!(history.statistics("doudizhu").unwrap().all.played, 1);
}
