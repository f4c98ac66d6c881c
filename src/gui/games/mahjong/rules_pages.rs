//! Mahjong for a newcomer, in pictures.

use bevy::prelude::*;
use mahjong_rules::{Pattern, PaymentCause, Suit, Tile, Tiles, Wait};
use presentation::mahjong::names;
use presentation::say;
use rules::Named;

use super::faces::{lying, side_by_side};
use super::layout::Edge;
use super::players::banker_mark;
use super::tiles::arrow;
use super::waits;
use crate::gui::kit::{column, row, text, theme};
use crate::gui::table::{RulesPage, TableScene};
use crate::gui::widgets::{El, lesson, lessons, sign, well};

pub(super) const RULES: [RulesPage; 5] = [
    ("mj-rules-tiles", tiles),
    ("mj-rules-claims", claims),
    ("mj-rules-ting", ting),
    ("mj-rules-patterns", patterns),
    ("mj-rules-scoring", scoring),
];

/// In the order of [`Pattern::ALL`].
const PATTERNS: [&str; 4] = [
    "22m 77m 33p 99p 66s 11z 55z",
    "19m 19p 19s 12345677z",
    "123p 345p 666p 789p 88p",
    "123s 456s 789s 777m 66z",
];
const ORDINARY: &str = "123m 789m 456p 777s 55z";

fn parsed(tiles: &str) -> Tiles {
    tiles.parse().expect("the examples are tiles")
}

/// Groups of tiles, with spaces between the groups.
fn example(scene: &TableScene, groups: &str, width: f32) -> El {
    let group = |group| side_by_side(scene, parsed(group).iter(), width);
    row(width / 5.0).with_all(groups.split(' ').map(group))
}

fn captioned(picture: El, caption: String) -> El {
    (column(4.0).with(picture)).with(text(caption, 16.0).colour(theme::PALE_GOLD))
}

fn tiles(scene: &TableScene) -> El {
    let suits = Suit::ALL.map(|suit| side_by_side(scene, suit.tiles(), 24.0));
    let [characters, dots, bamboo, honours] = suits;
    let set = (column(6.0).with(row(6.0).with(characters).with(dots)))
        .with(row(6.0).with(bamboo).with(honours));
    let turn = (row(12.0)
        .with(banker_mark(scene))
        .with(lying(scene, None, 44.0)))
    .with(sign("→"))
    .with(example(scene, "34568p", 40.0))
    .with(sign("→"))
    .with(example(scene, "4z", 44.0));
    lessons([
        lesson(scene, "mj-lesson-set", set),
        lesson(scene, "mj-lesson-aim", example(scene, ORDINARY, 29.0)),
        lesson(scene, "mj-lesson-turn", turn),
    ])
}

fn claims(scene: &TableScene) -> El {
    let claim = |held, claimed| {
        (row(12.0).with(example(scene, held, 44.0)).with(sign("+")))
            .with(example(scene, claimed, 44.0))
            .with(arrow(Edge::Right, 26.0))
    };
    let kind = |cause: PaymentCause| say!(scene, format!("mj-cause-{}", cause.name()));
    let added = row(6.0)
        .with(example(scene, "666s", 32.0))
        .with(sign("+"))
        .with(example(scene, "6s", 32.0));
    let concealed = row(0.0).with_all((0..4).map(|_| lying(scene, None, 32.0)));
    let own = (row(36.0).with(captioned(added, kind(PaymentCause::AddedGang))))
        .with(captioned(concealed, kind(PaymentCause::ConcealedGang)));
    lessons([
        lesson(scene, "mj-lesson-peng", claim("88p", "8p")),
        lesson(scene, "mj-lesson-gang", claim("555z", "5z")),
        lesson(scene, "mj-lesson-own-gang", own),
    ])
}

fn ting(scene: &TableScene) -> El {
    let wait = |tile: Tile| Wait {
        tile,
        base: tile.value(),
        unseen: Tile::COPIES,
    };
    let waited: Vec<_> = parsed("69m").iter().map(wait).collect();
    let ready = (column(8.0).with(example(scene, "123m 78m 456p 789s 11z", 29.0)))
        .with(waits::board(scene, &waited));
    let band = |tiles, key: &str| captioned(example(scene, tiles, 32.0), say!(scene, key));
    let bands = (row(22.0).with(band("12p", "mj-never-wins")))
        .with(band("345p", "mj-self-draw-only"))
        .with(band("6789p5z", "mj-always-wins"));
    lessons([
        lesson(scene, "mj-lesson-ting", ready),
        lesson(scene, "mj-lesson-hu", bands),
    ])
}

fn patterns(scene: &TableScene) -> El {
    let line = |(pattern, tiles): (Pattern, &str)| {
        let why = say!(scene, format!("mj-pattern-{}-why", pattern.name()));
        let about = (column(2.0).grow().align(AlignItems::Start))
            .with(
                text(names::pattern(scene, pattern), 21.0)
                    .bold()
                    .colour(theme::GOLD),
            )
            .with(text(why, 17.0).wrap(420.0, Justify::Left));
        (well(24.0)
            .grow()
            .with(row(0.0).width(610.0).with(example(scene, tiles, 40.0))))
        .with(about)
    };
    lessons(Pattern::ALL.into_iter().zip(PATTERNS).map(line))
        .with(text(say!(scene, "mj-lesson-patterns"), 19.0))
}

fn scoring(scene: &TableScene) -> El {
    let line = |(event, tiles): (&str, &str)| {
        let cell = |width, el| {
            row(0.0)
                .width(width)
                .justify(JustifyContent::Start)
                .with(el)
        };
        let name = text(say!(scene, format!("mj-score-{event}")), 18.0).bold();
        let pays = text(say!(scene, format!("mj-score-{event}-pays")), 18.0);
        (well(16.0)
            .pad(20.0, 2.0)
            .grow()
            .justify(JustifyContent::Start))
        .with(cell(128.0, example(scene, tiles, 32.0)))
        .with(cell(
            330.0,
            name.colour(theme::PALE_GOLD).wrap(330.0, Justify::Left),
        ))
        .with(pays.wrap(560.0, Justify::Left))
    };
    let events = [
        ("self-draw", "9m"),
        ("declared", "9m"),
        ("undeclared", "9m"),
        ("gang", "7777p"),
        ("concealed", "7777p"),
    ];
    let notes = text(say!(scene, "mj-lesson-scoring"), 18.0).wrap(1060.0, Justify::Center);
    lessons(events.map(line)).with(notes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_wins_with_just_its_own_pattern() {
        let whole = |groups: &str| {
            groups
                .split(' ')
                .map(parsed)
                .fold(Tiles::NONE, |a, b| a + b)
        };
        let found =
            |groups| mahjong_rules::patterns(whole(groups), Tiles::NONE).collect::<Vec<_>>();
        for (pattern, groups) in Pattern::ALL.into_iter().zip(PATTERNS) {
            assert!(mahjong_rules::is_complete(whole(groups)), "{groups}");
            assert_eq!(found(groups), [pattern]);
        }
        assert!(mahjong_rules::is_complete(whole(ORDINARY)) && found(ORDINARY).is_empty());
    }
}
