//! Several people side by side, each with where they stand.

use accesskit::Role;
use bevy::prelude::*;
use room::Occupant;

use super::panels::tag;
use super::people::avatar;
use super::ui::El;
use crate::gui::kit::{column, row, text, theme};

/// More people than this are drawn small.
const A_ROW: usize = 4;

pub(crate) struct RollEntry {
    pub(crate) occupant: Occupant,
    pub(crate) name: String,
    pub(crate) marks: Vec<(String, Color)>,
}

/// With the width of a panel that holds it. Each entry's id is `role` and its number.
pub(crate) fn roll_call(role: &str, people: Vec<RollEntry>) -> (El, f32) {
    let (width, small) = match people.len() {
        ..A_ROW => (760.0, false),
        A_ROW => (900.0, false),
        _ => (1100.0, true),
    };
    let entries = (people.into_iter().enumerate())
        .map(|(index, it)| entry(it, small).id(format!("{role}-{index}")));
    let roll = (row(8.0).stretch())
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .with_all(entries);
    (roll, width)
}

fn entry(
    RollEntry {
        occupant,
        name,
        marks,
    }: RollEntry,
    small: bool,
) -> El {
    let said = marks.iter().map(|(words, _)| words.as_str());
    let spoken = [name.as_str()]
        .into_iter()
        .chain(said)
        .collect::<Vec<_>>()
        .join(", ");
    let size = if small { 14.0 } else { 16.0 };
    let mark = |(words, colour)| tag(words, size, theme::INK, colour);
    let marks = row(4.0).with_all(marks.into_iter().map(mark));
    let entry = match small {
        true => (row(8.0).size(250.0, 54.0).justify(JustifyContent::Start))
            .with(avatar(&occupant, 48.0, theme::GOLD))
            .with(
                (column(2.0).align(AlignItems::Start))
                    .with(text(name, 15.0))
                    .with(marks),
            ),
        false => (column(6.0).width(200.0))
            .with(avatar(&occupant, 72.0, theme::GOLD))
            .with(text(name, 16.0).wrap(198.0, Justify::Center))
            .with(marks),
    };
    entry.speaks(Role::ListItem, spoken)
}
