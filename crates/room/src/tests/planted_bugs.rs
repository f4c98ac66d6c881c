//! Bugs that the simulation must catch, which shows that its checks can fail.

use doudizhu_rules::Notice;

use super::faults::{GAMES, failure};
use super::world::Tamper;
use crate::message::Body;
use crate::shuffle::Proof;
use crate::{Effect, Message};

#[track_caller]
fn assert_caught(games: &[&str], complaint: &str, bug: fn() -> Option<Tamper>) {
    for game in games {
        let mut seeds = (0..600).filter(|seed| GAMES[*seed as usize % 3] == *game);
        let first = seeds.find_map(|seed| failure(seed, bug));
        let first = first.unwrap_or_else(|| panic!("the bug went unnoticed in {game}"));
        assert!(first.contains(complaint), "{game}: {first}");
    }
}

fn in_each(mut change: impl FnMut(&mut Effect) + 'static) -> Option<Tamper> {
    Some(Box::new(move |_, effects| {
        effects.iter_mut().for_each(&mut change)
    }))
}

#[test]
fn it_catches_a_lost_no_biggest() {
    assert_caught(&["doudizhu"], "the flags are wrong", || {
        in_each(|effect| {
            if let Effect::Send(_, Message(Body::Update { notices, .. })) = effect {
                notices.retain(|&notice| notice != games::Notice::Doudizhu(Notice::NoBiggest));
            }
        })
    });
}

#[test]
fn it_catches_one_update_sent_to_everybody() {
    assert_caught(&GAMES, "a view leaks", || {
        let mut first = None;
        in_each(move |effect| match effect {
            Effect::Save { .. } => first = None,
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
fn it_catches_a_save_after_the_sends() {
    assert_caught(&GAMES, "sent before it was saved", || {
        Some(Box::new(|_, effects| {
            effects.sort_by_key(|effect| matches!(effect, Effect::Save { .. }))
        }))
    });
}

#[test]
fn it_catches_an_election_that_passes_over_the_longest_log() {
    assert_caught(&GAMES, "an action that a guest saw is lost", || {
        in_each(|effect| {
            if let Effect::Send(_, Message(Body::Pledge { snapshot, .. })) = effect {
                snapshot.table.branch.progress.steps = 0;
            }
        })
    });
}

#[test]
fn it_catches_a_total_that_a_restart_forgets() {
    assert_caught(&GAMES, "the scores do not add up", || {
        in_each(|effect| {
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
    assert_caught(&GAMES, "it did not happen", || {
        Some(Box::new(|_, effects| {
            effects.retain(|effect| !matches!(effect, Effect::Send(_, Message(Body::Lost(..)))))
        }))
    });
}

#[test]
fn it_catches_shares_that_are_published_early() {
    assert_caught(&GAMES, "the seed leaks", || {
        in_each(|effect| {
            if let Effect::Send(_, Message(Body::Update { snapshot, .. })) = effect
                && let Some(round) = &snapshot.table.dealing.round
            {
                snapshot.table.dealing.proof = Some(Proof {
                    round: round.id,
                    shares: vec![None; round.parts.len()],
                });
            }
        })
    });
}

#[test]
fn it_catches_a_seat_that_changes_hands_in_mid_hand() {
    assert_caught(&GAMES, "a seat changed hands in mid-hand", || {
        in_each(|effect| {
            if let Effect::Send(_, Message(Body::Update { snapshot, .. })) = effect
                && let Some(&(_, seat)) = snapshot.next_seats.first()
                && snapshot.table.member_at(seat).is_none()
            {
                snapshot.table.seat_bot(seat, rules::Level::Easy);
            }
        })
    });
}
