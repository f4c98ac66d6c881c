//! The face-up cards. Each is one entity for as long as it is in sight, and flies to its place.

use std::time::Duration;

use accesskit::Role;

use art::Picture;
use bevy::prelude::*;
use doudizhu::{Phase, Rank, Record, Turn, View};
use rules::{Card, Pile, Seed};

use super::faces::{Shown, held, played};
use super::layout::Side;
use super::layout::{Layout, RAISE};
use super::{hand_of, words};
use crate::gui::command::{Command, Pick};
use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{El, Entrance, Hotkey, picture, row, text};
use crate::gui::link::Table;
use crate::gui::scene::Scene;

/// Between one dealt card and the next.
pub(super) const DEAL_BEAT: Duration = Duration::from_millis(45);
/// From the deal until the hand sorts itself.
pub(super) const DEAL_SECONDS: f32 = 1.2;

pub(super) fn cards(scene: &Scene, table: &Table, view: &View) -> El {
    let layout = Layout(scene.size());
    let plays = on_show(view.record()).iter().flat_map(|turn| {
        let side = Side::of(table, turn.seat);
        let cards = turn
            .laid
            .map(|laid| played(laid, view.record().wild()))
            .unwrap_or_default();
        let count = cards.len();
        let rect = if side == Side::Own {
            layout.deck()
        } else {
            layout.pile(side)
        };
        cards.into_iter().enumerate().map(move |(index, card)| {
            face(card, layout.laid(side, index, count), Color::WHITE).enters(Entrance::From {
                rect,
                delay: Duration::from_millis(8) * index as u32,
            })
        })
    });
    let layer = (row(0.0).id(format!("deal-{}", table.view.deal_no)).cover())
        .with_all(plays)
        .with_all(hand(scene, table, view));
    with_keys(layer, view.hand())
}

/// The turns that lie on the table: this trick's last of each seat that is not about to act.
pub(super) fn on_show(record: &Record) -> &[Turn] {
    let trick = record.tricks().pop().unwrap_or_default();
    let shown = if record.turn().is_some() { 2 } else { 3 };
    &trick[trick.len().saturating_sub(shown)..]
}

pub(super) fn is_dealing(scene: &Scene, table: &Table, record: &Record) -> bool {
    record.phase() == Phase::Bidding
        && scene.is_animated()
        && scene.within(table.dealt, DEAL_SECONDS)
}

fn hand(scene: &Scene, table: &Table, view: &View) -> Vec<El> {
    let (layout, record) = (Layout(scene.size()), view.record());
    let Some(hand) = hand_of(table, view, table.front()) else {
        return face_down(scene, record.count(table.front()));
    };
    let mut cards = held(hand, scene.prefs.settings.sort, record.wild());
    let dealing = is_dealing(scene, table, record);
    if dealing {
        // The true order of the deal is not sent; any order gives the feel of sorting.
        Seed::numbered(view.hand().into())
            .dice()
            .shuffle(&mut cards);
    }
    let in_hand = |(index, &shown): (usize, &Shown)| {
        let card = shown.card;
        let selected = scene.games.selection.cards.has(card);
        let from_kitty = record.kitty().has(card) && record.turns().is_empty();
        let mut home = layout.held(index, cards.len());
        if selected {
            (home.min.y, home.max.y) = (home.min.y - RAISE, home.max.y - RAISE);
        }
        let tint = match () {
            () if scene.input.swept().has(card) => hex(0xb4cdf0),
            () if selected => hex(0xffefbd),
            () if table.is_auto() => hex(0xc4c4c4),
            () => Color::WHITE,
        };
        let mark = row(0.0)
            .size(14.0, 14.0)
            .pin(14.0, 142.0)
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
                delay: DEAL_BEAT * index as u32 * u32::from(dealing),
            },
        };
        (face(shown, home, tint)
            .enters(entrance)
            .when(table.acts_for(table.front()), |face| face.picks(card)))
        .with(from_kitty.then_some(mark))
        .speaks(Role::CheckBox, words::card(scene, shown))
        .chosen(selected)
    };
    cards.iter().enumerate().map(in_hand).collect()
}

/// The hand in front of somebody who watches.
fn face_down(scene: &Scene, count: usize) -> Vec<El> {
    let back = |index| {
        let spot = Layout(scene.size()).held(index, count);
        let number = (index + 1 == count).then(|| text(count.to_string(), 52.0).raised());
        picture(Picture::Back, spot.width())
            .pin(spot.min.x, spot.min.y)
            .with(number)
    };
    (0..count).map(back).collect()
}

fn face(shown: Shown, home: Rect, tint: Color) -> El {
    (row(0.0)
        .id(format!("card-{}", shown.card))
        .glides(home)
        .round(home.width() * 0.07)
        .shadow(2.0, 2.5))
    .with(shown.face(home.width(), tint))
}

fn with_keys(layer: El, hand: Pile) -> El {
    let clear = || Command::Pick(Pick::Clear);
    let layer = layer
        .on(Hotkey::RightClick, clear())
        .on(Hotkey::Backspace, clear());
    "3456789t0jqka2w".chars().fold(layer, |layer, key| {
        let typed = |card: &Card| match key {
            '0' => card.face() == rules::Face::Ten,
            'w' => Rank::of(*card).is_joker(),
            _ => card.face().letter().eq_ignore_ascii_case(&key),
        };
        let pick = Pick::OneMoreOf(hand.iter().filter(typed).collect());
        layer.on(Hotkey::Letter(key), Command::Pick(pick))
    })
}
