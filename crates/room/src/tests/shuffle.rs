//! The verified shuffle, against hosts and guests that cheat.

use std::num::NonZeroU16;

use rules::{Deal, Game, Seed};

use super::world::{World, setup};
use super::{seat, secs};
use crate::message::Body;
use crate::shuffle::{Part, Round};
use crate::snapshot::Snapshot;
use crate::token::Token;
use crate::*;

fn one_hand() -> Setup {
    Setup {
        hands: NonZeroU16::new(1),
        ..setup()
    }
}

/// Three join a table at which `tamper` changes or withholds what a machine sends.
fn rigged(mut tamper: impl FnMut(usize, &mut Body) -> bool + 'static) -> World {
    let mut world = World::new(3, one_hand(), 0, None);
    world.referee = None;
    world.tamper = Some(Box::new(move |machine, effects| {
        effects.retain_mut(|effect| match effect {
            Effect::Send(_, Message(body)) => tamper(machine, body),
            _ => true,
        });
    }));
    for guest in 1..3 {
        world.join(guest, 0, false);
        world.run_for(secs(1));
    }
    world
}

fn lying_host(mut lie: impl FnMut(&mut Snapshot) + 'static) -> World {
    rigged(move |_, body| {
        if let Body::Update { snapshot, .. } = body {
            lie(snapshot);
        }
        true
    })
}

#[test]
fn commitments_and_seeds_are_pinned() {
    let shares = [Some(Token([1; 32])), None, Some(Token([2; 32]))];
    let parts = vec![Part::Asked, Part::Out, Part::Asked];
    let round = Round {
        id: Token([9; 32]),
        parts,
        opener: None,
        redeals: 0,
    };
    // Both were computed with sha256sum, from the recipe in docs/protocol.md.
    assert_eq!(
        hex::encode(round.commitment(seat(2), Token([2; 32])).0),
        "f64289b3ee1e5c2a577770ec3f5c1baa1af4a4bdac6572506fc1ee3e926ceed2"
    );
    assert_eq!(
        hex::encode(round.deal(&one_hand().rules, &shares).unwrap().seed.0),
        "cc0d27e44e307a8a48d8e34fdc1b4eaa1f38854ab50c1191e3e3839f1c4a1c40"
    );
    assert_eq!(
        round.deal(&one_hand().rules, &[shares[0], None, None]),
        None
    );
}

#[test]
fn cards_that_were_shown_first_and_then_swapped_are_caught() {
    let mut world = lying_host(|snapshot| {
        let Some(games::View::Doudizhu(game)) = &snapshot.game else {
            return;
        };
        if game.record().bids().count() == 0 {
            let deal = Deal {
                seed: Seed::numbered(666),
                seats: 3,
                opener: game.record().first_bidder(),
                redeals: 0,
            };
            snapshot.game =
                Some(games::Hand::deal(&games::Rules::default(), &deal).view(snapshot.you()));
        }
    });
    world.finish(&[0, 1, 2]);
    assert_eq!(world.verdicts(1), [ShuffleVerdict::Failed]);
}

#[test]
fn a_wrong_share_or_score_fails_and_a_withheld_share_is_unverified() {
    fn set_share(snapshot: &mut Snapshot, share: Option<Token>) {
        if let Some(proof) = &mut snapshot.table.dealing.proof {
            proof.shares[0] = share;
        }
    }
    let lies: [(fn(&mut Snapshot), _); 4] = [
        (|_| {}, ShuffleVerdict::Verified),
        (
            |snapshot| set_share(snapshot, Some(Token([6; 32]))),
            ShuffleVerdict::Failed,
        ),
        (
            |snapshot| {
                snapshot
                    .table
                    .sheet
                    .hands
                    .iter_mut()
                    .flatten()
                    .for_each(|seat| seat.score *= 2)
            },
            ShuffleVerdict::Failed,
        ),
        (
            |snapshot| set_share(snapshot, None),
            ShuffleVerdict::Unverified,
        ),
    ];
    for (lie, verdict) in lies {
        let mut world = lying_host(lie);
        world.finish(&[0, 1, 2]);
        assert_eq!(world.verdicts(2), [verdict]);
    }
}

#[test]
fn a_guest_reveals_nothing_until_the_host_has_committed() {
    let mut world = rigged(|_, body| {
        assert!(!matches!(body, Body::Reveal { .. }));
        if let Body::Update { snapshot, .. } = body
            && let Some(round) = &mut snapshot.table.dealing.round
        {
            round.parts[0] = Part::Out;
        }
        true
    });
    world.finish(&[0, 1, 2]);
    assert_eq!(world.verdicts(1), [ShuffleVerdict::Unverified]);
}

#[test]
fn a_missing_reveal_restarts_the_round_without_that_person_visibly() {
    let mut world = rigged(|machine, body| machine != 2 || !matches!(body, Body::Reveal { .. }));
    world.run_until(secs(5), |world| world.view(1).game.is_some());
    assert_eq!(
        (world.view(1).late.clone(), world.view(1).abandoned),
        (vec![seat(2)], 1)
    );
    let proof = world.machines[1]
        .written
        .as_ref()
        .unwrap()
        .snapshot
        .table
        .dealing
        .proof
        .clone();
    assert_eq!(
        proof
            .unwrap()
            .shares
            .iter()
            .map(Option::is_some)
            .collect::<Vec<_>>(),
        [true, true, false]
    );
    world.finish(&[0, 1, 2]);
    assert_eq!(
        [world.verdicts(1), world.verdicts(2)],
        [[ShuffleVerdict::Verified], [ShuffleVerdict::Unverified]]
    );
}

#[test]
fn a_guest_counts_the_abandoned_deals_that_a_host_denies() {
    let mut world = rigged(|machine, body| {
        if let Body::Update { snapshot, .. } = body {
            snapshot.table.dealing.abandoned = 0;
        }
        machine != 2 || !matches!(body, Body::Reveal { .. })
    });
    world.run_until(secs(5), |world| world.view(1).game.is_some());
    assert_eq!(world.view(1).abandoned, 1);
}

#[test]
fn a_missing_commitment_abandons_nothing() {
    let mut world = rigged(|machine, body| machine != 2 || !matches!(body, Body::Commit { .. }));
    world.run_until(secs(5), |world| world.view(1).game.is_some());
    assert_eq!(
        (world.view(1).late.clone(), world.view(1).abandoned),
        (vec![seat(2)], 0)
    );
}
