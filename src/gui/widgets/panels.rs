use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::say;

use super::buttons::{Button, Tone};
use super::ui::{El, Ui};
use crate::gui::action::Command;
use crate::gui::kit::{Entrance, column, row, text, theme};

/// A lacquered board. Add its contents with `with`.
pub(crate) fn panel(id: &str, width: f32) -> El {
    // If its contents were exactly as wide, the layout's cache would give it the height that it
    // has with its text squeezed to a letter a line.
    let width = width + 0.01;
    (column(16.0).id(id).width(width).round(20.0).solid())
        .style(|node| node.padding = UiRect::new(px(32), px(32), px(46), px(26)))
        .shaded(theme::LACQUER)
        .border(2.0, theme::BRASS)
        .enters(Entrance::Pop)
}

/// The ribbon across a panel's top edge.
pub(crate) fn heading(title: String, colours: [Color; 2]) -> El {
    let ribbon = (row(0.0).height(52.0).pad(44.0, 0.0).pill())
        .style(|node| node.min_width = px(220))
        .shaded(colours)
        .border(2.0, theme::GOLD)
        .shadow(4.0, 5.0)
        .with(
            text(&title, 26.0)
                .raised()
                .colour(theme::PALE_GOLD)
                .speaks(Role::Heading, title),
        );
    row(0.0)
        .pin(0.0, -27.0)
        .style(|node| node.right = px(0))
        .with(ribbon)
}

/// Dims the whole window, shuts out its input, and centres what is put on it.
pub(crate) fn scrim(id: &str) -> El {
    row(0.0)
        .id(id)
        .cover()
        .fill(theme::shade(0.72))
        .solid()
        .modal()
}

/// A panel that its cross, Escape or a click beside it closes.
pub(crate) fn dialog(ui: &Ui, title: String, panel: El) -> El {
    let cross = Button::new("close", say!(ui, "close"), Command::Close).only_icon(Icon::Close);
    let cross = cross.size(38.0, 38.0).draw(ui).pin_right(8.0, 8.0);
    let panel = panel
        .with(heading(title.clone(), theme::RIBBON))
        .with(cross);
    scrim("dialog")
        .dismissed_by(Command::Close)
        .with(panel.speaks(Role::Dialog, title))
}

/// Asks before something that cannot be undone.
pub(crate) fn confirmation(
    ui: &Ui,
    id: &str,
    title: String,
    warning: String,
    [no, yes]: [Button; 2],
) -> El {
    let warning = text(warning, 20.0).wrap(500.0, Justify::Center);
    let buttons = row(16.0)
        .with(no.tone(Tone::Blue).draw(ui))
        .with(yes.tone(Tone::Red).draw(ui));
    let board = panel(id, 600.0).with(row(0.0).pad(0.0, 10.0).with(warning));
    dialog(ui, title, board.with(buttons))
}

/// A sunken row inside a panel.
pub(crate) fn well(gap: f32) -> El {
    row(gap)
        .stretch()
        .pad(16.0, 8.0)
        .round(12.0)
        .fill(theme::shade(0.45))
}

/// A few words on a small plate.
pub(crate) fn tag(words: String, size: f32, ink: Color, ground: Color) -> El {
    (row(4.0).pad(size * 0.6, size * 0.16).pill().fill(ground))
        .with(text(words, size).bold().colour(ink))
}
