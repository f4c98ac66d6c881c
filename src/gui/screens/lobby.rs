//! The table before its match: who sits where, and how friends can find it.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::terms;
use presentation::{name_of, say};
use room::{Intent, Occupant};
use rules::{Level, Named, Seat};

use super::house_rules::change_button;
use super::page::page;
use super::scene::Scene;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::{Connection, TableState};
use crate::gui::table::{chat_button, saying, watchers};
use crate::gui::widgets::{Button, El, Tone, avatar, heading, icon, panel, tag};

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
        text(words, 18.0).colour(theme::PALE_GOLD)
    });
    let free = table
        .places()
        .filter(|(_, place)| place.occupant == Occupant::Free)
        .count();
    let mut front: Vec<_> = table
        .places()
        .map(|(seat, place)| chair(scene, table, seat, &place.occupant))
        .collect();
    let back = (front.len() > A_ROW).then(|| front.split_off(front.len().div_ceil(2)));
    let rows = [front].into_iter().chain(back);
    let board = panel(
        "lobby",
        if table.view.places.len() < A_ROW {
            960.0
        } else {
            1180.0
        },
    )
    .style(|node| node.row_gap = px(14))
    .with(
        row(12.0)
            .with(terms.icon(Icon::Book).draw(scene))
            .with(change_button(scene, table).map(|it| it.draw(scene)))
            .with(watchers(scene, table)),
    )
    .with(circle)
    .with(column(12.0).with_all(rows.map(|chairs| row(12.0).with_all(chairs))))
    .with(
        text(say!(scene, "lobby-waiting", free = free), 21.0)
            .bold()
            .colour(theme::PALE_GOLD),
    )
    .with(invitation(scene, table))
    .with(heading(
        say!(scene, "table-name", name = setup.name.as_str()),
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
            .with(chat_button(scene)),
    )
}

fn chair(scene: &Scene, table: &TableState, seat: Seat, occupant: &Occupant) -> El {
    let view = &table.view;
    let mark = |key: &str, colour| tag(say!(scene, key), 15.0, theme::INK, colour);
    let marks = (row(6.0).height(26.0))
        .with((seat == view.host).then(|| mark("seat-host", theme::GOLD)))
        .with((Some(seat) == view.you).then(|| mark("seat-you", theme::SKY)))
        .with(match occupant {
            Occupant::Bot(level) => Some(mark(&format!("level-{}", level.name()), theme::JADE)),
            Occupant::Member { away: true, .. } => Some(mark("seat-away", theme::ALARM)),
            Occupant::Member { .. } => None,
            Occupant::Free => (table.is_host())
                .then(|| text(say!(scene, "lobby-add-bot"), 16.0).colour(theme::MUTED)),
        });
    let free = *occupant == Occupant::Free;
    let (width, low) = (
        if view.places.len() < A_ROW {
            286.0
        } else {
            268.0
        },
        view.places.len() > A_ROW,
    );
    let (size, lettering, room) = if low {
        (64.0, 17.0, 176.0)
    } else {
        (112.0, 21.0, width - 22.0)
    };
    let face = avatar(occupant, size, theme::GOLD)
        .with(free.then(|| icon(Icon::Join, size * 3.0 / 7.0).colour(theme::sheen(0.2))));
    let name = (text(name_of(scene, seat, occupant), lettering).bold())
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
        .size(width, if low { 148.0 } else { 296.0 })
        .round(14.0)
        .fill(theme::shade(0.45))
        .with(sitter)
        .with(
            has_controls.then(|| {
                (row(6.0).height(42.0)).with_all(host_controls(scene, table, seat, occupant))
            }),
        )
        .with(bubble)
}

fn host_controls(scene: &Scene, table: &TableState, seat: Seat, occupant: &Occupant) -> Vec<El> {
    let button = |id: String, label, intent| {
        Button::new(id, label, Command::Ask(intent))
            .size(78.0, 40.0)
            .draw(scene)
    };
    let bot = |level: Level| {
        let label = say!(scene, format!("level-{}", level.name()));
        button(
            format!("bot-{seat}-{}", level.name()),
            label,
            Intent::SeatBot(seat, level),
        )
    };
    match occupant {
        _ if table.view.you.is_none() => sit_button(scene, table, seat).into_iter().collect(),
        _ if !table.is_host() || Some(seat) == table.view.you => Vec::new(),
        Occupant::Free => Level::ALL.map(bot).into(),
        _ => vec![button(
            format!("free-{seat}"),
            say!(scene, "lobby-free-seat"),
            Intent::FreeSeat(seat),
        )],
    }
}

/// For somebody who watches, at a seat that they may take.
pub(super) fn sit_button(scene: &Scene, table: &TableState, seat: Seat) -> Option<El> {
    let place = table
        .place(seat)
        .filter(|_| table.view.you.is_none() && !table.is_under_way())?;
    if table
        .view
        .claims
        .iter()
        .any(|(claimed, _)| *claimed == seat)
    {
        return Some(tag(say!(scene, "sit-claimed"), 18.0, theme::INK, theme::JADE).id("claimed"));
    }
    let label = match &place.occupant {
        Occupant::Free => say!(scene, "sit-down"),
        Occupant::Member { .. } if !place.left => return None,
        other => say!(scene, "sit-instead", name = name_of(scene, seat, other)),
    };
    let button = Button::new(
        format!("sit-{seat}"),
        label,
        Command::Ask(Intent::Sit(seat)),
    );
    Some(button.tone(Tone::Gold).size(132.0, 42.0).draw(scene))
}

/// What a friend needs in order to join.
fn invitation(scene: &Scene, table: &TableState) -> El {
    let note = |key: &str, id: &str, values: &[String]| {
        let value = |value: &String| text(value, 24.0).bold().colour(theme::GOLD);
        (column(4.0)
            .pad(20.0, 8.0)
            .round(12.0)
            .fill(theme::shade(0.45)))
        .style(|node| node.flex_grow = 1.0)
        .with(text(say!(scene, key), 17.0).colour(theme::MUTED))
        .with(
            row(28.0)
                .with_all(values.iter().take(2).map(value))
                .id(id)
                .speaks(Role::Group, values.join(" ")),
        )
    };
    let addresses = scene
        .session
        .connection
        .as_ref()
        .and_then(Connection::addresses)
        .map(|addresses| {
            note(
                if addresses.is_empty() {
                    "lobby-no-network"
                } else {
                    "lobby-address"
                },
                "addresses",
                &addresses,
            )
        });
    let code = table
        .view
        .code
        .map(|code| note("code", "table-code", &[code.to_string()]));
    row(16.0).stretch().with(addresses).with(code)
}
