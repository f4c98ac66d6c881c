//! A decrypted frame: whatever decodes must also satisfy the node that is handed it.
#![no_main]

use std::time::Duration;

use room::{Avatar, Input, Intent, LinkId, Local, Message, Node, Opened, Person, Request};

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
            seed: rules::Seed::numbered(0),
        };
        let (mut node, link) = (Node::join(local, None, seat == 2), LinkId(0));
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
            node.handle(Duration::from_secs(second), input);
        }
    }
});
