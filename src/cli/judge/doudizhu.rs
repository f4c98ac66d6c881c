//! `33344455`, `BR over 4444` and `moves 33445`.

use std::collections::HashSet;

use doudizhu_rules::{Cards, Grade, PlayRules, Rank, Reading, Rules, Variant};
use rules::Named;

use crate::Failure;

pub(super) fn play_rules(rules: Rules, wild: Option<&str>) -> Result<PlayRules, Failure> {
    if rules.wild && wild.is_none() {
        return Err("wild=on needs the wild rank: add --wild RANK".into());
    }
    Ok(PlayRules {
        variant: rules.variant,
        kickers: rules.kickers,
        wild: wild.map(|it| wild_rank(rules.variant, it)).transpose()?,
    })
}

fn wild_rank(variant: Variant, typed: &str) -> Result<Rank, String> {
    let allowed: Cards = Rank::all()
        .filter(|&rank| variant.may_be_wild(rank))
        .collect();
    match typed.parse() {
        Ok(rank) if variant.may_be_wild(rank) => Ok(rank),
        _ if allowed.is_empty() => Err("the game for four has no wild cards".to_owned()),
        _ => Err(format!(
            "{typed:?} cannot be wild; --wild takes one of {allowed}"
        )),
    }
}

pub(super) fn answer(play_rules: PlayRules, question: &str) -> Result<String, Failure> {
    let some_cards = |text| some_cards(play_rules.variant, text);
    let (cards, over) = match question.split_once("over") {
        Some((cards, over)) => (cards, Some(some_cards(over)?)),
        None => (question, None),
    };
    Ok(match (cards.strip_prefix("moves"), over) {
        (Some(hand), over) => moves(play_rules, some_cards(hand)?, over),
        (None, Some(over)) => beats(play_rules, some_cards(cards)?, over),
        (None, None) => legality(play_rules, some_cards(cards)?),
    })
}

fn legality(play_rules: PlayRules, cards: Cards) -> String {
    match &play_rules.readings(cards)[..] {
        [] => format!("illegal these cards make no play, read as {cards}"),
        readings => format!("legal {}, read as {cards}", describe(readings)),
    }
}

fn some_cards(variant: Variant, text: &str) -> Result<Cards, Failure> {
    match variant.read(text)? {
        Cards::NONE => Err("no cards; ask 33344455, BR over 4444, or moves 33445".into()),
        cards => Ok(cards),
    }
}

/// The readings that no other beats. There are several only where their kinds differ.
fn strongest(play_rules: PlayRules, cards: Cards) -> Vec<Reading> {
    let all = play_rules.readings(cards);
    let is_unbeaten = |&reading: &Reading| !all.iter().any(|other| other.beats(reading));
    all.iter().copied().filter(is_unbeaten).collect()
}

fn moves(play_rules: PlayRules, hand: Cards, over: Option<Cards>) -> String {
    // Cards that make no play have no reading, so no move beats them.
    let targets = match over {
        Some(over) => strongest(play_rules, over).into_iter().map(Some).collect(),
        None => vec![None],
    };
    let (mut seen, mut plays) = (HashSet::new(), Vec::new());
    for target in targets {
        play_rules.for_each(hand, target, |reading| {
            if seen.insert(reading.held()) {
                plays.push(reading.held().to_string());
            }
        });
    }
    plays.join(" ")
}

fn beats(play_rules: PlayRules, cards: Cards, other: Cards) -> String {
    let (ours, theirs) = (strongest(play_rules, cards), strongest(play_rules, other));
    match (&ours[..], &theirs[..]) {
        ([], _) => format!("no {cards} is no play"),
        (_, []) => format!("no {other} is no play"),
        _ if (ours.iter()).any(|own| theirs.iter().any(|&it| own.beats(it))) => "yes".to_owned(),
        _ => format!("no {} does not beat {}", describe(&ours), describe(&theirs)),
    }
}

fn describe(readings: &[Reading]) -> String {
    let one = |reading: &Reading| {
        let grade = match reading.grade() {
            Some(Grade::Soft) => " with a wild",
            Some(Grade::FourWilds) => " of wilds",
            Some(Grade::Natural) | None => "",
        };
        let play = reading.play();
        format!("{} {}{grade}", play.kind().name(), play.body())
    };
    readings.iter().map(one).collect::<Vec<_>>().join(" or ")
}
