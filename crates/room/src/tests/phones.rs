//! People on phones: they sleep, count in no election, and outlast their host.

use std::num::NonZeroU16;

use super::world::{World, key, setup, setup_of};
use super::{id, ms, people, seat, secs};
use crate::locks::Shares;
use crate::*;

/// Phones are numbered from here, clear of the machines.
const FIRST: usize = 100;

impl World {
    /// Machine 0 has invited phones. The referee knows only of computers.
    fn with_phones(mut self) -> World {
        self.referee = None;
        assert_eq!(self.ask(0, Intent::InvitePhones), None);
        self
    }

    fn hear_phone(&mut self, host: usize, phone: usize, heard: FromPhone) {
        self.handle(host, Input::Phone(key(FIRST + phone), heard));
        self.run_for(ms(50));
    }

    fn open_page(&mut self, host: usize, phone: usize, pass: Option<Pass>) {
        let hello = PhoneHello {
            person: Person {
                name: format!("Phone {phone}").parse().unwrap(),
                avatar: Avatar(0),
            },
            wish: Wish::SeatOrWait,
            pass,
            share_seed: [phone as u8; 32],
        };
        self.hear_phone(host, phone, FromPhone::Hello(hello));
    }

    fn last_told(&self, host: usize, phone: usize) -> &ToPhone {
        let told = &self.machines[host].told_phones;
        &told
            .iter()
            .rfind(|it| it.0 == key(FIRST + phone))
            .unwrap()
            .1
    }

    fn page(&self, host: usize, phone: usize) -> (TableView, games::TurnFlags) {
        match self.last_told(host, phone) {
            ToPhone::Report(Report::Update { view, flags }) => ((**view).clone(), *flags),
            other => panic!("{other:?}"),
        }
    }

    fn dismissal(&self, phone: usize) -> Option<Dismissal> {
        match self.last_told(0, phone) {
            ToPhone::Dismissed(why) => Some(*why),
            ToPhone::Report(_) => None,
        }
    }

    /// Those phones answer whatever they are asked, until the host's view is far enough.
    fn play_on(&mut self, host: usize, phones: &[usize], done: impl Fn(&TableView) -> bool) {
        for _ in 0..5000 {
            for &phone in phones {
                if done(self.view(host)) {
                    return;
                }
                let (view, flags) = self.page(host, phone);
                if let Some(intent) = people::answer(&view, flags, &mut self.dice) {
                    self.hear_phone(host, phone, FromPhone::Ask(Request::new(intent, &view)));
                }
                self.run_for(ms(100));
            }
        }
        panic!("the table stands still: {:?}", self.view(host));
    }
}

/// The computers have the first seats, and phones 0 and 1 the last two.
fn mixed(setup: Setup) -> World {
    let computers = usize::from(setup.seats) - 2;
    let mut world = World::new(1, setup, 0, None).with_phones();
    for guest in 1..computers {
        world.join(guest, 0, false);
        world.run_for(secs(1));
    }
    (0..2).for_each(|phone| world.open_page(0, phone, None));
    world.run_until(secs(1), |world| world.view(0).game.is_some());
    world.run_for(secs(1));
    world
}

fn is_over(view: &TableView) -> bool {
    matches!(view.stage, Stage::MatchOver { .. })
}

#[test]
fn one_computer_and_two_phones_play_every_game_and_each_phone_sees_its_own_seat() {
    for rules in ["doudizhu", "zhajinhua", "mahjong"] {
        let mut world = mixed(setup_of(rules, 3));
        world.attend(0);
        world.play_on(0, &[0, 1], is_over);
        for (to, told) in &world.machines[0].told_phones {
            if let ToPhone::Report(Report::Update { view, .. }) = told {
                let own = Some(seat(if *to == key(FIRST) { 1 } else { 2 }));
                assert!(view.you == own && view.game.iter().all(|it| it.seat() == own));
            }
        }
        assert_eq!(world.page(0, 1).0.scored, 2);
    }
}

#[test]
fn no_phone_gets_in_before_the_host_invites_them() {
    let mut world = World::new(1, setup(), 0, None);
    world.open_page(0, 0, None);
    let not_hosting = Dismissal::TurnedAway(LeaveReason::NotHosting);
    assert_eq!(world.dismissal(0), Some(not_hosting));
}

#[test]
fn the_invitation_needs_no_knock_and_is_renewed_when_somebody_is_sent_away() {
    let mut world = World::hosted_by_friend_of(Some(vec![]), 1, setup(), 0, None).with_phones();
    let invitation = world.view(0).invitation.map(Pass::Invitation);
    world.open_page(0, 0, invitation);
    assert_eq!(world.page(0, 0).0.you, Some(seat(1)));

    world.ask(0, Intent::SendAway(key(FIRST)));
    world.open_page(0, 1, invitation);
    assert!(matches!(
        world.last_told(0, 1),
        ToPhone::Report(Report::Knocking)
    ));
    world.ask(0, Intent::LetIn(key(FIRST + 1), true));
    assert_eq!(world.page(0, 1).0.you, Some(seat(1)));

    world.open_page(0, 0, world.view(0).invitation.map(Pass::Invitation));
    let removed = Dismissal::TurnedAway(LeaveReason::Removed);
    assert_eq!(world.dismissal(0), Some(removed));
}

#[test]
fn a_typed_address_takes_the_code_and_guesses_are_limited() {
    let code = |digits: &str| Some(Pass::Code(digits.parse().unwrap()));
    let mut world = World::new(1, setup(), 0, "123456".parse().ok()).with_phones();
    world.open_page(0, 0, None);
    let needed = Dismissal::TurnedAway(LeaveReason::CodeNeeded);
    assert_eq!(world.dismissal(0), Some(needed));
    for phone in 1..=5 {
        world.open_page(0, phone, code("000000"));
        assert_eq!(world.dismissal(phone), Some(Dismissal::WrongCode));
    }
    world.open_page(0, 0, code("123456"));
    assert_eq!(world.dismissal(0), Some(Dismissal::TooManyGuesses));
    world.open_page(0, 1, world.view(0).invitation.map(Pass::Invitation));
    assert_eq!(world.dismissal(1), None);
    world.run_for(secs(12));
    world.open_page(0, 0, code("123456"));
    assert_eq!(world.page(0, 0).0.you, Some(seat(2)));
}

#[test]
fn a_sleeping_phone_keeps_its_seat_in_the_lobby() {
    let mut world = World::new(1, setup(), 0, None).with_phones();
    world.open_page(0, 0, None);
    world.hear_phone(0, 0, FromPhone::Asleep);
    world.hear_phone(0, 0, FromPhone::LongAsleep);
    (1..3).for_each(|phone| world.open_page(0, phone, None));
    assert_eq!(world.view(0).places[1].player, Some(id(1)));
    assert_eq!(
        (world.view(0).stage, world.page(0, 2).0.you),
        (Stage::Playing, None)
    );
    assert!(world.view(0).late.is_empty());

    world.hear_phone(0, 2, FromPhone::Asleep);
    assert_eq!(world.view(0).waiting.len(), 1);
    world.hear_phone(0, 2, FromPhone::LongAsleep);
    assert!(world.view(0).watchers.is_empty());
}

#[test]
fn a_sleeping_phone_holds_up_only_its_own_turns_and_the_next_match_includes_it() {
    let clock = NonZeroU16::new(15);
    let mut world = mixed(Setup { clock, ..setup() });
    world.hear_phone(0, 0, FromPhone::Asleep);
    world.attend(0);
    world.play_on(0, &[1], |view| view.scored == 2);
    let sleeper = world.view(0).player(id(1)).unwrap();
    assert!(
        sleeper.is_asleep() && matches!(sleeper.occupant, Occupant::Member { away: false, .. })
    );

    world.ask(0, Intent::Ready);
    let ready = Request::new(Intent::Ready, &world.page(0, 1).0);
    world.hear_phone(0, 1, FromPhone::Ask(ready));
    world.open_page(0, 0, None);
    let woken = world.page(0, 0).0;
    assert_eq!((woken.match_no, woken.you), (2, Some(seat(1))));
}

#[test]
fn sleepers_alone_start_no_hand() {
    let mut world = World::new(1, setup(), 2, None).with_phones();
    world.open_page(0, 0, None);
    world.ask(0, Intent::Stand(true));
    world.attend(0);
    world.play_on(0, &[0], |view| view.hand_no == 2 && view.game.is_some());
    world.machines[0].attended = false;
    world.play_on(0, &[0], is_over);
    world.hear_phone(0, 0, FromPhone::Asleep);
    world.ask(0, Intent::Ready);
    world.run_for(secs(60));
    assert!(is_over(world.view(0)));
}

#[test]
fn the_only_computer_resumes_the_same_hand_with_a_phone_and_not_without() {
    let mut world = mixed(setup_of("mahjong", 3));
    let before = world.page(0, 1).0.game;
    let saved = world.machines[0].written.clone().unwrap();
    let (table, share) = (&saved.snapshot.table, saved.share.unwrap());
    let own = Shares::from([(id(0), share.secret)]);
    assert!(
        (table
            .dealing
            .hand
            .as_ref()
            .unwrap()
            .find_key(share.round, &own))
        .is_none()
    );

    world.kill(0);
    world.resume(0);
    world.run_for(secs(300));
    assert_eq!(world.view(0).standstill, Some(Standstill::Locked));
    world.open_page(0, 1, None);
    assert_eq!(
        (world.page(0, 1).0.game, world.view(0).standstill),
        (before, None)
    );
    assert!(world.view(0).player(id(1)).unwrap().awaited);
}

#[test]
fn phones_follow_a_host_who_leaves_or_dies_and_count_in_no_election() {
    for leaves in [true, false] {
        let mut world = mixed(setup_of("zhajinhua", 5));
        let deal_no = world.view(0).deal_no;
        match leaves {
            true => world.handle(0, Input::Leave),
            false => world.kill(0),
        }
        world.run_until(secs(10), |world| world.machines[1].is_hosting());
        world.run_for(secs(2));
        assert!(world.view(1).player(id(3)).unwrap().is_asleep());
        world.open_page(1, 0, None);
        let view = world.page(1, 0).0;
        assert_eq!((view.you, view.deal_no), (Some(seat(3)), deal_no));
        assert!(view.game.is_some() && view.standstill.is_none());
    }
}

#[test]
fn a_claim_gives_a_sleepers_seat_name_and_cards_to_one_new_phone() {
    let mut world = mixed(setup());
    assert_eq!(
        world.ask(0, Intent::OfferSeat(id(1))),
        Some(Refusal::NotNow)
    );
    let before = world.page(0, 0).0;
    world.hear_phone(0, 0, FromPhone::Asleep);
    assert_eq!(world.ask(0, Intent::OfferSeat(id(1))), None);
    assert_eq!(world.page(0, 1).0.claim, None);
    let claim = world.view(0).claim.map(|it| Pass::Claim(it.1));

    world.open_page(0, 2, claim);
    let after = world.page(0, 2).0;
    assert_eq!((after.game, after.places), (before.game, before.places));
    let replaced = Dismissal::TurnedAway(LeaveReason::Replaced);
    assert_eq!(world.dismissal(0), Some(replaced));
    world.hear_phone(0, 2, FromPhone::Asleep);
    world.open_page(0, 3, claim);
    assert_eq!(world.dismissal(3), Some(Dismissal::SpentClaim));
}

#[test]
fn a_claim_lapses_when_the_sleeper_wakes() {
    let mut world = mixed(setup());
    world.hear_phone(0, 0, FromPhone::Asleep);
    world.ask(0, Intent::OfferSeat(id(1)));
    let claim = world.view(0).claim.map(|it| Pass::Claim(it.1));
    world.open_page(0, 0, None);
    world.hear_phone(0, 0, FromPhone::Asleep);
    world.open_page(0, 2, claim);
    assert_eq!(world.dismissal(2), Some(Dismissal::SpentClaim));
}
