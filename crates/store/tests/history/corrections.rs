//! Who may correct a circle's ledger, and how corrections spread.

use rules::{Named, Seed};
use serde_json::{Value, json};
use store::NotCorrected::*;
use store::history::Correction::{self, *};
use store::history::{Filter, Match};

use crate::evening::{line, name};
use crate::members::{Friend, between, friends, play};

const ALL: &Filter = &Filter {
    game: None,
    period: None,
};

/// Ann founded the circle. She missed the second match, and Dan the first.
fn two_matches() -> ([Friend; 4], [Match; 2]) {
    let all = friends();
    let matches = [
        between(&all, 1, [(0, 8), (1, -5), (2, -3)]),
        between(&all, 2, [(1, 1), (2, -7), (3, 6)]),
    ];
    matches.iter().for_each(|it| play(&all, it));
    all[0].fetch(&all[1], true);
    all[3].fetch(&all[1], true);
    (all, matches)
}

/// Oldest first, such as `Ann strike`.
fn log(friend: &Friend) -> Vec<String> {
    let items = friend.ledger(ALL).corrections.items.into_iter().rev();
    Vec::from_iter(items.map(|it| format!("{} {}", it.applied.by, it.applied.correction.name())))
}

/// The signed corrections among these parcels.
fn signed(parcels: Vec<String>) -> Vec<Value> {
    let list = |parcel: String| {
        let parcel: Value = serde_json::from_str(&parcel).unwrap();
        let list = parcel["give_corrections"]["corrections"].as_array();
        list.cloned().unwrap_or_default()
    };
    parcels.into_iter().flat_map(list).collect()
}

/// Returns how many were taken.
fn give(from: &Friend, to: &Friend, corrections: &[Value]) -> usize {
    let parcel = json!({"give_corrections": {"corrections": corrections}}).to_string();
    let outcome = to.history.answer(&to.meeting(from, true), &parcel);
    outcome.unwrap().imported
}

#[test]
fn a_match_is_struck_and_restored_only_by_its_players_and_the_founder() {
    let ([ann, ben, _, dan], [first, second]) = two_matches();
    let whole = ann.ranks(ALL);
    assert_eq!(dan.correct(Strike(first.id.clone())), Err(NotYourMatch));
    ann.correct(Strike(second.id.clone())).unwrap();
    ann.correct(Strike(second.id.clone())).unwrap();
    ben.fetch(&ann, true);
    dan.fetch(&ben, true);
    assert_eq!(dan.ranks(ALL), ["1 Ann 8", "2 Cat -3", "3 Ben -5"]);
    let ledger = dan.ledger(ALL);
    assert_eq!((ledger.standings.matches, ledger.matches.total), (1, 2));
    assert_eq!(ledger.matches.items[0].struck_by, Some(name("Ann")));
    assert_eq!(dan.history.matches(0, 9).unwrap().total, 1);

    dan.correct(ledger.corrections.items[0].undo.clone().unwrap())
        .unwrap();
    ann.fetch(&dan, true);
    assert_eq!(ann.ranks(ALL), whole);
    assert_eq!(log(&ann), ["Ann strike", "Dan restore"]);
    assert_eq!(signed(ann.fetch(&dan, true)).len(), 0);
}

#[test]
fn two_rows_are_joined_and_separated_by_either_and_gain_no_rights() {
    let ([ann, ben, cat, dan], [first, _]) = two_matches();
    let join = |device: &Friend, into: &Friend| Join {
        device: device.key,
        into: into.key,
    };
    assert_eq!(ben.correct(join(&dan, &ann)), Err(NotYourRow));
    dan.correct(join(&dan, &ann)).unwrap();
    assert_eq!(dan.correct(join(&ann, &dan)), Err(OneRow));
    assert_eq!(dan.correct(Strike(first.id)), Err(NotYourMatch));
    cat.fetch(&dan, true);
    assert_eq!(cat.ranks(ALL), ["1 Ann 14", "2 Ben -4", "3 Cat -10"]);
    let row = cat.ledger(ALL).standings.members.remove(0);
    assert_eq!(
        (row.joined, row.series, row.tally.won),
        (vec![dan.key], vec![0, 8, 14], 2)
    );
    assert_eq!(cat.correct(Separate(dan.key)), Err(NotYourRow));
    dan.correct(Separate(dan.key)).unwrap();
    assert_eq!(dan.correct(Separate(dan.key)), Err(NotJoined));
    assert_eq!(dan.ranks(ALL)[..2], ["1 Ann 8", "2 Dan 6"]);
}

#[test]
fn a_match_that_two_joined_devices_played_counts_once_and_is_won_by_their_sum() {
    let all = friends::<4>();
    let mut shared = between(&all, 1, [(0, 4), (1, 5), (2, -12)]);
    shared.sheet.push(line(all[3].player.clone(), 3, 2));
    play(&all, &shared);
    let [ann, _, _, dan] = &all;
    let (device, into) = (dan.key, ann.key);
    ann.correct(Join { device, into }).unwrap();
    let tallies = |filter| {
        let members = ann.ledger(filter).standings.members.into_iter();
        Vec::from_iter(members.map(|it| (it.tally.played, it.tally.won, it.tally.points)))
    };
    let that_hour = Filter {
        game: Some("doudizhu".to_owned()),
        period: Some(shared.at..shared.at + 3600),
    };
    for filter in [ALL, &that_hour] {
        assert_eq!(tallies(filter), [(1, 1, 7), (1, 0, 5), (1, 0, -12)]);
    }
    ann.correct(Strike(shared.id)).unwrap();
    assert_eq!(tallies(ALL), []);
}

#[test]
fn a_new_name_and_a_farewell_reach_the_others() {
    let ([ann, ben, cat, _], _) = two_matches();
    ben.correct(Rename(name("Fridays"))).unwrap();
    ben.correct(Leave).unwrap();
    assert!(ben.history.circles().unwrap()[0].has_left);
    // At a table outside the circle, only the farewell is passed on.
    ann.fetch(&ben, false);
    assert_eq!(log(&ann), ["Ben leave"]);
    cat.fetch(&ann, true);
    let members = cat.ledger(ALL).standings.members;
    let left = members.iter().filter(|it| it.has_left);
    assert_eq!(Vec::from_iter(left.map(|it| it.tally.points)), [-4]);

    ben.correct(Rejoin).unwrap();
    assert_eq!(signed(cat.fetch(&ben, false)).len(), 0);
    cat.fetch(&ben, true);
    assert!(
        cat.ledger(ALL)
            .standings
            .members
            .iter()
            .all(|it| !it.has_left)
    );
    let known = cat.history.circles().unwrap().remove(0);
    assert_eq!(
        (known.circle.name, known.former_names),
        (name("Fridays"), vec![name("王家")])
    );
}

#[test]
fn what_a_modified_game_forges_or_may_not_do_has_no_effect() {
    let ([ann, ben, cat, dan], [first, second]) = two_matches();
    ben.correct(Strike(second.id.clone())).unwrap();
    let genuine = signed(cat.fetch(&ben, true)).remove(0);
    let altered = |field: &str, value: Value| {
        let mut forged = genuine.clone();
        forged["statement"][field] = value;
        forged
    };
    let forged = [
        altered("by", json!(ann.key)),
        altered("correction", json!({"strike": first.id})),
        altered("number", json!(2)),
        json!({"statement": 7}),
    ];
    assert_eq!(give(&ben, &ann, &forged), 0);
    assert_eq!(give(&ben, &ann, &[genuine]), 1);

    // On their own machines, Dan had a seat in the first match and so did a stranger.
    let liars = [crate::members::friend(3), crate::members::friend(4)];
    let mut invented = first.clone();
    for (line, liar) in [1, 2].into_iter().zip(&liars) {
        invented.sheet[line].player = liar.player.clone();
    }
    play(&liars, &invented);
    for (liar, other, kept) in [(&liars[0], &liars[1], 1), (&liars[1], &liars[0], 0)] {
        liar.correct(Strike(first.id.clone())).unwrap();
        assert_eq!(give(&dan, &ann, &signed(other.fetch(liar, true))), kept);
        other.correct(Restore(first.id.clone())).unwrap();
    }
    assert_eq!(log(&ann), ["Ben strike"]);
    assert_eq!(ann.ranks(ALL)[0], "1 Ann 8");
}

/// More than one list of ids holds, and more to give than one parcel does.
#[test]
fn a_long_list_is_swapped_in_stretches_and_a_member_has_at_most_500() {
    let ([ann, ben, cat, _], _) = two_matches();
    let longest = |number: u32| name(&format!("{}{number:03}", "𠮷\u{e0100}".repeat(9)));
    // Each correction costs a write, so most of them are copies that differ in their ids.
    ben.correct(Rename(longest(0))).unwrap();
    let db = |it: &Friend| {
        rusqlite::Connection::open(it.home.folder().join("profiles/1/history.sqlite"))
    };
    let copy = "WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
                INSERT INTO corrections
                SELECT circle, printf('%08x%032x', i, 0), i, author, kind, json FROM corrections, n";
    cat.fetch(&ben, true);
    db(&ben).unwrap().execute(copy, [470]).unwrap();
    db(&cat).unwrap().execute(copy, [470]).unwrap();
    (471..=500).for_each(|number| ben.correct(Rename(longest(number))).unwrap());
    assert_eq!(ben.correct(Leave), Err(TooMany));
    assert_eq!(signed(cat.fetch(&ben, true)).len(), 30);
    assert_eq!(cat.ledger(ALL).known.circle.name, longest(500));

    // The same identity on another computer, which knows of none of them.
    let twin = crate::members::friend(1);
    twin.fetch(&ann, true);
    play(
        std::slice::from_ref(&twin),
        &ann.ledger(ALL).matches.items[1].result,
    );
    twin.correct(Leave).unwrap();
    assert_eq!(give(&twin, &cat, &signed(ann.fetch(&twin, true))), 0);
    cat.correct(Leave).unwrap();
}

/// All that must be the same on every machine.
fn outcome(friend: &Friend) -> impl PartialEq + std::fmt::Debug + use<> {
    let ledger = friend.ledger(ALL);
    let struck = ledger
        .matches
        .items
        .into_iter()
        .map(|it| (it.result.id, it.struck_by));
    let log = ledger.corrections.items.into_iter().map(|it| it.applied);
    (
        ledger.known.circle,
        ledger.standings,
        Vec::from_iter(struck),
        Vec::from_iter(log),
    )
}

/// Friends correct at random while they meet at random. Then a newcomer's machine gets the matches
/// and the corrections one by one, shuffled, and twice over.
#[test]
fn corrections_converge_in_whatever_order_they_arrive() {
    let mut kinds = std::collections::BTreeSet::new();
    for seed in 0..4 {
        let mut dice = Seed::numbered(seed).dice();
        let mut pick = |count: usize| usize::from(dice.seed().0[0]) % count;
        let all = friends::<4>();
        let matches = [0, 1, 2, 3].map(|n| {
            let points = 1 + pick(9) as i64;
            let totals = [
                (n, 2 * points),
                ((n + 1) % 4, -points),
                ((n + 2) % 4, -points),
            ];
            between(&all, n as u32 + 1, totals)
        });
        matches.iter().for_each(|it| play(&all, it));
        for _ in 0..30 {
            let (who, id) = (pick(4), matches[pick(2)].id.clone());
            let (me, other) = (&all[who], &all[(who + 1 + pick(3)) % 4]);
            let correction: Correction = match pick(12) {
                0 | 1 => Strike(id),
                2 => Restore(id),
                3 => Join {
                    device: me.key,
                    into: other.key,
                },
                4 => Join {
                    device: other.key,
                    into: me.key,
                },
                5 => Separate([me, other][pick(2)].key),
                6 => Rename(name(&format!("Name {}", pick(99)))),
                7 => [Leave, Rejoin][pick(2)].clone(),
                8 => Rejoin,
                _ => {
                    me.fetch(other, true);
                    continue;
                }
            };
            // Some are not theirs to make.
            let _ = me.correct(correction);
        }
        for (asker, giver) in [(0, 1), (0, 2), (0, 3), (1, 0), (2, 1), (3, 2)] {
            all[asker].fetch(&all[giver], true);
        }
        let agreed = outcome(&all[0]);
        for friend in &all[1..] {
            assert_eq!(outcome(friend), agreed, "seed {seed}");
        }
        kinds.extend(log(&all[0]).into_iter().map(|it| it[4..].to_owned()));

        let [source, late] = [2, 2].map(crate::members::friend);
        play(std::slice::from_ref(&source), &matches[0]);
        let mut arrivals = Vec::from_iter(signed(source.fetch(&all[0], true)).into_iter().map(Ok));
        // Between them these two have every member, so only the matches' order is left open.
        [0, 2]
            .iter()
            .for_each(|&n| play(std::slice::from_ref(&late), &matches[n]));
        arrivals.extend([1, 3].map(|n| Err(&matches[n])));
        arrivals.push(arrivals[pick(arrivals.len())].clone());
        while !arrivals.is_empty() {
            match arrivals.swap_remove(pick(arrivals.len())) {
                Ok(correction) => _ = give(&all[0], &late, &[correction]),
                Err(result) => {
                    let gift = crate::meetings::gift([crate::meetings::told(result)]);
                    (late.history.answer(&late.meeting(&all[0], true), &gift)).unwrap();
                }
            }
        }
        assert_eq!(outcome(&late), agreed, "seed {seed}");
    }
    assert_eq!(kinds.len(), 7, "{kinds:?}");
}
