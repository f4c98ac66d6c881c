//! One judged choice in cards, figures and words.

use bevy::prelude::*;
use presentation::say;
use replay::Judged;
use rules::Named;

use super::scene::Scene;
use crate::gui::kit::{column, row, text, theme};
use crate::gui::widgets::El;

pub(super) fn percent(chance: f32) -> i64 {
    (100.0 * chance).round() as i64
}

pub(super) fn reason(scene: &Scene, judged: &Judged) -> Option<String> {
    let key = format!("reason-{}", judged.reason?.name());
    Some(say!(scene, key, chance = percent(judged.chance)))
}

/// What was done and, `with_answer`, the expert's choice where that is better. `view` is the seat's
/// own at that step.
pub(super) fn options(scene: &Scene, view: &games::View, judged: &Judged, with_answer: bool) -> El {
    let option = |key: &str, action, chance, colour| {
        let figure = (!judged.is_call).then(|| {
            text(format!("{}%", percent(chance)), 22.0)
                .bold()
                .colour(colour)
        });
        let figures = (column(0.0).align(AlignItems::End))
            .with(text(say!(scene, key), 15.0).colour(theme::MUTED))
            .with(figure);
        row(10.0)
            .with(figures)
            .with((scene.game().reviewed_action)(scene, view, action))
    };
    let differs = percent(judged.cost) > 0;
    let colour = if differs { theme::ALARM } else { theme::JADE };
    let who = if judged.is_own {
        "review-played"
    } else {
        "review-unattended"
    };
    let best = || option("review-best", judged.best, judged.best_chance, theme::JADE);
    row(32.0)
        .with(option(who, judged.played, judged.chance, colour))
        .with((differs && with_answer).then(best))
}
