//! Standings by period and by game, the matches behind them, and how recent they are.

use store::history::{Correction, Filter, now};

use crate::evening::{NEW_YEAR, circle};
use crate::members::{between, friends, play};
use crate::sample::released_machine;

fn hours(from: u64, until: u64) -> Filter {
    let period = Some(NEW_YEAR + 3600 * from..NEW_YEAR + 3600 * until);
    Filter { game: None, period }
}

#[test]
fn a_period_and_a_game_count_only_their_matches_and_ties_share_a_rank() {
    let all = friends::<4>();
    let mut other_game = between(&all, 30, [(0, -10), (1, 4), (3, 6)]);
    other_game.rules = "zhajinhua".parse().unwrap();
    play(&all, &between(&all, 1, [(0, 12), (1, -6), (2, -6)]));
    play(&all, &between(&all, 24, [(0, -4), (1, 2), (2, 2)]));
    play(&all, &other_game);
    let ann = &all[0];
    let points = |filter: &Filter| {
        let members = ann.ledger(filter).standings.members.into_iter();
        Vec::from_iter(members.map(|it| (it.rank, it.tally.points)))
    };
    assert_eq!(points(&hours(0, 24)), [(1, 12), (2, -6), (2, -6)]);
    assert_eq!(points(&hours(24, 48)), [(1, 6), (1, 6), (3, 2), (4, -14)]);
    assert_eq!(
        ann.ranks(&Filter::default()),
        ["1 Dan 6", "2 Ben 0", "3 Ann -2", "4 Cat -4"]
    );
    assert_eq!(ann.ranks(&hours(0, 48)), ann.ranks(&Filter::default()));
    assert_eq!(points(&"doudizhu".into()), [(1, 8), (2, -4), (2, -4)]);
    let both = Filter {
        game: Some("zhajinhua".into()),
        ..hours(24, 48)
    };
    assert_eq!(ann.ranks(&both), ["1 Dan 6", "2 Ben 4", "3 Ann -10"]);

    let ledger = ann.ledger(&hours(2, 25));
    assert_eq!(ledger.games, ["doudizhu", "zhajinhua"]);
    assert_eq!(
        [ledger.earlier, ledger.later],
        [1, 30].map(|it| Some(NEW_YEAR + 3600 * it))
    );
    assert_eq!(ledger.standings.members[2].series, [0, -4]);

    // A strike takes the match out of its own period, and of no other.
    ann.correct(Correction::Strike(other_game.id)).unwrap();
    assert_eq!(points(&hours(24, 48)), [(1, 2), (1, 2), (3, -4)]);
    assert_eq!(points(&hours(0, 24)), [(1, 12), (2, -6), (2, -6)]);
    assert_eq!(points(&Filter::default()), points(&"doudizhu".into()));
}

#[test]
fn a_match_that_goes_on_counts_once_in_its_period() {
    let all = friends::<3>();
    let mut early = between(&all, 1, [(0, 2), (1, -1), (2, -1)]);
    early.end = store::history::End::Unfinished;
    let mut late = between(&all, 1, [(0, -6), (1, 9), (2, -3)]);
    late.at += 7200;
    [early, late].iter().for_each(|it| play(&all[..1], it));
    assert_eq!(
        all[0].ranks(&hours(0, 2)),
        ["1 Ben 9", "2 Cat -3", "3 Ann -6"]
    );
    assert_eq!(all[0].ledger(&hours(2, 9)).matches.total, 0);
}

#[test]
fn a_missed_evening_arrives_with_the_next_meeting_which_dates_the_standings() {
    let all = friends::<4>();
    play(&all, &between(&all, 1, [(0, 5), (1, -3), (2, -2)]));
    play(&all, &between(&all, 2, [(1, 6), (2, -1), (3, -5)]));
    let [ann, ben, ..] = &all;
    assert_eq!(ann.ranks(&Filter::default())[2], "3 Ben -3");
    assert_eq!(ann.ledger(&Filter::default()).compared, None);
    ann.fetch(ben, false);
    assert_eq!(ann.ledger(&Filter::default()).compared, None);

    let before = now();
    ann.fetch(ben, true);
    assert_eq!(ann.ranks(&Filter::default())[1], "2 Ben 3");
    let ledger = ann.ledger(&Filter::default());
    let compared = ledger.compared.unwrap();
    assert!(compared.with.as_str() == "Ben" && (before..=now()).contains(&compared.at));
    let listed = (ledger.matches.items.iter()).map(|it| (it.result.at - NEW_YEAR, it.is_own));
    assert_eq!(Vec::from_iter(listed), [(7200, false), (3600, true)]);
}

#[test]
fn a_history_of_version_1_has_a_ledger() {
    let machine = released_machine("");
    let ledger = |period| {
        let filter = Filter { game: None, period };
        let found = machine.history.ledger(circle(1).id, &filter, 0, 10);
        found.unwrap().unwrap()
    };
    let (all_time, by_dates) = (ledger(None), ledger(Some(0..u64::MAX)));
    assert_eq!(all_time.games, ["doudizhu", "zhajinhua", "mahjong"]);
    assert_eq!(all_time.matches.items.len(), 5);
    assert_eq!(all_time.standings.members.len(), 3);
    assert_eq!(by_dates, all_time);
}
