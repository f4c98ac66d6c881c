//! Who counts in a vote to dissolve, and what its deadline decides.

use super::secs;
use super::world::{World, setup_of};
use crate::*;

const DISSOLVED: Stage = Stage::MatchOver { dissolved: true };

fn table(people: u8) -> World {
    World::seated(1, setup_of("zhajinhua", people), people.into())
}

#[test]
fn those_who_left_have_no_say_and_stall_nothing() {
    let mut world = table(4);
    for machine in [2, 3] {
        world.handle(machine, Input::Leave);
    }
    world.ask(0, Intent::Dissolve);
    assert_eq!(world.view(1).vote.as_ref().unwrap().answers.len(), 2);
    world.ask(1, Intent::Vote(true));
    assert_eq!(world.view(1).stage, DISSOLVED);

    let mut world = table(4);
    world.ask(0, Intent::Dissolve);
    for machine in 1..4 {
        assert_eq!(world.view(0).stage, Stage::Playing);
        world.handle(machine, Input::Leave);
        world.run_for(secs(1));
    }
    assert_eq!(world.view(0).stage, DISSOLVED);
}

#[test]
fn at_the_deadline_it_passes_only_if_more_agreed_than_refused() {
    for (answers, expected) in [
        (&[false, false][..], Stage::Playing),
        (&[false], Stage::Playing),
        (&[false, true], DISSOLVED),
    ] {
        let mut world = table(5);
        world.ask(0, Intent::Dissolve);
        for (machine, &agree) in (1..).zip(answers) {
            world.ask(machine, Intent::Vote(agree));
        }
        world.run_for(secs(119));
        assert!(world.view(4).vote.is_some());
        world.run_for(secs(2));
        assert_eq!(
            (world.view(4).stage, &world.view(4).vote),
            (expected, &None)
        );
    }
}

#[test]
fn only_its_proposer_can_withdraw_it() {
    let mut world = table(3);
    world.ask(1, Intent::Dissolve);
    assert_eq!(world.ask(0, Intent::Withdraw), Some(Refusal::NotNow));
    assert_eq!(world.ask(1, Intent::Withdraw), None);
    assert_eq!(world.view(2).vote, None);
    world.take_turn();
}

#[test]
fn a_vote_and_a_pause_outlast_a_member_who_never_played() {
    let mut world = World::new(1, setup_of("zhajinhua", 3), 0, None);
    world.join(1, 0, false);
    world.run_for(secs(1));
    world.ask(1, Intent::Stand(true));
    world.ask(0, Intent::Start);
    world.ask(1, Intent::Pause(true));
    world.ask(1, Intent::Dissolve);
    world.handle(1, Input::Leave);
    world.run_for(secs(1));
    assert!(world.machines[0].written.as_ref().unwrap().is_sound());
    assert_eq!(world.ask(0, Intent::Vote(true)), None);
    assert_eq!(world.view(0).stage, DISSOLVED);
}
