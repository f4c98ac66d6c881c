//! Choosing two rows that are one friend: first the other device, then the row that stays.

use accesskit::Role;
use bevy::prelude::*;
use presentation::{say, signed};
use room::Key;
use store::history::{Correction, MemberStanding};

use super::parts::{Body, GAP, Open, correct, line, member, small};
use crate::gui::action::LedgerTab;
use crate::gui::kit::{column, row, text, theme, two_columns};
use crate::gui::screens::scene::Scene;
use crate::gui::state::LEDGER_LINES;
use crate::gui::widgets::{Button, El};

const A_PAGE: usize = 2 * LEDGER_LINES;

pub(super) fn question(scene: &Scene, open: Open, first: Option<Key>) -> El {
    let members = &open.ledger.standings.members;
    let words = match members.iter().find(|it| Some(it.key) == first) {
        Some(it) => say!(scene, "ledger-join-second", name = it.person.name.shown()),
        None => say!(scene, "ledger-join-first"),
    };
    let cancel = Button::new("cancel", say!(scene, "cancel"), open.go(LedgerTab::Manage));
    (row(16.0).with(text(words, 19.0).bold().colour(theme::GOLD))).with(small(cancel).draw(scene))
}

pub(super) fn rows(scene: &Scene, open: Open, first: Option<Key>) -> Body {
    let option = |(index, it): (usize, &MemberStanding)| {
        let id = format!("ledger-pick-{index}");
        let command = match first {
            None => Some(open.go(LedgerTab::Join(Some(it.key)))),
            Some(device) => {
                (device != it.key && open.ledger.rights.may_join(device, it.key)).then(|| {
                    correct(Correction::Join {
                        device,
                        into: it.key,
                    })
                })
            }
        };
        let rim = match scene.input.is_over(&id) {
            _ if first == Some(it.key) => theme::GOLD,
            _ if command.is_none() => Color::NONE,
            true => theme::PAPER,
            false => theme::sheen(0.14),
        };
        let spoken = format!("{}, {}", it.person.name, signed(it.tally.points));
        let line = (line(rim).with_all(member(scene, it, None)))
            .speaks(Role::Button, spoken)
            .id(id);
        let shade = row(0.0).cover().round(10.0).fill(theme::shade(0.7));
        match command {
            Some(command) => line.does(command),
            None => line
                .with((first != Some(it.key)).then_some(shade))
                .disabled(),
        }
    };
    let members = &open.ledger.standings.members;
    let shown = (members.iter().enumerate()).skip(open.shown.view.page * A_PAGE);
    let grid = two_columns(GAP)
        .stretch()
        .with_all(shown.take(A_PAGE).map(option));
    (
        column(0.0).justify(JustifyContent::Start).with(grid),
        members.len().div_ceil(A_PAGE),
    )
}
