//! What somebody who knows ordinary Mahjong is told before their first hand of this one.

use bevy::prelude::*;
use presentation::say;

use crate::gui::action::Command;
use crate::gui::kit::{Hotkey, row, text, theme};
use crate::gui::widgets::{Button, El, Tone, Ui, dialog, panel, well};

pub(super) fn surprises(ui: &Ui) -> El {
    let surprise = |number: u8| {
        let words = text(say!(ui, format!("mj-surprise-{number}")), 20.0);
        (well(16.0).justify(JustifyContent::Start))
            .with(
                row(0.0)
                    .width(24.0)
                    .with(text(number.to_string(), 30.0).bold().colour(theme::GOLD)),
            )
            .with(words.wrap(660.0, Justify::Left))
    };
    let ok = Button::new("ok", say!(ui, "ok"), Command::Close).tone(Tone::Gold);
    let board = panel("surprises", 820.0).with_all((1..=3).map(surprise));
    dialog(
        ui,
        say!(ui, "mj-surprises"),
        board.with(ok.draw(ui).hotkey(Hotkey::Enter)),
    )
}
