//! Cards as people type them: whatever reads, reads back the same, and can be judged.
#![no_main]

use doudizhu::{Cards, Play};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(cards) = text.parse::<Cards>() {
        assert_eq!(cards.to_string().parse(), Ok(cards));
        assert!(Play::of(cards).is_none_or(|play| play.cards() == cards));
    }
});
