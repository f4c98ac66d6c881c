//! What every game's table has: the heading, the clock, and the row of buttons.

use std::time::Duration;

use art::Icon;
use games::View;
use maud::{Markup, html};
use presentation::{action_name, circle_and_table, hand_number, is_halted, onlookers, say};
use room::{Intent, Stage};

use super::layout::Layout;
use super::parts::{countdown, icon};
use super::scene::Scene;
use super::seats::{Part, own_place, seat};
use super::{doudizhu, mahjong, result, zhajinhua};
use crate::command::{Command, Panel};
use crate::table::Table;

pub(super) fn playing(scene: &Scene, table: &Table, notices: &Markup) -> Markup {
    let view = &table.view;
    let layout = match &view.game {
        Some(View::Doudizhu(game)) => doudizhu::layout(scene, table, game),
        Some(View::Zhajinhua(game)) => zhajinhua::layout(scene, table, game),
        Some(View::Mahjong(game)) => mahjong::layout(scene, table, game),
        None => shuffling(scene, table),
    };
    let is_asked = table.is_my_turn() && table.sent.is_none();
    html! {
        section.table.(view.setup.rules.game()).my-turn[is_asked] #table {
            (header(scene, table))
            (notices)
            .felt { (layout.felt) }
            .own {
                (seat(scene, table, table.view.front(), layout.own_part))
                @if is_asked { b #your-turn role="alert" { (say!(scene, "your-turn")) } }
                (clock(table))
            }
            .bar {
                @if table.is_result_aside() { (result::strip(scene, table)) }
                @else if view.stage != Stage::Playing { (layout.bar) }
                @else if let Some(action) = table.sent {
                    p.status #chosen { (say!(scene, "chosen", action = action_name(scene, action))) }
                } @else if table.view.is_auto() {
                    (scene.button("auto-off", "gold wide", html! { (icon(Icon::Robot)) (say!(scene, "auto-off")) }, Command::Ask(Intent::Auto(false))))
                } @else { (layout.bar) }
            }
            .hand {
                (layout.hand)
                @if view.you.is_none() && view.stage == Stage::Playing {
                    @if let Some(place) = own_place(scene, table) { (place) }
                }
            }
        }
    }
}

fn shuffling(scene: &Scene, table: &Table) -> Layout {
    Layout {
        felt: html! {
            .waiting { @for at in table.others() { (seat(scene, table, at, Part::default())) } }
        },
        own_part: Part::default(),
        bar: html! { @if table.view.stage == Stage::Playing { p.status { (say!(scene, "shuffling")) } } },
        hand: html! {},
    }
}

pub(super) fn header(scene: &Scene, table: &Table) -> Markup {
    let view = &table.view;
    let name = say!(scene, "table-name", name = view.setup.name.shown());
    let may_auto = view.you.is_some() && view.stage.is_in_match() && !table.view.is_auto();
    html! {
        header.top {
            .caption {
                @if view.stage == Stage::Lobby { b { (name) } small { (onlookers(scene, view).unwrap_or_default()) } }
                @else { b #hand-number { (hand_number(scene, view)) } small { (onlookers(scene, view).or_else(|| circle_and_table(scene, view)).unwrap_or(name)) } }
            }
            @if may_auto { (scene.icon_button("auto", "auto", Icon::Robot, Command::Ask(Intent::Auto(true)))) }
            (scene.icon_button("chat", "chat", Icon::Chat, Command::Open(Panel::Chat)))
            (scene.icon_button("menu", "menu", Icon::Menu, Command::Open(Panel::Menu)))
        }
    }
}

/// One for the whole table, so that in Mahjong it does not tell who is waited for.
fn clock(table: &Table) -> Markup {
    let clock = table
        .view
        .clock
        .filter(|_| table.view.stage == Stage::Playing);
    html! {
        @if let Some(clock) = clock {
            b #clock role="timer" {
                @if is_halted(&table.view) { (Duration::from_millis(clock.left_ms.into()).as_secs()) }
                @else { (countdown(table.left_of(clock.left_ms))) }
            }
        }
    }
}
