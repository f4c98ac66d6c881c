//! Cards and plays by name.

use doudizhu::{Action, Cards, Factor, Grade, Kind, Laid, Play, Rank};
use rules::Pile;

use super::faces::Shown;
use crate::gui::scene::Scene;
use crate::gui::widgets::{card_name, face_name};
use crate::gui::words::say;

pub(super) fn rank(scene: &Scene, rank: Rank) -> String {
    face_name(scene, rank.face())
}

pub(super) fn card(scene: &Scene, shown: Shown) -> String {
    match shown.wild {
        true => say!(scene, "card-wild", card = card_name(scene, shown.card)),
        false => card_name(scene, shown.card),
    }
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

/// The kind, and for a bomb what wild cards have made of it.
pub(super) fn play(scene: &Scene, laid: Laid) -> String {
    match (laid.play.kind(), laid.reading().grade()) {
        (Kind::Bomb, Some(Grade::Soft)) => say!(scene, "soft-bomb"),
        (Kind::Bomb, Some(Grade::FourWilds)) => say!(scene, "wild-bomb"),
        (other, _) => kind(scene, other),
    }
}

/// On its button, and beside whoever did it.
pub(super) fn action(scene: &Scene, action: Action) -> String {
    match action {
        Action::Bid(bid) => say!(scene, "bid", points = bid.points()),
        Action::Say(word) => say!(scene, format!("word-{}", word.name())),
        Action::Pass => say!(scene, "pass"),
        Action::IamIsBiggest { cards } | Action::IamIsBiggestAs { cards, .. } => {
            ranks(scene, cards)
        }
    }
}

pub(super) fn factor(scene: &Scene, factor: Factor) -> String {
    let times = match factor {
        Factor::Robs(times) | Factor::Bombs(times) => times,
        _ => 1,
    };
    say!(scene, format!("factor-{}", factor.name()), times = times)
}

/// "Needs a pair above 9", given the player's `answers`.
pub(super) fn needed(scene: &Scene, standing: Play, answers: &[Laid]) -> String {
    let has = |fits: &dyn Fn(Play) -> bool| answers.iter().any(|answer| fits(answer.play));
    if !has(&|answer| answer.matches(standing) && answer.beats(standing)) {
        let has_bomb = has(&|answer| answer.kind() == Kind::Bomb);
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
