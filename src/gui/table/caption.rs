//! The table's top left corner: its name, the hand, and who is there without a seat.

use accesskit::Role;
use bevy::prelude::*;
use presentation::{Outlook, needs_rotation, onlookers, say};
use room::{Intent, Stage};

use super::own_place::seat_choice;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::{TableMode, TableState};
use crate::gui::widgets::{Button, El, Tone, Ui, tag};

/// A knock takes its place.
pub(super) fn caption(ui: &Ui, table: &TableState) -> Option<El> {
    let view = &table.view;
    let name = say!(ui, "table-name", name = view.setup.name.as_str());
    let (name, hand) = match (&table.mode, view.setup.hands) {
        (TableMode::Practice, _) => (say!(ui, "practice"), say!(ui, "practice-unscored")),
        (_, Some(hands)) => (
            name,
            say!(ui, "hand-of", hand = view.hand_no, hands = hands.get()),
        ),
        (_, None) => (name, say!(ui, "hand-number", hand = view.hand_no)),
    };
    let news = seating_news(ui, table);
    let name = match table.unsaved {
        true => tag(say!(ui, "not-saving"), 15.0, theme::INK, theme::ALARM),
        false => text(name, if news.is_some() { 16.0 } else { 19.0 }).raised(),
    };
    let hand = text(hand, 17.0).colour(theme::PALE_GOLD).id("hand-number");
    let lines = column(0.0).pin(20.0, 6.0).align(AlignItems::Start);
    let lines = match news {
        Some(news) => lines.with(row(12.0).with(name).with(hand)).with(news),
        None => lines.pad(0.0, 4.0).with(name).with(hand),
    };
    view.knocking.is_empty().then_some(lines)
}

fn seating_news(ui: &Ui, table: &TableState) -> Option<El> {
    let view = &table.view;
    let small = |button: Button| button.size(0.0, 30.0).lettering(15.0).draw(ui);
    let own = |outlook: Outlook| {
        let words = outlook.sentence(ui, view);
        (tag(words.clone(), 15.0, theme::INK, theme::SKY).id("own-news"))
            .speaks(Role::Status, words)
    };
    let line = row(6.0).height(32.0);
    Some(match Outlook::own(view) {
        Some(outlook @ Outlook::StandingUp) if view.stage == Stage::Playing => {
            (line.with(own(outlook))).with(small(seat_choice(ui, table)))
        }
        Some(outlook @ Outlook::MakingWayFor(_)) => line.with(own(outlook)),
        _ => (line.with(small(Button::new(
            "onlookers",
            onlookers(ui, view)?,
            Command::Open(Panel::People),
        ))))
        .with(rotation_offer(ui, table).map(small)),
    })
}

pub(crate) fn rotation_offer(ui: &Ui, table: &TableState) -> Option<Button> {
    let command = Command::Ask(Intent::Rotate(true));
    let button = Button::new("take-turns", say!(ui, "take-turns"), command).tone(Tone::Green);
    (table.is_host() && needs_rotation(&table.view)).then_some(button)
}
