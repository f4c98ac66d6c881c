//! The host's draft of the next match.

use bevy::prelude::*;
use presentation::{people_to_seat, say};
use room::Intent;

use super::match_form;
use super::scene::Scene;
use super::terms_choice;
use crate::gui::action::{Command, Setting};
use crate::gui::kit::{Hotkey, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Tone, dialog, panel};

pub(super) fn form(scene: &Scene, table: &TableState) -> El {
    let draft = scene.prefs.draft;
    let hands = terms_choice::hands(scene, draft.hands, Setting::NextHands);
    let clock = terms_choice::clock(scene, draft.clock, Setting::NextClock);
    let board = panel("next-match", 960.0).with_all(match_form::rows(scene, hands, clock));
    dialog(
        scene,
        say!(scene, "house-change-table"),
        board.with(adopt(scene, table)),
    )
}

/// Puts the draft to the others, who are then asked whether they are ready.
pub(super) fn adopt(scene: &Scene, table: &TableState) -> El {
    let setup = scene.prefs.next_setup(&table.view);
    let (people, seats) = (people_to_seat(&table.view), setup.seats);
    let note = (people > seats.into()).then(|| {
        let words = say!(scene, "house-take-turns", people = people, seats = seats);
        let words = text(words, 17.0)
            .colour(theme::PALE_GOLD)
            .id("will-take-turns");
        words.wrap(480.0, Justify::Right)
    });
    let command = (setup != table.view.setup).then_some(Command::Ask(Intent::ChangeSetup {
        setup,
        ask_again: true,
    }));
    let button = Button::new("adopt", say!(scene, "house-adopt"), command).tone(Tone::Gold);
    row(16.0)
        .with(note)
        .with(button.size(220.0, 48.0).draw(scene).hotkey(Hotkey::Enter))
}
