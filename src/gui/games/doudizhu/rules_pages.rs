//! Dou Dizhu for a newcomer, in pictures.

use art::Picture;
use bevy::prelude::*;
use doudizhu_rules::{Bid, Factor, Kind, Rank, Stake};
use presentation::doudizhu::ShownCard;
use presentation::doudizhu::StakeAccount;
use presentation::doudizhu::names;
use presentation::say;
use rules::Pile;

use super::faces::fan;
use super::result::sum;
use crate::gui::kit::{column, picture, row, text, theme};
use crate::gui::table::{RulesPage, TableScene};
use crate::gui::widgets::{El, lesson, lessons, portrait, sign, tag};

pub(super) const RULES: [RulesPage; 4] = [
    ("rules-aim", aim),
    ("rules-turns", turns),
    ("rules-plays", plays),
    ("rules-scoring", scoring),
];

/// In the order of [`Kind::ALL`].
const EXAMPLES: [&str; 14] = [
    "7",
    "99",
    "QQQ",
    "8883",
    "88855",
    "56789",
    "445566",
    "777888",
    "77788835",
    "7778883355",
    "99993J",
    "99993355",
    "6666",
    "BR",
];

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

fn aim(scene: &TableScene) -> El {
    let player = |avatar, hat| {
        (column(0.0).with(row(0.0).height(26.0))).with(
            portrait(Picture::Avatar(avatar), 76.0, theme::GOLD)
                .with(picture(hat, 48.0).pin(14.0, -34.0)),
        )
    };
    let sides = row(14.0)
        .with(player(0, Picture::Crown))
        .with(sign("VS"))
        .with_all([1, 2].map(|avatar| player(avatar, Picture::StrawHat)));
    let order: Vec<_> = Rank::all().map(|rank| one_of(rank, rank.index())).collect();
    let bid = |bid: Bid| {
        tag(
            say!(scene, "bid", points = bid.points()),
            20.0,
            theme::INK,
            if bid == Bid::Pass {
                theme::SKY
            } else {
                theme::GOLD
            },
        )
    };
    lessons([
        lesson(scene, "rules-sides", sides),
        lesson(scene, "rules-order", fan(&order, 48.0, 27.0)),
        lesson(scene, "rules-bidding", row(8.0).with_all(Bid::ALL.map(bid))),
    ])
}

fn turns(scene: &TableScene) -> El {
    let rising = |plays: [&str; 3]| {
        let steps = plays
            .into_iter()
            .flat_map(|play| [sign("<"), example(play)]);
        row(12.0).with_all(steps.skip(1))
    };
    let pass = || text(say!(scene, "pass"), 24.0).bold().colour(theme::SKY);
    lessons([
        lesson(scene, "rules-beating", rising(["55", "99", "AA"])),
        lesson(
            scene,
            "rules-passing",
            row(24.0).with(example("AA")).with(pass()).with(pass()),
        ),
        lesson(scene, "rules-bombs", rising(["TJQKA", "3333", "BR"])),
    ])
}

fn plays(scene: &TableScene) -> El {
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
    .with_all(Kind::ALL.into_iter().zip(EXAMPLES).map(cell));
    (column(14.0).stretch().grow())
        .with(cells)
        .with(text(say!(scene, "rules-chains"), 18.0).wrap(1060.0, Justify::Left))
}

fn scoring(scene: &TableScene) -> El {
    let factor = |which, factor: i64| {
        row(2.0)
            .with(picture(which, 76.0))
            .with(sign(&format!("×{factor}")))
    };
    let factors = [
        (Factor::Bid, 2),
        (Factor::Bombs(1), Stake::BOMB),
        (Factor::Rocket, Stake::ROCKET),
    ];
    let explosives = row(30.0)
        .with(factor(Picture::Bomb, Stake::BOMB))
        .with(factor(Picture::Rocket, Stake::ROCKET));
    lessons([
        lesson(scene, "rules-stake", explosives),
        lesson(
            scene,
            "rules-springs",
            factor(Picture::Blossom, Stake::SPRING),
        ),
        lesson(
            scene,
            "rules-settling",
            sum(StakeAccount::new(scene, &factors, 12)),
        ),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_of_its_kind() {
        let kinds = EXAMPLES
            .map(|cards| doudizhu_rules::Play::of(cards.parse().unwrap()).map(|play| play.kind()));
        assert_eq!(kinds, Kind::ALL.map(Some));
    }
}
