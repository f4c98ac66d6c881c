//! Three friends, three windows, three hosts.

use crate::desktop::{Desktop, Launch, Screen};
use crate::lan;

fn three_friends() -> [Desktop; 3] {
    [(1, "Wang"), (2, "Li"), (3, "Chen")].map(|(host, name)| {
        Desktop::open(&Launch {
            host,
            name,
            ..Launch::default()
        })
    })
}

fn joins_the_listed_table(guest: &Desktop, seated: &str) {
    guest.click("join");
    let list = guest.until("the table", |screen| screen.says(seated));
    assert!(
        list.name_of("table-0")
            .starts_with("Wang, Dou Dizhu · Classic rules · 1 hand · No clock")
    );
    guest.check_and_photograph("tables");
    guest.click("table-0");
}

/// Waits for the one whose turn it is; `None` once the hand is over.
fn next_to_act<'a>(friends: &[&'a Desktop]) -> Option<&'a Desktop> {
    let over = |screen: &Screen| screen.shows("hand-result");
    friends[0].until("a turn", |first| {
        over(first) || friends.iter().any(|it| it.screen().turn().is_some())
    });
    let waited_for: Vec<_> = friends
        .iter()
        .filter(|it| it.screen().turn().is_some())
        .collect();
    assert!(waited_for.len() <= 1, "two windows have the turn");
    waited_for.first().map(|it| **it)
}

#[test]
fn three_windows_host_find_join_bid_and_finish_a_hand_by_mouse() {
    lan::inside(|_| {
        let [wang, li, chen] = three_friends();
        for id in ["host", "hands-1", "clock-0", "start"] {
            wang.click(id);
        }
        wang.until("its address", |screen| screen.says("10.77.0.1:7757"));
        joins_the_listed_table(&li, "1 person, 2 free seats");
        wang.let_in();
        wang.until("Li", |screen| screen.says("Waiting for one more"));
        joins_the_listed_table(&chen, "2 people, 1 free seat");
        wang.let_in();
        // Opening the table took four, and each friend's knock one more.
        let clicks = [&wang, &li, &chen].map(|it| it.sees("screen-table").clicks);
        assert_eq!(clicks, [4 + 2, 2, 2]);

        let friends = [&wang, &li, &chen];
        let mut turns = 0;
        while let Some(friend) = next_to_act(&friends) {
            friend.take_turn_by_mouse(turns < 8);
            turns += 1;
        }

        let results = friends.map(|friend| friend.sees("shuffle-verified"));
        let winners = results.iter().filter(|it| it.says("You win!")).count();
        assert_eq!(
            winners,
            if results[0].says("The landlord wins") {
                1
            } else {
                2
            }
        );
        li.check_and_photograph("result-with-friends");
        let totals = friends.map(|friend| {
            friend.click("standings");
            let standings = friend.sees("play-again");
            ["Wang", "Li", "Chen"].map(|name| {
                let from_name = standings
                    .things
                    .iter()
                    .rposition(|it| it.name == name)
                    .unwrap();
                let mut figures = standings.things[from_name..]
                    .iter()
                    .map(|it| it.name.replace('−', "-"));
                figures
                    .find_map(|figure| figure.parse::<i64>().ok())
                    .unwrap()
            })
        });
        assert!(totals.iter().all(|seen| *seen == totals[0]), "{totals:?}");
        assert!(
            totals[0].iter().sum::<i64>() == 0 && !totals[0].contains(&0),
            "{totals:?}"
        );
    });
}

#[test]
fn the_hand_goes_on_when_the_host_dies_and_the_host_comes_back_to_its_seat() {
    lan::inside(|_| {
        let hosting = Launch {
            name: "Wang",
            arguments: "host --clock 0 --code 246810",
            ..Launch::default()
        };
        let mut wang = Desktop::open(&hosting);
        wang.until("its code", |screen| screen.says("246810"));
        let li = Desktop::open(&Launch {
            host: 2,
            name: "Li",
            ..Launch::default()
        });
        li.click("join");
        li.click("address");
        li.type_in("address", "10.77.0.1\n");
        li.type_in("type-code", "111111\n");
        li.until("a refusal", |screen| screen.says("That code is wrong"));
        li.check_and_photograph("code");
        li.type_in("type-code", "246810\n");
        li.sees("screen-lobby");
        let chen = Desktop::open(&Launch {
            host: 3,
            name: "Chen",
            arguments: "join Wang --code 246810",
            ..Launch::default()
        });

        for _ in 0..3 {
            next_to_act(&[&wang, &li, &chen])
                .unwrap()
                .take_turn_by_mouse(false);
        }
        let cards = |friend: &Desktop| {
            let screen = friend.until("its cards", |screen| !screen.hand().is_empty());
            screen
                .hand()
                .iter()
                .map(|card| card.id.clone())
                .collect::<Vec<_>>()
        };
        let before = [&wang, &li, &chen].map(cards);

        wang.restart(&Launch {
            arguments: "",
            ..hosting
        });
        li.sees("stand-in-0");
        li.check_and_photograph("away");
        chen.sees("seat-away");
        wang.check_and_photograph("title-with-match");
        wang.click("continue");
        li.until("Wang's return", |screen| !screen.shows("seat-away"));
        assert_eq!([&wang, &li, &chen].map(cards), before);
        next_to_act(&[&wang, &li, &chen])
            .unwrap()
            .take_turn_by_mouse(false);
    });
}
