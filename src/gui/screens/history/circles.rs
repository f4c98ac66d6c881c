//! The circles that this player knows. Each opens its ledger.

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::{ago, say};
use store::history::{self, KnownCircle};

use super::parts::empty_note;
use crate::gui::action::{Command, Panel};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::screens::circle_choice::member_names;
use crate::gui::screens::scene::Scene;
use crate::gui::state::A_PAGE;
use crate::gui::widgets::{El, icon, paged, tag, well};

pub(super) fn circles(scene: &Scene, known: &[KnownCircle]) -> El {
    if known.is_empty() {
        return empty_note(scene, "circle-none");
    }
    let mut sorted = Vec::from_iter(known);
    sorted.sort_by_key(|it| it.has_left);
    let numbered = sorted.into_iter().enumerate().collect();
    let (shown, pager) = paged(scene, numbered, A_PAGE, scene.page);
    let lines = (shown.into_iter()).map(|(index, known)| line(scene, index, known));
    (column(0.0)
        .id("circles")
        .justify(JustifyContent::SpaceBetween))
    .with(column(6.0).stretch().with_all(lines))
    .with(pager)
}

fn line(scene: &Scene, index: usize, known: &KnownCircle) -> El {
    let (id, circle) = (format!("circle-{index}"), &known.circle);
    let origin = [
        Some(say!(scene, "circle-number", number = circle.id.number())),
        Some(say!(
            scene,
            "circle-founder",
            founder = circle.founder_name.shown()
        )),
        (known.last_played).map(|at| ago(scene, history::now().saturating_sub(at))),
    ];
    let origin = Vec::from_iter(origin.into_iter().flatten()).join(" · ");
    let left = known.has_left.then(|| say!(scene, "ledger-left"));
    let spoken = [
        Some(circle.name.shown()),
        Some(origin.clone()),
        left.clone(),
    ];
    let title = row(14.0)
        .with(text(circle.name.shown(), 21.0).bold().colour(theme::GOLD))
        .with(text(origin, 16.0).colour(theme::PALE_GOLD))
        .with(left.map(|words| tag(words, 14.0, theme::INK, theme::MUTED)));
    let about = (column(2.0).grow().align(AlignItems::Start))
        .with(title)
        .with(text(member_names(scene, known), 15.0).colour(theme::MUTED));
    let rim = match scene.input.is_over(&id) {
        true => theme::GOLD,
        false => theme::sheen(0.06),
    };
    (well(12.0)
        .id(id)
        .pad(16.0, 0.0)
        .height(74.0)
        .border(2.0, rim))
    .with(about)
    .with(icon(Icon::Forward, 22.0).colour(theme::GOLD))
    .does(Command::Open(Panel::Ledger(circle.id)))
    .speaks(
        Role::Button,
        Vec::from_iter(spoken.into_iter().flatten()).join(", "),
    )
}
