//! The end of a hand, and then of the match.

use std::time::Duration;

use art::{Gesture, Icon, Picture};
use bevy::prelude::*;
use presentation::{Outlook, OwnResult, absence_key, player_name, say, signed};
use room::{Chat, Intent, SeatScore, ShuffleVerdict, Stage};
use rules::Seat;

use super::ready::{ready_button, ready_mark};
use super::scene::Scene;
use super::{celebration, replay, standings};
use crate::gui::action::{Command, Panel, ReplayCommand};
use crate::gui::kit::{Hotkey, column, place, row, text, theme, two_columns};
use crate::gui::state::{TableMode, TableState};
use crate::gui::table::HandResult;
use crate::gui::widgets::{Button, El, Tone, avatar, heading, icon, panel, score, scrim, well};

/// More seats than this stand in two columns.
const MOST_ROWS: usize = 4;

pub(super) fn result(scene: &Scene, table: &TableState) -> Option<El> {
    let board = match table.view.stage {
        Stage::Lobby | Stage::Playing => return None,
        _ if matches!(
            scene.panel,
            Some(Panel::ChooseRules | Panel::NextMatch | Panel::Ledger(_))
        ) =>
        {
            return None;
        }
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
            Some(_) if sees_table(scene, table) => return Some(strip(scene, table)),
            Some(result) => hand(scene, table, result),
        },
    };
    let shown_at = table.staged + Duration::from_secs_f32((scene.game().result_delay)(table));
    let has_won = OwnResult::of(&table.view) == OwnResult::Won && table.view.game.is_some();
    let confetti = has_won
        .then(|| celebration::confetti(scene, shown_at))
        .flatten();
    Some(scrim("result").with(board).with(confetti))
}

fn sees_table(scene: &Scene, table: &TableState) -> bool {
    let is_usual = scene.game().has_short_hands && table.view.stage == Stage::HandOver;
    let has_failed = table.shuffle == Some((table.view.hand_no, ShuffleVerdict::Failed));
    scene.nav.sees_table.unwrap_or(is_usual && !has_failed)
}

/// In place of the board, where it covers no card.
fn strip(scene: &Scene, table: &TableState) -> El {
    let (view, size) = (&table.view, scene.size());
    let own = (view.hands.last().into_iter().flatten()).find(|it| Some(it.player) == view.me);
    let result = Button::new(
        "see-result",
        say!(scene, "see-result"),
        Command::SeeTable(false),
    );
    let plate = (row(12.0)
        .id("result-strip")
        .pad(16.0, 4.0)
        .plate()
        .pill()
        .solid())
    .with(own.map(|it| score(it.score, 28.0)))
    .with(result.icon(Icon::Counter).draw(scene))
    .with(show_cards(scene, table))
    .with(onward(scene, table));
    let band = row(0.0).at(place(0.0, (scene.game().strip_top)(size.y), size.x, 64.0));
    row(0.0)
        .cover()
        .with(row(0.0).size(size.x, size.y).with(band.with(plate)))
}

/// Where the hand has ended without the others' seeing them.
fn show_cards(scene: &Scene, table: &TableState) -> Option<El> {
    let cards = table
        .view
        .game
        .as_ref()?
        .cards_to_show()
        .filter(|_| table.has_others())?;
    let show = table.cards_shown_by(table.own_seat()?).is_none();
    let show = show.then_some(Command::Ask(Intent::Say(Chat::Cards(cards))));
    Some(
        Button::new("show-cards", say!(scene, "zjh-show"), show)
            .icon(Icon::Eye)
            .draw(scene),
    )
}

/// The last play stays in sight for a moment. Any click or key ends that.
pub(super) fn is_delayed(scene: &Scene, table: &TableState) -> bool {
    !scene.nav.skipped_pause && scene.within(table.staged, (scene.game().result_delay)(table))
}

fn hand(scene: &Scene, table: &TableState, result: HandResult) -> El {
    let view = &table.view;
    let scores = view.hands.last().cloned().unwrap_or_default();
    let own = OwnResult::of(view);
    let colours = match own {
        OwnResult::Won | OwnResult::Drawn | OwnResult::Watched => theme::RIBBON,
        OwnResult::Lost => theme::SLATE,
    };
    let ornament = match own {
        OwnResult::Won => Some(Picture::Trophy),
        OwnResult::Lost => Some(Picture::Gesture(Gesture::Cry)),
        OwnResult::Drawn | OwnResult::Watched => None,
    };
    let replay =
        matches!(table.mode, TableMode::Match).then_some(Command::Replay(ReplayCommand::OpenLast));
    let looks = [
        ("see-table", Icon::Eye, Some(Command::SeeTable(true))),
        ("replay", Icon::History, replay),
    ];
    let looks = looks.into_iter().filter_map(|(id, icon, command)| {
        Some(
            Button::new(id, say!(scene, id), command?)
                .icon(icon)
                .draw(scene),
        )
    });
    let lines = scores.into_iter().zip(result.seats);
    let lines = lines.filter_map(|(played, shown)| line(scene, table, played, shown));
    let seats = view.places.len();
    let lines = match seats > MOST_ROWS {
        true => two_columns(8.0).with_all(lines),
        false => column(if seats < MOST_ROWS { 8.0 } else { 6.0 }).with_all(lines),
    };
    panel("hand-result", result.width)
        .style(|node| node.row_gap = px(if seats < MOST_ROWS { 12 } else { 8 }))
        .with(
            row(32.0)
                .with(text(result.headline, 21.0).bold().colour(theme::PALE_GOLD))
                .with(beside_the_real_hand(scene, table)),
        )
        .with(lines.stretch())
        .with(result.account)
        .with(
            row(16.0)
                .stretch()
                .with_all(looks)
                .with(onward(scene, table)),
        )
        .with(shuffle(scene, table))
        .with(ornament.map(celebration::flanking))
        .with(heading(own.title(scene, view.hand_no), colours))
}

/// After playing on from a replay: what this seat scored then, and now.
fn beside_the_real_hand(scene: &Scene, table: &TableState) -> Option<El> {
    let open = scene
        .viewer
        .open
        .as_ref()
        .filter(|_| matches!(table.mode, TableMode::Practice))?;
    let now = table.view.game.as_ref()?.scores()?;
    let figure = |(key, scores): (&str, &[i64])| {
        let (label, points) = (say!(scene, key), *scores.get(open.seat.index())?);
        let spoken = format!("{label} {}", signed(points));
        Some(
            (row(8.0)
                .id(key)
                .pad(14.0, 0.0)
                .round(10.0)
                .fill(theme::shade(0.45)))
            .speaks(accesskit::Role::Group, spoken)
            .with(text(label, 16.0).colour(theme::MUTED))
            .with(score(points, 21.0)),
        )
    };
    let both = [
        ("practice-real", open.replay.scores()),
        ("practice-now", &now),
    ];
    Some(row(6.0).with_all(both.into_iter().filter_map(figure)))
}

fn line(
    scene: &Scene,
    table: &TableState,
    played: SeatScore,
    (role, cards): (El, El),
) -> Option<El> {
    let (view, id) = (&table.view, played.player);
    let standing = view.standings.iter().find(|it| it.player == id)?;
    let (height, face, width, lettering) = match table.view.places.len() {
        ..MOST_ROWS => (84.0, 60.0, 220.0, 18.0),
        MOST_ROWS => (74.0, 52.0, 200.0, 16.0),
        _ => (78.0, 44.0, 150.0, 15.0),
    };
    let name = player_name(scene, view, id);
    let name = text(&name, scene.unless_crowded(lettering, &name, width))
        .bold()
        .wrap(width, Justify::Left);
    let total = say!(scene, "result-total", total = signed(standing.total));
    let rim = if Some(id) == view.me {
        theme::BRASS
    } else {
        Color::NONE
    };
    let line = (well(12.0).pad(14.0, 0.0).height(height).border(2.0, rim))
        .with(avatar(&view.player(id)?.occupant, face, theme::GOLD))
        .with(
            column(2.0)
                .width(width)
                .align(AlignItems::Start)
                .with(name)
                .with(
                    row(8.0)
                        .with(role)
                        .with(view.seat_of(id).and_then(|seat| next(scene, table, seat))),
                ),
        )
        .with(cards.grow().justify(JustifyContent::Start))
        .with(
            (column(0.0).align(AlignItems::End))
                .with(score(played.score, 32.0))
                .with(text(total, 15.0).colour(theme::MUTED)),
        );
    Some(line)
}

/// Whether the seat's player goes on to the next hand.
fn next(scene: &Scene, table: &TableState, seat: Seat) -> Option<El> {
    let place = table
        .view
        .place(seat)
        .filter(|_| table.view.stage == Stage::HandOver)?;
    let note = |key: &str, colour| text(say!(scene, key), 15.0).colour(colour);
    let absence = table.view.player_at(seat).and_then(absence_key);
    match Outlook::of_seat(&table.view, seat) {
        _ if place.left => Some(note("seat-left", theme::MUTED)),
        _ if let Some(key) = absence => Some(note(key, theme::ALARM)),
        Some(_) => Some(note("seat-sits-out", theme::SKY)),
        None => (place.ready && table.has_company()).then(|| ready_mark(scene)),
    }
}

fn onward(scene: &Scene, table: &TableState) -> El {
    let standings = Button::new(
        "standings",
        say!(scene, "standings"),
        Command::Open(Panel::Standings),
    );
    let back = Button::new("leave", say!(scene, "practice-back"), Command::Leave).tone(Tone::Gold);
    match table.view.stage {
        _ if matches!(table.mode, TableMode::Practice) => {
            let again = scene.viewer.open.as_ref().and_then(replay::play_on);
            let again = Button::new("practice-again", say!(scene, "practice-again"), again);
            (row(16.0).with(again.tone(Tone::Green).icon(Icon::Again).draw(scene)))
                .with(back.draw(scene).hotkey(Hotkey::Enter))
        }
        Stage::HandOver => row(16.0)
            .shrinks()
            .with(standings.tone(Tone::Blue).draw(scene))
            .with(ready_button(scene, table, "next-hand")),
        _ => standings
            .tone(Tone::Gold)
            .size(260.0, 54.0)
            .draw(scene)
            .hotkey(Hotkey::Enter),
    }
}

fn shuffle(scene: &Scene, table: &TableState) -> Option<El> {
    let (hand_no, shuffle) = table.shuffle?;
    let (key, mark, colour) = match shuffle {
        ShuffleVerdict::Verified => ("shuffle-verified", Icon::Shield, theme::JADE),
        ShuffleVerdict::Unverified => ("shuffle-unverified", Icon::Warning, theme::MUTED),
        ShuffleVerdict::Failed => ("shuffle-failed", Icon::Warning, theme::ALARM),
    };
    (hand_no == table.view.hand_no && table.has_company() && table.own_seat().is_some()).then(
        || {
            (row(6.0).id(key))
                .with(icon(mark, 20.0).colour(colour))
                .with(text(say!(scene, key), 16.0).colour(colour))
        },
    )
}
