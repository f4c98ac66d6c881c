//! The table before its match: who sits where, and how friends can find it.

use art::Icon;
use bevy::prelude::*;
use presentation::{
    absence_key, changed_rules, is_asking, lobby_status, missing_players, name_at, say, terms,
};
use room::{Intent, Occupant, Place};
use rules::{Level, Named, Seat};

use super::house_rules::change_button;
use super::invitation::invitation;
use super::knocks;
use super::page::page;
use super::people::{send_away_button, sit_button};
use super::ready::ready_button;
use super::scene::Scene;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::table::{chat_button, own_place, rotation_offer, saying};
use crate::gui::widgets::{Button, El, Tone, avatar, heading, icon, panel, short_table_name, tag};

/// More chairs than this are lower, and stand in two rows.
const A_ROW: usize = 4;

pub(super) fn lobby(scene: &Scene, table: &TableState) -> El {
    let setup = &table.view.setup;
    let terms = terms(scene, Some(setup.rules), setup.hands, setup.clock);
    let terms = Button::new(
        "table-rules",
        terms,
        Command::Open(Panel::ReadRules(setup.rules)),
    );
    let circle = table.view.circle.as_ref().map(|it| {
        let words = say!(
            scene,
            "circle-table",
            name = it.circle.name.as_str(),
            number = it.number
        );
        let number = say!(scene, "circle-number", number = it.circle.id.number());
        let open = Command::Open(Panel::Ledger(it.circle.id));
        let button = Button::new("ledger", format!("{words} · {number}"), open).icon(Icon::Flag);
        button.size(0.0, 30.0).lettering(16.0).draw(scene)
    });
    let changes = Some(changed_rules(scene, &setup.rules)).filter(|it| it.len() > 1);
    let changes = changes.map(|it| {
        let words = say!(scene, "rules-changed", rules = it.join(" · "));
        text(words, 15.0)
            .colour(theme::PALE_GOLD)
            .id("changed-rules")
            .wrap(880.0, Justify::Center)
    });
    let mut front: Vec<_> = table
        .places()
        .map(|(seat, place)| chair(scene, table, seat, place))
        .collect();
    let back = (front.len() > A_ROW).then(|| front.split_off(front.len().div_ceil(2)));
    let rows = [front].into_iter().chain(back);
    let knock = knocks::in_lobby(scene, table).filter(|_| scene.panel.is_none());
    let people = match (table.view.waiting.len(), table.view.watchers.len()) {
        (0, 0) => say!(scene, "people"),
        (0, count) => say!(scene, "watchers", count = count),
        (count, _) => say!(scene, "tables-waiting", count = count),
    };
    let people = Button::new("people", people, Command::Open(Panel::People)).icon(Icon::Join);
    let board = panel(
        "lobby",
        if table.view.places.len() < A_ROW {
            960.0
        } else {
            1180.0
        },
    )
    .style(|node| node.row_gap = px(10))
    .with(
        row(12.0)
            .with(terms.icon(Icon::Book).draw(scene))
            .with(change_button(scene, table).map(|it| it.draw(scene))),
    )
    .with(circle)
    .with(changes)
    .with(column(12.0).with_all(rows.map(|chairs| row(12.0).with_all(chairs))))
    .with(next_step(scene, table))
    .with(
        row(0.0)
            .stretch()
            .when(table.is_host(), |foot| foot.height(80.0))
            .with(knock.unwrap_or_else(|| invitation(scene, table))),
    )
    .with(heading(
        say!(
            scene,
            "table-name",
            name = short_table_name(&setup.name, 17)
        ),
        theme::RIBBON,
    ));
    let from_watchers = saying(scene, table, None, 620.0)
        .map(|bubble| row(0.0).pin(0.0, 8.0).width(scene.size().x).with(bubble));
    page(scene, Command::Leave, board).with(from_watchers).with(
        row(10.0)
            .pin_right(20.0, 16.0)
            .with(
                super::network_check::offer(scene, "")
                    .only_icon(Icon::Pulse)
                    .draw(scene),
            )
            .with(people.draw(scene))
            .with(chat_button(scene)),
    )
}

/// What the match is waiting for, and what this player can do about it.
fn next_step(scene: &Scene, table: &TableState) -> El {
    let places = &table.view.places;
    let (free, words) = (
        missing_players(&table.view),
        lobby_status(scene, &table.view),
    );
    let words = text(words, 21.0).bold().colour(theme::PALE_GOLD);
    let is_asked = table.own_place().is_some_and(|place| !place.ready);
    let is_here = |it: &Place| matches!(it.occupant, Occupant::Member { away: false, .. });
    let can_start = table.is_host() && free > 0 && places.iter().any(is_here);
    let start = Button::new(
        "start-now",
        say!(scene, "lobby-start"),
        Command::Ask(Intent::Start),
    );
    let offer = (can_start.then(|| start.tone(Tone::Green))).or(rotation_offer(scene, table));
    row(16.0)
        .height(56.0)
        .with(own_place(scene, table).unwrap_or(words))
        .with(offer.map(|it| it.size(0.0, 46.0).draw(scene)))
        .with(ready_button(scene, table, "ready").filter(|_| is_asked))
}

fn chair(scene: &Scene, table: &TableState, seat: Seat, place: &Place) -> El {
    let (view, occupant) = (&table.view, &place.occupant);
    let mark = |key: &str, colour| tag(say!(scene, key), 15.0, theme::INK, colour);
    let (is_host, low) = (place.player == Some(view.host), view.places.len() > A_ROW);
    // A low chair has room for two marks.
    let has_room = !(low && is_host && is_asking(view));
    let marks = (row(6.0).height(26.0))
        .with(is_host.then(|| mark("seat-host", theme::GOLD)))
        .with((Some(seat) == view.you && has_room).then(|| mark("seat-you", theme::SKY)))
        .with(match occupant {
            Occupant::Bot(level, _) => Some(mark(&format!("level-{}", level.name()), theme::JADE)),
            Occupant::Member { .. } => match table.view.player_at(seat).and_then(absence_key) {
                Some(key) => Some(mark(key, theme::ALARM)),
                None if !place.ready => Some(mark("seat-unready", theme::MUTED)),
                None => is_asking(view).then(|| mark("seat-ready", theme::JADE)),
            },
            Occupant::Free => (table.is_host() && view.you.is_some())
                .then(|| text(say!(scene, "lobby-add-bot"), 16.0).colour(theme::MUTED)),
        });
    let free = *occupant == Occupant::Free;
    let width = if view.places.len() < A_ROW {
        286.0
    } else {
        268.0
    };
    let (size, lettering, room) = if low {
        (64.0, 17.0, 176.0)
    } else {
        (112.0, 20.0, width - 22.0)
    };
    let face = avatar(occupant, size, theme::GOLD)
        .with(free.then(|| icon(Icon::Join, size * 3.0 / 7.0).colour(theme::sheen(0.2))));
    let name = (text(name_at(scene, view, seat), lettering).bold())
        .when(free, |name| name.colour(theme::MUTED))
        .wrap(room, Justify::Center);
    let sitter = match low {
        true => row(8.0)
            .height(84.0)
            .with(face)
            .with(column(4.0).width(room).with(name).with(marks)),
        false => column(10.0).with(face).with(name).with(marks),
    };
    let has_controls = table.is_host() || view.you.is_none();
    let bubble = saying(scene, table, Some(seat), 250.0)
        .map(|bubble| row(0.0).pin(0.0, 6.0).width(width).with(bubble));
    (column(if low { 4.0 } else { 10.0 }).id(format!("seat-{seat}")))
        .size(width, if low { 148.0 } else { 286.0 })
        .round(14.0)
        .fill(theme::shade(0.45))
        .with(sitter)
        .with(
            has_controls
                .then(|| (row(6.0).height(42.0)).with_all(controls(scene, table, seat, place))),
        )
        .with(bubble)
}

fn controls(scene: &Scene, table: &TableState, seat: Seat, place: &Place) -> Vec<El> {
    let button =
        |id: String, key: &str, intent| Button::new(id, say!(scene, key), Command::Ask(intent));
    let bot = |level: Level| {
        let (id, key) = (
            format!("bot-{seat}-{}", level.name()),
            format!("level-{}", level.name()),
        );
        button(id, &key, Intent::SeatBot(seat, level))
    };
    let player = place.player.and_then(|id| table.view.player(id));
    let buttons = match (sit_button(scene, table, seat), player) {
        (Some(sit), _) => vec![sit],
        _ if !table.is_host() => Vec::new(),
        (None, None) => Level::ALL.map(bot).into(),
        (None, Some(player)) => Vec::from_iter(match player.key {
            Some(key) => send_away_button(scene, table, player.id.0, key),
            None => Some(button(
                format!("free-{seat}"),
                "lobby-free-seat",
                Intent::FreeSeat(seat),
            )),
        }),
    };
    (buttons
        .into_iter()
        .map(|it| it.size(78.0, 40.0).draw(scene)))
    .collect()
}
