//! A decrypted frame: whatever decodes must also satisfy the node that is handed it, and the screen.
#![no_main]

use std::time::Duration;

use games::View;
use room::{
    Avatar, Effect, Input, Intent, LinkId, Local, Message, Node, Opened, Person, Report, Request,
    Wish,
};
use rules::{Deal, Seat, Seed};

/// Asks what a screen, a replay and the shuffle's audit would.
fn examine(view: &View) {
    match view {
        View::Doudizhu(view) => drop((view.choices(), view.cheapest_plays(), view.hints())),
        View::Zhajinhua(view) => drop((view.actions(), view.winners())),
        View::Mahjong(view) => drop((view.actions(), view.tings(), view.waits(), view.payments())),
    }
    let sum = |scores: Vec<i64>| scores.iter().sum::<i64>();
    assert_eq!(view.scores().map_or(0, sum), 0);
    for viewer in Seat::all(view.seats().into()).map(Some).chain([None]) {
        for step in [0, view.steps() / 2, view.steps()] {
            view.rewound(step, viewer).map(|then| then.is_waited_for());
        }
    }
    let deal = Deal::new(Seed::numbered(0), view.seats(), None, 0);
    drop((view.follows(&deal), view.shown(), view.next_opener()));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(message) = Message::decode(bytes) else {
        return;
    };
    assert!(Message::decode(&message.encode()).is_ok());
    // In the sample that seeds the corpus, the key of seat N is N repeated, and seat 1 hosts.
    for seat in [0, 2] {
        let person = Person {
            name: "Ada".parse().unwrap(),
            avatar: Avatar(0),
        };
        let local = Local {
            key: [seat; 32].into(),
            person,
            listening: None,
            friends: None,
            seed: Seed::numbered(0),
        };
        let (mut node, link) = (Node::join(local, None, Wish::SeatOrWait), LinkId(0));
        let address = ([10, 0, 0, 1], 1).into();
        let inputs = [
            Input::Opened(Opened {
                link,
                key: [1; 32].into(),
                address,
                called: true,
                knows_code: false,
            }),
            Input::Received(link, message.clone()),
            Input::Closed(link),
            Input::Ask(Request::unseen(Intent::GoOn)),
            Input::Tick,
        ];
        for (second, input) in (0..).zip(inputs) {
            for effect in node.handle(Duration::from_secs(second), input) {
                if let Effect::Report(Report::Update { view, .. }) = effect {
                    view.game.iter().for_each(examine);
                }
            }
        }
    }
});
