//! Zha Jin Hua for a newcomer, in pictures.

use art::{Icon, Picture};
use bevy::prelude::*;
use presentation::say;
use presentation::zhajinhua::names;
use zhajinhua_rules::{Category, SeatStatus, Standing, Three};

use super::cards;
use super::players;
use crate::gui::kit::{column, picture, row, text, theme};
use crate::gui::table::{RulesPage, TableScene};
use crate::gui::widgets::{El, icon, lesson, lessons, sign};

pub(super) const RULES: [RulesPage; 4] = [
    ("zjh-rules-aim", aim),
    ("zjh-rules-hands", hands),
    ("zjh-rules-turns", turns),
    ("zjh-rules-ending", ending),
];

/// In the order of [`Category::ALL`], each with how many of the 22,100 hands are of its kind.
const EXAMPLES: [(&str, u16); 6] = [
    ("AsJd6c", 16_440),
    ("9s9h4c", 3_744),
    ("8s7h6c", 720),
    ("Kd9d4d", 1_096),
    ("QhJhTh", 48),
    ("AsAhAc", 52),
];

fn three(cards: &str) -> Three {
    cards.parse().expect("the window's tests draw each page")
}

fn example(scene: &TableScene, cards: &str) -> El {
    cards::fan(scene, Some(three(cards)), 55.0, Color::WHITE)
}

fn hidden(scene: &TableScene, standing: Standing, has_looked: bool) -> El {
    let player = SeatStatus {
        standing,
        has_looked,
        paid: 0,
    };
    let tint = match standing {
        Standing::Live => Color::WHITE,
        Standing::Folded | Standing::Out => cards::DIMMED,
    };
    (column(6.0).with(cards::fan(scene, None, 50.0, tint))).with(players::mark(scene, player, 15.0))
}

fn chips(points: u32) -> El {
    let chips = presentation::zhajinhua::chips_for(points).into_iter();
    row(2.0).with_all(chips.map(|chip| picture(Picture::Chip(chip), 52.0)))
}

fn aim(scene: &TableScene) -> El {
    let deal = (row(24.0).with(cards::fan(scene, None, 65.0, Color::WHITE))).with(chips(1));
    let calling = |has_looked, cost| {
        (row(10.0).with(hidden(scene, Standing::Live, has_looked))).with(chips(cost))
    };
    let costs = row(40.0).with(calling(false, 1)).with(calling(true, 2));
    lessons([
        lesson(scene, "zjh-rules-deal", deal),
        lesson(scene, "zjh-rules-looking", costs),
        lesson(scene, "zjh-rules-points", chips(38)),
    ])
}

fn hands(scene: &TableScene) -> El {
    let cell = |(category, (cards, hands)): (Category, (&str, u16))| {
        let share = format!("{:.1}%", f32::from(hands) / 221.0);
        (column(4.0).grow().height(170.0).round(12.0))
            .fill(theme::shade(0.45))
            .with(example(scene, cards))
            .with(
                text(names::category(scene, category), 19.0)
                    .bold()
                    .colour(theme::GOLD),
            )
            .with(text(say!(scene, "zjh-share", share = share), 15.0).colour(theme::MUTED))
    };
    let ladder = Category::ALL.into_iter().zip(EXAMPLES).rev().map(cell);
    let ladder = ladder.flat_map(|cell| [sign(">"), cell]).skip(1);
    let beating = |better, worse| {
        (row(16.0).with(example(scene, better)).with(sign(">"))).with(example(scene, worse))
    };
    lessons([
        row(6.0).stretch().with_all(ladder),
        lesson(scene, "zjh-rules-alike", beating("5s5hKc", "5d5cQs")),
        lesson(scene, "zjh-rules-235", beating("5s3h2c", "AsAhAc")),
    ])
}

fn turns(scene: &TableScene) -> El {
    let raising = row(16.0).with(chips(2)).with(sign("→")).with(chips(5));
    let comparing = (row(10.0).with(hidden(scene, Standing::Live, true)))
        .with(picture(Picture::FaceOff, 110.0))
        .with(hidden(scene, Standing::Out, true));
    lessons([
        lesson(scene, "zjh-rules-betting", raising),
        lesson(scene, "zjh-rules-comparing", comparing),
        lesson(
            scene,
            "zjh-rules-folding",
            hidden(scene, Standing::Folded, true),
        ),
    ])
}

fn ending(scene: &TableScene) -> El {
    let taking = row(16.0)
        .with(picture(Picture::Crown, 76.0))
        .with(chips(37));
    let open =
        (row(30.0).with(example(scene, "Kd9d4d"))).with(hidden(scene, Standing::Folded, true));
    let audit = (row(24.0).with(icon(Icon::Shield, 72.0).colour(theme::JADE)))
        .with(icon(Icon::EyeShut, 72.0).colour(theme::JADE));
    lessons([
        lesson(scene, "zjh-rules-winning", taking),
        lesson(scene, "zjh-rules-showing", open),
        lesson(scene, "zjh-rules-audit", audit),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_of_its_category_and_has_its_count() {
        let all = Three::all();
        for (category, (cards, hands)) in Category::ALL.into_iter().zip(EXAMPLES) {
            assert_eq!(three(cards).category(), category);
            let alike = all.iter().filter(|hand| hand.category() == category);
            assert_eq!(alike.count(), usize::from(hands));
        }
    }
}
