//! For somebody who has no seat, or is giving theirs up: where they stand, and what they can do.

use accesskit::Role;
use bevy::prelude::*;
use presentation::{Outlook, is_spare, say, waits_for_a_person};
use room::Intent;

use crate::gui::action::{Command, Panel};
use crate::gui::kit::{row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Tone, Ui};

pub(crate) fn seat_choice(ui: &Ui, table: &TableState) -> Button {
    let (id, intent) = presentation::seat_choice(&table.view);
    let wants_a_seat = matches!(intent, Intent::Stand(false) | Intent::Wait(true));
    let button = Button::new(id, say!(ui, id), Command::Ask(intent));
    match wants_a_seat {
        true => button.tone(Tone::Gold).size(0.0, 42.0),
        false => button,
    }
}

/// Nothing for somebody who is in their seat and has not asked to leave it.
pub(crate) fn own_place(ui: &Ui, table: &TableState) -> Option<El> {
    let view = &table.view;
    let outlook = Outlook::own(view).filter(|it| !matches!(it, Outlook::MakingWayFor(_)))?;
    let words = match waits_for_a_person(view) {
        true => say!(ui, "nobody-seated"),
        false => outlook.sentence(ui, view),
    };
    let has_choice = view.you.is_none() && view.places.iter().filter(|it| is_spare(it)).count() > 1;
    let choose = Button::new(
        "choose-seat",
        say!(ui, "choose-seat"),
        Command::Open(Panel::People),
    );
    let sentence = text(&words, 17.0).bold().colour(theme::PALE_GOLD);
    Some(
        (row(10.0).height(56.0).shrinks().plate().pill().solid())
            .style(|node| node.padding = UiRect::new(px(22), px(6), px(0), px(0)))
            .with(sentence.wrap(440.0, Justify::Left).shrinks())
            .with(has_choice.then(|| choose.draw(ui)))
            .with(seat_choice(ui, table).draw(ui))
            .speaks(Role::Status, words)
            .id("own-place"),
    )
}
