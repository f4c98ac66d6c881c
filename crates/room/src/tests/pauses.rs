//! Mahjong's empty pauses, timed from outside as a curious player would.

use std::num::NonZeroU16;
use std::time::Duration;

use mahjong_rules::{Tile, View};
use rules::{Dice, Seat, Seed};

use super::people::tiles;
use super::world::{World, setup_of};
use super::{ms, secs};
use crate::*;

const MATCHES: u64 = 5;
const EVEN: Duration = ms(700);
/// Long enough for an update to reach everybody.
const SETTLE: Duration = ms(40);
/// What the network may add to a pause.
const SLACK: Duration = ms(50);

/// The median seconds over a discard and over a claim.
#[derive(Debug, Clone, Copy)]
struct Tempo(f64, f64);

const USUAL: Tempo = Tempo(3.0, 2.0);

/// Log-normal: nine in ten lie between 0.44 and 2.3 times the median.
fn thinking_time(median: f64, dice: &mut Dice) -> Duration {
    let normal = (0..12)
        .map(|_| dice.below(1001) as f64 / 1000.0)
        .sum::<f64>()
        - 6.0;
    Duration::from_secs_f64(median * (0.5 * normal).exp())
}

fn has_choice(view: &View) -> bool {
    view.is_waited_for() && view.forced().is_none()
}

struct Offer {
    /// By seat.
    views: Vec<View>,
    length: Duration,
    /// The slowest answer of a person.
    thought: Duration,
}

impl Offer {
    fn is_long(&self) -> bool {
        self.length > EVEN + SLACK
    }

    fn is_empty(&self) -> bool {
        self.is_long() && !self.views.iter().any(has_choice)
    }

    fn is_real(&self) -> bool {
        self.is_long() && !self.is_empty()
    }

    fn added(&self) -> Duration {
        let added = self.length.saturating_sub(self.thought.max(EVEN));
        if added > SLACK { added } else { Duration::ZERO }
    }

    fn tile(&self) -> Option<Tile> {
        self.views[0].offer()?.tile
    }

    /// Whether `viewer`, who counts tiles, cannot rule out a peng by another.
    fn leaves_doubt_to(&self, viewer: usize) -> bool {
        let unseen = self.views[viewer].unseen();
        self.tile().is_some_and(|tile| unseen.count(tile) > 1)
    }
}

struct Played {
    length: Duration,
    offers: Vec<Offer>,
}

fn table(seed: u64, rules: &str, seats: u8, people: usize) -> World {
    let setup = Setup {
        pace: 100,
        hands: None,
        clock: NonZeroU16::new(120),
        ..setup_of(rules, seats)
    };
    let mut world = World::seated(seed, setup, people);
    (world.referee, world.encodes) = (None, false);
    world
}

fn play_hand(world: &mut World, people: usize, tempo: Tempo, dice: &mut Dice) -> Played {
    let (began, scored) = (world.now, world.view(0).scored);
    let steps = |world: &World| tiles(world.view(0)).steps().len();
    // Of each offer: its step, its length and the slowest answer.
    let mut timed = Vec::new();
    while world.view(0).scored == scored {
        let (since, step) = (world.now, steps(world));
        let is_offer = tiles(world.view(0)).offer().is_some();
        let median = if is_offer { tempo.1 } else { tempo.0 };
        world.run_for(SETTLE);
        let choosers = (0..people).filter(|&it| has_choice(tiles(world.view(it))));
        let mut plans = Vec::from_iter(choosers.map(|it| (thinking_time(median, dice), it)));
        plans.sort();
        for &(thought, person) in &plans {
            world.run_for((since + thought).saturating_sub(world.now));
            let request = Request::new(world.good_move(person), world.view(person));
            world.handle(person, Input::Ask(request));
        }
        world.run_until(secs(60), |world| steps(world) > step);
        let thought = plans.last().map_or(Duration::ZERO, |it| it.0);
        timed.extend(is_offer.then_some((step, world.now - since, thought)));
    }
    world.run_for(SETTLE);
    let end = tiles(world.view(0));
    let offer = |(step, length, thought)| Offer {
        views: (Seat::all(end.seats()).map(|it| end.rewound(step, Some(it)))).collect(),
        length,
        thought,
    };
    Played {
        length: world.now - began,
        offers: timed.into_iter().map(offer).collect(),
    }
}

/// Matches of eight hands.
fn play(rules: &str, seats: u8, people: usize, tempo: Tempo, matches: u64) -> Vec<Played> {
    let (mut played, everybody) = (Vec::new(), Vec::from_iter(0..people));
    for seed in 0..matches {
        let mut world = table(seed, rules, seats, people);
        let mut dice = Seed::numbered(!seed).dice();
        for _ in 0..8 {
            played.push(play_hand(&mut world, people, tempo, &mut dice));
            world.deal_next(&everybody);
        }
    }
    played
}

fn offers(hands: &[Played]) -> impl Iterator<Item = &Offer> + Clone {
    hands.iter().flat_map(|hand| &hand.offers)
}

fn share_of_time(hands: &[Played]) -> f64 {
    let added: Duration = offers(hands).map(Offer::added).sum();
    added.div_duration_f64(hands.iter().map(|hand| hand.length).sum())
}

/// Prints the figures of docs/builders/benchmarks.md.
fn assert_both_bounds(hands: &[Played], what: &str) {
    let (empty, real) = empty_and_real(offers(hands));
    let share = share_of_time(hands);
    let dear = hands.chunks(1).filter(|it| share_of_time(it) > 0.1).count();
    let worst = hands.chunks(1).map(share_of_time).fold(0.0, f64::max);
    println!(
        "{what}: {empty} empty, {real} real, {share:.3} of the time; \
         {dear} of {} hands over a tenth, at most {worst:.3}",
        hands.len()
    );
    assert!(real > 20 && empty >= real, "{what}");
    assert!(hands.chunks(8).all(|it| share_of_time(it) <= 0.1), "{what}");
    assert!(dear * 10 <= hands.len(), "{what}");
}

fn empty_and_real<'a>(offers: impl Iterator<Item = &'a Offer> + Clone) -> (usize, usize) {
    let empty = offers.clone().filter(|it| it.is_empty()).count();
    (empty, offers.filter(|it| it.is_real()).count())
}

#[test]
fn every_person_sees_more_empty_pauses_than_real_for_a_tenth_of_the_time() {
    for (seats, people) in [(2, 2), (3, 2), (3, 3), (4, 2), (4, 3), (4, 4)] {
        let hands = play("mahjong", seats, people, USUAL, MATCHES);
        assert_both_bounds(&hands, &format!("{people} people at {seats} seats"));
        for viewer in 0..people {
            // The pauses that could be about another person's pair.
            let could_be_slow =
                |offer: &Offer, other: usize| other != viewer && offer.views[other].is_waited_for();
            let telling = offers(&hands).filter(|offer| {
                offer.leaves_doubt_to(viewer) && (0..people).any(|it| could_be_slow(offer, it))
            });
            let (empty, real) = empty_and_real(telling);
            println!("  seat {viewer} cannot tell {empty} empty from {real} real");
            assert!(empty >= real, "seat {viewer} of {people} at {seats}");
        }
    }
}

#[test]
fn the_bounds_hold_for_brisk_players_and_for_those_who_dither_over_claims() {
    for tempo in [Tempo(1.0, 1.0), Tempo(0.1, 2.0)] {
        let hands = play("mahjong", 4, 4, tempo, MATCHES);
        assert_both_bounds(&hands, &format!("{tempo:?}"));
    }
}

#[test]
fn neither_the_length_of_a_pause_nor_its_moment_tells_that_it_is_real() {
    for tempo in [Tempo(2.0, 1.2), Tempo(6.0, 3.5)] {
        let hands = play("mahjong", 4, 4, tempo, MATCHES);
        let mut long: Vec<_> = offers(&hands).filter(|it| it.is_long()).collect();
        long.sort_by_key(|it| it.length);
        let by_length = long.chunks(long.len().div_ceil(4)).map(<[_]>::to_vec);
        let early = hands.iter().flat_map(|it| it.offers.iter().take(8));
        let late = hands.iter().flat_map(|it| it.offers.iter().skip(30));
        let after = |is_real: bool| {
            let pairs = hands.iter().flat_map(|hand| {
                let long: Vec<_> = hand.offers.iter().filter(|it| it.is_long()).collect();
                long.clone().into_iter().zip(long.into_iter().skip(1))
            });
            Vec::from_iter(
                pairs.filter_map(|(last, next)| (last.is_real() == is_real).then_some(next)),
            )
        };
        let by_moment = [early.collect(), late.collect(), after(true), after(false)];
        for (number, group) in by_length.chain(by_moment).enumerate() {
            let (empty, real) = empty_and_real(group.into_iter());
            println!("{tempo:?}, group {number}: {empty} empty, {real} real");
            assert!(2 * empty > real && 4 * real > empty, "{tempo:?} {number}");
        }
    }
}

#[test]
fn no_time_is_spent_where_nobody_would_be_fooled() {
    let alone = play("mahjong", 4, 1, USUAL, 1);
    assert_eq!(share_of_time(&alone), 0.0);

    let hands = play("mahjong ting-discard=hidden claims=high", 4, 4, USUAL, 1);
    let face_down = || offers(&hands).filter(|it| it.tile().is_none());
    let low = || offers(&hands).filter(|it| it.tile().is_some_and(|tile| !tile.is_high()));
    assert!(face_down().count() > 5 && low().count() > 50);
    assert!(!face_down().chain(low()).any(Offer::is_long));
    assert!(offers(&hands).any(Offer::is_empty));
}

#[test]
fn a_seat_without_a_choice_finds_its_own_pass_untaken_in_either_kind_of_pause() {
    let (mut world, mut seen) = (table(1, "mahjong", 4, 4), [0, 0]);
    let is_asked = |world: &World, it: usize| has_choice(tiles(world.view(it)));
    while seen.iter().any(|&count| count < 5) {
        if world.view(0).stage != Stage::Playing {
            world.deal_next(&[0, 1, 2, 3]);
        }
        let choosers = (0..4).filter(|&it| is_asked(&world, it)).count();
        let steps = tiles(world.view(0)).steps().len();
        let is_open = tiles(world.view(0)).offer().is_some();
        if !is_open && choosers > 0 {
            world.run_for(secs(3));
            world.take_turn();
            continue;
        }
        world.run_for(ms(900));
        if is_open && tiles(world.view(0)).steps().len() == steps {
            // A pause sends everybody the table as it stands.
            world.ask(1, Intent::Pause(true));
            let views = Vec::from_iter((0..4).map(|it| tiles(world.view(it))));
            assert!(views.iter().all(|view| view.answer().is_none()));
            seen[choosers.min(1)] += 1;
            world.ask(1, Intent::Pause(false));
            (0..choosers).for_each(|_| world.take_turn());
            world.run_until(secs(30), |world| tiles(world.view(0)).steps().len() > steps);
            world.run_for(ms(50));
        }
    }
}
