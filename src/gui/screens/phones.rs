//! The QR codes that a phone scans: the invitation, and the claim to a lost seat.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use peer::{HAS_PAGE, OwnAddress, Scan, page_address};
use presentation::{player_name, say};
use room::{Intent, PlayerId};

use super::network_check;
use super::scene::Scene;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Tone, dialog, panel, qr_code};

const CODE_SIZE: f32 = 410.0;
const TEXT_WIDTH: f32 = 440.0;

/// A guest has none, and neither has solo play.
fn addresses<'a>(scene: &'a Scene) -> &'a [OwnAddress] {
    let connection = scene.session.connection.as_ref();
    connection.map_or(&[], |it| it.own_addresses())
}

pub(super) fn invite_button(scene: &Scene, table: &TableState) -> Option<Button> {
    let command = match HAS_PAGE {
        true => Command::Ask(Intent::InvitePhones),
        false => Command::Open(Panel::InvitePhone),
    };
    let button = Button::new("invite-phone", say!(scene, "invite-phone"), command);
    (table.is_host() && !addresses(scene).is_empty()).then(|| button.icon(Icon::Phone))
}

pub(super) fn offer_button(scene: &Scene, table: &TableState, id: PlayerId) -> Option<Button> {
    let command = Command::Ask(Intent::OfferSeat(id));
    let button = Button::new("offer-seat", say!(scene, "phones-claim"), command);
    (HAS_PAGE && table.is_host()).then(|| button.icon(Icon::Phone).tone(Tone::Blue))
}

pub(super) fn invitation(scene: &Scene, table: &TableState) -> El {
    let view = &table.view;
    let on_phones = (view.players.iter()).filter(|it| it.phone.is_some() && !it.left);
    let names: Vec<_> = on_phones
        .map(|it| player_name(scene, view, it.id))
        .collect();
    let here = match names.is_empty() {
        true => say!(scene, "phones-nobody"),
        false => say!(
            scene,
            "phones-here",
            names = names.join(&say!(scene, "list-comma"))
        ),
    };
    let typed = chosen(scene).map(|own| {
        let address = own.address.to_string();
        (column(0.0)
            .pad(20.0, 8.0)
            .round(12.0)
            .fill(theme::shade(0.45)))
        .with(text(say!(scene, "phones-type"), 17.0).colour(theme::MUTED))
        .with(
            text(&address, if own.address.is_ipv4() { 30.0 } else { 15.0 })
                .bold()
                .colour(theme::GOLD),
        )
        .id("short-address")
        .speaks(Role::Group, address)
    });
    let more = column(14.0).with(typed).with(
        text(here, 18.0)
            .colour(theme::JADE)
            .wrap(TEXT_WIDTH, Justify::Center),
    );
    let scan = view.invitation.map(Scan::Invitation);
    let board = board(scene, scan, say!(scene, "phones-scan"), Some(more));
    dialog(scene, say!(scene, "invite-phone"), board)
}

pub(super) fn claim(scene: &Scene, table: &TableState, id: PlayerId) -> El {
    let scan = (table.view.claim.filter(|it| it.0 == id)).map(|it| Scan::Claim(it.1));
    let words = say!(
        scene,
        "phones-claim-scan",
        name = player_name(scene, &table.view, id)
    );
    dialog(
        scene,
        say!(scene, "phones-claim"),
        board(scene, scan, words, None),
    )
}

/// The panel's pages are this computer's addresses.
fn chosen<'a>(scene: &'a Scene) -> Option<&'a OwnAddress> {
    let all = addresses(scene);
    all.get(scene.page).or(all.first())
}

fn board(scene: &Scene, scan: Option<Scan>, words: String, more: Option<El>) -> El {
    let paragraph = |words| text(words, 20.0).wrap(TEXT_WIDTH, Justify::Center);
    if !HAS_PAGE {
        return panel("phone-board", 560.0).with(paragraph(say!(scene, "trouble-no_page")));
    }
    let (own, count) = (chosen(scene), addresses(scene).len());
    let code = own
        .zip(scan)
        .map(|(own, scan)| qr_code(&page_address(own.address, scan), CODE_SIZE));
    let is_offline = own.is_some_and(|it| it.address.ip().is_loopback());
    let offline =
        is_offline.then(|| paragraph(say!(scene, "lobby-no-network")).colour(theme::ALARM));
    let other = (count > 1).then(|| {
        let next = Command::Page((scene.page + 1) % count);
        Button::new("other-address", say!(scene, "phones-other-address"), next).draw(scene)
    });
    let about = (column(16.0).width(TEXT_WIDTH))
        .with(offline.unwrap_or_else(|| paragraph(words)))
        .with(more)
        .with(
            row(10.0)
                .with(other)
                .with(network_check::offer(scene, "").draw(scene)),
        );
    let code = row(0.0).size(CODE_SIZE, CODE_SIZE).with(code);
    panel("phone-board", 950.0).with(row(28.0).pad(0.0, 10.0).with(code).with(about))
}
