//! Solo play, as the window starts it.

use std::num::NonZeroU16;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use peer::{Ending, Event, Listen, Peer, Report, Start, Unfinished};
use presentation::Language;
use room::{Intent, Setup, TableView};
use rules::{Deal, Game, Level, Seat, Seed};
use store::history::{End, History};
use store::{Home, Profile};

fn start(profile: &Arc<Profile>, start: Start) -> (Peer, impl Iterator<Item = Event> + use<>) {
    let (sender, events) = mpsc::channel();
    let person = profile.person(Language::English).unwrap();
    let peer = Peer::start(
        profile.clone(),
        person,
        start,
        peer::Strangers::ComeIn,
        move |event| drop(sender.send(event)),
    );
    (
        peer,
        std::iter::from_fn(move || events.recv_timeout(Duration::from_secs(120)).ok()),
    )
}

fn solo() -> Start {
    let usual = Setup::new("Solo".parse().unwrap(), games::Rules::default());
    Start::Host {
        setup: Setup {
            hands: NonZeroU16::new(1),
            pace: 0,
            clock: None,
            ..usual
        },
        bots: vec![Level::Easy; 2],
        listen: None,
        code: None,
        circle: None,
    }
}

fn resume(offer: &Unfinished) -> Start {
    Start::Resume {
        listen: Listen {
            bind: [127, 0, 0, 1].into(),
            port: 0,
            announce: false,
        },
        save: Some(offer.id),
        rename: false,
    }
}

fn own_turn(event: Event) -> Option<Box<TableView>> {
    match event {
        Event::Report(Report::Update { view, flags }) if flags.doudizhu.have_order => Some(view),
        _ => None,
    }
}

/// Only its decision is new, so that no request to the earlier process can count.
fn assert_resumed(view: TableView, before: &TableView) {
    let decision = before.decision;
    assert_ne!(view.decision, decision);
    assert_eq!(&TableView { decision, ..view }, before);
}

#[test]
fn a_solo_match_needs_no_socket_and_is_offered_again_until_it_is_finished() {
    fn shared_between_threads<T: Send + Sync>() {}
    shared_between_threads::<Peer>();

    let folder = tempfile::tempdir().unwrap();
    let profile = Arc::new(Profile::take(&Home::at(folder.path())).unwrap());
    let (peer, mut events) = start(&profile, solo());
    assert_eq!(
        events.next(),
        Some(Event::Hosting {
            addresses: Vec::new()
        })
    );
    let before = events.find_map(own_turn).unwrap();
    drop(peer);

    // Practice in between leaves no trace.
    let hand = games::Hand::deal(
        &games::Rules::default(),
        &Deal::new(Seed::numbered(1), 3, Seat::new(1), 2),
    );
    let (seat, position) = (Seat::new(2).unwrap(), hand.clone());
    let (peer, mut events) = start(
        &profile,
        Start::Practice {
            hand,
            seat,
            level: Level::Easy,
        },
    );
    let view = events.find_map(own_turn).unwrap();
    assert_eq!(view.game, Some(position.view(Some(seat))));
    peer.ask(Intent::Act(position.timeout_action(seat).unwrap()), &view);
    assert!(events.any(
        |event| matches!(event, Event::Report(Report::Update { view: later, .. }) if later.game != view.game)
    ));
    drop(peer);
    assert_eq!(History::of(&profile).matches(0, 10).unwrap().total, 0);

    let offer = peer::unfinished(&profile).matches.remove(0);
    assert_eq!(
        (offer.setup.name.as_str(), offer.hand_no, offer.solo),
        ("Solo", 1, true)
    );
    let (peer, mut events) = start(&profile, resume(&offer));
    assert_eq!(
        events.next(),
        Some(Event::Hosting {
            addresses: Vec::new()
        })
    );
    assert_resumed(*events.find_map(own_turn).unwrap(), &before);
    peer.ask(Intent::Auto(true), &before);
    assert!(events.any(|event| matches!(event, Event::Report(Report::MatchOver { .. }))));
    assert_eq!(peer::unfinished(&profile).matches, []);
    let history = History::of(&profile);
    let result = &history.matches(0, 10).unwrap().items[0].result;
    assert_eq!(
        (result.end, history.hands(&result.id, 0, 10).unwrap().total),
        (End::Finished, 1)
    );
}

#[test]
fn a_window_is_offered_the_free_profiles_matches_and_told_which_profile_it_then_holds() {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path());
    let [first, second] = [(); 2].map(|()| Arc::new(Profile::take(&home).unwrap()));
    let (peer, mut events) = start(&second, solo());
    let before = events.find_map(own_turn).unwrap();
    assert_eq!(peer::unfinished(&first).matches, []);
    drop(peer);
    let offer = peer::unfinished(&second).matches.remove(0);
    assert_eq!(offer.person, second.person(Language::English).unwrap());

    let (peer, mut events) = start(&first, resume(&offer));
    assert_eq!(events.next(), Some(Event::Ended(Ending::ProfileInUse)));
    drop((peer, second));
    assert_eq!(
        peer::unfinished(&first).matches,
        std::slice::from_ref(&offer)
    );
    let (_peer, mut events) = start(&first, resume(&offer));
    assert!(matches!(events.next(), Some(Event::Profile(taken)) if taken.number() == 2));
    assert_resumed(*events.find_map(own_turn).unwrap(), &before);
    drop(first);
    assert_eq!(Profile::free(&home), [1]);
}
