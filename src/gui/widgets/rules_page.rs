//! The parts of a rules page.

use bevy::prelude::*;
use presentation::say;

use super::panels::well;
use super::ui::{El, Ui};
use crate::gui::kit::{column, row, text, theme};

/// A picture, and the paragraph that it illustrates.
pub(crate) fn lesson(ui: &Ui, key: &str, illustration: El) -> El {
    (well(24.0).pad(20.0, 12.0).grow())
        .with(row(0.0).width(440.0).with(illustration))
        .with(
            row(0.0)
                .grow()
                .justify(JustifyContent::Start)
                .with(text(say!(ui, key), 19.0).wrap(584.0, Justify::Left)),
        )
}

pub(crate) fn lessons(lessons: impl IntoIterator<Item = El>) -> El {
    column(10.0).stretch().grow().with_all(lessons)
}

pub(crate) fn sign(sign: &str) -> El {
    text(sign, 26.0).bold().colour(theme::GOLD)
}
