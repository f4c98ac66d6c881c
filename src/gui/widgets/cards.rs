//! Playing cards by name.

use rules::{Card, Face, Suit};

use crate::gui::scene::Scene;
use crate::gui::words::say;

pub(crate) fn face_name(scene: &Scene, face: Face) -> String {
    match face {
        Face::SmallJoker => say!(scene, "small-joker"),
        Face::BigJoker => say!(scene, "big-joker"),
        Face::Ten => "10".to_owned(),
        face => face.letter().to_string(),
    }
}

pub(crate) fn card_name(scene: &Scene, card: Card) -> String {
    let rank = face_name(scene, card.face());
    let key = match card.suit() {
        None => return rank,
        Some(Suit::Spades) => "card-spades",
        Some(Suit::Hearts) => "card-hearts",
        Some(Suit::Clubs) => "card-clubs",
        Some(Suit::Diamonds) => "card-diamonds",
    };
    say!(scene, key, rank = rank)
}
