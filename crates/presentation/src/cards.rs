//! Playing cards by name.

use rules::{Card, Face, Suit};

use crate::say;
use crate::translations::Translations;

pub(crate) fn face_name(texts: &Translations, face: Face) -> String {
    match face {
        Face::SmallJoker => say!(texts, "small-joker"),
        Face::BigJoker => say!(texts, "big-joker"),
        Face::Ten => "10".to_owned(),
        face => face.letter().to_string(),
    }
}

pub(crate) fn card_name(texts: &Translations, card: Card) -> String {
    let rank = face_name(texts, card.face());
    let key = match card.suit() {
        None => return rank,
        Some(Suit::Spades) => "card-spades",
        Some(Suit::Hearts) => "card-hearts",
        Some(Suit::Clubs) => "card-clubs",
        Some(Suit::Diamonds) => "card-diamonds",
    };
    say!(texts, key, rank = rank)
}
