//! Each seat's part in the hand: its cards, whether it has looked, and what it last did.

use std::time::Duration;

use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;
use presentation::name_at;
use presentation::say;
use presentation::zhajinhua::names;
use presentation::zhajinhua::{bet_name, turns_of};
use rules::Seat;
use zhajinhua_rules::{Deed, SeatStatus, Standing, View};

use super::cards;
use super::comparison;
use super::effects::Effects;
use super::layout::{self, SeatArea};
use super::pot;
use super::view::hand_of;
use super::view::view_of;
use crate::gui::kit::theme::{self, hex};
use crate::gui::kit::{Entrance, column, row, text};
use crate::gui::state::TableState;
use crate::gui::table::{Badge, TableScene, clock, seat, waiting};
use crate::gui::widgets::{El, icon, tag};

/// From the first card dealt to the last.
const DEAL: Duration = Duration::from_millis(750);

pub(super) fn seats(scene: &TableScene, table: &TableState) -> El {
    let view = view_of(table);
    let winners = view.filter(|view| pot::is_paid_out(scene, view));
    let winners = winners.map(View::winners).unwrap_or_default();
    let sitting = |at: Seat| {
        let record = view.map(View::record);
        let (hat, key) = match winners.contains(&at) {
            true => (Some(Picture::Crown), Some("zjh-winner")),
            false => (
                None,
                record.and_then(|it| (it.dealer() == at).then_some("zjh-dealer")),
            ),
        };
        let badge = key.map(|key| Badge {
            hat,
            title: say!(scene, key),
            is_partner: false,
            marks: Vec::new(),
        });
        let is_pending = view.is_some_and(|view| comparison::pending_loser(scene, view).is_some());
        let turn = !is_pending && record.is_some_and(|record| record.turn() == Some(at));
        seat(
            scene,
            table,
            at,
            SeatArea::of(scene, table, at).position,
            badge,
            turn,
        )
    };
    (row(0.0).cover()).with_all(table.places().filter_map(|(at, _)| sitting(at)))
}

pub(super) fn areas(scene: &TableScene, table: &TableState, view: &View) -> El {
    let players = Seat::all(view.seats()).zip(view.record().players().iter().copied());
    let pending_loser = comparison::pending_loser(scene, view);
    row(0.0).cover().with_all(players.map(|(seat, mut player)| {
        if pending_loser == Some(seat) {
            player.standing = Standing::Live;
        }
        let area = SeatArea::of(scene, table, seat);
        // A hand is named only once its cards have turned.
        let since = scene.state::<Effects>().turned[seat.index()];
        let has_turned = since.is_none_or(|it| cards::turning(scene, it)[2] > 0.5);
        let hand = comparison::hand_shown(scene, table, view, seat).filter(|_| has_turned);
        let size = if seat == table.view.front() {
            20.0
        } else {
            15.0
        };
        let label = match hand {
            Some(hand) => cards::name(scene, hand, size),
            None => mark(scene, player, size),
        };
        let state = names::state(scene, player);
        let spoken = format!(
            "{}: {state}, {}",
            name_at(scene, &table.view, seat),
            names::cards(scene, hand)
        );
        let label = (row(0.0).id(format!("hand-{seat}")).at(area.mark()))
            .with(label.id(format!("{}-{state}", hand.is_some())))
            .speaks(Role::Status, spoken);
        // It is aligned towards its own cards, so that it is not read as a neighbour's.
        let towards_cards = match area.aside.min.x > area.cards().min.x {
            true => AlignItems::Start,
            false => AlignItems::End,
        };
        let aside = (column(2.0).at(area.aside).pad(5.0, 0.0))
            .justify(JustifyContent::End)
            .align(towards_cards)
            .with(doing(scene, table, view, seat, player))
            .with(paid(scene, player));
        // A replay's cards lie face up even while their holder is blind.
        let is_open = table.is_replay() && hand.is_some() && player.standing == Standing::Live;
        let corner = is_open.then(|| {
            let ((sign, ink, ground), cards) = (emblem(player), area.cards());
            (row(0.0).size(30.0, 30.0).pill().fill(ground))
                .pin(cards.max.x - 20.0, cards.min.y - 10.0)
                .with(icon(sign, 20.0).colour(ink))
        });
        (row(0.0).cover())
            .with_all(held(scene, table, view, seat, player))
            .with(label)
            .with(corner)
            .with(aside)
    }))
}

fn held(
    scene: &TableScene,
    table: &TableState,
    view: &View,
    seat: Seat,
    player: SeatStatus,
) -> [El; 3] {
    let (area, seats) = (SeatArea::of(scene, table, seat), view.seats());
    let since = scene.state::<Effects>().turned[seat.index()];
    let turned = since.map_or([0.0; 3], |since| cards::turning(scene, since));
    let (hand, is_live) = (
        comparison::hand_shown(scene, table, view, seat),
        player.standing == Standing::Live,
    );
    let tint = if is_live { Color::WHITE } else { cards::DIMMED };
    // Cards that have been looked at lie fanned.
    let lean = 0.16 * f32::from(player.has_looked && is_live && hand.is_none());
    let place = seat.turns_after(view.record().dealer().after(1, seats), seats);
    [0, 1, 2].map(|index| {
        let (home, card) = (area.card(index), hand.map(|hand| hand.cards()[index]));
        let side = index as f32 - 1.0;
        let card = cards::card(card, home.width(), turned[index], tint)
            .turned(side * lean)
            .shifted(Vec2::Y * (side.abs() - 1.0) * 25.0 * lean);
        let delay = DEAL * (index * seats + place) as u32 / (3 * seats) as u32;
        cards::dealt(card, layout::pot(scene.size()).center(), home, delay)
            .id(format!("held-{seat}-{index}"))
    })
}

/// A state's sign, its ink and its ground.
fn emblem(player: SeatStatus) -> (Icon, Color, Color) {
    match player.standing {
        Standing::Live if player.has_looked => (Icon::Eye, theme::INK, theme::SKY),
        Standing::Live => (Icon::EyeShut, theme::PALE_GOLD, theme::PLATE),
        Standing::Folded => (Icon::Flag, theme::PAPER, hex(0x565049)),
        Standing::Out => (Icon::Bolt, theme::PAPER, hex(0x565049)),
    }
}

/// Blind, seen, folded or out.
pub(super) fn mark(scene: &TableScene, player: SeatStatus, size: f32) -> El {
    let (sign, ink, ground) = emblem(player);
    (row(4.0).pad(size * 0.6, size * 0.16).pill().fill(ground))
        .with(icon(sign, (size * 1.15).round()).colour(ink))
        .with(text(names::state(scene, player), size).bold().colour(ink))
        .enters(Entrance::Pop)
}

/// The clock while it is this seat's turn, and otherwise its last bet.
fn doing(
    scene: &TableScene,
    table: &TableState,
    view: &View,
    seat: Seat,
    player: SeatStatus,
) -> Option<El> {
    if view.record().turn() == Some(seat) && comparison::pending_loser(scene, view).is_none() {
        return match table.acts_for(seat) || table.is_replay() {
            true => clock(scene, table),
            false => Some(waiting(scene, table, seat)),
        };
    }
    if player.standing != Standing::Live {
        // Otherwise the mark is on the cards.
        return hand_of(table, view, seat).map(|_| mark(scene, player, 15.0).id("mark"));
    }
    let last = turns_of(view, seat).enumerate().last();
    let (number, step) = last.filter(|_| !view.record().is_over())?;
    let said = bet_name(scene, step)?;
    let colour = match step.deed {
        Deed::Call => theme::PAPER,
        _ => theme::GOLD,
    };
    let spoken = format!("{}: {said}", name_at(scene, &table.view, seat));
    let said = tag(said, 17.0, colour, theme::shade(0.62));
    Some(
        (row(0.0).id(format!("bet-{number}")).height(34.0))
            .with(said.speaks(Role::Status, spoken))
            .enters(Entrance::Pop),
    )
}

fn paid(scene: &TableScene, player: SeatStatus) -> El {
    let paid = say!(scene, "zjh-paid", paid = player.paid);
    tag(paid, 16.0, theme::PALE_GOLD, theme::shade(0.62)).height(28.0)
}
