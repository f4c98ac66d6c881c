//! Strict kickers and wild cards.

use std::collections::HashSet;

use doudizhu_rules::{Cards, Kickers, Play, PlayRules, Rank, Reading, plays};
use rules::{Card, Pile, Seed};

const STRICT: PlayRules = PlayRules {
    kickers: Kickers::Strict,
    ..PlayRules::CLASSIC
};

fn cards(text: &str) -> Cards {
    text.parse().unwrap()
}

fn sevens() -> PlayRules {
    PlayRules {
        wild: "7".parse().ok(),
        ..PlayRules::CLASSIC
    }
}

fn listed(readings: Vec<Reading>, show: fn(Reading) -> Cards) -> String {
    let shown: Vec<_> = readings
        .into_iter()
        .map(|it| show(it).to_string())
        .collect();
    shown.join(" ")
}

#[test]
fn strict_kickers_leave_12_654_plays() {
    assert_eq!(STRICT.thrifty_plays(Cards::DECK, None).len(), 12_654);
    let is_legal = |play: &Play| !STRICT.readings(play.cards()).is_empty();
    assert_eq!(
        plays(Cards::DECK, None)
            .into_iter()
            .filter(is_legal)
            .count(),
        12_654
    );
}

#[test]
fn wilds_stand_for_any_rank_but_a_joker_and_alone_are_themselves() {
    for (held, read) in [
        ("7", "7"),
        ("777", "777"),
        ("7777", "7777"),
        ("72", "22"),
        ("7B", ""),
        ("3337", "3333 3337"),
        ("33337", ""),
        ("773R", "333R"),
        ("7JQKA", "TJQKA"),
        ("334477", "334455 334444 333444 333344"),
    ] {
        let readings = sevens().readings(cards(held));
        assert_eq!(listed(readings, |it| it.play().cards()), read, "{held}");
    }
}

#[test]
fn bombs_rank_by_grade_and_then_by_rank() {
    let rising = ["3777", "4447", "2277", "3333", "2222", "7777", "BR"];
    let bombs = rising.map(|held| sevens().readings(cards(held))[0]);
    for (low, high) in (0..7).flat_map(|low| (0..7).map(move |high| (low, high))) {
        assert_eq!(bombs[high].beats(bombs[low]), high > low, "{low} {high}");
    }
}

/// The rule as it is written: each wild card in turn takes every rank.
fn by_the_rule(play_rules: PlayRules, read: Vec<Rank>, wilds: usize, found: &mut HashSet<Play>) {
    if wilds == 0 {
        let text: String = read.iter().map(Rank::to_string).collect();
        let play = text.parse().ok().and_then(Play::of);
        return found.extend(play.filter(|&play| play_rules.allows(play)));
    }
    for rank in Rank::all().filter(|rank| !rank.is_joker()) {
        by_the_rule(play_rules, [&read[..], &[rank]].concat(), wilds - 1, found);
    }
}

#[test]
fn the_generator_the_reader_and_the_rule_agree() {
    let mut dice = Seed::numbered(3).dice();
    for round in 0..20 {
        let wild = Rank::new(dice.below(13)).unwrap();
        let play_rules = PlayRules {
            kickers: [Kickers::Competitive, Kickers::Strict][round % 2],
            wild: Some(wild),
            ..PlayRules::CLASSIC
        };
        // A few neighbouring ranks give chains, trios and bombs in a small hand.
        let mut deck = Card::deck();
        let part = &mut deck[round * 2..][..16];
        dice.shuffle(part);
        let others = part.iter().copied().filter(|&card| Rank::of(card) != wild);
        let wilds = round % 4 + 1;
        let hand =
            Cards::from(others.take(10 - wilds).collect::<Pile>()) + Cards::of(wild, wilds as u8);

        let ranks: Vec<_> = hand.iter().collect();
        let selection = |mask: usize| {
            (0..10)
                .filter(|bit| mask >> bit & 1 == 1)
                .map(|bit| ranks[bit])
                .collect()
        };
        let mut legal = HashSet::new();
        for held in (1..1 << 10).map(selection).collect::<HashSet<Cards>>() {
            let (naturals, mut found): (Vec<_>, _) = (
                held.iter().filter(|&it| it != wild).collect(),
                HashSet::new(),
            );
            match naturals.is_empty() {
                true => found.extend(Play::of(held)),
                false => by_the_rule(play_rules, naturals, held.count(wild).into(), &mut found),
            }
            let body = |play: Play| (play.kind(), play.body());
            let offered: Vec<_> = play_rules
                .readings(held)
                .iter()
                .map(|it| body(it.play()))
                .collect();
            let bodies: HashSet<_> = found.iter().copied().map(body).collect();
            assert_eq!(
                (offered.len(), HashSet::from_iter(offered)),
                (bodies.len(), bodies),
                "{held}"
            );
            legal.extend(
                found
                    .iter()
                    .map(|play| play_rules.read(held, play.cards()).unwrap()),
            );
        }

        let mut standing: Vec<_> = play_rules
            .thrifty_plays(hand, None)
            .into_iter()
            .map(Some)
            .collect();
        dice.shuffle(&mut standing);
        let bombs = ["9999", "3333"].map(|bomb| play_rules.readings(cards(bomb)).pop());
        for over in standing.into_iter().take(8).chain(bombs).chain([None]) {
            let mut generated = HashSet::new();
            play_rules.for_each(hand, over, |reading| assert!(generated.insert(reading)));
            let beats = |reading: &Reading| over.is_none_or(|over| reading.beats(over));
            assert_eq!(
                generated,
                legal.iter().copied().filter(beats).collect(),
                "{hand} over {over:?}"
            );
            assert_eq!(
                play_rules.cheapest_plays(hand, over).is_empty(),
                generated.is_empty()
            );
        }
    }
}

#[test]
fn the_cheapest_plays_spend_wilds_late_and_keep_to_strict_kickers() {
    let cheapest = |play_rules: PlayRules, hand, over| {
        let over = play_rules.readings(cards(over)).first().copied();
        listed(play_rules.cheapest_plays(cards(hand), over), Reading::held)
    };
    assert_eq!(cheapest(sevens(), "579QQKKK", "44"), "QQ KK 57 79 7KKK");
    assert_eq!(cheapest(sevens(), "33337KKK", "5557"), "7KKK 3333");
    assert_eq!(cheapest(sevens(), "37KKK", "4444"), "");
    assert_eq!(cheapest(STRICT, "33888999KA", "44455567"), "888999KA");
    assert_eq!(
        cheapest(PlayRules::CLASSIC, "33888999", "44455567"),
        "33888999"
    );
    assert_eq!(cheapest(STRICT, "33888999", "44455567"), "");
}
