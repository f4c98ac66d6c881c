use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::{say, text_complaint};

use super::buttons::{Button, Tone, icon};
use super::panels::tag;
use super::ui::{El, Ui};
use crate::gui::action::{Command, Field};
use crate::gui::kit::{Hotkey, field, row, text, theme};

/// A line of a form.
pub(crate) fn labelled(label: String, control: El) -> El {
    let label = text(label, 19.0)
        .colour(theme::MUTED)
        .wrap(150.0, Justify::Left);
    (row(12.0).stretch().justify(JustifyContent::Start))
        .with(
            row(0.0)
                .width(150.0)
                .justify(JustifyContent::Start)
                .with(label),
        )
        .with(control)
}

/// One of a few: each with its id, its label, whether it is the chosen one, and what it does.
pub(crate) fn choice(
    ui: &Ui,
    options: impl IntoIterator<Item = (String, String, bool, Option<Command>)>,
) -> El {
    row(8.0).with_all(options.into_iter().map(|(id, label, chosen, command)| {
        let button = Button::new(id, label.clone(), command);
        let button = match chosen {
            true => button.tone(Tone::Gold).icon(Icon::Check),
            false => button,
        };
        let button = button.size(72.0, 42.0).draw(ui);
        button.speaks(Role::RadioButton, label).chosen(chosen)
    }))
}

pub(crate) fn switch(ui: &Ui, id: &str, label: String, on: bool, flip: Command) -> El {
    let knob = row(0.0).size(26.0, 26.0).pill().fill(theme::PAPER);
    let track = (row(0.0).size(58.0, 32.0).pad(3.0, 0.0).pill())
        .fill(if on { theme::GOLD } else { theme::sheen(0.12) })
        .justify(if on {
            JustifyContent::End
        } else {
            JustifyContent::Start
        })
        .with(knob.with(on.then(|| icon(Icon::Check, 18.0).colour(theme::INK))));
    let colour = if ui.input.is_over(id) {
        theme::PALE_GOLD
    } else {
        theme::PAPER
    };
    (row(10.0).id(id).pad(6.0, 5.0).pill().does(flip))
        .with(track)
        .with(text(&label, 18.0).colour(colour))
        .speaks(Role::Switch, label)
        .chosen(on)
}

/// `label` is also shown while the field is empty. What is wrong with its text stands above it.
pub(crate) fn text_field(
    ui: &Ui,
    id: &str,
    which: Field,
    label: String,
    initial: &str,
    width: f32,
) -> El {
    let fault = ui.forms.fault(which).map(|fault| {
        let words = text_complaint(ui, fault);
        (tag(words.clone(), 15.0, theme::INK, theme::ALARM).pin(4.0, -17.0))
            .id("field-fault")
            .speaks(Role::Alert, words)
    });
    let rim = if fault.is_some() {
        theme::ALARM
    } else if ui.input.has_focus(id) {
        theme::FOCUS
    } else {
        theme::sheen(0.2)
    };
    let empty = ui.forms.typed(which).is_empty() && !ui.input.is_composing();
    let prompt = text(&label, 18.0).colour(theme::MUTED.with_alpha(0.55));
    let editor = field(initial, move |text| Command::Typed(which, text))
        .id(id)
        .width(width - 28.0);
    (row(0.0)
        .size(width, 46.0)
        .round(10.0)
        .fill(theme::shade(0.7))
        .border(2.0, rim))
    .with(empty.then(|| {
        row(0.0)
            .cover()
            .pad(16.0, 0.0)
            .justify(JustifyContent::Start)
            .with(prompt)
    }))
    .with(editor.speaks(Role::TextInput, label))
    .with(fault)
}

/// Back and forth through `pages`; nothing if there is only one.
pub(crate) fn pager(ui: &Ui, page: usize, pages: usize) -> Option<El> {
    pager_with(ui, page, pages, Command::Page)
}

/// The items on `page`, or on the last page if there are fewer, and the pager.
pub(crate) fn paged<T>(ui: &Ui, items: Vec<T>, a_page: usize, page: usize) -> (Vec<T>, Option<El>) {
    let pages = items.len().div_ceil(a_page).max(1);
    let page = page.min(pages - 1);
    let shown = items.into_iter().skip(page * a_page).take(a_page);
    (shown.collect(), pager(ui, page, pages))
}

pub(crate) fn pager_with(
    ui: &Ui,
    page: usize,
    pages: usize,
    go: impl Fn(usize) -> Command,
) -> Option<El> {
    let turn = |id: &str, to: Option<usize>, hotkey| {
        let button = Button::new(id, say!(ui, id), to.map(&go));
        button.size(110.0, 42.0).draw(ui).hotkey(hotkey)
    };
    (pages > 1).then(|| {
        row(18.0)
            .with(turn("page-previous", page.checked_sub(1), Hotkey::PageUp))
            .with(text(format!("{} / {pages}", page + 1), 18.0).colour(theme::MUTED))
            .with(turn(
                "page-next",
                Some(page + 1).filter(|&next| next < pages),
                Hotkey::PageDown,
            ))
    })
}
