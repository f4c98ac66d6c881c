//! Cards and tiles as people type them: whatever reads, reads back the same, and can be judged.
#![no_main]

use doudizhu_rules::{Cards, Play};
use mahjong_rules::Tiles;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(cards) = text.parse::<Cards>() {
        assert_eq!(cards.to_string().parse(), Ok(cards));
        assert!(Play::of(cards).is_none_or(|play| play.cards() == cards));
    }
    if let Ok(three) = text.parse::<zhajinhua_rules::Three>() {
        assert_eq!(three.to_string().parse(), Ok(three));
        three.strength();
    }
    if let Ok(tiles) = text.parse::<Tiles>() {
        assert_eq!(tiles.to_string().parse(), Ok(tiles));
        for wait in mahjong_rules::waits(tiles, Tiles::NONE).kinds() {
            assert!(!tiles.contains(Tiles::of(wait, 4)));
        }
    }
});
