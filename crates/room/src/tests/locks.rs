//! Who can open a hand, and what its sealed form tells.

use itertools::Itertools;
use rules::{Seat, Seed};

use super::world::{World, setup_of};
use super::{id, secs};
use crate::deal_key::DealKey;
use crate::locks::{Locks, Openers, Shares};
use crate::message::Body;
use crate::sealed::{HandLog, Origin};
use crate::token::Token;
use crate::*;

const ROUND: Token = Token([9; 32]);
const KEY: DealKey = DealKey(Token([8; 32]));

fn shares(people: impl IntoIterator<Item = usize>) -> Shares {
    people
        .into_iter()
        .map(|it| (id(it), Token([it as u8; 32])))
        .collect()
}

#[test]
fn the_host_with_anybody_or_a_majority_opens_it_and_no_other_group() {
    for people in 2..=9 {
        let openers = Openers::groups(people, people - 1);
        let locks = Locks::new(ROUND, KEY, id(0), &shares(0..people), openers, |_| false).unwrap();
        assert!(locks.is_sound());
        for group in (0..people).powerset() {
            let may = group.len() > 1 && (group[0] == 0 || 2 * group.len() > people);
            assert_eq!(
                locks.open(ROUND, &shares(group.clone())).next(),
                may.then_some(KEY),
                "{group:?}"
            );
        }
    }
}

#[test]
fn of_more_than_nine_computers_any_two_open_it() {
    let locks = Locks::new(
        ROUND,
        KEY,
        id(0),
        &shares(0..16),
        Openers::groups(16, 15),
        |_| false,
    )
    .unwrap();
    assert!(locks.is_sound());
    assert_eq!(locks.open(ROUND, &shares([7, 15])).next(), Some(KEY));
    assert_eq!(locks.open(ROUND, &shares([7])).next(), None);
}

#[test]
fn a_false_share_acts_as_a_missing_one() {
    let locks = Locks::new(
        ROUND,
        KEY,
        id(0),
        &shares(0..3),
        Openers::groups(3, 2),
        |_| false,
    )
    .unwrap();
    let mut given = shares(0..3);
    given.insert(id(1), Token([66; 32]));
    assert_eq!(Vec::from_iter(locks.open(ROUND, &given)), [KEY]);
}

#[test]
fn the_length_of_a_log_tells_only_how_many_actions_it_has() {
    use doudizhu_rules::Word::{Double, NoDouble};
    use mahjong_rules::Action::{Discard, Gang, Hu, Pass, Peng, Ting};
    let tile = mahjong_rules::Tile::all().next_back().unwrap();
    let claims = [Discard(tile), Gang(tile), Hu, Pass, Peng, Ting(tile)].map(games::Action::from);
    let doubles = [Double, NoDouble].map(|it| doudizhu_rules::Action::Say(it).into());
    for count in [1, 250, 251, 600] {
        let length = |action| {
            let (origin, actions) = (Origin::Shuffled, vec![(Seat::FIRST, action); count]);
            HandLog { origin, actions }
                .seal(KEY, &mut Seed::numbered(1).dice())
                .0
                .len()
        };
        assert!(claims.into_iter().chain(doubles).map(length).all_equal());
    }
}

#[test]
fn somebody_who_only_claims_to_host_is_given_no_share_that_opens_the_hand() {
    let mut world = World::seated(1, setup_of("zhajinhua", 3), 3);
    world.run_for(secs(1));
    let secret = world.machines[2]
        .written
        .as_ref()
        .unwrap()
        .share
        .unwrap()
        .secret;
    // Machine 1 edits its save to say that it was the host, and the real one is gone.
    world.referee = None;
    (0..2).for_each(|machine| world.kill(machine));
    let branch = &mut world.machines[1]
        .written
        .as_mut()
        .unwrap()
        .snapshot
        .table
        .branch;
    branch.begin(branch.term(), id(1), &mut Seed::numbered(1).dice());
    world.tamper = Some(Box::new(move |_, effects| {
        for effect in effects {
            if let Effect::Send(_, Message(Body::Share { share, .. })) = effect {
                assert_ne!(*share, secret);
            }
        }
    }));
    world.run_for(secs(5));
    world.resume(1);
    world.run_for(secs(10));
    assert_eq!((world.view(2).host, world.view(2).abandoned), (id(1), 1));
}

#[test]
fn somebody_who_was_away_at_the_deal_helps_to_open_it_once_they_are_back() {
    let mut world = World::seated(1, setup_of("zhajinhua", 3), 3);
    world.play_hand(&[0, 1, 2]);
    world.ask(2, Intent::Ready);
    world.kill(2);
    world.run_for(secs(1));
    world.deal_next(&[0, 1]);
    world.resume(2);
    world.run_for(secs(1));
    world.cut_power(0);
    world.run_for(secs(10));
    assert_eq!((world.view(2).host, world.view(2).abandoned), (id(1), 0));
    assert!(world.view(2).game.is_some());
}

#[test]
fn somebody_who_was_sent_away_is_given_no_share_when_the_host_is_lost() {
    let mut world = World::seated(1, setup_of("zhajinhua", 4), 4);
    world.unplug(1, true);
    assert_eq!(world.ask(0, Intent::SendAway(super::world::key(1))), None);
    world.cut_power(0);
    world.run_for(secs(5));
    world.unplug(1, false);
    world.tamper = Some(Box::new(|_, effects| {
        for effect in effects {
            if let Effect::Send(
                _,
                Message(Body::Pledge {
                    share: Some(share), ..
                }),
            ) = effect
            {
                assert_ne!(share.host, super::world::key(1));
            }
        }
    }));
    world.run_for(secs(10));
    assert_eq!((world.view(3).host, world.view(3).abandoned), (id(2), 0));
}
