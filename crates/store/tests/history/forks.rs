//! A table's copies have gone different ways.

use room::{Revision, TableId};
use rules::{Dice, Seat, Seed};
use serde_json::json;
use store::history::{End, History, Match, MatchId, PlayedHand, Standings, Turning};

use crate::evening::{after, hand, hand_of, hand_seen_by, line, member, result, table};
use crate::meetings::{FAMILY, Side, fetch_at, gift, meet, meeting, told};
use crate::sample::released_machine;
use crate::{ME, Machine, everything, hands, machine, missed};

/// One copy's state of one match.
#[derive(Clone)]
struct Branch {
    result: Match,
    hands: Vec<PlayedHand>,
}

fn branch(hands: &[PlayedHand], end: End, (merges, weight): (u32, u32)) -> Branch {
    let result = Match {
        end,
        revision: Revision { merges, weight },
        ..after(1, hands)
    };
    let hands = hands.to_vec();
    Branch { result, hands }
}

/// The first two of [`hands`], and then others.
fn forked(count: u32) -> Vec<PlayedHand> {
    let own = (3..=count).map(|number| hand(number, 95 + u64::from(number)));
    let forked = Vec::from_iter(hands(2).into_iter().chain(own));
    assert_ne!(forked[2].scores(), hand(3, 3).scores());
    forked
}

impl Branch {
    fn numbered(mut self, match_no: u32, tag: u32) -> Branch {
        self.result.id = MatchId::new(table(1), match_no, tag);
        self
    }

    /// Played by the first regular and Dan, with Eve.
    fn among_others(mut self) -> Branch {
        self.result.sheet[1].player = member(4, "Dan");
        self.result.sheet[2].player = member(5, "Eve");
        self
    }

    fn keep(&self, history: &History, left: Option<&Branch>) {
        let came = Turning::Came {
            to: self.result.id.clone(),
            circle: Some(FAMILY),
            left: left.map(|it| it.result.clone()),
            lost_contact: false,
        };
        history.follow(came).unwrap();
        history.record(&self.result, ME, &self.hands).unwrap();
    }

    fn drop(&self, history: &History, hands: u64, last_shared_match: u32) {
        let dropped = Turning::Dropped {
            left: self.result.clone(),
            hands,
            last_shared_match,
        };
        history.follow(dropped).unwrap();
    }
}

/// It knows players 1 to 5 as members, from a game that the tests here do not count.
fn member_machine() -> Machine {
    let (machine, mut first) = (machine(), result(1000, [0; 3]));
    first.rules = "mahjong".parse().unwrap();
    (first.sheet).extend([(4, "Dan"), (5, "Eve")].map(|(n, name)| line(member(n, name), 0, 1)));
    machine.history.record(&first, ME, &[]).unwrap();
    machine
}

fn standings(history: &History) -> Standings {
    history.standings(FAMILY, "doudizhu").unwrap()
}

fn listed(history: &History) -> Vec<Match> {
    let all = history.all_matches().map(|it| it.unwrap().unwrap().result);
    Vec::from_iter(all.filter(|it| it.rules.game() == "doudizhu"))
}

fn hands_of(history: &History, of: &Branch) -> Vec<PlayedHand> {
    history.hands(&of.result.id, 0, 100).unwrap().items
}

fn played(history: &History) -> u64 {
    history.statistics("doudizhu").unwrap().all.played
}

#[test]
fn a_tag_of_zero_gives_the_id_that_the_release_stored() {
    let ids = [0, 0xab].map(|tag| json!(MatchId::new(TableId::NONE, 2, tag)));
    assert_eq!(ids, ["0000000000000000-2", "0000000000000000-2-000000ab"]);
    let longest = json!(MatchId::new(TableId::NONE, u32::MAX, u32::MAX));
    assert!(serde_json::from_value::<MatchId>(longest).is_ok());
}

#[test]
fn an_ending_gives_way_to_a_later_revision_and_never_to_an_earlier_one() {
    let (forker, straight) = (machine(), machine());
    let own = branch(&forked(4), End::Finished, (0, 8));
    let truth = branch(&hands(3), End::Unfinished, (1, 8));
    truth.keep(&straight.history, None);
    for branch in [&own, &truth, &own] {
        branch.keep(&forker.history, None);
    }
    assert_eq!(everything(&forker.history), everything(&straight.history));
    assert_eq!(standings(&forker.history), standings(&straight.history));
    assert!(!forker.history.record(&own.result, ME, &[]).unwrap());
}

#[test]
fn a_score_that_a_new_host_takes_back_for_a_moment_keeps_its_view_and_verdict() {
    let hands = hands(3);
    let summaries = Vec::from_iter(hands.iter().map(missed));
    for merges in [0, 1] {
        let machine = machine();
        branch(&hands, End::Finished, (0, 9)).keep(&machine.history, None);
        branch(&summaries[..2], End::Unfinished, (merges, 6)).keep(&machine.history, None);
        branch(&summaries, End::Finished, (merges, 8)).keep(&machine.history, None);
        assert_eq!(everything(&machine.history).1, hands);
    }
}

#[test]
fn what_a_table_drops_leaves_every_history_and_does_not_come_back() {
    let machines = [(); 4].map(|()| member_machine());
    let [forker, host, dan, eve]: [Side; 4] =
        std::array::from_fn(|n| (&machines[n].history, [1, 2, 4, 5][n]));
    // The fork's account is the heavier, so only the table's word can overrule it.
    let own = branch(&forked(5), End::Finished, (0, 9));
    let second = branch(&hands(2), End::Finished, (0, 2)).numbered(2, 7);
    let third = branch(&hands(1), End::Unfinished, (0, 1)).numbered(3, 8);
    own.keep(forker.0, None);
    second.keep(forker.0, Some(&own));
    third.keep(forker.0, Some(&second));
    meet(forker, dan);
    meet(dan, eve);
    assert_eq!(standings(eve.0).matches, 3);

    third.drop(forker.0, 3 + 2 + 1, 1);
    let shared = branch(&hands(2), End::Unfinished, (0, 10));
    for _ in 0..2 {
        assert_eq!(listed(forker.0), std::slice::from_ref(&shared.result));
        assert_eq!((hands_of(forker.0, &own), played(forker.0)), (hands(2), 2));
        assert_eq!(forker.0.matches(0, 9).unwrap().total, 2);
        meet(forker, dan);
    }

    let truth = branch(&hands(3), End::Dissolved, (0, 8));
    let next = branch(&hands(1), End::Unfinished, (1, 2)).numbered(2, 9);
    truth.keep(host.0, None);
    next.keep(host.0, Some(&truth));
    let (left, merges) = (next.result.clone(), 1);
    host.0.follow(Turning::Upheld { left, merges }).unwrap();
    let expected = standings(host.0);
    for (one, other) in [(forker, host), (eve, host), (eve, dan), (dan, forker)] {
        meet(one, other);
    }
    for (history, _) in [forker, host, dan, eve] {
        assert_eq!(
            (standings(history), listed(history).len()),
            (expected.clone(), 2)
        );
    }
    assert_eq!(hands_of(host.0, &truth), hands(3));
    let kept = hands_of(forker.0, &truth);
    assert_eq!(
        (&kept[..2], kept[2].scores()),
        (&hands(2)[..], hand(3, 3).scores())
    );
}

#[test]
fn a_dropped_hand_loses_its_replay_even_if_the_true_one_scored_the_same() {
    let (machine, hands) = (machine(), hands(2));
    for shared in [1, 0] {
        let merges = 2 - 2 * shared as u32;
        let own = branch(&hands, End::Finished, (merges, 4));
        own.keep(&machine.history, None);
        own.drop(&machine.history, 2 - shared as u64, 1);
        assert_eq!(listed(&machine.history).len(), shared);
        let summaries = Vec::from_iter(hands.iter().map(missed));
        branch(&summaries, End::Finished, (merges + 1, 5)).keep(&machine.history, None);
        let expected = [&hands[..shared], &summaries[shared..]].concat();
        assert_eq!(everything(&machine.history).1, expected);
    }
}

#[test]
fn a_swap_alone_drops_a_replay_of_other_play_with_the_same_scores() {
    let (forker, host, truth) = (machine(), machine(), hands(3));
    let mut others = (100..).map(|seed| hand(2, seed));
    let alike = others.find(|it| it.seats == truth[1].seats).unwrap();
    branch(&[truth[0].clone(), alike], End::Unfinished, (0, 4)).keep(&forker.history, None);
    let true_branch = branch(&truth, End::Finished, (0, 9));
    true_branch.keep(&host.history, None);
    fetch_at(None, (&forker.history, 1), (&host.history, 2));
    let kept = hands_of(&forker.history, &true_branch);
    let views = Vec::from_iter(kept.into_iter().map(|it| it.view));
    assert_eq!(views, [truth[0].view.clone(), None, None]);
    assert_eq!(played(&forker.history), 3);
}

#[test]
fn a_swap_keeps_a_replay_that_was_seen_from_another_seat() {
    for game in ["doudizhu", "zhajinhua", "mahjong"] {
        for (seed, seat) in (0..).zip(Seat::all(3).chain(Seat::all(3))) {
            let rules = game.parse().unwrap();
            let (leaver, host) = (machine(), machine());
            let own = branch(&[hand_of(rules, 1, seed)], End::Unfinished, (0, 3));
            own.keep(&leaver.history, None);
            let theirs = [1, 2].map(|n| hand_seen_by(seat, rules, n, seed));
            branch(&theirs, End::Finished, (0, 6)).keep(&host.history, None);
            fetch_at(None, (&leaver.history, 1), (&host.history, 2));
            let kept = hands_of(&leaver.history, &own);
            assert_eq!((kept.len(), &kept[0]), (2, &own.hands[0]), "{game} {seed}");
        }
    }
}

#[test]
fn a_drop_spares_the_true_account_that_a_swap_has_brought_already() {
    let (forker, host) = (machine(), machine());
    let own = branch(&forked(3), End::Finished, (0, 7));
    own.keep(&forker.history, None);
    branch(&hands(3), End::Finished, (0, 8)).keep(&host.history, None);
    fetch_at(None, (&forker.history, 1), (&host.history, 2));
    own.drop(&forker.history, 1, 1);
    assert_eq!(listed(&forker.history), listed(&host.history));
    assert_eq!(played(&forker.history), 3);
}

#[test]
fn a_swap_alone_drops_the_fork_and_the_matches_that_followed_it() {
    let machines = [(); 3].map(|()| member_machine());
    let [forker, host, dan]: [Side; 3] =
        std::array::from_fn(|n| (&machines[n].history, [1, 2, 4][n]));
    let own = branch(&forked(4), End::Finished, (0, 8));
    own.keep(forker.0, None);
    let mut left = own.clone();
    for match_no in [2, 3] {
        let next = branch(&hands(1), End::Finished, (0, 3)).numbered(match_no, 7);
        let next = next.among_others();
        next.keep(forker.0, Some(&left));
        next.keep(dan.0, None);
        left = next;
    }
    branch(&hands(4), End::Finished, (0, 10)).keep(host.0, None);
    let expected = listed(host.0);
    for (one, other) in [(host, forker), (forker, dan), (dan, host)] {
        meet(one, other);
        assert_eq!([listed(one.0), listed(other.0)], [&expected[..]; 2]);
    }
    assert_eq!([forker.0, host.0, dan.0].map(played), [4, 4, 0]);
    assert_eq!(hands_of(forker.0, &own)[..2], hands(2));
}

#[test]
fn the_later_matches_of_the_many_outlast_a_heavier_account() {
    let (many, lone) = (machine(), machine());
    let dissolved = branch(&hands(2), End::Dissolved, (0, 8));
    dissolved.keep(&many.history, None);
    let next = branch(&hands(1), End::Finished, (0, 2)).numbered(2, 7);
    next.keep(&many.history, Some(&dissolved));
    branch(&forked(6), End::Finished, (0, 10)).keep(&lone.history, None);
    assert_eq!(fetch_at(None, (&many.history, 1), (&lone.history, 2)), 1);
    assert_eq!(hands_of(&many.history, &next), next.hands);
}

#[test]
fn only_a_player_of_a_match_that_was_played_here_can_overrule_or_drop_it() {
    let machine = member_machine();
    let own = branch(&hands(3), End::Finished, (0, 9));
    own.keep(&machine.history, None);
    let mut other = branch(&forked(3), End::Finished, (5, 9)).result;
    other.sheet.push(line(member(4, "Dan"), 0, 1));
    let mut dropped = told(&other);
    dropped["account"]["dropped"] = json!(true);
    let taken = [4, 2].map(|sender| {
        let parcel = gift([dropped.clone(), told(&other)]);
        let outcome = (machine.history).answer(&meeting(1, sender, Some(FAMILY)), &parcel);
        (outcome.unwrap().imported, played(&machine.history))
    });
    assert_eq!(taken, [(0, 3), (2, 0)]);
}

#[test]
fn released_histories_that_disagree_come_to_agree() {
    let other_ending = "UPDATE matches SET json = json_set(json, '$.totals', json('[1, 2, 3, -6]'))
                        WHERE game = 'mahjong'";
    let machines = ["", other_ending].map(released_machine);
    let [one, other] = [0, 1].map(|n| &machines[n].history);
    let mahjong = |history: &History| history.standings(FAMILY, "mahjong").unwrap();
    assert_ne!(mahjong(one), mahjong(other));
    meet((one, 1), (other, 2));
    assert_eq!(mahjong(one), mahjong(other));
    assert_eq!(standings(one), standings(other));
}

/// Three players each leave three tables on some branch, and two more members only hear of them.
/// Returns the standings on which all five settle, when they meet as `order` says.
fn settle(seed: u64, mut order: Dice, dealt: &[PlayedHand]) -> Standings {
    let (mut dice, machines) = (
        Seed::numbered(seed).dice(),
        [(); 5].map(|()| member_machine()),
    );
    let side = |n: usize| (&machines[n].history, n as u8 + 1);
    let mut shared_hands = Vec::new();
    for number in 1..=3 {
        let deal = |dice: &mut Dice, hands: &mut Vec<PlayedHand>, count| {
            for _ in 0..count {
                let (number, any) = (hands.len() as u32 + 1, &dealt[dice.below(dealt.len())]);
                hands.push(PlayedHand {
                    number,
                    ..any.clone()
                });
            }
        };
        let (mut shared, is_released) = (Vec::new(), dice.below(3) == 0);
        deal(&mut dice, &mut shared, 2);
        for player in 0..3 {
            let (mut hands, count) = (shared.clone(), dice.below(3));
            deal(&mut dice, &mut hands, count);
            let end = [End::Unfinished, End::Finished, End::Dissolved][dice.below(3)];
            let revision = [2, 3].map(|most| dice.below(most) as u32 * u32::from(!is_released));
            let mut own = branch(&hands, end, revision.into());
            own.result.id = MatchId::new(table(number), 1, 0);
            own.keep(side(player).0, None);
            let mut next = branch(&shared, End::Finished, (0, 1));
            next.result.id = MatchId::new(table(number), 2, player as u32 + 1);
            if dice.below(3) == 0 {
                next.keep(side(player).0, None);
                meet(side(player), side(3 + order.below(2)));
                if dice.below(2) == 0 {
                    next.drop(side(player).0, 2, 1);
                }
            }
            shared_hands.push((player, own.result.id, shared.clone()));
        }
    }
    for _ in 0..2 {
        let mut pairs = Vec::from_iter((0..5).flat_map(|a| (0..a).map(move |b| (a, b))));
        while !pairs.is_empty() {
            let (one, other) = pairs.swap_remove(order.below(pairs.len()));
            meet(side(one), side(other));
        }
    }
    for (player, id, shared) in shared_hands {
        let kept = side(player).0.hands(&id, 0, 9).unwrap().items;
        assert_eq!(kept[..2], shared, "seed {seed}");
        let result = listed(side(player).0).into_iter().find(|it| it.id == id);
        assert_eq!(after(1, &kept).sheet, result.unwrap().sheet, "seed {seed}");
    }
    let all = machines.each_ref().map(|it| standings(&it.history));
    assert!(all.iter().all(|it| *it == all[0]), "seed {seed}: {all:#?}");
    all[0].clone()
}

/// `HISTORY_SEEDS` says how many to try.
#[test]
fn a_circle_settles_on_the_same_standings_in_any_order() {
    let seeds = std::env::var("HISTORY_SEEDS").map_or(3, |it| it.parse().unwrap());
    let dealt = hands(12);
    for seed in 0..seeds {
        let order = |n: u64| Seed::numbered(seed + (n << 32)).dice();
        let [one, other] = [1, 2].map(|n| settle(seed, order(n), &dealt));
        assert_eq!(one, other, "seed {seed}");
    }
}
