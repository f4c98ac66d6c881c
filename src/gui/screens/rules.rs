//! The game explained, a page at a time.

use presentation::say;

use super::scene::Scene;
use crate::gui::action::Command;
use crate::gui::kit::{Hotkey, column};
use crate::gui::widgets::{El, choice, dialog, panel};

pub(super) fn rules(scene: &Scene) -> El {
    let pages = scene.game().rules;
    let open = scene.page.min(pages.len() - 1);
    let tabs = pages.iter().enumerate().map(|(page, (title, _))| {
        (
            (*title).to_owned(),
            say!(scene, title),
            page == open,
            Some(Command::Page(page)),
        )
    });
    let board = panel("rules-board", 1160.0)
        .on(Hotkey::PageUp, Command::Page(open.saturating_sub(1)))
        .on(
            Hotkey::PageDown,
            Command::Page((open + 1).min(pages.len() - 1)),
        )
        .with(choice(scene, tabs))
        .with(
            column(0.0)
                .stretch()
                .height(490.0)
                .with(pages[open].1(scene).id(format!("page-{open}"))),
        );
    dialog(scene, say!(scene, "rules"), board)
}
