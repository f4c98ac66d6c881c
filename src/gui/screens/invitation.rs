//! What a friend needs in order to join: the table's addresses and its code.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::say;

use super::phones::invite_button;
use super::scene::Scene;
use crate::findings::own_address;
use crate::gui::action::Command;
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Tone};

/// In characters, for all the addresses after the first.
const ROOM_FOR_OTHERS: usize = 76;

pub(super) fn invitation(scene: &Scene, table: &TableState) -> El {
    let connection = scene.session.connection.as_ref();
    let address = connection.and_then(|it| it.address());
    let own = connection.map_or(&[][..], |it| it.own_addresses());
    let is_offline = !own.is_empty() && own.iter().all(|it| it.address.ip().is_loopback());
    let addresses = address.as_ref().map(|address| {
        let best = match own.first() {
            Some(best) if !best.is_on_lan() => own_address(scene, best),
            _ => address.clone(),
        };
        let others = own.iter().skip(1).map(|it| own_address(scene, it));
        let key = match is_offline {
            true => "lobby-no-network",
            false => "lobby-address",
        };
        note(say!(scene, key), "addresses", best).with(other_addresses(scene, others))
    });
    let code = table.view.code;
    let copy = address.map(|address| {
        let words = presentation::invitation(scene, &address, code);
        let copy = Button::new("copy", say!(scene, "lobby-copy"), Command::Copy(words));
        (copy.tone(Tone::Blue).icon(Icon::Copy).size(0.0, 52.0)).draw(scene)
    });
    let phone = invite_button(scene, table);
    let code = code.map(|code| note(say!(scene, "code"), "table-code", code.to_string()));
    row(12.0)
        .grow()
        .with(addresses)
        .with(code)
        .with(copy)
        .with(phone.map(|it| it.tone(Tone::Gold).size(0.0, 52.0).draw(scene)))
}

fn note(label: String, id: &str, value: String) -> El {
    let size = if value.chars().count() > 38 {
        17.0
    } else {
        24.0
    };
    (column(1.0).pad(16.0, 4.0).round(12.0))
        .fill(theme::shade(0.45))
        .style(|node| (node.flex_grow, node.min_height) = (1.0, px(80)))
        .with(text(label, 15.0).colour(theme::MUTED))
        .with(
            (row(0.0).id(id))
                .with(text(&value, size).bold().colour(theme::GOLD))
                .speaks(Role::Group, value),
        )
}

/// As many as fit on a line. The network check lists them all.
fn other_addresses(scene: &Scene, others: impl Iterator<Item = String>) -> Option<El> {
    let mut line =
        others.reduce(
            |line, next| match line.chars().count() + next.chars().count() {
                ..ROOM_FOR_OTHERS => format!("{line} · {next}"),
                _ => format!("{} …", line.trim_end_matches(" …")),
            },
        )?;
    line = say!(scene, "lobby-other-addresses", addresses = line);
    Some(text(line, 14.0).colour(theme::MUTED).id("other-addresses"))
}
