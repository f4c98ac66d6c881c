//! What a released version stored must open in every later one. Add samples; never change one.

use std::fs;

use games::Role;
use rusqlite::Connection;
use serde_json::json;
use store::history::{End, Standings};

use crate::evening::{after, circle, hand, hand_of, key};
use crate::{ME, Machine, machine};

/// With the sample of version 1, and whatever `changes` does to it.
pub(crate) fn released_machine(changes: &str) -> Machine {
    let (machine, dump) = (machine(), include_str!("../samples/history-1.sql"));
    let db = Connection::open(&machine.file).unwrap();
    db.execute_batch(&format!("{dump}{changes}")).unwrap();
    machine
}

#[test]
fn a_history_of_version_1_opens_and_takes_more_hands() {
    let machine = released_machine("");
    let history = &machine.history;

    let matches = history.matches(0, 10).unwrap().items.into_iter();
    let played = matches.map(|entry| {
        let kept = history.hands(&entry.result.id, 0, 10).unwrap().items;
        assert_eq!(kept.len(), entry.result.hands as usize);
        // A view works its scores out from its log.
        for hand in &kept {
            assert_eq!(hand.view.as_ref().unwrap().scores(), Some(hand.scores()));
            let players = entry.result.sheet.iter().map(|line| line.player.label());
            assert_eq!(hand.player_labels(), Vec::from_iter(players));
            assert_eq!(hand.seat.map(|seat| seat.index()), entry.me);
        }
        (entry.result.rules, entry.result.end, kept[0].scores())
    });
    let rules = |text: &str| text.parse().unwrap();
    let mahjong = rules("mahjong ting-discard=hidden claims=high");
    let happy = rules("doudizhu happy wild=on cap=96");
    let expected = [
        (mahjong, End::Finished, vec![-4, -26, 33, -3]),
        (
            rules("zhajinhua 235=off"),
            End::Finished,
            vec![-39, 75, -1, -35],
        ),
        (happy, End::Dissolved, vec![160, -64, -96]),
        (rules("doudizhu classic"), End::Unfinished, vec![8, -4, -4]),
    ];
    assert_eq!(played.collect::<Vec<_>>(), expected);
    let roles = |game| history.statistics(game).unwrap().roles.into_iter();
    let roles = roles("zhajinhua").chain(roles("mahjong")).map(|it| it.0);
    assert_eq!(
        Vec::from_iter(roles),
        [Role::Seen, Role::Banker, Role::NonBanker]
    );

    let circles = history.circles().unwrap().into_iter();
    let circles = circles.map(|it| (it.circle, it.last_table));
    assert_eq!(Vec::from_iter(circles), [(circle(1), 4)]);
    // O'Neil is known only from a match that another member told of.
    let people = history.known_people().unwrap();
    assert_eq!(
        [1, 2, 3].map(|n| people.contains(&key(n))),
        [true, true, false]
    );
    let Standings {
        matches, members, ..
    } = history.standings(circle(1).id, "doudizhu").unwrap();
    assert_eq!(matches, 3);
    let members = members
        .iter()
        .map(|it| (it.person.name.as_str(), it.tally.points));
    let expected = [("Mei", 154), ("O'Neil", -3), ("老王", -51)];
    assert_eq!(members.collect::<Vec<_>>(), expected);

    let hands = [hand(1, 1)];
    history.record(&after(9, &hands), ME, &hands).unwrap();
    let all = history.statistics("doudizhu").unwrap().all;
    assert_eq!((all.played, all.points), (3, 8 - 64 + hands[0].scores()[0]));
    assert_eq!(history.matches(0, 1).unwrap().total, 5);
    assert!(history.set_aside().unwrap().is_empty());
}

#[test]
fn the_migration_counts_what_the_release_counted() {
    let machine = released_machine("");
    let sums = || {
        let sql = "SELECT group_concat(concat_ws(' ', scope, kind, subject, played, won, points))
                   FROM tallies WHERE kind != 'member' OR scope LIKE '% %'";
        let db = Connection::open(&machine.file).unwrap();
        db.query_row(sql, [], |row| row.get::<_, String>(0))
            .unwrap()
    };
    let before = sums();
    machine.history.matches(0, 0).unwrap();
    assert_eq!(sums(), before);
    let migrated = fs::read(&machine.file).unwrap();
    machine.history.matches(0, 0).unwrap();
    assert!(fs::read(&machine.file).unwrap() == migrated);
}

#[test]
fn the_migration_takes_back_a_win_that_was_only_a_gang() {
    let mut hands = (0..).map(|seed| hand_of("mahjong".parse().unwrap(), 3, seed));
    let gang = hands.find(|it| it.seats[0].score > 0 && !it.seats[0].won);
    let gang = gang.unwrap();
    let old = json!({
        "number": 3, "at": gang.at, "seat": 0, "view": gang.view, "scores": gang.scores(),
        "shuffle": gang.shuffle,
    });
    let machine = released_machine(&format!(
        "INSERT INTO hands VALUES ('3f9a61c47be2d058-2', 3, '{old}');
         UPDATE tallies SET played = played + 1, won = won + 1
         WHERE scope = 'mahjong' AND subject = 'banker'"
    ));
    let all = machine.history.statistics("mahjong").unwrap().all;
    let points = gang.seats[0].score - 4;
    assert_eq!((all.played, all.won, all.points), (3, 0, points));
}

#[test]
fn the_migration_takes_a_match_with_one_person_out_of_its_circle() {
    let machine = released_machine(
        r#"UPDATE matches SET json = json_set(json, '$.players[1]', json('{"bot":"easy"}'))
           WHERE game = 'mahjong'"#,
    );
    let history = &machine.history;
    let standings = history.standings(circle(1).id, "mahjong").unwrap();
    assert_eq!(standings, Standings::default());
    assert_eq!(history.matches(0, 1).unwrap().items[0].result.circle, None);
    assert_eq!(history.statistics("mahjong").unwrap().all.played, 2);
}

#[test]
fn the_migration_leaves_a_garbled_row_and_takes_the_rest() {
    let machine = released_machine("UPDATE matches SET json = '{' WHERE game = 'mahjong'");
    let page = machine.history.matches(0, 9).unwrap();
    assert_eq!((page.items.len(), page.unreadable, page.total), (3, 1, 4));
}
