//! What is said about a table, and at it.

use std::time::Duration;

use presentation::{ChatLog, Language, Translations, ready_status};
use room::{
    Avatar, Chat, Effect, Input, Local, NewTable, Node, Person, Report, Setup, Speaker, TableView,
};
use rules::{Level, Seat, Seed};

/// Ada hosts a table for three.
fn table_with_bots(bots: usize) -> TableView {
    let local = Local {
        key: [1; 32].into(),
        person: Person {
            name: "Ada".parse().unwrap(),
            avatar: Avatar(0),
        },
        listening: None,
        friends: None,
        seed: Seed::numbered(0),
    };
    let table = NewTable {
        setup: Setup::new("Table".parse().unwrap(), "doudizhu".parse().unwrap()),
        bots: vec![Level::Easy; bots],
        code: None,
        circle: None,
    };
    let mut node = Node::host(local, table).unwrap();
    let inputs = [Input::Tick, Input::Saved].into_iter();
    let mut effects = inputs.flat_map(|input| node.handle(Duration::ZERO, input));
    let view = effects.find_map(|effect| match effect {
        Effect::Report(Report::Update { view, .. }) => Some(*view),
        _ => None,
    });
    view.unwrap()
}

#[test]
fn a_ready_player_waits_for_others_only_while_somebody_is_missing() {
    let texts = Translations::new(Language::English);
    let [short, mut full] = [1, 2].map(table_with_bots);
    full.places[0].ready = true;
    assert_eq!(ready_status(&texts, &short), "Waiting for the others…");
    assert_eq!(ready_status(&texts, &full), "Shuffling…");
}

#[test]
fn the_log_keeps_the_latest_lines_and_numbers_each_anew() {
    let (view, mut log) = (table_with_bots(1), ChatLog::default());
    for _ in 0..250 {
        log.add(
            &view,
            Speaker::Seat(Seat::FIRST),
            Chat::Typed("hi".parse().unwrap()),
        );
    }
    assert!(log.lines().map(|it| it.number).eq((50..250).rev()));
    let texts = Translations::new(Language::English);
    assert_eq!(log.lines().next().unwrap().with_name(&texts), "Ada: hi");
}

#[test]
fn a_muted_speaker_is_heard_again_once_unmuted() {
    let (view, mut log) = (table_with_bots(1), ChatLog::default());
    for is_muted in [true, true, false] {
        log.set_muted(view.key, is_muted);
        let line = log.add(&view, Speaker::Seat(Seat::FIRST), Chat::Emote(0));
        assert_eq!(line.is_none(), is_muted);
    }
    assert_eq!(log.lines().len(), 1);
}

#[test]
fn shown_cards_stay_up_through_chatter_and_only_for_their_deal() {
    let (view, mut log) = (table_with_bots(1), ChatLog::default());
    let cards: games::Three = "As Th 2c".parse().unwrap();
    log.add(&view, Speaker::Seat(Seat::FIRST), Chat::Cards(cards));
    for _ in 0..30 {
        log.add(&view, Speaker::Seat(Seat::FIRST), Chat::Emote(0));
    }
    let shown = |deal_no| log.cards_shown_by(Seat::FIRST, deal_no);
    assert_eq!(
        [view.deal_no, view.deal_no + 1].map(shown),
        [Some(cards), None]
    );
}
