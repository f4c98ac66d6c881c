//! The end of a hand, and then of the match.

use art::Icon;
use bevy::prelude::*;
use presentation::OwnResult;
use presentation::{name_of, say, signed};
use room::{Place, ShuffleVerdict, Stage};
use rules::Seat;

use super::ready::ready_button;
use super::scene::Scene;
use super::standings;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{Hotkey, column, row, text, theme, two_columns};
use crate::gui::state::{TableMode, TableState};
use crate::gui::table::{HandResult, corner_buttons};
use crate::gui::widgets::{Button, El, Tone, avatar, heading, icon, panel, score, scrim, well};

/// More seats than this stand in two columns.
const MOST_ROWS: usize = 4;

pub(super) fn result(scene: &Scene, table: &TableState) -> Option<El> {
    let board = match table.view.stage {
        Stage::Lobby | Stage::Playing => return None,
        _ if scene.panel == Some(Panel::ChooseRules) => return None,
        Stage::MatchOver { dissolved: true } => standings::board(scene, table),
        _ if scene.panel == Some(Panel::Standings) => return None,
        _ => match (scene.game().result)(scene, table) {
            None => standings::board(scene, table),
            Some(_) if is_delayed(scene, table) => {
                let cover = row(0.0)
                    .id("hurry")
                    .cover()
                    .modal()
                    .dismissed_by(Command::SkipPause);
                return Some(cover.on(Hotkey::Enter, Command::SkipPause));
            }
            Some(result) => hand(scene, table, result),
        },
    };
    let size = scene.size();
    let stage = row(0.0)
        .size(size.x, size.y)
        .with(board)
        .with(corner_buttons(scene, table));
    Some(scrim("result").with(stage))
}

/// The last play stays in sight for a moment. Any click or key ends that.
pub(super) fn is_delayed(scene: &Scene, table: &TableState) -> bool {
    !scene.nav.skipped_pause && scene.within(table.staged, (scene.game().result_delay)(table))
}

fn hand(scene: &Scene, table: &TableState, result: HandResult) -> El {
    let view = &table.view;
    let scores = view.scores.last().cloned().unwrap_or_default();
    let own = OwnResult::of(view);
    let colours = match own {
        OwnResult::Won | OwnResult::Neither => theme::RIBBON,
        OwnResult::Lost => theme::SLATE,
    };
    let lines = table.places().zip(result.seats).zip(scores);
    let lines = lines
        .map(|(((seat, place), shown), points)| line(scene, table, (seat, place), shown, points));
    let seats = view.places.len();
    let lines = match seats > MOST_ROWS {
        true => two_columns(8.0).with_all(lines),
        false => column(if seats < MOST_ROWS { 8.0 } else { 6.0 }).with_all(lines),
    };
    panel("hand-result", result.width)
        .style(|node| node.row_gap = px(if seats < MOST_ROWS { 12 } else { 8 }))
        .with(text(result.headline, 21.0).bold().colour(theme::PALE_GOLD))
        .with(lines.stretch())
        .with(result.account)
        .with(onward(scene, table))
        .with(shuffle(scene, table, result.caution))
        .with(heading(own.title(scene, view.hand_no), colours))
}

fn line(
    scene: &Scene,
    table: &TableState,
    (seat, place): (Seat, &Place),
    (role, cards): (El, El),
    points: i64,
) -> El {
    let (height, face, width, lettering) = match table.view.places.len() {
        ..MOST_ROWS => (84.0, 60.0, 220.0, 18.0),
        MOST_ROWS => (74.0, 52.0, 200.0, 16.0),
        _ => (78.0, 44.0, 150.0, 15.0),
    };
    let name = text(name_of(scene, seat, &place.occupant), lettering)
        .bold()
        .wrap(width, Justify::Left);
    let ready = place.ready && table.view.stage == Stage::HandOver && table.has_company();
    let ready = ready.then(|| {
        let words = text(say!(scene, "seat-ready"), 15.0).colour(theme::JADE);
        row(2.0)
            .with(icon(Icon::Check, 18.0).colour(theme::JADE))
            .with(words)
    });
    let total = say!(scene, "result-total", total = signed(place.total));
    let rim = if Some(seat) == table.view.you {
        theme::BRASS
    } else {
        Color::NONE
    };
    (well(12.0).pad(14.0, 0.0).height(height).border(2.0, rim))
        .with(avatar(&place.occupant, face, theme::GOLD))
        .with(
            column(2.0)
                .width(width)
                .align(AlignItems::Start)
                .with(name)
                .with(row(8.0).with(role).with(ready)),
        )
        .with(cards.grow().justify(JustifyContent::Start))
        .with(
            (column(0.0).align(AlignItems::End))
                .with(score(points, 32.0))
                .with(text(total, 15.0).colour(theme::MUTED)),
        )
}

fn onward(scene: &Scene, table: &TableState) -> El {
    let standings = Button::new(
        "standings",
        say!(scene, "standings"),
        Command::Open(Panel::Standings),
    );
    let back = Button::new("leave", say!(scene, "practice-back"), Command::Leave).tone(Tone::Gold);
    match table.view.stage {
        _ if matches!(table.mode, TableMode::Practice) => back.draw(scene).hotkey(Hotkey::Enter),
        Stage::HandOver => row(16.0)
            .with(standings.tone(Tone::Blue).draw(scene))
            .with(ready_button(scene, table, "next-hand")),
        _ => standings
            .tone(Tone::Gold)
            .size(260.0, 54.0)
            .draw(scene)
            .hotkey(Hotkey::Enter),
    }
}

fn shuffle(scene: &Scene, table: &TableState, caution: Option<String>) -> Option<El> {
    let (hand_no, shuffle) = table.shuffle?;
    let (key, mark, colour) = match shuffle {
        ShuffleVerdict::Verified => ("shuffle-verified", Icon::Shield, theme::JADE),
        ShuffleVerdict::Unverified => ("shuffle-unverified", Icon::Warning, theme::MUTED),
        ShuffleVerdict::Failed => ("shuffle-failed", Icon::Warning, theme::ALARM),
    };
    (hand_no == table.view.hand_no && table.has_company() && table.own_seat().is_some()).then(
        || {
            let verdict = (row(6.0).id(key))
                .with(icon(mark, 20.0).colour(colour))
                .with(text(say!(scene, key), 16.0).colour(colour));
            (column(0.0).with(verdict))
                .with(text(say!(scene, "shuffle-limits"), 15.0).colour(theme::MUTED))
                .with(caution.map(|words| text(words, 15.0).colour(theme::MUTED).id("caution")))
        },
    )
}
