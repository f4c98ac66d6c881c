//! Cards and plays by name.

use doudizhu_rules::{Action, Cards, Factor, Grade, Kind, Laid, Play, Rank, Record};
use rules::{Named, Pile, Seat};

use super::order::ShownCard;
use crate::cards::{card_name, face_name};
use crate::say;
use crate::translations::Translations;

/// Landlord or peasant; `None` while that is open.
pub fn role(texts: &Translations, record: &Record, seat: Seat) -> Option<String> {
    Some(match record.landlord()? == seat {
        true => say!(texts, "landlord"),
        false => say!(texts, "peasant"),
    })
}

pub fn rank(texts: &Translations, rank: Rank) -> String {
    face_name(texts, rank.face())
}

pub fn card(texts: &Translations, shown: ShownCard) -> String {
    match shown.wild {
        true => say!(texts, "card-wild", card = card_name(texts, shown.card)),
        false => card_name(texts, shown.card),
    }
}

/// For a screen reader: "9 9 9 4".
pub fn ranks(texts: &Translations, cards: Pile) -> String {
    let ranks: Vec<_> = Cards::from(cards)
        .iter()
        .map(|it| rank(texts, it))
        .collect();
    ranks.join(" ")
}

pub fn kind(texts: &Translations, kind: Kind) -> String {
    say!(texts, format!("kind-{}", kind.name()))
}

/// The kind, and for a bomb what wild cards have made of it.
pub fn play(texts: &Translations, laid: Laid) -> String {
    match (laid.play.kind(), laid.reading().grade()) {
        (Kind::Bomb, Some(Grade::Soft)) => say!(texts, "soft-bomb"),
        (Kind::Bomb, Some(Grade::FourWilds)) => say!(texts, "wild-bomb"),
        (Kind::Bomb, _) if laid.play.width() > 4 => {
            say!(texts, "long-bomb", size = laid.play.width())
        }
        (Kind::Rocket, _) if laid.play.width() > 1 => say!(texts, "four-jokers"),
        (other, _) => kind(texts, other),
    }
}

/// On its button, and beside whoever did it.
pub fn action(texts: &Translations, action: Action) -> String {
    match action {
        Action::Bid(bid) => say!(texts, "bid", points = bid.points()),
        Action::Say(word) => say!(texts, format!("word-{}", word.name())),
        Action::Pass => say!(texts, "pass"),
        Action::IamIsBiggest { cards } | Action::IamIsBiggestAs { cards, .. } => {
            ranks(texts, cards)
        }
    }
}

pub fn factor(texts: &Translations, factor: Factor) -> String {
    let times = match factor {
        Factor::Robs(times) | Factor::Bombs(times) => times,
        _ => 1,
    };
    say!(texts, format!("factor-{}", factor.name()), times = times)
}

/// "Needs a pair above 9", given the player's `answers`.
pub fn needed(texts: &Translations, standing: Play, answers: &[Laid]) -> String {
    let has = |fits: &dyn Fn(Play) -> bool| answers.iter().any(|answer| fits(answer.play));
    if !has(&|answer| answer.matches(standing) && answer.beats(standing)) {
        let has_bomb = has(&|answer| answer.kind() == Kind::Bomb);
        return say!(
            texts,
            if has_bomb {
                "needs-any-bomb"
            } else {
                "needs-rocket"
            }
        );
    }
    if standing.kind() == Kind::Bomb && (standing.width() > 4 || has(&|answer| answer.width() > 4))
    {
        return say!(
            texts,
            "needs-long-bomb",
            size = standing.width(),
            rank = rank(texts, standing.high())
        );
    }
    let key = format!("needs-{}", standing.kind().name());
    say!(
        texts,
        key,
        rank = rank(texts, standing.high()),
        length = standing.length()
    )
}
