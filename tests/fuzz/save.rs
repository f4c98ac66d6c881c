//! A saved match, also with its checksum made right: whatever loads must resume and play.
#![no_main]

use std::path::Path;
use std::time::Duration;

use room::{Avatar, Input, Intent, Local, Node, Person, Request, Saved};
use store::Loaded;

libfuzzer_sys::fuzz_target!(|json: &[u8]| {
    let _ = Loaded::parse(Path::new(""), json);
    for format in [1, 2] {
        let heading = format!(
            "doudizhu match, format {format}\n{:08x} ",
            crc32fast::hash(json)
        );
        if let Ok(loaded) = Loaded::parse(Path::new(""), &[heading.as_bytes(), json].concat()) {
            resume(loaded.saved);
        }
    }
});

fn resume(saved: Saved) {
    let snapshot = serde_json::to_value(&saved).unwrap()["snapshot"].take();
    let local = Local {
        key: serde_json::from_value(snapshot["viewer"].clone()).unwrap(),
        person: Person {
            name: "Ada".parse().unwrap(),
            avatar: Avatar(0),
        },
        listening: None,
        friends: None,
        seed: rules::Seed::numbered(0),
    };
    let mut node = Node::resume(local, saved).unwrap();
    for minute in 0..5 {
        node.handle(
            Duration::from_secs(60 * minute),
            Input::Ask(Request::unseen(Intent::GoOn)),
        );
    }
}
