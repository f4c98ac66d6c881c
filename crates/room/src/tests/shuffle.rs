//! The verified shuffle, against hosts and guests that cheat.

use std::num::NonZeroU16;

use rules::{Deal, Game, Seed};

use super::faults::GAMES;
use super::world::{World, setup_of};
use super::{seat, secs};
use crate::deal_key::{DealKey, DeckPlace, Proof};
use crate::message::Body;
use crate::shuffle::{Part, Round, coin};
use crate::snapshot::Snapshot;
use crate::token::Token;
use crate::*;

/// Three join a table at which `tamper` changes or withholds what a machine sends.
fn rigged(game: &str, mut tamper: impl FnMut(usize, &mut Body) -> bool + 'static) -> World {
    let mut world = World::new(
        3,
        Setup {
            hands: NonZeroU16::new(1),
            ..setup_of(game, 3)
        },
        0,
        None,
    );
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

fn lying_host(game: &str, mut lie: impl FnMut(&mut Snapshot) + 'static) -> World {
    rigged(game, move |_, body| {
        if let Body::Update { snapshot, .. } = body {
            lie(snapshot);
        }
        true
    })
}

/// The values were computed with Python's hashlib, from the recipe in docs/builders/protocol.md.
#[test]
fn coins_and_commitments_are_pinned() {
    let (id, key) = (Token([9; 32]), DealKey(Token([3; 32])));
    let coins = [1, 2].map(|byte| coin(id, Token([byte; 32])));
    let round = Round {
        id,
        commitment: key.commitment(&games::Rules::default()),
        parts: vec![Part::Coin(coins[0]), Part::Out, Part::Coin(coins[1])],
        opener: None,
        redeals: 0,
    };
    let hashes = [
        coins[1],
        round.commitment_of(seat(2), coins[1]),
        round.mixed_coins(),
        round.commitment,
    ];
    assert_eq!(
        hashes.map(|it| hex::encode(&it.0[..8])),
        [
            "162fa56b168f0beb",
            "9ce8ec3f73388549",
            "08544d49fd30c2e1",
            "2a710b834fecb696"
        ]
    );
    let seed = Seed(
        hex::decode("7af79749151f27e0e17ec5691bb013611c50c3a5a70fb609b8a5e09765c20d5e")
            .unwrap()
            .try_into()
            .unwrap(),
    );
    let (rules, deal) = (games::Rules::default(), Deal::new(seed, 3, None, 0));
    assert_eq!(key.deal(&rules, &round), games::Hand::deal(&rules, &deal));
}

#[test]
fn the_key_and_each_coin_change_the_deal() {
    for game in GAMES {
        let deal = |[key, one, other]: [u8; 3]| {
            let round = Round {
                id: Token([9; 32]),
                commitment: Token([0; 32]),
                parts: vec![
                    Part::Coin(Token([one; 32])),
                    Part::Out,
                    Part::Coin(Token([other; 32])),
                ],
                opener: Some(seat(0)),
                redeals: 0,
            };
            DealKey(Token([key; 32])).deal(&game.parse().unwrap(), &round)
        };
        for changed in [[4, 2, 3], [1, 4, 3], [1, 2, 4]] {
            assert_ne!(deal([1, 2, 3]), deal(changed), "{game}");
        }
    }
}

#[test]
fn cards_that_were_shown_first_and_then_swapped_are_caught() {
    let mut world = lying_host("doudizhu", |snapshot| {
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

fn set_coin(snapshot: &mut Snapshot) {
    let parts = snapshot
        .table
        .dealing
        .round
        .iter_mut()
        .flat_map(|it| it.parts.first_mut());
    for part in parts.filter(|it| matches!(it, Part::Coin(_))) {
        *part = Part::Coin(Token([6; 32]));
    }
}

/// Shows another key, or swaps two salts.
fn spoil_proof(snapshot: &mut Snapshot) {
    match &mut snapshot.proof {
        Some(Proof::Key(key)) => key.0.0[0] ^= 1,
        Some(Proof::Deck(deck)) => deck.swap(0, 1),
        None => {}
    }
}

/// The commitment still fits, but nothing is opened.
fn close_deck(snapshot: &mut Snapshot) {
    match &mut snapshot.proof {
        Some(Proof::Deck(deck)) => deck
            .iter_mut()
            .for_each(|it| *it = DeckPlace::Closed(it.hash())),
        _ => spoil_proof(snapshot),
    }
}

fn add_a_point(snapshot: &mut Snapshot) {
    for hand in &mut snapshot.table.sheet.hands {
        hand[0].score += 1;
    }
}

#[test]
fn a_wrong_coin_proof_or_score_fails_and_a_withheld_proof_is_unverified() {
    let lies: [(fn(&mut Snapshot), _); 6] = [
        (|_| {}, ShuffleVerdict::Verified),
        (set_coin, ShuffleVerdict::Failed),
        (spoil_proof, ShuffleVerdict::Failed),
        (close_deck, ShuffleVerdict::Failed),
        (add_a_point, ShuffleVerdict::Failed),
        (|snapshot| snapshot.proof = None, ShuffleVerdict::Unverified),
    ];
    for game in GAMES {
        for (index, (lie, verdict)) in lies.into_iter().enumerate() {
            let mut world = lying_host(game, lie);
            world.finish(&[0, 1, 2]);
            assert_eq!(world.verdicts(2), [verdict], "{game}: {index}");
        }
    }
}

#[test]
fn a_host_that_commits_only_once_it_knows_the_coins_is_caught() {
    for game in GAMES {
        let mut world = lying_host(game, |snapshot| {
            if let Some(round) = snapshot
                .table
                .dealing
                .round
                .as_mut()
                .filter(|_| snapshot.game.is_none())
            {
                round.commitment = Token([6; 32]);
            }
        });
        world.finish(&[0, 1, 2]);
        assert_eq!(world.verdicts(2), [ShuffleVerdict::Failed], "{game}");
    }
}

#[test]
fn a_share_that_the_host_had_before_it_committed_verifies_nothing() {
    let mut world = World::seated(3, setup_of("zhajinhua", 3), 3);
    world.referee = None;
    world.play_hand(&[0, 1, 2]);
    // It first tells seat 2 that it is left out, and is given a share for the locks.
    let mut has_lied = false;
    world.tamper = Some(Box::new(move |_, effects| {
        let opening = effects.iter().position(|it| {
            matches!(it, Effect::Send(_, Message(Body::Update { snapshot, .. }))
                if snapshot.you() == Some(seat(2)) && snapshot.game.is_none())
        });
        if let Some(index) = opening.filter(|_| !std::mem::replace(&mut has_lied, true)) {
            effects.insert(index, effects[index].clone());
            if let Effect::Send(_, Message(Body::Update { snapshot, .. })) = &mut effects[index] {
                snapshot.table.dealing.round.as_mut().unwrap().parts[2] = Part::Out;
            }
        }
    }));
    world.finish(&[0, 1, 2]);
    assert_eq!(
        world.verdicts(2),
        [ShuffleVerdict::Verified, ShuffleVerdict::Unverified]
    );
}

#[test]
fn a_missing_share_restarts_the_round_without_that_person_visibly() {
    let mut world = rigged("doudizhu", |machine, body| {
        machine != 2 || !matches!(body, Body::Share { .. })
    });
    world.run_until(secs(5), |world| world.view(1).game.is_some());
    assert_eq!(
        (world.view(1).late.clone(), world.view(1).abandoned),
        (vec![seat(2)], 1)
    );
    world.finish(&[0, 1, 2]);
    assert_eq!(
        [world.verdicts(1), world.verdicts(2)],
        [[ShuffleVerdict::Verified], [ShuffleVerdict::Unverified]]
    );
}

#[test]
fn a_guest_counts_the_abandoned_deals_that_a_host_denies() {
    let mut world = rigged("doudizhu", |machine, body| {
        if let Body::Update { snapshot, .. } = body {
            let dealing = &mut snapshot.table.dealing;
            let denied = std::mem::take(&mut dealing.abandoned) as u8;
            dealing.round.iter_mut().for_each(|it| it.redeals = denied);
        }
        machine != 2 || !matches!(body, Body::Share { .. })
    });
    world.run_until(secs(5), |world| world.view(1).game.is_some());
    assert_eq!(world.view(1).abandoned, 1);
}

#[test]
fn a_missing_commitment_abandons_nothing() {
    let mut world = rigged("doudizhu", |machine, body| {
        machine != 2 || !matches!(body, Body::Commit { .. })
    });
    world.run_until(secs(5), |world| world.view(1).game.is_some());
    assert_eq!(
        (world.view(1).late.clone(), world.view(1).abandoned),
        (vec![seat(2)], 0)
    );
}

#[test]
fn a_host_that_changes_the_seats_or_the_rules_once_it_knows_the_cards_is_caught() {
    let lies: [fn(&mut Snapshot); 2] = [
        |snapshot| snapshot.table.seats.swap(0, 1),
        |snapshot| snapshot.table.setup.rules = "doudizhu deal=clumped".parse().unwrap(),
    ];
    for lie in lies {
        // The lie is in what the guest agrees to, and the host then plays as it likes.
        let mut world = lying_host("doudizhu", move |snapshot| {
            if snapshot.game.is_none() && snapshot.you() == Some(seat(2)) {
                lie(snapshot);
            }
        });
        world.finish(&[0, 1, 2]);
        assert_eq!(world.verdicts(2), [ShuffleVerdict::Failed]);
    }
}
