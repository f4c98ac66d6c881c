//! Bugs that the simulation must catch, which shows that its checks can fail.

use doudizhu_rules::Notice;

use super::faults::{GAMES, failure};
use super::network::MACHINES;
use super::world::World;
use crate::deal_key::{DealKey, Proof};
use crate::locks::{Locks, Openers};
use crate::message::Body;
use crate::sealed::{HandLog, Origin};
use crate::token::Token;
use crate::{Effect, Message, Report, Stage};

#[track_caller]
fn assert_caught(games: &[&str], complaint: &str, bug: fn(&mut World)) {
    for game in games {
        let mut seeds = (0..600).filter(|seed| GAMES[*seed as usize % 3] == *game);
        let first = seeds.find_map(|seed| failure(game, seed, bug));
        let first = first.unwrap_or_else(|| panic!("the bug went unnoticed in {game}"));
        assert!(first.contains(complaint), "{game}: {first}");
    }
}

fn in_each(world: &mut World, mut change: impl FnMut(&mut Effect) + 'static) {
    world.tamper = Some(Box::new(move |_, effects| {
        effects.iter_mut().for_each(&mut change)
    }));
}

#[test]
fn it_catches_a_lost_no_biggest() {
    assert_caught(&["doudizhu"], "the flags are wrong", |world| {
        in_each(world, |effect| {
            if let Effect::Send(_, Message(Body::Update { notices, .. })) = effect {
                notices.retain(|&notice| notice != games::Notice::Doudizhu(Notice::NoBiggest));
            }
        })
    });
}

#[test]
fn it_catches_one_update_sent_to_everybody() {
    assert_caught(&GAMES, "a view leaks", |world| {
        let mut first = None;
        in_each(world, move |effect| match effect {
            Effect::Report(_) => first = None,
            Effect::Send(_, Message(Body::Update { snapshot, .. })) => {
                let first = first.get_or_insert(snapshot.clone());
                if first.viewer != snapshot.viewer {
                    snapshot.clone_from(first);
                }
            }
            _ => {}
        })
    });
}

#[test]
fn it_catches_a_send_that_does_not_wait_for_the_disk() {
    assert_caught(&GAMES, "sent before it was saved", |world| {
        world.answers_syncs_early = true
    });
}

#[test]
fn it_catches_an_election_that_passes_over_the_longest_copy() {
    // Its holder refuses to follow.
    assert_caught(&["doudizhu"], "it did not happen", |world| {
        in_each(world, |effect| {
            let branch = match effect {
                Effect::Send(_, Message(Body::Copy(table))) => &mut table.branch,
                _ => return,
            };
            (branch.progress, branch.shown) = Default::default();
        })
    });
}

#[test]
fn it_catches_a_receipt_for_steps_that_have_not_come() {
    assert_caught(&GAMES, "shown before half held it", |world| {
        in_each(world, |effect| {
            if let Effect::Send(_, Message(Body::Holds(steps))) = effect {
                *steps += 10;
            }
        })
    });
}

#[test]
fn it_catches_timers_that_run_in_a_hosts_sleep() {
    assert_caught(&GAMES, "ran in its sleep", |world| {
        world.ticks_through_sleep = true
    });
}

#[test]
fn it_catches_a_hand_that_is_dealt_again_without_a_word() {
    assert_caught(&GAMES, "voided without a word", |world| {
        in_each(world, |effect| match effect {
            Effect::Send(_, Message(Body::Pledge { share, .. })) => *share = None,
            Effect::Send(_, Message(Body::Update { snapshot, .. })) => snapshot.standstill = None,
            Effect::Save { saved, .. } => saved.snapshot.standstill = None,
            _ => {}
        })
    });
}

#[test]
fn it_catches_a_lock_that_one_file_opens() {
    assert_caught(&GAMES, "a file leaks", |world| {
        in_each(world, |effect| {
            if let Effect::Save { saved, .. } = effect
                && let (Some(share), Some(me)) = (saved.share, saved.snapshot.me())
                && let Some(sealed) = &mut saved.snapshot.table.dealing.hand
            {
                let (key, shares) = (DealKey(Token([7; 32])), [(me, share.secret)].into());
                let log = HandLog {
                    origin: Origin::Shuffled,
                    actions: Vec::new(),
                };
                sealed.log = log.seal(key, &mut rules::Seed::numbered(0).dice());
                sealed.locks =
                    Locks::new(share.round, key, me, &shares, Openers::HostAlone, |_| false)
                        .unwrap();
            }
        })
    });
}

#[test]
fn it_catches_a_host_who_does_not_hear_of_a_better_copy() {
    assert_caught(&GAMES, "it did not happen", |world| {
        in_each(world, |effect| {
            if let Effect::Send(_, Message(Body::Hello(hello))) = effect
                && let Some(copy) = &mut hello.copy
            {
                copy.branch = crate::branch::Branch::new(super::id(0));
            }
        })
    });
}

#[test]
fn it_catches_hosts_who_do_not_call_each_other_between_matches() {
    assert_caught(&GAMES, "there is not one table", |world| {
        let mut is_between = [false; MACHINES];
        world.tamper = Some(Box::new(move |machine, effects| {
            for effect in effects.iter() {
                if let Effect::Report(Report::Update { view, .. }) = effect {
                    let is_ready = view
                        .places
                        .iter()
                        .any(|it| it.ready && it.player == view.me);
                    is_between[machine] =
                        view.is_hosting() && is_ready && view.stage != Stage::HandOver;
                }
            }
            effects.retain(|it| !is_between[machine] || !matches!(it, Effect::Call { .. }));
        }))
    });
}

#[test]
fn it_catches_a_total_that_a_restart_forgets() {
    assert_caught(&GAMES, "the scores do not add up", |world| {
        in_each(world, |effect| {
            if let Effect::Save { saved, .. } = effect {
                saved
                    .snapshot
                    .table
                    .sheet
                    .standings
                    .iter_mut()
                    .take(1)
                    .for_each(|it| it.total = 0);
            }
        })
    });
}

#[test]
fn it_catches_seekers_who_never_answer() {
    assert_caught(&GAMES, "it did not happen", |world| {
        world.tamper = Some(Box::new(|_, effects| {
            effects.retain(|effect| !matches!(effect, Effect::Send(_, Message(Body::Lost(..)))))
        }))
    });
}

#[test]
fn it_catches_a_key_that_is_published_while_cards_are_hidden() {
    assert_caught(&GAMES, "the proof leaks", |world| {
        in_each(world, |effect| {
            if let Effect::Send(_, Message(Body::Update { snapshot, .. })) = effect {
                snapshot.proof = Some(Proof::Key(DealKey(Token([7; 32]))));
            }
        })
    });
}

#[test]
fn it_catches_a_seat_that_changes_hands_in_mid_hand() {
    assert_caught(&GAMES, "a seat changed hands in mid-hand", |world| {
        in_each(world, |effect| {
            if let Effect::Send(_, Message(Body::Update { snapshot, .. })) = effect
                && let Some(&(_, seat)) = snapshot.next_seats.first()
                && snapshot.table.member_at(seat).is_none()
            {
                snapshot.table.seat_bot(seat, rules::Level::Easy);
            }
        })
    });
}
