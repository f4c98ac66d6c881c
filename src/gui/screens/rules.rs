//! The game explained, a page at a time.

use crate::gui::command::Command;
use crate::gui::games;
use crate::gui::kit::{El, Hotkey, column};
use crate::gui::scene::Scene;
use crate::gui::widgets::{choice, dialog, panel};
use crate::gui::words::say;

pub(super) fn rules(scene: &Scene) -> El {
    let pages = games::current(scene).rules;
    let open = scene.nav.page.min(pages.len() - 1);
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
