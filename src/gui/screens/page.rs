use art::{Icon, Picture};
use bevy::prelude::*;
use presentation::say;

use crate::gui::action::Command;
use crate::gui::kit::{Hotkey, picture, row, theme};
use crate::gui::widgets::{Button, El, Ui};

/// A screen of one panel, with a way back in its corner.
pub(super) fn page(ui: &Ui, back: Command, panel: El) -> El {
    let (label, destination) = match back {
        Command::Leave => ("leave", "way-out"),
        Command::Go(_) => ("back", "way-back"),
        _ => ("back", "way-up"),
    };
    let back = Button::new(label, say!(ui, label), back).icon(Icon::Back);
    let back = back.draw(ui).hotkey(Hotkey::Escape);
    let ornament = picture(Picture::Medallion, 680.0).colour(theme::GOLD.with_alpha(0.05));
    row(0.0)
        .with(row(0.0).cover().with(ornament))
        .with(panel)
        // A new button for each destination, so that a double click goes back only once.
        .with(row(0.0).id(destination).pin(20.0, 16.0).with(back))
}
