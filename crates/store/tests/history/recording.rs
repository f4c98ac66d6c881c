use games::{Role, View};
use room::ShuffleVerdict;
use rules::{Level, Named, Seat};
use store::Error;
use store::history::{End, Match, PlayedHand, RecordedPlayer, Statistics, Tally};

use crate::evening::{after, circle, hand, hand_of, line, member, result};
use crate::{ME, everything, hands, machine, play};

fn tally<'a>(hands: impl Iterator<Item = &'a PlayedHand>) -> Tally {
    let mine: Vec<_> = hands.map(|hand| &hand.seats[0]).collect();
    Tally {
        played: mine.len() as u64,
        won: mine.iter().filter(|seat| seat.won).count() as u64,
        points: mine.iter().map(|seat| seat.score).sum(),
    }
}

#[test]
fn statistics_agree_with_the_hands_by_role_and_by_opponent() {
    let (machine, hands) = (machine(), hands(20));
    play(&machine.history, &hands);
    let (kept, kept_hands, statistics) = everything(&machine.history);
    assert_eq!((kept, kept_hands), (after(1, &hands), hands.clone()));
    assert_eq!(statistics.all, tally(hands.iter()));

    // The landlord's score is the largest, and partners' scores are equal.
    let is_landlord = |it: &&PlayedHand| it.scores()[0].abs() > it.scores()[1].abs();
    let landlord = tally(hands.iter().filter(is_landlord));
    let peasant = tally(hands.iter().filter(|it| !is_landlord(it)));
    let roles = [(Role::Landlord, landlord), (Role::Peasant, peasant)];
    assert_eq!(statistics.roles, roles);
    assert_eq!(statistics.opponents.len(), 2);
    for (seat, opponent) in (1..).zip(&statistics.opponents) {
        let partners = |it: &&PlayedHand| it.scores()[0] == it.scores()[seat];
        assert_eq!(opponent.player, result(1, [0; 3]).sheet[seat].player);
        assert_eq!(opponent.with, tally(hands.iter().filter(partners)));
        let against = tally(hands.iter().filter(|it| !partners(it)));
        assert_eq!(opponent.against, against);
    }
    let other_game = machine.history.statistics("mahjong").unwrap();
    assert_eq!(other_game, Statistics::default());
}

#[test]
fn each_game_has_its_own_roles_and_standings_and_no_partners() {
    let (machine, dizhu) = (machine(), hands(2));
    play(&machine.history, &dizhu);
    let games = [
        (2, "zhajinhua", [Role::Blind, Role::Seen]),
        (3, "mahjong", [Role::Banker, Role::NonBanker]),
    ];
    for (number, game, [first, second]) in games {
        let played = |n: u32| hand_of(game.parse().unwrap(), n, n.into());
        let hands: Vec<_> = (1..=12).map(played).collect();
        let result = after(number, &hands);
        machine.history.record(&result, ME, &hands).unwrap();
        assert_eq!(
            machine.history.hands(&result.id, 0, 100).unwrap().items,
            hands
        );

        let is_first = |hand: &&PlayedHand| match hand.view.as_ref().unwrap() {
            View::Zhajinhua(view) => !view.record().players()[0].has_looked,
            View::Mahjong(view) => view.banker() == Seat::FIRST,
            View::Doudizhu(_) => panic!("another game"),
        };
        let roles = [
            (first, tally(hands.iter().filter(is_first))),
            (second, tally(hands.iter().filter(|it| !is_first(it)))),
        ];
        let statistics = machine.history.statistics(game).unwrap();
        assert_eq!(statistics.roles, roles);
        let met = statistics.opponents.iter().map(|it| (it.against, it.with));
        let each = (tally(hands.iter()), Tally::default());
        assert_eq!(Vec::from_iter(met), [each; 2]);

        let standings = machine.history.standings(circle(1).id, game).unwrap();
        let points = standings.members.iter().map(|it| it.tally.points);
        let mut totals = Vec::from_iter(result.sheet.iter().map(|line| line.total));
        totals.sort_by_key(|&total| -total);
        assert_eq!((standings.matches, points.collect()), (1, totals));
    }
    let statistics = machine.history.statistics("doudizhu").unwrap();
    assert_eq!(statistics.all, tally(dizhu.iter()));
}

#[test]
fn recording_again_changes_nothing_in_any_order() {
    let (machine, hands) = (machine(), hands(3));
    play(&machine.history, &hands);
    let mut over = after(1, &hands);
    over.end = End::Dissolved;
    machine.history.record(&over, ME, &[]).unwrap();
    let before = everything(&machine.history);
    assert_eq!(before.0, over);

    over.at += 60;
    machine.history.record(&over, ME, &hands).unwrap();
    play(&machine.history, &hands);
    assert_eq!(everything(&machine.history), before);
}

#[test]
fn a_hand_played_again_replaces_the_dropped_ones() {
    let (forked, straight) = (machine(), machine());
    let kept = [hand(1, 1), hand(2, 99)];
    play(&forked.history, &hands(4));
    play(&forked.history, &kept);
    play(&straight.history, &kept);
    assert_eq!(everything(&forked.history), everything(&straight.history));
}

#[test]
fn a_verdict_on_the_shuffle_can_be_added_but_not_changed() {
    let machine = machine();
    let verdicts = [
        ShuffleVerdict::Unverified,
        ShuffleVerdict::Failed,
        ShuffleVerdict::Verified,
    ]
    .map(|shuffle| {
        let mut hands = hands(1);
        hands[0].shuffle = shuffle;
        play(&machine.history, &hands);
        let (_, hands, statistics) = everything(&machine.history);
        assert_eq!(statistics.all.played, 1);
        hands[0].shuffle.name()
    });
    assert_eq!(verdicts, ["unverified", "failed", "failed"]);
}

#[test]
fn people_are_known_by_identity_under_their_latest_nickname() {
    let (machine, mut hands) = (machine(), hands(1));
    let bot = RecordedPlayer::Bot(Level::Expert);
    for (number, others) in [
        (1, [member(2, "Mei"), member(3, "Mei")]),
        (2, [member(2, "Auntie Mei"), bot.clone()]),
        (3, [bot.clone(), member(2, "Auntie Mei")]),
    ] {
        [hands[0].seats[1].player, hands[0].seats[2].player] = others;
        let result = after(number, &hands);
        machine.history.record(&result, ME, &hands).unwrap();
    }
    let opponents = machine.history.statistics("doudizhu").unwrap().opponents;
    let met = (opponents.into_iter()).map(|it| (it.player, it.against.played + it.with.played));
    let expected = [
        (member(2, "Auntie Mei"), 3),
        (bot, 2),
        (member(3, "Mei"), 1),
    ];
    assert_eq!(met.collect::<Vec<_>>(), expected);
}

#[test]
fn a_watched_hand_is_kept_and_counts_for_nothing() {
    use rules::Game;
    let (machine, mut hands) = (machine(), hands(1));
    let (mut table, actions) = hands[0].view.as_ref().unwrap().retrace().unwrap();
    for (seat, action) in actions {
        table.apply(seat, &action).unwrap();
    }
    (hands[0].seat, hands[0].view) = (None, Some(table.view(None)));
    let result = after(1, &hands);
    machine.history.record(&result, None, &hands).unwrap();
    let outside = Match {
        circle: None,
        ..result
    };
    let expected = (outside, hands, Statistics::default());
    assert_eq!(everything(&machine.history), expected);
    assert_eq!(machine.history.circles().unwrap(), []);
    assert_eq!(machine.history.known_people().unwrap(), []);
}

#[test]
fn pages_run_from_the_newest_match_and_end() {
    let machine = machine();
    for number in [3, 1, 5, 2, 4] {
        let result = result(number, [0; 3]);
        machine.history.record(&result, ME, &[]).unwrap();
    }
    let numbers = |page| {
        let page = machine.history.matches(page, 2).unwrap();
        assert_eq!(page.total, 5);
        assert!(page.items.iter().all(|entry| entry.me == ME));
        let tables = page.items.into_iter().filter_map(|it| it.result.circle);
        tables.map(|table| table.number).collect::<Vec<_>>()
    };
    let expected = [vec![5, 4], vec![3, 2], vec![1], vec![]];
    assert_eq!([0, 1, 2, usize::MAX].map(numbers), expected);
}

#[test]
fn all_matches_run_from_the_oldest_through_every_batch() {
    let machine = machine();
    for number in (1..=205).rev() {
        let mut result = result(number, [0; 3]);
        // A batch ends among matches of one second.
        result.at -= result.at % (7 * 3600);
        machine.history.record(&result, ME, &[]).unwrap();
    }
    let all = machine
        .history
        .all_matches()
        .map(|it| it.unwrap().unwrap().result);
    let all: Vec<_> = all.collect();
    assert!(all.is_sorted_by_key(|result| result.at));
    let mut tables = Vec::from_iter(all.into_iter().map(|it| it.circle.unwrap().number));
    tables.sort();
    assert_eq!(tables, Vec::from_iter(1..=205));
}

#[test]
fn what_cannot_have_happened_is_refused_and_nothing_is_kept() {
    type Spoil = fn(&mut Match, &mut PlayedHand);
    let spoils: [(Spoil, &str); 12] = [
        (|of, _| of.sheet[0].total += 1, "do not sum to zero"),
        (|of, _| of.sheet[0].total = i64::MIN, "too large"),
        (|of, _| of.sheet.truncate(2), "number of players"),
        (
            |of, _| {
                of.sheet
                    .extend((4..=17).map(|n| line(member(n, "Guest"), 0, 0)))
            },
            "number of players",
        ),
        (|of, _| of.sheet[1].player = member(1, "Twin"), "twice"),
        (|of, _| of.sheet[1].hands = 0, "hands do not fit"),
        (|of, _| of.at = u64::MAX, "date"),
        (|_, hand| hand.number = 2, "no such hand"),
        (|_, hand| hand.seats.truncate(2), "number of seats"),
        (|_, hand| hand.seats[2].line = 3, "no such player"),
        (|_, hand| hand.seats[2].score += 1, "do not sum to zero"),
        (|_, hand| hand.seat = Seat::new(1), "another seat"),
    ];
    let machine = machine();
    for (spoil, cause) in spoils {
        let mut hands = hands(1);
        let mut result = after(1, &hands);
        spoil(&mut result, &mut hands[0]);
        let refused = machine.history.record(&result, ME, &hands);
        assert!(matches!(refused, Err(Error::BadResult(why)) if why.contains(cause)));
    }
    machine.history.record(&after(1, &[]), ME, &[]).unwrap();
    assert_eq!(machine.history.matches(0, 1).unwrap().total, 0);
}
