//! A home's history as JSON, in terms that do not depend on how it is stored.

use std::collections::BTreeSet;
use std::path::Path;

use replay::Replay;
use rules::Named;
use serde_json::{Value, json};
use store::history::{End, Entry, History, RecordedPlayer, Tally};
use store::{Home, Profile};

pub(crate) const GAMES: [&str; 3] = ["doudizhu", "zhajinhua", "mahjong"];

/// Of the first profile, which no process may hold. Matches are by id, since the order of two
/// depends on the clock.
pub(crate) fn read(home: &Path) -> Value {
    let history = History::of(&Profile::take(&Home::at(home)).unwrap());
    let matches = history.matches(0, 100).unwrap();
    assert_eq!(matches.unreadable, 0);
    // The first release knew no other games, so one of those is listed only if it was played.
    let played = matches.items.iter().map(|it| it.result.rules.game());
    let games = BTreeSet::from_iter(GAMES.into_iter().chain(played));
    let matches = matches.items.iter().map(|entry| {
        let id = json!(entry.result.id).as_str().unwrap().to_owned();
        (id, one_match(&history, entry))
    });
    let circles = history.circles().unwrap().into_iter().map(|known| {
        let circle = known.circle;
        let standings = games.iter().map(|&game| {
            let standings = history.standings(circle.id, game).unwrap();
            let member = |it: &store::history::MemberStanding| {
                let key = json!(it.key).as_str().unwrap().to_owned();
                (key, tally(game, it.tally))
            };
            let members = Value::from_iter(standings.members.iter().map(member));
            (
                game,
                json!({"matches": standings.matches, "members": members}),
            )
        });
        json!({
            "id": circle.id, "name": circle.name, "founder": circle.founder,
            "standings": Value::from_iter(standings),
        })
    });
    let statistics = games
        .iter()
        .map(|&game| (game, tally(game, history.statistics(game).unwrap().all)));
    let whole = json!({
        "matches": Value::from_iter(matches),
        "circles": Value::from_iter(circles),
        "statistics": Value::from_iter(statistics),
    });
    assert!(history.set_aside().unwrap().is_empty(), "it is damaged");
    whole
}

fn one_match(history: &History, Entry { result, me }: &Entry) -> Value {
    let player = |player: &RecordedPlayer| match player {
        RecordedPlayer::Member { key, person } => {
            json!({"key": key, "name": person.name, "avatar": person.avatar})
        }
        RecordedPlayer::Bot(level) => json!({"bot": level}),
    };
    let hands = history.hands(&result.id, 0, 100).unwrap();
    assert_eq!(hands.unreadable, 0);
    let hands = hands.items.iter().map(|hand| {
        let replay = |view| Replay::new(hand.player_labels(), Some(hand.at), view).unwrap();
        json!({
            "number": hand.number, "scores": hand.scores(), "shuffle": hand.shuffle.name(),
            // It has the time, the seat, the cards and every action.
            "exported": hand.view.clone().map(|view| replay(view).text()),
        })
    });
    json!({
        "at": result.at, "name": result.name, "rules": result.rules.to_string(), "seat": me,
        "players": Value::from_iter(result.sheet.iter().map(|line| player(&line.player))),
        "circle": result.circle.as_ref().map(|it| json!({"id": it.circle.id, "table": it.number})),
        "over": result.end != End::Unfinished,
        "totals": Value::from_iter(result.sheet.iter().map(|line| line.total)),
        "hands": Value::from_iter(hands),
    })
}

/// In Mahjong the sign of a score does not say who won, so that count is not promised.
fn tally(game: &str, tally: Tally) -> Value {
    let won = (game != "mahjong").then_some(tally.won);
    json!({"played": tally.played, "won": won, "points": tally.points})
}
