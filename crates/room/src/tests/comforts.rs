//! Taking back, a new name, the bots' pace, shown cards and the honours.

use games::Feat;

use super::world::{World, setup, setup_of};
use super::{id, people, seat, secs};
use crate::*;

fn is_asked(world: &World) -> bool {
    world
        .view(0)
        .game
        .as_ref()
        .is_some_and(|it| it.is_waited_for())
}

#[test]
fn alone_with_bots_a_move_is_taken_back_for_good_and_the_shuffle_still_verifies() {
    for rules in ["doudizhu", "zhajinhua", "mahjong"] {
        let mut world = World::seated(
            3,
            Setup {
                pace: 100,
                ..setup_of(rules, 3)
            },
            1,
        );
        world.referee = None;
        let has_a_move = |world: &World| people::has_a_move(world.view(0), world.machines[0].flags);
        world.run_until(secs(60), |world| is_asked(world) && has_a_move(world));
        let (before, flags) = (world.view(0).clone(), world.machines[0].flags);
        assert_eq!(world.ask(0, Intent::Undo), Some(Refusal::NotNow));
        let action = match rules {
            "doudizhu" => doudizhu_rules::Action::Bid(doudizhu_rules::Bid::Three).into(),
            "zhajinhua" => zhajinhua_rules::Action::Call.into(),
            _ => people::choose(before.game.as_ref().unwrap(), &mut world.dice),
        };
        assert_eq!(world.ask(0, Intent::Act(action)), None);
        assert_ne!(world.view(0).game, before.game);

        assert_eq!(world.ask(0, Intent::Undo), None, "{rules} {action:?}");
        assert_eq!(
            (&world.view(0).game, world.machines[0].flags),
            (&before.game, flags)
        );
        let late = Request::new(Intent::Act(action), &before);
        assert_eq!(world.request(0, late), Some(Refusal::Stale));
        world.kill(0);
        world.resume(0);
        world.run_for(secs(2));
        assert_eq!(world.view(0).game, before.game);

        world.attend(0);
        world.run_until(secs(3000), |world| world.view(0).scored == 1);
        let is_verified = |it: &Report| {
            matches!(
                it,
                Report::HandOver {
                    shuffle: ShuffleVerdict::Verified,
                    ..
                }
            )
        };
        assert!(world.machines[0].reports.iter().any(is_verified), "{rules}");
    }
}

#[test]
fn in_company_nothing_is_taken_back() {
    let mut world = World::seated(1, setup_of("zhajinhua", 2), 2);
    let first = usize::from(!is_asked(&world));
    assert_eq!(
        world.ask(first, people::act(zhajinhua_rules::Action::Call)),
        None
    );
    assert_eq!(world.ask(first, Intent::Undo), Some(Refusal::NotNow));
}

#[test]
fn a_new_name_and_face_reach_everybody_and_outlast_a_lost_link() {
    let mut world = World::seated(1, setup(), 3);
    let person = Person {
        name: "Bo".parse().unwrap(),
        avatar: Avatar(9),
    };
    assert_eq!(world.ask(2, Intent::Appear(person.clone())), None);
    world.handle(0, Input::Leave);
    world.run_for(secs(5));
    let shown = &world.view(1).places[2].occupant;
    assert!(matches!(shown, Occupant::Member { person: it, away: false, .. } if *it == person));
}

#[test]
fn only_the_host_sets_the_pace() {
    let mut world = World::seated(1, setup(), 2);
    assert_eq!(world.ask(1, Intent::Pace(200)), Some(Refusal::HostOnly));
    assert_eq!(world.ask(0, Intent::Pace(200)), None);
    assert_eq!(world.view(1).setup.pace, 200);
}

#[test]
fn cards_are_shown_only_after_the_hand_and_only_the_true_ones() {
    let mut world = World::seated(1, setup_of("zhajinhua", 2), 2);
    let first = usize::from(!is_asked(&world));
    let boast = Intent::Say(Chat::Cards("AsAhAd".parse().unwrap()));
    assert_eq!(world.ask(first, boast.clone()), Some(Refusal::NotNow));
    world.ask(first, people::act(zhajinhua_rules::Action::Fold));
    assert_eq!(world.ask(first, boast), None);
    let held = world
        .view(first)
        .game
        .as_ref()
        .unwrap()
        .cards_to_show()
        .unwrap();
    let (speaker, chat) = (Speaker::Seat(seat(first)), Chat::Cards(held));
    assert!(
        world.machines[1 - first]
            .reports
            .contains(&Report::Said { speaker, chat })
    );
    assert_eq!(
        world.view(first).feats,
        [(id(1 - first), Feat::BlindWin, 1)]
    );
}

#[test]
fn nothing_is_thrown_at_a_seat_that_the_table_lacks() {
    let mut world = World::seated(1, setup(), 2);
    let at = |index| Intent::Say(Chat::Throw(0, seat(index)));
    assert_eq!(
        [2, 3].map(|it| world.ask(1, at(it))),
        [None, Some(Refusal::NotNow)]
    );
}
