//! The match's one sheet: everybody's total in order, and how it came about.

use std::cmp::Reverse;

use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;
use presentation::{
    Outlook, absence_key, champion, is_spare, next_game, player_name, running_totals, say, signed,
    standings_title, waits_for_a_person,
};
use room::{Intent, Occupant, Stage, Standing, TableView};

use super::chart::{self, Chart, marker};
use super::house_rules::change_button;
use super::ready::{ready_button, ready_mark};
use super::scene::Scene;
use super::{celebration, score_sheet};
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{column, picture, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::rotation_offer;
use crate::gui::widgets::{
    Button, El, Tone, avatar, dialog, heading, paged, panel, score, well, width_in_ems,
};

/// More players than this get lower lines.
const ROOMY: usize = 4;
/// With more, the pager takes the last line's place.
const MOST_LINES: usize = 8;

pub(super) fn standings(scene: &Scene, table: &TableState) -> El {
    let (stage, opened) = (table.view.stage, scene.nav.opened);
    let is_final = stage == Stage::MatchOver { dissolved: false };
    let confetti = opened
        .filter(|_| is_final)
        .and_then(|at| celebration::confetti(scene, at));
    dialog(scene, standings_title(scene, stage), contents(scene, table)).with(confetti)
}

/// For when there is no hand to go back to.
pub(super) fn board(scene: &Scene, table: &TableState) -> El {
    contents(scene, table).with(heading(
        standings_title(scene, table.view.stage),
        theme::RIBBON,
    ))
}

/// The whole window, while it is saved as a picture.
pub(super) fn to_send(scene: &Scene, table: &TableState) -> El {
    let view = &table.view;
    let name = say!(scene, "table-name", name = view.setup.name.shown());
    let game = say!(scene, format!("game-{}", view.match_rules.game()));
    let caption = text(format!("{name} · {game}"), 22.0).colour(theme::PALE_GOLD);
    (column(14.0)
        .cover()
        .lit(theme::HALL)
        .with(board(scene, table)))
    .with(caption)
}

fn contents(scene: &Scene, table: &TableState) -> El {
    let view = &table.view;
    let mut ranked = view.standings.clone();
    ranked.sort_by_key(|it| Reverse(it.total));
    let rows = ranked.len().clamp(1, MOST_LINES);
    let a_page = MOST_LINES - usize::from(ranked.len() > MOST_LINES);
    let (shown, pager) = paged(scene, ranked, a_page, scene.page);
    // Somebody who is not simply seated may get a second row of buttons.
    let tallest = match Outlook::own(view) {
        Some(_) => 330.0,
        None => 378.0,
    };
    let height = (rows as f32 * 90.0).clamp(270.0, tallest);
    let gap = if rows > ROOMY { 5.0 } else { 10.0 };
    let line_height = ((height + gap) / rows as f32 - gap).floor();
    let lines = (shown.iter().enumerate())
        .map(|(index, standing)| line(scene, table, index, standing).height(line_height));
    let list = (column(0.0)
        .size(500.0, height)
        .justify(JustifyContent::SpaceBetween))
    .with(column(gap).stretch().with_all(lines))
    .with(pager);
    let chart = match scene.nav.sheet {
        Some(page) => score_sheet::sheet(view, &shown, page, (line_height, gap)),
        None => chart(scene, view, &shown).draw(Vec2::new(score_sheet::WIDTH, height)),
    };
    let is_posing = scene.snapshot.is_being_taken();
    let over = matches!(view.stage, Stage::MatchOver { .. });
    let next = text(next_game(scene, &view.setup), 17.0).colour(theme::PALE_GOLD);
    panel("standings-board", 1108.0)
        .style(|node| node.row_gap = px(8))
        .with(top(scene, table, over))
        .with(
            (row(20.0).align(AlignItems::Start).with(list).with(chart))
                .style(|node| node.margin.top = px(score_sheet::HEAD - 8.0)),
        )
        .with(score_sheet::honour_plates(scene, view))
        .with((over && !is_posing).then_some(next))
        .with(buttons(scene, table).filter(|_| !is_posing))
        .with(over.then(|| celebration::flanking(Picture::Trophy)))
}

/// Who has won, and the ways to look at the match.
fn top(scene: &Scene, table: &TableState, is_over: bool) -> El {
    let winner = champion(scene, &table.view).filter(|_| is_over);
    // The winners' names come before the ledger's label.
    let is_crowded = winner.as_ref().is_some_and(|it| width_in_ems(it) > 18.0);
    let winner = winner.map(|words| text(words, 22.0).bold().colour(theme::GOLD).id("champion"));
    let button = |id: &str, command| {
        Button::new(id, say!(scene, id), command)
            .size(0.0, 34.0)
            .lettering(16.0)
    };
    let pages = table.view.hands.len().div_ceil(score_sheet::HANDS_A_PAGE);
    let turn = |id, icon, page: Option<usize>| {
        button(
            id,
            page.filter(|&it| it < pages)
                .map(|it| Command::Sheet(Some(it))),
        )
        .only_icon(icon)
    };
    let mut buttons = match scene.nav.sheet {
        None => vec![button("sheet-hands", Some(Command::Sheet(Some(0))))],
        Some(_) if pages < 2 => Vec::new(),
        Some(page) => vec![
            turn("sheet-earlier", Icon::Back, Some(page + 1)),
            turn("sheet-later", Icon::Forward, page.checked_sub(1)),
        ],
    };
    buttons.extend(
        scene
            .nav
            .sheet
            .map(|_| button("sheet-chart", Some(Command::Sheet(None)))),
    );
    buttons.extend(table.view.circle.as_ref().map(|it| {
        let ledger = button("ledger", Some(Command::Open(Panel::Ledger(it.circle.id))));
        match is_crowded {
            true => ledger.only_icon(Icon::Flag),
            false => ledger.icon(Icon::Flag),
        }
    }));
    buttons.extend(
        is_over.then(|| button("save-picture", Some(Command::SavePicture)).icon(Icon::Share)),
    );
    let buttons = buttons
        .into_iter()
        .filter(|_| !scene.snapshot.is_being_taken());
    (row(8.0)
        .stretch()
        .height(34.0)
        .with(winner)
        .with(row(0.0).grow()))
    .with_all(buttons.map(|it| it.draw(scene)))
}

fn buttons(scene: &Scene, table: &TableState) -> Option<El> {
    let (ready, over) = match table.view.stage {
        Stage::Lobby | Stage::Playing => return None,
        Stage::HandOver => ("next-hand", false),
        Stage::MatchOver { .. } => ("play-again", true),
    };
    let leave = Button::new("leave", say!(scene, "leave"), Command::Leave).tone(Tone::Blue);
    // With everybody standing up, nobody else has the button that asks for another match.
    let is_nobodys =
        over && table.view.places.iter().all(is_spare) && !waits_for_a_person(&table.view);
    let again = Button::new(ready, say!(scene, ready), Command::Ask(Intent::Ready));
    let again = (is_nobodys && table.view.me.is_some()).then(|| again.tone(Tone::Gold).draw(scene));
    Some(
        (row(12.0)
            .stretch()
            .style(|node| node.flex_wrap = FlexWrap::Wrap))
        .with(over.then(|| leave.draw(scene)))
        .with(change_button(scene, table).map(|it| it.tone(Tone::Green).draw(scene)))
        .with(
            rotation_offer(scene, table)
                .filter(|_| table.own_seat().is_some())
                .map(|it| it.draw(scene)),
        )
        .with(ready_button(scene, table, ready))
        .with(again),
    )
}

fn face(view: &TableView, standing: &Standing, size: f32, rim: Color) -> El {
    let player = view.player(standing.player);
    avatar(player.map_or(&Occupant::Free, |it| &it.occupant), size, rim)
}

fn chart(scene: &Scene, view: &TableView, shown: &[Standing]) -> Chart {
    let line = |(index, standing): (usize, &Standing)| {
        let face = face(view, standing, chart::FACE, chart::colour(index));
        (running_totals(&view.hands, standing), face)
    };
    Chart {
        name: say!(scene, "standings-chart"),
        lines: shown.iter().enumerate().map(line).collect(),
        first: (view.scored as usize).saturating_sub(view.hands.len()),
        range: -1..=1,
        label: signed,
    }
}

/// `index` is its line in the chart.
fn line(scene: &Scene, table: &TableState, index: usize, standing: &Standing) -> El {
    let (view, id) = (&table.view, standing.player);
    let (size, lettering, figures) = match view.standings.len() > ROOMY {
        true => (42.0, 15.0, 24.0),
        false => (64.0, 19.0, 30.0),
    };
    let ahead = view.standings.iter().filter(|it| it.total > standing.total);
    let rank = match ahead.count() {
        0 if standing.total > 0 => picture(Picture::Trophy, size - 8.0),
        ahead => (text((ahead + 1).to_string(), figures).bold()).colour(theme::MUTED),
    };
    let record = say!(
        scene,
        "standings-won",
        won = standing.wins,
        hands = standing.hands
    );
    let name = player_name(scene, view, id);
    let spoken = format!("{name}, {record}, {}", signed(standing.total));
    let note = |words| text(words, 15.0).colour(theme::MUTED);
    let is_person = |place: &&room::Place| matches!(place.occupant, Occupant::Member { .. });
    let place = view.seat_of(id).and_then(|seat| table.view.place(seat));
    let state = match place.filter(is_person) {
        _ if let Some(key) = view.player(id).and_then(absence_key) => {
            Some(note(say!(scene, key)).colour(theme::SKY))
        }
        Some(place) if place.ready && !place.standing_up && view.stage != Stage::Playing => {
            table.has_company().then(|| ready_mark(scene))
        }
        _ => None,
    };
    let about = (column(0.0).grow().align(AlignItems::Start))
        .with(
            text(name, lettering)
                .bold()
                .wrap(312.0 - size * 1.3, Justify::Left),
        )
        .with(
            row(8.0)
                .with(marker(index, 12.0))
                .with(note(record))
                .with(state),
        );
    let rim = match Some(id) == view.me {
        true => theme::BRASS,
        false => Color::NONE,
    };
    (well(10.0).pad(12.0, 0.0).border(2.0, rim))
        .with(row(0.0).width(size - 8.0).with(rank))
        .with(face(view, standing, size, theme::GOLD))
        .with(about)
        .with(score(standing.total, figures))
        .speaks(Role::ListItem, spoken)
        .id(format!("standing-{}", id.0))
}
