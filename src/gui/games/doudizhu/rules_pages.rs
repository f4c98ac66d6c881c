//! Dou Dizhu for a newcomer, in pictures.

use art::Picture;
use bevy::prelude::*;
use doudizhu_rules::{Action, Bid, Factor, Kind, Rank, Rules, Stake, Variant, Word};
use presentation::doudizhu::ShownCard;
use presentation::doudizhu::StakeAccount;
use presentation::doudizhu::names;
use presentation::say;
use rules::Pile;

use super::faces::fan;
use super::result::sum;
use crate::gui::kit::{column, picture, row, text, theme};
use crate::gui::table::{RulesPage, TableScene};
use crate::gui::widgets::{self, El, lessons, portrait, sign, tag};

/// Of the game for `N` players.
pub(super) const fn pages<const N: usize>() -> [RulesPage; 4] {
    [
        ("rules-aim", |scene| aim(scene, variant(N))),
        ("rules-turns", |scene| turns(scene, variant(N))),
        ("rules-plays", |scene| plays(scene, variant(N))),
        ("rules-scoring", |scene| scoring(scene, variant(N))),
    ]
}

fn variant(seats: usize) -> Variant {
    Variant::for_seats(seats).unwrap_or_default()
}

/// The key of the variant's own paragraph, where it differs from the classic one.
fn key(scene: &TableScene, variant: Variant, classic: &str) -> String {
    let own = format!("{classic}-{}", variant.seats());
    if scene.knows(&own) {
        own
    } else {
        classic.to_owned()
    }
}

fn lesson(scene: &TableScene, variant: Variant, classic: &str, illustration: El) -> El {
    widgets::lesson(scene, &key(scene, variant, classic), illustration)
}

/// In the order of [`Kind::ALL`].
const EXAMPLES: [&str; 14] = [
    "7",
    "99",
    "QQQ",
    "8885",
    "88855",
    "56789",
    "556677",
    "777888",
    "7778885J",
    "77788855JJ",
    "99995J",
    "999955JJ",
    "6666",
    "BR",
];

fn examples(variant: Variant) -> impl Iterator<Item = (Kind, &'static str)> {
    let all = Kind::ALL
        .into_iter()
        .zip(EXAMPLES)
        .filter(move |it| variant.has(it.0));
    all.flat_map(move |(kind, cards)| match (variant, kind) {
        (Variant::Four, Kind::Bomb) => vec![(kind, cards), (kind, "55555"), (kind, "44444444")],
        (Variant::Four, Kind::Rocket) => vec![(kind, "BBRR")],
        _ => vec![(kind, cards)],
    })
}

fn example(cards: &str) -> El {
    let ranks = cards
        .chars()
        .filter_map(|letter| letter.to_string().parse().ok());
    // Mixed suits, so that a straight is not taken for a flush.
    let cards: Vec<_> = ranks
        .enumerate()
        .map(|(index, rank)| one_of(rank, index))
        .collect();
    fan(&cards, 40.0, 23.0)
}

fn one_of(rank: Rank, suit: usize) -> ShownCard {
    let cards: Vec<_> = Pile::DECK
        .iter()
        .filter(|&card| Rank::of(card) == rank)
        .collect();
    cards[suit % cards.len()].into()
}

fn aim(scene: &TableScene, variant: Variant) -> El {
    let player = |avatar, hat| {
        (column(0.0).with(row(0.0).height(26.0))).with(
            portrait(Picture::Avatar(avatar), 76.0, theme::GOLD)
                .with(picture(hat, 48.0).pin(14.0, -34.0)),
        )
    };
    let sides = row(14.0)
        .with(player(0, Picture::Crown))
        .with(sign("VS"))
        .with_all((1..variant.seats() as u8).map(|avatar| player(avatar, Picture::StrawHat)));
    let order: Vec<_> = Rank::all()
        .filter(|&rank| rank >= variant.lowest())
        .map(|rank| one_of(rank, rank.index()))
        .collect();
    let bids: Vec<_> = match variant {
        Variant::Two => [Word::NoCall, Word::Call, Word::Rob]
            .map(Action::Say)
            .into(),
        Variant::Three | Variant::Four => Bid::ALL.map(Action::Bid).into(),
    };
    let bid = |bid: Action| {
        tag(
            names::action(scene, bid),
            20.0,
            theme::INK,
            if bid.declines() {
                theme::SKY
            } else {
                theme::GOLD
            },
        )
    };
    lessons([
        lesson(scene, variant, "rules-sides", sides),
        lesson(scene, variant, "rules-order", fan(&order, 48.0, 27.0)),
        lesson(
            scene,
            variant,
            "rules-bidding",
            row(8.0).with_all(bids.into_iter().map(bid)),
        ),
    ])
}

fn turns(scene: &TableScene, variant: Variant) -> El {
    let rising = |plays: [&str; 3]| {
        let steps = plays
            .into_iter()
            .flat_map(|play| [sign("<"), example(play)]);
        row(12.0).with_all(steps.skip(1))
    };
    let pass = || text(say!(scene, "pass"), 24.0).bold().colour(theme::SKY);
    lessons([
        lesson(scene, variant, "rules-beating", rising(["55", "99", "AA"])),
        lesson(
            scene,
            variant,
            "rules-passing",
            row(24.0)
                .with(example("AA"))
                .with_all((1..variant.seats()).map(|_| pass())),
        ),
        lesson(
            scene,
            variant,
            "rules-bombs",
            rising(match variant {
                Variant::Four => ["2222", "33333", "BBRR"],
                Variant::Two | Variant::Three => ["TJQKA", "5555", "BR"],
            }),
        ),
    ])
}

fn plays(scene: &TableScene, variant: Variant) -> El {
    let cell = |(kind, cards): (Kind, &str)| {
        (column(6.0)
            .size(if cards.len() > 7 { 268.0 } else { 160.0 }, 112.0)
            .round(12.0)
            .fill(theme::shade(0.45)))
        .style(|node| node.flex_grow = 1.0)
        .with(example(cards))
        .with(text(names::kind(scene, kind), 16.0).colour(theme::PALE_GOLD))
    };
    let cells = (row(8.0)
        .stretch()
        .style(|node| node.flex_wrap = FlexWrap::Wrap))
    .with_all(examples(variant).map(cell));
    (column(14.0).stretch().grow()).with(cells).with(
        text(say!(scene, key(scene, variant, "rules-chains")), 18.0).wrap(1060.0, Justify::Left),
    )
}

fn scoring(scene: &TableScene, variant: Variant) -> El {
    let factor = |which, factor: i64| {
        row(2.0)
            .with(picture(which, 76.0))
            .with(sign(&format!("×{factor}")))
    };
    let (bomb, rocket) = (2, Rules::standard(variant).raise(variant.rocket()));
    let first = match variant {
        Variant::Two => (Factor::Robs(1), 2),
        Variant::Three | Variant::Four => (Factor::Bid, 2),
    };
    let factors = [first, (Factor::Bombs(1), bomb), (Factor::Rocket, rocket)];
    let explosives = row(30.0)
        .with(factor(Picture::Bomb, bomb))
        .with(factor(Picture::Rocket, rocket));
    lessons([
        lesson(scene, variant, "rules-stake", explosives),
        lesson(
            scene,
            variant,
            "rules-springs",
            factor(Picture::Blossom, Stake::SPRING),
        ),
        lesson(
            scene,
            variant,
            "rules-settling",
            sum(StakeAccount::new(scene, variant, &factors, 12)),
        ),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_of_its_kind() {
        for variant in Variant::ALL {
            for (kind, cards) in examples(variant) {
                let play = variant.play(variant.read(cards).unwrap());
                assert_eq!(
                    play.map(|play| play.kind()),
                    Some(kind),
                    "{variant:?} {cards}"
                );
            }
        }
    }
}
