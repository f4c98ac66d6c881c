//! Secret answers: Mahjong's claims on a discard.

use std::num::NonZeroU16;
use std::time::Duration;

use mahjong_rules::Action::{Discard, Gang, Hu, Pass, Peng, Ting};
use mahjong_rules::{Deed, Hand, Step, Tile, Tiles};
use rules::{Game, Named, Seat};

use super::people::{act, tiles};
use super::world::{WATCHER, World, setup_of};
use super::{ms, seat, secs};
use crate::*;

const BANKER: &str = "45m258p258s34567z";

fn tile(text: &str) -> Tile {
    text.parse::<Tiles>().unwrap().iter().next().unwrap()
}

fn stacked(dealt: [&str; 4], front: &[&str]) -> Hand {
    let dealt = dealt.map(|hand| hand.parse().unwrap());
    let front: Vec<_> = front.iter().copied().map(tile).collect();
    Hand::stacked(Default::default(), seat(0), &dealt, &front, &[]).unwrap()
}

/// Seat 0 has drawn 9m. Seat 1 has three of them, and seats 2 and 3 have declared and wait for it.
fn contested() -> Hand {
    let waiting = ["12378m456p789s11z", "12378m123p789s22z"];
    let dealt = [BANKER, "999m147p147s3456z", waiting[0], waiting[1]];
    let mut hand = stacked(dealt, &["7z", "7z", "6z", "5z", "9m"]);
    let seven = Discard(tile("7z"));
    let turns = [seven, seven, Ting(tile("6z")), Ting(tile("5z"))];
    for (discarder, action) in Seat::all(4).zip(turns) {
        hand.apply(discarder, &action).unwrap();
        for other in Seat::all(4).filter(|&other| other != discarder) {
            hand.apply(other, &Pass).unwrap();
        }
    }
    hand
}

/// Seat 0 has drawn 9m, and `claimant` has two. Seats 0 and 1 hold the same whoever that is.
fn claimable_by(claimant: Option<usize>) -> Hand {
    let mut dealt = [BANKER, "147m147p147s1234z", "", ""];
    dealt[2..].fill("28m369p369s12567z");
    claimant.inspect(|&it| dealt[it] = "99m369p369s12567z");
    stacked(dealt, &["9m", "5m"])
}

fn table(seed: u64, people: usize, clock: u16, hand: Hand) -> World {
    let setup = Setup {
        pace: 100,
        clock: NonZeroU16::new(clock),
        ..setup_of("mahjong", 4)
    };
    let mut world = World::seated(seed, setup, people);
    world.watch(WATCHER, 0, false);
    world.stack(hand);
    world
}

fn discard(world: &mut World) {
    assert_eq!(world.ask(0, act(Discard(tile("9m")))), None);
}

fn is_open(world: &World) -> bool {
    tiles(world.view(0)).offer().is_some()
}

/// All that those with no claim are sent or shown from the discard on.
fn overheard(world: &mut World, then: impl FnOnce(&mut World)) -> Vec<Vec<(Duration, String)>> {
    world.transcribe(&[0, 1, WATCHER], |world| {
        discard(world);
        then(world);
        world.run_for(secs(2));
    })
}

#[test]
fn claims_are_settled_by_priority_in_any_order_of_arrival() {
    let nine = tile("9m");
    let cases = [
        ([Peng, Hu, Hu], 2, Deed::Hu(nine)),
        ([Pass, Hu, Pass], 2, Deed::Hu(nine)),
        ([Gang(nine), Pass, Hu], 3, Deed::Hu(nine)),
        ([Gang(nine), Pass, Pass], 1, Deed::Gang(nine)),
        ([Peng, Pass, Pass], 1, Deed::Peng(nine)),
        ([Pass, Pass, Pass], 1, Deed::Draw(None)),
    ];
    let orders = [
        [1, 2, 3],
        [1, 3, 2],
        [2, 1, 3],
        [2, 3, 1],
        [3, 1, 2],
        [3, 2, 1],
    ];
    for (answers, winner, deed) in cases {
        // All within the pause, across its end, and all after it.
        for (order, gap) in orders
            .into_iter()
            .flat_map(|it| [0, 300, 900].map(|gap| (it, gap)))
        {
            let mut world = table(1, 4, 0, contested());
            discard(&mut world);
            let before = tiles(world.view(0)).steps().len();
            // Each answers the screen that the discard brought, whatever has come since.
            let request = |it: usize| (it, Request::new(act(answers[it - 1]), world.view(it)));
            for (machine, request) in order.map(request) {
                world.run_for(ms(gap));
                assert!(is_open(&world), "{answers:?} {order:?}");
                assert_eq!(world.request(machine, request), None);
            }
            world.run_for(secs(1));
            let seat = seat(winner);
            let settled = tiles(world.view(WATCHER)).steps()[before];
            assert_eq!(settled, Step { seat, deed }, "{answers:?} {order:?}");
        }
    }
}

#[test]
fn the_pause_after_a_discard_is_even_whether_or_not_it_is_claimed() {
    for claimant in [None, Some(2)] {
        let mut world = table(1, 4, 0, claimable_by(claimant));
        world.handle(
            0,
            Input::Ask(Request::new(act(Discard(tile("9m"))), world.view(0))),
        );
        world.run_until(secs(1), is_open);
        let began = world.now;
        world.run_for(ms(50));
        claimant.inspect(|&it| assert_eq!(world.ask(it, act(Peng)), None));
        world.run_until(secs(1), |world| !is_open(world));
        // The last step is shown once a guest has said that it holds it.
        assert_eq!(world.now - began, ms(700) + 2 * world.least_delay);
    }
}

#[test]
fn a_pass_within_the_pause_looks_like_having_no_claim() {
    let heard = |claimant: Option<usize>| {
        overheard(&mut table(1, 4, 30, claimable_by(claimant)), |world| {
            match claimant {
                Some(claimant) => assert_eq!(world.ask(claimant, act(Pass)), None),
                None => world.run_for(ms(50)),
            };
            // Each of these sends everybody the table as it stands.
            world.ask(1, Intent::Pause(true));
            world.ask(1, Intent::Pause(false));
        })
    };
    assert_eq!(heard(Some(2)), heard(None));
    assert_eq!(heard(Some(3)), heard(None));
}

#[test]
fn a_bots_pass_looks_like_having_no_claim() {
    let heard = |seed, claimant| {
        let mut world = table(seed, 2, 30, claimable_by(claimant));
        let heard = overheard(&mut world, |_| {});
        (tiles(world.view(0)).sides()[2].melds().is_empty()).then_some(heard)
    };
    let passed = (0..20).find_map(|seed| Some((seed, heard(seed, Some(2))?)));
    let (seed, passed) = passed.unwrap();
    assert_eq!(Some(passed), heard(seed, None));
}

#[test]
fn a_longer_wait_does_not_tell_who_is_waited_for() {
    let heard = |claimant| {
        overheard(
            &mut table(1, 4, 30, claimable_by(Some(claimant))),
            |world| {
                world.run_for(secs(3));
                world.ask(1, Intent::Pause(true));
                world.ask(1, Intent::Pause(false));
                assert!(is_open(world));
                assert_eq!(world.ask(claimant, act(Pass)), None);
                assert!(!is_open(world));
            },
        )
    };
    assert_eq!(heard(2), heard(3));
}

#[test]
fn claims_that_time_out_leave_no_mark_on_their_seat() {
    let heard = |claimant| {
        let mut world = table(1, 4, 5, claimable_by(Some(claimant)));
        overheard(&mut world, |world| {
            for _ in 0..2 {
                world.run_for(secs(5));
                assert!(!is_open(world));
                world.stack(claimable_by(Some(claimant)));
                discard(world);
            }
        })
    };
    assert_eq!(heard(2), heard(3));
}

#[test]
fn a_peng_between_two_timeouts_keeps_autoplay_off() {
    let mut world = table(1, 4, 5, claimable_by(Some(2)));
    let time_out_after_a_peng = |world: &mut World| {
        discard(world);
        assert_eq!(world.ask(2, act(mahjong_rules::Action::Peng)), None);
        world.run_until(secs(10), |world| {
            !tiles(world.view(2)).sides()[2].discards().is_empty()
        });
    };
    time_out_after_a_peng(&mut world);
    world.stack(claimable_by(Some(2)));
    time_out_after_a_peng(&mut world);
    world.run_for(secs(1));
    let occupant = &world.view(0).places[2].occupant;
    assert!(matches!(occupant, Occupant::Member { auto: false, .. }));
}

#[test]
fn somebody_away_is_waited_for_with_a_claim_or_without() {
    for clock in [0, 30] {
        let heard = |claimant| {
            let mut world = table(1, 4, clock, claimable_by(claimant));
            world.kill(2);
            world.run_for(secs(1));
            overheard(&mut world, |world| world.run_for(secs(5)))
        };
        assert_eq!(heard(Some(2)), heard(None));
    }
}

#[test]
fn the_clock_takes_a_hu_from_under_a_peng() {
    let mut world = table(1, 4, 5, contested());
    discard(&mut world);
    world.ask(1, act(Peng));
    world.ask(2, act(Pass));
    world.run_for(secs(5));
    assert_eq!(super::people::scores(world.view(1)), [[-27, 0, 0, 27]]);
}

#[test]
fn an_answer_is_final_and_a_wrong_one_is_none() {
    let mut world = table(1, 4, 0, claimable_by(Some(2)));
    discard(&mut world);
    assert_eq!(world.ask(2, act(Hu)).unwrap().name(), "not_declared");
    assert_eq!(world.ask(2, act(Peng)), None);
    assert_eq!(world.ask(2, act(Pass)), Some(Refusal::Stale));
    world.run_for(secs(1));
    assert_eq!(tiles(world.view(0)).turn(), Some(seat(2)));
}

#[test]
fn a_discard_sent_twice_removes_one_tile() {
    let other = "28m369p369s12567z";
    let dealt = [BANKER, "1147m47p147s1234z", other, other];
    let mut world = table(1, 4, 0, stacked(dealt, &["9m", "5m", "6m", "6m", "6m"]));
    discard(&mut world);
    world.run_for(secs(1));
    let request = Request::new(act(Discard(tile("1m"))), world.view(1));
    world.handle(1, Input::Ask(request.clone()));
    assert_eq!(world.request(1, request.clone()), Some(Refusal::Stale));
    for machine in [2, 3, 0] {
        world.run_for(secs(1));
        let drawn = tiles(world.view(machine)).side().unwrap().drawn().unwrap();
        assert_eq!(world.ask(machine, act(Discard(drawn))), None);
    }
    world.run_for(secs(1));
    assert_eq!(world.turn(), 1);
    assert_eq!(world.request(1, request), Some(Refusal::Stale));
    assert_eq!(tiles(world.view(0)).sides()[1].discards().len(), 1);
    assert!(tiles(world.view(1)).hand().has(tile("1m")));
}

#[test]
fn dissolving_leaves_a_gang_unpaid_and_the_totals_sum_to_zero() {
    let mut world = table(1, 4, 0, contested());
    discard(&mut world);
    for (machine, action) in [(1, Pass), (2, Hu), (3, Pass)] {
        world.ask(machine, act(action));
    }
    world.run_for(secs(1));
    world.deal_next(&[0, 1, 2, 3]);
    world.stack(contested());
    discard(&mut world);
    for (machine, action) in [(1, Gang(tile("9m"))), (2, Pass), (3, Pass)] {
        world.ask(machine, act(action));
    }
    world.run_for(secs(1));
    assert_eq!(tiles(world.view(0)).sides()[1].melded().len(), 4);
    world.dissolve(&[0, 1, 2, 3]);
    let (totals, dissolved) = (vec![-27, 0, 27, 0], true);
    assert!(world.was_told(3, Report::MatchOver { totals, dissolved }));
}

#[test]
fn after_a_restart_of_the_host_a_discard_can_still_be_claimed() {
    let (mut world, all) = (World::seated(1, setup_of("mahjong", 4), 4), [0, 1, 2, 3]);
    while !is_open(&world) {
        world.take_turn();
    }
    let claimant = world.turn();
    all.iter().for_each(|&machine| world.cut_power(machine));
    all.iter().for_each(|&machine| world.resume(machine));
    world.run_for(secs(3));
    assert!(is_open(&world));
    let claim = tiles(world.view(claimant)).actions()[0];
    assert_eq!(world.ask(claimant, act(claim)), None);
    assert!(!is_open(&world));
}
