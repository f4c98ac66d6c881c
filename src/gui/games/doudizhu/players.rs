//! Each seat's part in the hand: its role, how many cards it holds, and what it last did.

use accesskit::Role;
use art::{Icon, Picture};
use bevy::prelude::*;
use doudizhu_rules::{Phase, View};
use presentation::doudizhu::names;
use presentation::doudizhu::{
    Sort, alarm_key, badges, held, is_partner, last_word, turns_on_table,
};
use presentation::{name_at, say};
use rules::Seat;

use super::cards::{DEAL_SECONDS, deal_interval, is_dealing};
use super::faces::fan;
use super::layout::{Edge, Layout};
use super::view::hand_of;
use super::view::view_of;
use crate::gui::kit::{Entrance, column, ease_out, picture, place, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::{Badge, TableScene, seat, waiting};
use crate::gui::widgets::{El, icon, tag};

pub(super) fn hat(is_landlord: bool) -> Picture {
    match is_landlord {
        true => Picture::Crown,
        false => Picture::StrawHat,
    }
}

fn badge(scene: &TableScene, edge: Edge, view: &View, seat: Seat) -> Badge {
    let (record, is_partner) = (view.record(), is_partner(view, seat));
    Badge {
        hat: record.landlord().map(|it| hat(it == seat)),
        title: match is_partner {
            true => say!(scene, "partner"),
            false => names::role(scene, record, seat).unwrap_or_default(),
        },
        is_partner,
        marks: match edge {
            Edge::Top => Vec::new(),
            _ => badges(scene, record, seat),
        },
    }
}

pub(super) fn seats(scene: &TableScene, table: &TableState) -> El {
    let record = view_of(table).map(View::record);
    row(0.0)
        .cover()
        .with_all(table.places().filter_map(|(at, _)| {
            let badge = view_of(table).map(|view| badge(scene, Edge::of(table, at), view, at));
            seat(
                scene,
                table,
                at,
                Edge::of(table, at).position(scene.size()),
                badge,
                record.is_some_and(|record| record.waits_for(at)),
            )
        }))
}

/// The opponents' cards, face down.
pub(super) fn piles(scene: &TableScene, table: &TableState, view: &View) -> El {
    let (layout, record) = (Layout::of(scene, view), view.record());
    let dealing =
        is_dealing(scene, table, record).then(|| scene.progress(table.dealt, DEAL_SECONDS));
    // How many cards each seat has been dealt, with the part of the next one.
    let dealt = dealing
        .flatten()
        .map(|part| part * DEAL_SECONDS / deal_interval(record).as_secs_f32());
    let mut layer = row(0.0).cover();
    for (seat, _) in table
        .places()
        .filter(|(seat, _)| *seat != table.view.front())
    {
        let (edge, all_dealt) = (Edge::of(table, seat), record.variant().dealt());
        let spot = layout.pile(edge);
        let count = dealt.map_or(record.count(seat), |dealt| (dealt as usize).min(all_dealt));
        let alarm = alarm_key(record, seat).map(|key| {
            (row(2.0)
                .pad(8.0, 3.0)
                .pill()
                .fill(theme::RED)
                .border(2.0, theme::GOLD))
            .with(icon(Icon::Bell, 20.0))
            .with(text(say!(scene, key), 18.0).bold())
            .id(key)
            .enters(Entrance::Pop)
        });
        let back = (picture(Picture::Back, spot.width()).round(5.0)).with(match alarm.is_some() {
            true => row(0.0)
                .cover()
                .round(5.0)
                .fill(theme::RED)
                .glow(theme::ALARM, 9.0)
                .with(text(count.to_string(), 54.0).raised()),
            false => text(count.to_string(), 28.0).raised(),
        });
        let pile = (match edge {
            Edge::Top => row(6.0),
            _ => column(6.0).width(spot.width()),
        }
        .id(format!("pile-{seat}"))
        .pin(spot.min.x, spot.min.y))
        .with(back)
        .with(alarm)
        .speaks(Role::Group, say!(scene, "cards-left", count = count));
        let open = hand_of(table, view, seat)
            .filter(|cards| !cards.is_empty())
            .map(|cards| {
                let spot = layout.open_hand(edge, cards.len());
                let open = layout.sizes.open;
                let held = held(cards, Sort::Rank, record.play_rules());
                let rows = (0u8..).zip(held.chunks(open.across));
                let rows = rows.map(|(number, it)| {
                    fan(it, open.card.x, open.step.x).pin(0.0, open.step.y * f32::from(number))
                });
                (row(0.0).at(spot).with_all(rows))
                    .id(format!("open-{seat}"))
                    .speaks(Role::Group, names::ranks(scene, cards))
            });
        let marks = (edge == Edge::Top).then(|| {
            let marks = badges(scene, record, seat).into_iter();
            (column(3.0)
                .at(layout.badges_opposite())
                .align(AlignItems::End))
            .with_all(marks.map(|it| tag(it, 16.0, theme::PAPER, theme::RED).pad(8.0, 1.0)))
        });
        layer = layer
            .with(marks)
            .with(pile)
            .with(open)
            .with(dealt.map(|dealt| in_the_air(layout, spot, dealt, all_dealt)));
    }
    layer
}

fn in_the_air(layout: Layout, pile: Rect, dealt: f32, all: usize) -> El {
    /// Intervals that a card takes to arrive.
    const FLIGHT: f32 = 4.0;
    let from = layout.deck().center() - pile.center();
    let flying = (0..all).rev().filter_map(|card| {
        let part = (dealt - card as f32) / FLIGHT;
        let back = picture(Picture::Back, pile.width()).pin(pile.min.x, pile.min.y);
        (part < 1.0 && part > -0.5).then(|| back.shifted(from * (1.0 - ease_out(part))))
    });
    row(0.0).cover().with_all(flying)
}

/// Bids, passes, the names of the plays, and whose turn it is.
pub(super) fn sayings(scene: &TableScene, table: &TableState, view: &View) -> El {
    let (layout, record) = (Layout::of(scene, view), view.record());
    let beside = |seat: Seat, said: El| {
        let edge = Edge::of(table, seat);
        (row(0.0)
            .id(format!("speech-{seat}"))
            .at(layout.speech(edge))
            .with(said))
        .justify(match edge {
            Edge::Own | Edge::Top => JustifyContent::Center,
            Edge::Left => JustifyContent::Start,
            Edge::Right => JustifyContent::End,
        })
    };
    let announce = |seat, what: &str| format!("{}: {what}", name_at(scene, &table.view, seat));
    let word = |seat, words: String, colour| {
        let said = tag(words.clone(), 28.0, colour, theme::shade(0.75)).enters(Entrance::Pop);
        beside(
            seat,
            said.speaks(Role::Status, announce(seat, &words)).id(words),
        )
    };
    let bids = record.all_seats().filter_map(|seat| {
        let Some(action) = last_word(view, seat)? else {
            return Some(word(seat, say!(scene, "sealed"), theme::MUTED));
        };
        let colour = if action.declines() {
            theme::SKY
        } else {
            theme::GOLD
        };
        Some(word(seat, names::action(scene, action), colour))
    });
    let turns = turns_on_table(record).iter().map(|turn| {
        let Some(laid) = turn.laid else {
            return word(turn.seat, say!(scene, "pass"), theme::SKY);
        };
        let (cards, kind) = (
            layout.play(Edge::of(table, turn.seat), laid.cards.len()),
            laid.play.kind(),
        );
        let name = names::play(scene, laid);
        let spoken = announce(
            turn.seat,
            &format!("{name}, {}", names::ranks(scene, laid.cards)),
        );
        let ground = if kind.is_explosive() {
            theme::RED
        } else {
            theme::hex(0x0b2e22)
        };
        let label = tag(name, 17.0, theme::PALE_GOLD, ground).border(1.5, theme::BRASS);
        (row(0.0).id(format!("play-{:?}", laid.cards)).at(place(
            cards.min.x,
            cards.max.y - 12.0,
            cards.width(),
            28.0,
        )))
        .with(label.enters(Entrance::Pop))
        .speaks(Role::Status, spoken)
    });
    let waited_for = record.all_seats().filter(|&seat| record.waits_for(seat));
    let thinking = waited_for
        .filter(|&seat| !table.acts_for(seat) && !table.is_replay())
        .map(|seat| beside(seat, waiting(scene, table, seat)));
    let thrown_in = (record.phase() == Phase::ThrownIn).then(|| {
        tag(
            say!(scene, "thrown-in"),
            24.0,
            theme::PALE_GOLD,
            theme::shade(0.8),
        )
        .id("thrown-in")
    });
    (row(0.0).cover())
        .with(thrown_in)
        .with_all(bids)
        .with_all(turns)
        .with_all(thinking)
}
