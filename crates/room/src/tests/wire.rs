//! The bytes: free of secrets, and harmless whatever they are.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::LazyLock;

use doudizhu_rules::{Action, Bid, Notice};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rules::{Deal, Game, Seat, Seed};

use super::id;
use super::machine::readable_bytes;
use super::people::{act, game};
use super::world::key;
use super::world::{World, setup, setup_of};
use super::{ms, seat, secs};
use crate::deal_key::DealKey;
use crate::locks::{Locks, Openers};
use crate::message::Body;
use crate::participant::{Device, Member};
use crate::sealed::{HandLog, Origin, SealedHand};
use crate::snapshot::Snapshot;
use crate::*;

type Log = Rc<RefCell<Vec<Message>>>;

fn wiretap(world: &mut World) -> Log {
    let log = Log::default();
    let kept = log.clone();
    world.tamper = Some(Box::new(move |_, effects| {
        for effect in effects {
            if let Effect::Send(_, message) = effect {
                kept.borrow_mut().push(message.clone());
            }
        }
    }));
    log
}

/// Every message of an evening with chat, a vote, a refusal, a change of host and every game.
pub(super) static EVENING: LazyLock<Vec<Message>> = LazyLock::new(|| {
    let mut world = World::seated(4, setup(), 3);
    let log = wiretap(&mut world);
    world.play_to_turn_of(1);
    world.ask(1, Intent::Say(Chat::Typed("你好".parse().unwrap())));
    world.ask(2, act(Action::Pass));
    world.ask(2, Intent::Dissolve);
    world.join(3, 0, false);
    world.handle(1, Input::SendParcel(id(2), "{}".into()));
    for machine in 0..2 {
        world.ask(machine, Intent::Vote(false));
    }
    world.stall(2, secs(2));
    world.run_for(secs(1));
    world.leave(0);
    world.run_for(secs(5));
    world.resume(0);
    world.run_for(secs(1));
    world.cut_power(1);
    world.run_for(secs(10));
    world.resume(1);
    world.finish(&[0, 1, 2]);
    for game in ["zhajinhua", "mahjong"] {
        world.switch(&[0, 1, 2], game.parse().unwrap(), 3);
        world.finish(&[0, 1, 2]);
    }
    log.take()
});

fn an_update() -> Snapshot {
    let last = EVENING.iter().rev().find_map(|Message(body)| match body {
        Body::Update { snapshot, .. } => Some(snapshot),
        _ => None,
    });
    (**last.unwrap()).clone()
}

#[test]
fn a_plays_notices_and_its_view_travel_in_one_message() {
    let mut world = World::seated(4, setup(), 3);
    world.play_to_turn_of(1);
    while game(world.view(1)).record().to_beat().is_some() || world.turn() != 1 {
        let turn = world.turn();
        let intent = if turn == 1 || !world.machines[turn].flags.doudizhu.may_pass() {
            world.good_move(turn)
        } else {
            act(Action::Pass)
        };
        assert_eq!(world.ask(turn, intent), None);
    }
    let (log, lead) = (wiretap(&mut world), world.good_move(1));
    let Intent::Act(games::Action::Doudizhu(Action::IamIsBiggest { cards })) = lead else {
        panic!("{lead:?}")
    };
    world.ask(1, lead);
    let notices = |Message(body): Message| match body {
        Body::Update { notices, .. } => Some(notices),
        _ => None,
    };
    let sent: Vec<Vec<_>> = log.take().into_iter().filter_map(notices).collect();
    assert_eq!(
        sent,
        [
            [Notice::IamIsBiggest { cards }, Notice::NoOrder],
            [Notice::NoBiggest, Notice::HaveOrder]
        ]
        .map(|notices| notices.map(games::Notice::from))
    );
}

/// All the bytes that seat 1 is sent over a bid and a trick, if the host holds these hands.
fn sent_to_seat_one(hand: &doudizhu_rules::Hand, lead: Action) -> Vec<u8> {
    let mut world = World::seated(4, setup(), 3);
    let mut hand = hand.clone();
    hand.apply(seat(1), &Action::Bid(Bid::Three)).unwrap();
    let log = wiretap(&mut world);
    world.stack(hand);
    for (machine, action) in [(1, lead), (2, Action::Pass), (0, Action::Pass)] {
        assert_eq!(world.ask(machine, act(action)), None);
    }
    let mut log = log.take();
    log.retain(
        |Message(body)| matches!(body, Body::Update { snapshot, .. } if snapshot.you() == Some(seat(1))),
    );
    assert!(log.len() >= 4);
    log.iter().flat_map(readable_bytes).collect()
}

#[test]
fn the_bytes_do_not_change_when_hidden_cards_are_exchanged() {
    let mut deck = rules::Card::deck();
    Seed::numbered(1).dice().shuffle(&mut deck);
    let lead = Action::IamIsBiggest {
        cards: deck[17].into(),
    };
    let exchanged = |one: usize, other: usize| {
        let mut deck = deck;
        deck.swap(one, other);
        sent_to_seat_one(&doudizhu_rules::Hand::stacked(deck, seat(1)).unwrap(), lead)
    };
    let bytes = exchanged(0, 0);
    for place in 0..17 {
        assert_eq!(exchanged(place, 34 + place), bytes);
    }
    assert_ne!(exchanged(0, 18), bytes, "its own cards are in the bytes");
}

#[test]
fn an_update_that_could_not_be_shown_is_malformed() {
    let spoilers: [fn(&mut Snapshot); 20] = [
        |it| it.next_seats.push((key(9), seat(3))),
        |it| it.viewer = key(9),
        |it| it.table.seats.rotate_left(1),
        |it| it.table.branch.hosting.host = id(5),
        |it| it.table.setup.seats = 2,
        |it| _ = it.table.seats.pop(),
        |it| it.table.seats[0] = None,
        |it| it.table.seats[0] = Some(id(7)),
        |it| it.table.seats[0] = it.table.seats[2],
        |it| it.table.participants.reverse(),
        |it| it.table.next_id = id(2),
        |it| it.table.sheet.standings[0].total = i64::MIN,
        |it| it.table.sheet.hands[0][0].score = i64::MAX,
        |it| it.table.sheet.hands[0][0].player = id(7),
        |it| _ = it.table.sheet.hands[1].pop(),
        |it| {
            it.table.pause = Some(Pause {
                by: id(3),
                unattended: false,
            })
        },
        |it| {
            it.table.vote = Some(table::DissolveVote {
                proposer: id(3),
                answers: Vec::new(),
                carried: false,
            })
        },
        |it| {
            it.table.queue.push(table::SeatRequest {
                key: key(0),
                seat: None,
            })
        },
        |it| it.table.hand_no = u32::MAX,
        |it| it.table.dealing.late.push(seat(7)),
    ];
    let decode = |snapshot| {
        Message::decode(
            &Message(Body::Update {
                snapshot: Box::new(snapshot),
                notices: Vec::new(),
            })
            .encode(),
        )
    };
    assert!(decode(an_update()).is_ok());
    for (index, spoil) in spoilers.iter().enumerate() {
        let mut snapshot = an_update();
        spoil(&mut snapshot);
        assert_eq!(decode(snapshot), Err(Malformed), "{index}");
    }
}

#[test]
fn trailing_bytes_and_vast_lengths_are_malformed() {
    assert!(Message::decode(&[0, 0]).is_ok());
    assert_eq!(Message::decode(&[0, 0, 0]), Err(Malformed));
    // A hello whose name claims a terabyte.
    assert_eq!(
        Message::decode(&[1, 253, 0, 0, 0, 0, 0, 1, 0, 0]),
        Err(Malformed)
    );
}

/// Played as slowly as it can be: calls to the last round, or the clock's own moves.
fn long_hand(rules: games::Rules, seats: u8) -> (games::Hand, Vec<(Seat, games::Action)>) {
    let mut log = Vec::new();
    let mut hand = games::Hand::deal(&rules, &Deal::new(Seed::numbered(1), seats, None, 2));
    while let Some(seat) = Seat::all(seats.into()).find(|&seat| hand.waits_for(seat)) {
        let slow: [games::Action; 3] = [
            zhajinhua_rules::Action::Look.into(),
            zhajinhua_rules::Action::Call.into(),
            Action::Pass.into(),
        ];
        let mut actions = slow.into_iter().chain(hand.timeout_action(seat));
        log.push((
            seat,
            actions.find(|it| hand.apply(seat, it).is_ok()).unwrap(),
        ));
    }
    (hand, log)
}

/// A frame holds 32 KiB. The rest is for a longer hand or history than this one.
#[test]
fn the_largest_update_of_each_game_fits_a_frame() {
    let person = Person {
        name: "x\u{301}\u{301}\u{301}".repeat(12).parse().unwrap(),
        avatar: Avatar(0),
    };
    for (game, seats, steps) in [
        ("doudizhu", 3, 52),
        ("zhajinhua", 8, 168),
        ("mahjong", 2, 221),
        ("mahjong", 4, 169),
    ] {
        let world = World::seated(4, setup_of(game, seats), seats.into());
        let mut snapshot = world.machines[1].written.clone().unwrap().snapshot;
        let (hand, actions) = long_hand(snapshot.table.setup.rules, seats);
        let view = hand.view(snapshot.you());
        assert!(view.steps() >= steps, "{game}: {}", view.steps());
        snapshot.game = Some(view);
        let visitor = |index| Visitor {
            key: key(100 + index),
            person: person.clone(),
        };
        snapshot.watchers = (0..TableView::MOST_WATCHERS).map(visitor).collect();
        let table = &mut snapshot.table;
        for index in seats.into()..TableView::MOST_PEOPLE {
            let address = "[fd00::1]:7757".parse().ok();
            table.add(Device::Computer(Member {
                address,
                ..Member::new(key(index), person.clone())
            }));
            table.queue.push(table::SeatRequest {
                key: key(index),
                seat: None,
            });
        }
        for (seat, level) in table
            .seats()
            .flat_map(|it| rules::Level::ALL.map(|level| (it, level)))
        {
            table.add(Device::Bot(level, seat));
        }
        table
            .members_mut()
            .for_each(|it| it.person = person.clone());
        for id in Vec::from_iter(table.participants.iter().map(|it| it.id)) {
            table.sheet.enter(id).total = 1 << 52;
        }
        let most = |&player| SeatScore {
            player,
            score: 1 << 52,
            won: true,
            role: Some(games::Role::Seen),
        };
        let hand: Vec<_> = table.seats.iter().flatten().map(most).collect();
        table.sheet.hands = vec![hand; TableView::MOST_SCORES];
        (table.sheet.scored, table.hand_no) = (1000, 1000);
        table.let_in = (0..table::MOST_REMEMBERED).map(key).collect();
        table.sent_away = table.let_in.clone();
        let (round, mut dice) = (
            table.dealing.round.clone().unwrap(),
            Seed::numbered(1).dice(),
        );
        let (key, origin) = (DealKey::draw(&mut dice), Origin::Shuffled);
        let shares = table.members().map(|(id, _)| (id, round.id)).collect();
        table.dealing.hand = Some(SealedHand {
            locks: Locks::new(
                round.id,
                key,
                id(0),
                &shares,
                Openers::groups(16, 15),
                |_| false,
            )
            .unwrap(),
            log: HandLog { origin, actions }.seal(key, &mut dice),
        });
        for number in 0..TableView::MOST_PEOPLE {
            table.branch.progress.steps += 1 << 40;
            table.branch.begin(table.branch.term(), id(0), &mut dice);
            table.branch.note_held_by(id(number));
        }
        snapshot.proof = snapshot.game.as_ref().map(|it| key.proof(&round, it));
        let update = Message(Body::Update {
            snapshot: Box::new(snapshot),
            notices: Vec::new(),
        });
        let bytes = update.encode();
        println!("{game} for {seats}: {} bytes", bytes.len());
        assert!(bytes.len() < 30 * 1024);
        assert_eq!(Message::decode(&bytes), Ok(update));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_decode_or_are_refused(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        if let Ok(message) = Message::decode(&bytes) {
            prop_assert_eq!(Message::decode(&message.encode()), Ok(message));
        }
    }

    /// Real messages, slightly damaged or just out of place, in either direction.
    #[test]
    fn no_message_makes_a_node_panic(
        picks in prop::collection::vec((any::<prop::sample::Index>(), any::<prop::sample::Index>(), 0..4u8, 0..4u64), 1..30),
        game in prop::sample::select(&["doudizhu", "zhajinhua", "mahjong"][..]),
    ) {
        let mut world = World::seated(4, setup_of(game, 3), 3);
        (world.referee, world.encodes) = (None, false);
        for (message, place, change, link) in picks {
            let mut bytes = message.get(&EVENING).encode();
            *place.get_mut(&mut bytes) ^= change;
            if let Ok(message) = Message::decode(&bytes) {
                (0..3).for_each(|machine| world.handle(machine, Input::Received(LinkId(link), message.clone())));
            }
            world.run_for(ms(1));
        }
        world.run_for(secs(6));
        prop_assert!(world.machines[..3].iter().all(|machine| machine.written.as_ref().is_some_and(|saved| saved.is_sound())));
    }
}
