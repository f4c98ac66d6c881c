//! Cards and plays by name.

use doudizhu::{Cards, Kind, Play, Rank};
use rules::{Card, Face, Pile, Suit};

use crate::gui::scene::Scene;
use crate::gui::words::say;

pub(super) fn rank(scene: &Scene, rank: Rank) -> String {
    match rank.face() {
        Face::SmallJoker => say!(scene, "small-joker"),
        Face::BigJoker => say!(scene, "big-joker"),
        Face::Ten => "10".to_owned(),
        face => face.letter().to_string(),
    }
}

pub(super) fn card(scene: &Scene, card: Card) -> String {
    let rank = rank(scene, Rank::of(card));
    let key = match card.suit() {
        None => return rank,
        Some(Suit::Spades) => "card-spades",
        Some(Suit::Hearts) => "card-hearts",
        Some(Suit::Clubs) => "card-clubs",
        Some(Suit::Diamonds) => "card-diamonds",
    };
    say!(scene, key, rank = rank)
}

/// For a screen reader: "9 9 9 4".
pub(super) fn ranks(scene: &Scene, cards: Pile) -> String {
    let ranks: Vec<_> = Cards::from(cards)
        .iter()
        .map(|it| rank(scene, it))
        .collect();
    ranks.join(" ")
}

pub(super) fn kind(scene: &Scene, kind: Kind) -> String {
    say!(scene, format!("kind-{}", kind.name()))
}

/// "Needs a pair above 9".
pub(super) fn needed(scene: &Scene, standing: Play, hand: Cards) -> String {
    let answers = doudizhu::plays(hand, Some(standing));
    if !answers.iter().any(|answer| answer.matches(standing)) {
        let has_bomb = answers.iter().any(|answer| answer.kind() == Kind::Bomb);
        return say!(
            scene,
            if has_bomb {
                "needs-any-bomb"
            } else {
                "needs-rocket"
            }
        );
    }
    let key = format!("needs-{}", standing.kind().name());
    say!(
        scene,
        key,
        rank = rank(scene, standing.high()),
        length = standing.length()
    )
}
