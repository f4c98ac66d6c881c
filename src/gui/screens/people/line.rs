//! One person in a list.

use accesskit::Role;
use bevy::prelude::*;
use room::Occupant;

use crate::gui::kit::{column, row, text, theme};
use crate::gui::widgets::{Button, El, Ui, avatar, well};

pub(super) struct Line {
    pub(super) occupant: Occupant,
    pub(super) name: String,
    pub(super) notes: Vec<(String, Color)>,
    pub(super) buttons: Vec<Button>,
    /// Differs for each person, so that a click never lands on whoever has moved into the line.
    pub(super) identity: String,
    pub(super) is_own: bool,
}

impl Line {
    pub(super) fn draw(self, ui: &Ui) -> El {
        let spoken = self.notes.iter().map(|(words, _)| words.as_str());
        let spoken: Vec<_> = [self.name.as_str()].into_iter().chain(spoken).collect();
        let spoken = spoken.join(", ");
        let notes =
            (self.notes.into_iter()).map(|(words, colour)| text(words, 15.0).colour(colour));
        let about = (column(0.0).grow().align(AlignItems::Start))
            .with(text(self.name, 18.0).bold())
            .with(row(14.0).with_all(notes));
        let buttons = (self.buttons.into_iter()).map(|it| it.size(104.0, 40.0).draw(ui));
        let rim = match self.is_own {
            true => theme::BRASS,
            false => Color::NONE,
        };
        (well(10.0).pad(12.0, 0.0).height(62.0).border(2.0, rim))
            .with(avatar(&self.occupant, 46.0, theme::GOLD))
            .with(about)
            .with_all(buttons)
            .speaks(Role::ListItem, spoken)
            .id(self.identity)
    }
}
