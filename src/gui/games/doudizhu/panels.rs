//! What helps a player keep track: the kitty and the stake, the card counter, the last trick.

use accesskit::Role;
use art::Picture;
use bevy::prelude::*;
use doudizhu_rules::{Action, Laid, Rank, Turn, View};
use presentation::doudizhu::names;
use presentation::doudizhu::{
    Sort, counted_ranks, counter_label, counter_note, finished_trick, held, played, reading_name,
    spared_figure, stake_figures, warns_of_bomb,
};
use presentation::{name_at, say};

use super::faces::{WILD, fan, fan_within};
use super::selection::Selected;
use super::view::doudizhu_view;
use super::view::view_of;
use crate::gui::action::Command;
use crate::gui::action::GamePanel;
use crate::gui::kit::{Entrance, Hotkey, column, picture, place, row, text, theme};
use crate::gui::state::{TableMode, TableState};
use crate::gui::table::TableScene;
use crate::gui::widgets::{El, avatar, dialog, pager, panel, well};

pub(super) fn stake(scene: &TableScene, table: &TableState, view: &View) -> El {
    let end = match &table.mode {
        TableMode::Replay { end, .. } => doudizhu_view(end),
        TableMode::Match | TableMode::Practice | TableMode::Exercise { .. } => None,
    };
    let kitty = end.unwrap_or(view).kitty();
    let (bid, times) = stake_figures(view);
    let size = view.record().variant().kitty();
    // A long kitty overlaps.
    let step = if size > 3 { 21.0 } else { 42.0 };
    let faces: Vec<_> = match kitty.is_empty() {
        true => vec![Picture::Back; size],
        false => kitty
            .iter()
            .rev()
            .map(|card| Picture::SmallCard(card.in_first_deck()))
            .collect(),
    };
    let cards = (row(0.0)
        .size(38.0 + step * (size - 1) as f32, 53.0)
        .id(if kitty.is_empty() {
            "kitty-hidden"
        } else {
            "kitty"
        })
        .enters(Entrance::Pop))
    .with_all(
        (0u8..)
            .zip(faces)
            .map(|(place, face)| picture(face, 38.0).pin(step * f32::from(place), 0.0)),
    )
    .speaks(
        Role::Group,
        format!("{} {}", say!(scene, "kitty"), names::ranks(scene, kitty)),
    );
    let figure = |label: String, value: String| {
        let value = text(&value, 26.0)
            .bold()
            .colour(theme::GOLD)
            .id(value)
            .enters(Entrance::Pop);
        column(0.0)
            .style(|node| node.min_width = px(52))
            .with(text(label, 14.0).colour(theme::PALE_GOLD))
            .with(value)
    };
    let plate = (row(14.0).height(66.0).pad(22.0, 0.0).plate())
        .with(text(say!(scene, "kitty"), 16.0).colour(theme::PALE_GOLD))
        .with(cards)
        .with(
            view.record()
                .wild()
                .map(|wild| figure(say!(scene, "wild"), names::rank(scene, wild)).id("wild")),
        )
        .with(
            spared_figure(scene, view.record())
                .map(|(label, cards)| figure(label, cards).id("spared")),
        )
        .with(figure(say!(scene, "factor-bid", times = 1), bid))
        .with(figure(say!(scene, "stake-multiplier"), times));
    row(0.0)
        .at(place(0.0, 6.0, scene.size().x, 66.0))
        .with(plate)
}

pub(super) fn counter(scene: &TableScene, view: &View) -> Option<El> {
    let unseen = view.unseen();
    let cell = |rank: Rank| {
        let (count, name) = (unseen.count(rank), names::rank(scene, rank));
        let label = counter_label(scene, rank);
        let colour = match count {
            _ if view.record().wild() == Some(rank) => theme::PAPER,
            0 => theme::sheen(0.22),
            _ if warns_of_bomb(view.record(), count) => theme::ALARM,
            _ => theme::GOLD,
        };
        (column(0.0)
            .id(format!("unseen-{rank}"))
            .width(if rank.is_joker() { 52.0 } else { 34.0 }))
        .when(view.record().wild() == Some(rank), |cell| {
            cell.round(8.0).fill(WILD)
        })
        .with(text(label, 17.0).when(count == 0, |label| label.colour(colour)))
        .with(text(count.to_string(), 20.0).bold().colour(colour))
        .speaks(
            Role::Group,
            say!(scene, "counter-rank", rank = name, count = count),
        )
    };
    let is_wanted = view.record().rules().counter && !scene.settings.hide_counter;
    (is_wanted && view.record().winner().is_none()).then(|| {
        let plate = row(0.0)
            .pad(10.0, 3.0)
            .plate()
            .speaks(Role::Table, say!(scene, "counter"));
        let plate = plate.with_all(counted_ranks(view.record()).map(cell));
        let note = counter_note(scene, view.record()).map(|note| {
            text(note, 14.0)
                .colour(theme::MUTED)
                .wrap(76.0, Justify::Center)
        });
        let plate = plate.with(note.map(|note| row(0.0).width(88.0).with(note)));
        row(0.0)
            .at(place(0.0, 78.0, scene.size().x, 54.0))
            .with(plate)
    })
}

pub(super) const LAST_TRICK: GamePanel = GamePanel {
    name: "last-trick",
    closes_with_turn: false,
};

pub(super) fn last_trick(scene: &TableScene, table: &TableState) -> Option<El> {
    const A_PAGE: usize = 6;
    let view = view_of(table)?;
    let trick = finished_trick(view.record())?;
    let line = |turn: &Turn| {
        let occupant = &table.view.place(turn.seat)?.occupant;
        let name = name_at(scene, &table.view, turn.seat);
        let (shown, what) = match turn.laid {
            None => (None, say!(scene, "pass")),
            Some(laid) => {
                let cards = fan_within(&played(laid, view.record().wild()), 42.0, 680.0);
                (
                    Some(cards.speaks(Role::Group, names::ranks(scene, laid.cards))),
                    names::play(scene, laid),
                )
            }
        };
        let colour = if shown.is_some() {
            theme::PALE_GOLD
        } else {
            theme::SKY
        };
        Some(
            (well(12.0).height(66.0).justify(JustifyContent::Start))
                .with(avatar(occupant, 44.0, theme::GOLD))
                .with(
                    row(0.0)
                        .width(120.0)
                        .justify(JustifyContent::Start)
                        .with(text(name, 17.0).wrap(120.0, Justify::Left)),
                )
                .with(shown)
                .with(text(what, 18.0).colour(colour)),
        )
    };
    let pages = trick.len().div_ceil(A_PAGE);
    let page = scene.page.min(pages - 1);
    let longest = trick
        .iter()
        .filter_map(|turn| Some(turn.laid?.cards.len()))
        .max()?;
    let lines = trick
        .iter()
        .skip(page * A_PAGE)
        .take(A_PAGE)
        .filter_map(line);
    let board = panel("trick-board", 540.0 + 23.0 * longest.min(29) as f32)
        .with(column(6.0).stretch().pad(0.0, 6.0).with_all(lines))
        .with(pager(scene, page, pages));
    Some(dialog(scene, say!(scene, "last-trick"), board))
}

/// Lets the player say what the wild cards in the selection stand for.
pub(super) const READINGS: GamePanel = GamePanel {
    name: "readings",
    closes_with_turn: true,
};

pub(super) fn readings(scene: &TableScene, table: &TableState) -> Option<El> {
    const A_PAGE: usize = 5;
    let view = view_of(table)?;
    let readings = scene
        .state::<Selected>()
        .readings()
        .filter(|it| !it.is_empty())?;
    let pages = readings.len().div_ceil(A_PAGE).max(1);
    let page = scene.page.min(pages - 1);
    let option = |(index, &laid): (usize, &Laid)| {
        let (id, name) = (format!("reading-{index}"), reading_name(scene, laid));
        let rim = if scene.input.is_over(&id) {
            theme::GOLD
        } else {
            theme::sheen(0.14)
        };
        let number = char::from(b'1' + (index % A_PAGE) as u8);
        (well(16.0)
            .id(id)
            .height(84.0)
            .border(2.0, rim)
            .justify(JustifyContent::Start))
        .with(text(number, 20.0).colour(theme::MUTED))
        .with(fan(&played(laid, view.record().wild()), 48.0, 27.0))
        .with(text(&name, 20.0).colour(theme::PALE_GOLD))
        .does(Command::act(laid.action()))
        .hotkey(Hotkey::Letter(number))
        .speaks(Role::Button, format!("{name}, {}", laid.play.cards()))
    };
    let options = readings
        .iter()
        .enumerate()
        .skip(page * A_PAGE)
        .take(A_PAGE)
        .map(option);
    let board = panel(
        "readings-board",
        520.0 + 27.0 * scene.state::<Selected>().cards().len() as f32,
    )
    .with(column(8.0).stretch().pad(0.0, 6.0).with_all(options))
    .with(pager(scene, page, pages));
    Some(dialog(scene, say!(scene, "readings"), board))
}

/// An action of the viewer's, as cards or as a word.
pub(super) fn action(scene: &TableScene, view: &games::View, action: games::Action) -> Option<El> {
    match (view, action) {
        (games::View::Doudizhu(view), games::Action::Doudizhu(action)) => {
            Some(drawn(scene, view, action))
        }
        _ => None,
    }
}

fn drawn(scene: &TableScene, view: &View, action: Action) -> El {
    let (Action::IamIsBiggest { cards } | Action::IamIsBiggestAs { cards, .. }) = action else {
        return text(names::action(scene, action), 22.0)
            .bold()
            .colour(theme::SKY);
    };
    let record = view.record();
    let readings = record.readings(cards).unwrap_or_default();
    let shown = match readings.into_iter().find(|laid| laid.action() == action) {
        Some(laid) => played(laid, record.wild()),
        None => held(cards, Sort::Rank, record.play_rules()),
    };
    fan_within(&shown, 42.0, 320.0).speaks(Role::Group, names::ranks(scene, cards))
}
