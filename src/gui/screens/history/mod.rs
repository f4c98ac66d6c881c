//! Past matches and hands, statistics, and the circles' standings.

mod circles;
mod matches;
mod statistics;

use bevy::prelude::*;
use room::Occupant;
use store::history::Player;

use super::{game_choice, page};
use crate::gui::archive::{Contents, Opened, Shelf};
use crate::gui::command::Command;
use crate::gui::games;
use crate::gui::kit::{El, column, row, text, theme};
use crate::gui::nav::Screen;
use crate::gui::scene::Scene;
use crate::gui::widgets::{choice, heading, panel, present};
use crate::gui::words::say;

pub(super) fn history(scene: &Scene) -> El {
    let opened = scene.archive.opened.as_ref();
    let (tab, body) = match opened.map(|opened| (&opened.contents, opened.page)) {
        None => ("matches", column(0.0)),
        Some((Contents::Matches(found), page)) => ("matches", matches::matches(scene, found, page)),
        Some((Contents::Hands(played, back, found), page)) => (
            "matches",
            matches::hands(scene, (played, *back), found, page),
        ),
        Some((Contents::Statistics(_, found), _)) => {
            ("statistics", statistics::statistics(scene, found))
        }
        Some((Contents::Circles(game, count, shown), page)) => (
            "circles",
            circles::circle(scene, game, shown.as_ref(), page, *count),
        ),
    };
    let game = match opened.map(|opened| &opened.contents) {
        Some(Contents::Statistics(game, _) | Contents::Circles(game, ..)) => game,
        Some(Contents::Hands(played, ..)) => played.rules.game(),
        Some(Contents::Matches(found)) if let Some(latest) = found.items.first() => {
            latest.result.rules.game()
        }
        _ => games::current(scene).name,
    };
    let tabs = [
        ("matches", Shelf::Matches),
        ("statistics", Shelf::Statistics(game)),
        ("circles", Shelf::Circles(game)),
    ];
    let tabs = tabs.map(|(name, shelf)| {
        let id = format!("history-{name}");
        (
            id.clone(),
            say!(scene, id),
            name == tab,
            Some(Command::Browse(shelf, 0)),
        )
    });
    let games = opened.and_then(|opened| {
        let shelf: fn(_) -> _ = match opened.contents {
            Contents::Statistics(..) => Shelf::Statistics,
            Contents::Circles(.., Some(_)) => Shelf::Circles,
            _ => return None,
        };
        let browse = |game: &games::Game| Command::Browse(shelf(game.name), opened.page);
        Some(game_choice::games(scene, game, browse))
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
        Some(Contents::Hands(_, back, _)) => Command::Browse(Shelf::Matches, *back),
        _ => Command::Go(Screen::Title),
    };
    page(scene, back, board)
}

fn damage(scene: &Scene, opened: &Opened) -> Option<El> {
    let file = opened.set_aside.last()?.display().to_string();
    let words = text(say!(scene, "history-set-aside", file = file), 15.0).colour(theme::ALARM);
    Some(words.id("set-aside").wrap(1010.0, Justify::Center))
}

fn nothing(scene: &Scene, key: &str) -> El {
    column(0.0).id(key).with(
        text(say!(scene, key), 20.0)
            .colour(theme::MUTED)
            .wrap(760.0, Justify::Center),
    )
}

fn occupant(player: &Player) -> Occupant {
    match player {
        Player::Bot(level) => Occupant::Bot(*level),
        Player::Member { person, .. } => present(person.clone()),
    }
}
