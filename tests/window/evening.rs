//! Two friends play all three games without leaving the table, and look back on them.

use crate::desktop::{Desktop, Launch};
use crate::lan;

/// Both let the computer play the match's one hand, and go on to the standings.
fn play_match(friends: [&Desktop; 2], game: &str) {
    for friend in friends {
        friend.until("the deal", |screen| {
            screen.find("auto").is_some_and(|auto| !auto.chosen)
        });
    }
    friends.iter().for_each(|friend| friend.click("auto"));
    for friend in friends {
        friend.sees("hand-result");
        friend.check_and_photograph(&format!("evening-{game}-result"));
        friend.click("standings");
        friend.sees("standings-board");
    }
    friends[1].check_and_photograph(&format!("evening-{game}-standings"));
}

fn switch(host: &Desktop, choices: &[&str]) {
    host.click("house-rules");
    choices.iter().for_each(|id| host.click(id));
    host.check_and_photograph(&format!("evening-{}", choices[0]));
    host.click("adopt");
}

#[test]
fn friends_switch_games_between_matches_and_the_history_keeps_each() {
    lan::inside(|_| {
        let host = Desktop::open(&Launch {
            name: "Wang",
            arguments: "host --bots 1 --hands 1 --clock 0 --pace 0 --circle Family",
            ..Launch::default()
        });
        let guest = Desktop::open(&Launch {
            host: 2,
            name: "Li",
            ..Launch::default()
        });
        let friends = [&host, &guest];
        for id in ["join", "table-0"] {
            guest.click(id);
        }
        host.let_in();
        play_match(friends, "doudizhu");

        switch(&host, &["game-zhajinhua", "more-seats", "more-seats"]);
        let lobby = guest.until("the lobby", |it| it.shows("screen-lobby") && it.says("Zha"));
        guest.check_and_photograph("evening-larger-lobby");
        let seats = (0..8).filter(|seat| lobby.shows(&format!("seat-{seat}")));
        assert_eq!(seats.count(), 5);
        (3..5).for_each(|seat| host.click(&format!("bot-{seat}-normal")));
        friends.iter().for_each(|friend| friend.click("ready"));
        play_match(friends, "zhajinhua");

        // A bot makes way, which leaves the smaller table full.
        switch(&host, &["game-mahjong"]);
        friends.iter().for_each(|friend| friend.click("ready"));
        play_match(friends, "mahjong");

        for id in ["leave", "history"] {
            guest.click(id);
        }
        let matches = guest.sees("match-2");
        for (index, game) in ["Mahjong", "Zha Jin Hua", "Dou Dizhu"].iter().enumerate() {
            assert!(matches.name_of(&format!("match-{index}")).contains(game));
        }
        guest.check_and_photograph("evening-history");
        guest.clicks(&["history-circles", "circle-0", "ledger-all-time"]);
        guest.reads("Matches: 3");
        for game in ["zhajinhua", "mahjong", "doudizhu"].map(|it| format!("ledger-game-{it}")) {
            let game = game.as_str();
            guest.click(game);
            guest.until("its standings", |screen| {
                screen.find(game).is_some_and(|it| it.chosen) && screen.says("Matches: 1")
            });
        }
        guest.check_and_photograph("evening-circle");
    });
}
