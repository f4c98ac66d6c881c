//! Past matches and hands, statistics, and the circles.

mod circles;
mod coaching;
mod matches;
mod parts;
mod statistics;

use bevy::prelude::*;
use presentation::say;

use super::game_choice;
use crate::gui::action::{Command, HistoryPage, Screen};
use crate::gui::games;
use crate::gui::kit::{column, row, text, theme};
use crate::gui::screens::page::page;
use crate::gui::screens::scene::Scene;
use crate::gui::state::{LoadedPage, PageContents};
use crate::gui::table::GameUi;
use crate::gui::widgets::{El, choice, heading, panel};

pub(super) use parts::occupant;

pub(super) fn history(scene: &Scene) -> El {
    let opened = scene.history.opened.as_ref();
    let (tab, body) = match opened.map(|opened| (&opened.contents, opened.page)) {
        None => ("matches", column(0.0)),
        Some((PageContents::Matches(found), page)) => {
            ("matches", matches::matches(scene, found, page))
        }
        Some((PageContents::Hands(played, back, found), page)) => (
            "matches",
            matches::hands(scene, (played, *back), found, page),
        ),
        Some((PageContents::Statistics(game, found), page)) => (
            "statistics",
            statistics::statistics(scene, game, found, page > 0),
        ),
        Some((PageContents::Circles(known), _)) => ("circles", circles::circles(scene, known)),
    };
    let game = match opened.map(|opened| &opened.contents) {
        Some(PageContents::Statistics(game, _)) => game,
        Some(PageContents::Hands(played, ..)) => played.rules.game(),
        Some(PageContents::Matches(found)) if let Some(latest) = found.items.first() => {
            latest.result.rules.game()
        }
        _ => scene.game().name,
    };
    let tabs = [
        ("matches", HistoryPage::Matches),
        ("statistics", HistoryPage::Statistics(game)),
        ("circles", HistoryPage::Circles),
    ];
    let tabs = tabs.map(|(name, which)| {
        let id = format!("history-{name}");
        (
            id.clone(),
            say!(scene, id),
            name == tab,
            Some(Command::Browse(which, 0)),
        )
    });
    let games = opened.and_then(|opened| {
        let which: fn(_) -> _ = match opened.contents {
            PageContents::Statistics(..) => HistoryPage::Statistics,
            _ => return None,
        };
        let browse = |game: &GameUi| Command::Browse(which(game.name), opened.page);
        Some(game_choice::games(
            scene,
            games::ALL.iter().copied(),
            game,
            browse,
        ))
    });
    let board = panel("history-board", 1200.0)
        .style(|node| node.row_gap = px(12))
        .with(
            row(0.0)
                .stretch()
                .justify(JustifyContent::SpaceBetween)
                .with(choice(scene, tabs))
                .with(games),
        )
        .with(body.stretch().height(452.0))
        .with(opened.and_then(|opened| damage(scene, opened)))
        .with(heading(say!(scene, "history"), theme::RIBBON));
    let back = match opened.map(|opened| &opened.contents) {
        Some(PageContents::Hands(_, back, _)) => Command::Browse(HistoryPage::Matches, *back),
        _ => Command::Go(Screen::Title),
    };
    page(scene, back, board)
}

fn damage(scene: &Scene, opened: &LoadedPage) -> Option<El> {
    let file = opened.set_aside.last()?.display().to_string();
    let words = text(say!(scene, "history-set-aside", file = file), 15.0).colour(theme::ALARM);
    Some(words.id("set-aside").wrap(1010.0, Justify::Center))
}
