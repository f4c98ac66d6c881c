//! The face-up cards. Each is one entity for as long as it is in sight, and flies to its place.

use std::time::Duration;

use accesskit::Role;
use presentation::doudizhu::{Pick, ShownCard, held, in_rows, played};
use presentation::doudizhu::{names, turns_on_table};

use art::Picture;
use bevy::prelude::*;
use doudizhu_rules::{Phase, Rank, Record, View};
use rules::{Card, Pile, Seed};

use super::controls::play_command;
use super::faces::large;
use super::layout::Edge;
use super::layout::Layout;
use super::selection::{Selected, pick};
use super::view::hand_of;
use crate::gui::action::Command;
use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{Entrance, Hotkey, picture, row, text};
use crate::gui::state::TableState;
use crate::gui::table::TableScene;
use crate::gui::widgets::El;

/// From the deal until the hand sorts itself.
pub(super) const DEAL_SECONDS: f32 = 1.2;

pub(super) fn cards(scene: &TableScene, table: &TableState, view: &View) -> El {
    let layout = Layout::of(scene, view);
    let plays = turns_on_table(view.record()).iter().flat_map(|turn| {
        let edge = Edge::of(table, turn.seat);
        let cards = turn
            .laid
            .map(|laid| played(laid, view.record().wild()))
            .unwrap_or_default();
        let count = cards.len();
        let rect = if edge == Edge::Own {
            layout.deck()
        } else {
            layout.pile(edge)
        };
        cards.into_iter().enumerate().map(move |(index, card)| {
            face(card, layout.laid(edge, index, count), Color::WHITE).enters(Entrance::From {
                rect,
                delay: Duration::from_millis(8) * index as u32,
            })
        })
    });
    let layer = (row(0.0).id(format!("deal-{}", table.view.deal_no)).cover())
        .with_all(plays)
        .with_all(hand(scene, table, view));
    // It plays what is selected if that can go, and otherwise drops it.
    let may_play = table.acts_for(table.view.front())
        && table.my_turn().is_some()
        && view.record().phase() == Phase::Playing;
    let right_click = play_command(scene, view).1.filter(|_| may_play);
    with_keys(layer, view.hand()).on(Hotkey::RightClick, right_click.unwrap_or(pick(Pick::Clear)))
}

/// Between one dealt card and the next.
pub(super) fn deal_interval(record: &Record) -> Duration {
    Duration::from_millis(765) / record.variant().dealt() as u32
}

pub(super) fn is_dealing(scene: &TableScene, table: &TableState, record: &Record) -> bool {
    record.phase() == Phase::Bidding
        && scene.is_animated()
        && scene.within(table.dealt, DEAL_SECONDS)
}

fn hand(scene: &TableScene, table: &TableState, view: &View) -> Vec<El> {
    let (layout, record) = (Layout::of(scene, view), view.record());
    let Some(hand) = hand_of(table, view, table.view.front()) else {
        return face_down(layout, record.count(table.view.front()));
    };
    let mut cards = held(hand, scene.settings.sort, record.play_rules());
    let dealing = is_dealing(scene, table, record);
    if dealing {
        // The true order of the deal is not sent; any order gives the feel of sorting.
        Seed::numbered(table.view.deal_no.into())
            .dice()
            .shuffle(&mut cards);
    }
    let rows = in_rows(&cards, layout.sizes.held.across);
    let places = layout.held(&Vec::from_iter(rows.iter().map(|row| row.len())));
    let in_hand = |(index, &shown): (usize, &ShownCard)| {
        let card = shown.card;
        let selected = scene.state::<Selected>().cards().has(card) && !table.is_replay();
        let from_kitty = view.kitty().has(card) && record.turns().is_empty();
        let mut home = places[index];
        if selected {
            (home.min.y, home.max.y) = (
                home.min.y - layout.sizes.raise,
                home.max.y - layout.sizes.raise,
            );
        }
        let tint = match () {
            () if scene.input.is_swept(&id(card)) => hex(0xb4cdf0),
            () if selected => hex(0xffefbd),
            () if table.view.is_auto() => hex(0xc4c4c4),
            () => Color::WHITE,
        };
        let mark = row(0.0)
            .size(14.0, 14.0)
            .pin(
                home.width() * 0.175 - 7.0,
                if rows.len() > 1 {
                    -8.0
                } else {
                    home.height() - 26.0
                },
            )
            .pill()
            .fill(theme::GOLD)
            .border(2.0, theme::BRASS);
        let entrance = match from_kitty {
            true => Entrance::From {
                rect: layout.kitty(),
                delay: Duration::ZERO,
            },
            false => Entrance::From {
                rect: layout.deck(),
                delay: deal_interval(record) * index as u32 * u32::from(dealing),
            },
        };
        (face(shown, home, tint)
            .enters(entrance)
            .when(table.acts_for(table.view.front()), |face| {
                face.sweeps(card.into(), toggle)
            }))
        .with(from_kitty.then_some(mark))
        .speaks(Role::CheckBox, names::card(scene, shown))
        .chosen(selected)
    };
    cards.iter().enumerate().map(in_hand).collect()
}

/// The hand in front of somebody who watches.
fn face_down(layout: Layout, count: usize) -> Vec<El> {
    let back = |(index, spot): (usize, Rect)| {
        let number = (index + 1 == count).then(|| text(count.to_string(), 52.0).raised());
        picture(Picture::Back, spot.width())
            .pin(spot.min.x, spot.min.y)
            .with(number)
    };
    layout
        .held(&[count])
        .into_iter()
        .enumerate()
        .map(back)
        .collect()
}

pub(crate) fn id(card: Card) -> String {
    format!("card-{card:?}")
}

pub(crate) fn toggle(cards: &[u8]) -> Command {
    let cards = cards.iter().filter_map(|&card| Card::try_from(card).ok());
    pick(Pick::Toggle(cards.collect()))
}

pub(crate) fn face(shown: ShownCard, home: Rect, tint: Color) -> El {
    (row(0.0)
        .id(id(shown.card))
        .glides(home)
        .round(home.width() * 0.07)
        .shadow(2.0, 2.5))
    .with(large(shown, home.width(), tint))
}

pub(crate) fn with_keys(layer: El, hand: Pile) -> El {
    let layer = layer.on(Hotkey::Backspace, pick(Pick::Clear));
    "3456789t0jqka2w".chars().fold(layer, |layer, key| {
        let typed = |card: &Card| match key {
            '0' => card.face() == rules::Face::Ten,
            'w' => Rank::of(*card).is_joker(),
            _ => card.face().letter().eq_ignore_ascii_case(&key),
        };
        let one_more = Pick::OneMoreOf(hand.iter().filter(typed).collect());
        layer.on(Hotkey::Letter(key), pick(one_more))
    })
}
