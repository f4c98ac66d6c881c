//! The table's top left corner: its name or its circle's, the hand, its host, and who is awaited or has no seat.

use accesskit::Role;
use bevy::prelude::*;
use presentation::{
    Outlook, circle_and_table, hand_number, name_at, needs_rotation, onlookers, player_name, say,
};
use room::{Intent, Stage};
use rules::Seat;

use super::own_place::seat_choice;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::{TableMode, TableState};
use crate::gui::widgets::{Button, El, Tone, Ui, short_table_name, tag};

/// Names that are longer than this together are counted instead.
const MOST_LETTERS: usize = 12;

/// A knock takes its place.
pub(super) fn caption(ui: &Ui, table: &TableState) -> Option<El> {
    let view = &table.view;
    let name = say!(
        ui,
        "table-name",
        name = short_table_name(&view.setup.name, 13)
    );
    let circle = view.circle.as_ref().map(|it| &it.circle);
    let numbers = circle
        .zip(circle_and_table(ui, view))
        .map(|(circle, words)| {
            let button = Button::new(
                "circle-number",
                words,
                Command::Open(Panel::Ledger(circle.id)),
            );
            button.size(0.0, 26.0).lettering(15.0).draw(ui)
        });
    let name = circle.map_or(name, |it| short_table_name(&it.name.resized(), 6));
    let (name, hand) = match table.mode {
        TableMode::Practice => (say!(ui, "practice"), say!(ui, "practice-unscored")),
        _ => (name, hand_number(ui, view)),
    };
    let news = absent_news(ui, table).or_else(|| seating_news(ui, table));
    let host = table.has_others().then(|| {
        let name = player_name(ui, view, view.host);
        text(say!(ui, "hosted-by", name = name), 16.0).id("hosted-by")
    });
    let unsaved =
        (table.unsaved).then(|| tag(say!(ui, "not-saving"), 15.0, theme::INK, theme::ALARM));
    let hand = text(hand, 17.0).colour(theme::PALE_GOLD).id("hand-number");
    let lines = column(0.0).pin(20.0, 6.0).align(AlignItems::Start);
    let lines = match news {
        // There is room for only one thing beside the hand.
        Some(news) => {
            (lines.with(row(12.0).with(hand).with(unsaved.or(numbers).or(host)))).with(news)
        }
        None => (lines.pad(0.0, 4.0))
            .with(unsaved.unwrap_or_else(|| row(8.0).with(text(name, 19.0).raised()).with(numbers)))
            .with(row(12.0).with(hand).with(host)),
    };
    view.knocking.is_empty().then_some(lines)
}

fn small_button(ui: &Ui, button: Button) -> El {
    button.size(0.0, 30.0).lettering(15.0).draw(ui)
}

/// Those who have not been back since a restart, and between hands anybody absent who holds up the
/// next. The result covers their seats then.
fn absent_news(ui: &Ui, table: &TableState) -> Option<El> {
    let view = &table.view;
    let holds_up = |&seat: &Seat| {
        let is_awaited = table.view.player_at(seat).is_some_and(|it| it.awaited);
        let is_unready =
            view.stage == Stage::HandOver && table.view.place(seat).is_some_and(|it| !it.ready);
        table.is_under_way() && table.waits_for_absent(seat) && (is_awaited || is_unready)
    };
    let seats: Vec<_> = Seat::all(view.places.len()).filter(holds_up).collect();
    let names: Vec<_> = seats.iter().map(|&it| name_at(ui, view, it)).collect();
    let names = names.join(&say!(ui, "list-comma"));
    let words = match seats.len() {
        0 => return None,
        count if names.chars().count() > MOST_LETTERS => {
            say!(ui, "awaiting-several", count = count)
        }
        _ => say!(ui, "awaiting", names = names),
    };
    let stand_in = Button::new(
        "stand-in",
        say!(ui, "seat-stand-in"),
        Command::StandIn(seats),
    );
    let words = tag(words.clone(), 15.0, theme::INK, theme::ALARM).speaks(Role::Status, words);
    Some(
        (row(6.0).height(32.0).with(words.id("awaiting"))).with(
            table
                .may_call_stand_ins()
                .then(|| small_button(ui, stand_in.tone(Tone::Green))),
        ),
    )
}

fn seating_news(ui: &Ui, table: &TableState) -> Option<El> {
    let view = &table.view;
    let small = |button| small_button(ui, button);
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
