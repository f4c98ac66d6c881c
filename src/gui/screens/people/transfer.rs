//! Giving an absent player's seat and points to the same friend on another computer.

use bevy::prelude::*;
use presentation::{player_name, say};
use room::{Intent, Occupant, PlayerId, Visitor};

use super::line::Line;
use super::send_away::with_risk_to_hand;
use crate::gui::action::Command;
use crate::gui::kit::{column, text, theme};
use crate::gui::screens::phones::offer_button;
use crate::gui::screens::scene::Scene;
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, Tone, dialog, paged, panel, well};

const A_PAGE: usize = 4;

pub(crate) fn transfer(scene: &Scene, table: &TableState, from: PlayerId) -> El {
    let view = &table.view;
    let name = player_name(scene, view, from);
    // Whoever has had a seat has points of their own.
    let is_new = |it: &&Visitor| view.players.iter().all(|player| player.key != Some(it.key));
    let newcomers = view.knocking.iter().chain(&view.watchers).filter(is_new);
    let line = |(index, newcomer): (usize, &Visitor)| {
        let command = Command::Ask(Intent::Transfer(from, newcomer.key));
        let button = Button::new(
            format!("give-{index}"),
            say!(scene, "transfer-give"),
            command,
        );
        let note = match view.knocking.contains(newcomer) {
            true => say!(scene, "knock", others = 0),
            false => say!(scene, "person-watching"),
        };
        Line {
            occupant: Occupant::present(newcomer.person.clone()),
            name: presentation::visitor_name(&table.view, newcomer),
            notes: vec![(note, theme::SKY)],
            buttons: vec![button.tone(Tone::Gold)],
            identity: format!("person-{:?}", newcomer.key),
            is_own: false,
        }
    };
    let lines = newcomers.enumerate().map(line).collect();
    let (shown, pager) = paged(scene, lines, A_PAGE, scene.page);
    let nobody = shown.is_empty().then(|| {
        let words = text(say!(scene, "transfer-nobody"), 18.0).colour(theme::MUTED);
        (well(0.0).id("transfer-nobody").height(80.0)).with(words.wrap(640.0, Justify::Center))
    });
    let about = say!(scene, "transfer-about", name = name);
    let about = text(with_risk_to_hand(scene, table, about), 19.0);
    let list = column(6.0).stretch().with(nobody);
    let board = panel("transfer-board", 780.0)
        .with(about.wrap(680.0, Justify::Center))
        .with(list.with_all(shown.into_iter().map(|line| line.draw(scene))))
        .with(pager)
        .with(offer_button(scene, table, from).map(|it| it.draw(scene)));
    dialog(scene, say!(scene, "transfer-title"), board)
}
