//! Text out of a chat: an invitation, a name, rules or an endgame. Whatever reads, reads back the same.
#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

fn reads_back<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let _ = peer::Invitation::read(text);
    reads_back::<room::Name>(text);
    reads_back::<games::Rules>(text);
    reads_back::<endgame::Position>(text);
});
