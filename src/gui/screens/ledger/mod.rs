//! A circle's ledger: who is ahead, the matches behind that, and the corrections.

mod filters;
mod joining;
mod manage;
mod matches;
mod parts;
mod standings;

use accesskit::Role;
use art::Icon;
use bevy::prelude::*;
use presentation::{ago, say};
use room::CircleId;

use super::scene::Scene;
use crate::gui::action::{LedgerTab, LedgerView};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::widgets::{El, dialog, icon, pager_with, panel};
use parts::{BODY, Open, note, show};

pub(super) fn ledger(scene: &Scene, circle: CircleId) -> El {
    let shown = (scene.ledger.shown.as_ref()).filter(|it| it.view.circle == circle);
    let open = shown.and_then(|shown| {
        Some(Open {
            shown,
            ledger: shown.ledger.as_ref()?,
        })
    });
    let board = panel("ledger-board", 1200.0).style(|node| node.row_gap = px(10));
    let (title, contents) = match open {
        Some(open) => (open.ledger.known.circle.name.shown(), contents(scene, open)),
        None => {
            let unknown = shown.map(|_| note(say!(scene, "ledger-unknown")));
            (say!(scene, "ledger"), column(0.0).with(unknown))
        }
    };
    dialog(
        scene,
        title,
        board.with(contents.stretch().height(BODY + 150.0)),
    )
}

fn contents(scene: &Scene, open: Open) -> El {
    let view = open.shown.view;
    let (name, (body, pages)) = match view.tab {
        LedgerTab::Standings => ("standings", standings::standings(scene, open)),
        LedgerTab::Matches => ("matches", matches::matches(scene, open)),
        LedgerTab::Manage => ("manage", manage::manage(scene, open)),
        LedgerTab::Join(None) => ("join", joining::rows(scene, open, None)),
        LedgerTab::Join(first) => ("join-into", joining::rows(scene, open, first)),
    };
    let between =
        |height| (row(12.0).stretch().height(height)).justify(JustifyContent::SpaceBetween);
    let games = view.tab.is_filtered().then(|| filters::games(scene, open));
    let choices = match view.tab {
        LedgerTab::Standings | LedgerTab::Matches => filters::periods(scene, open),
        LedgerTab::Manage => text(say!(scene, "ledger-manage-why"), 16.0).colour(theme::MUTED),
        LedgerTab::Join(first) => joining::question(scene, open, first),
    };
    let count = view.tab.is_filtered().then(|| count(scene, open));
    let turn = |page| show(LedgerView { page, ..view });
    let page = view.page.min(pages.saturating_sub(1));
    column(10.0)
        .with(between(36.0).with(filters::tabs(scene, open)).with(games))
        .with(between(36.0).with(choices).with(count))
        .with(
            body.id(format!("ledger-page-{name}"))
                .stretch()
                .height(BODY),
        )
        .with((between(48.0).with(recency(scene, open))).with(pager_with(scene, page, pages, turn)))
}

fn count(scene: &Scene, Open { ledger, .. }: Open) -> El {
    let matches = ledger.standings.matches;
    let count = match ledger.matches.total.saturating_sub(matches) {
        0 => say!(scene, "ledger-count", matches = matches),
        struck => say!(
            scene,
            "ledger-count-struck",
            matches = matches,
            struck = struck
        ),
    };
    let number = say!(
        scene,
        "circle-number",
        number = ledger.known.circle.id.number()
    );
    (text(format!("{count} · {number}"), 16.0).colour(theme::MUTED)).id("ledger-count")
}

/// There is no server, so the standings are only as recent as the last meeting with a member.
fn recency(scene: &Scene, Open { shown, ledger }: Open) -> El {
    let when = |at| shown.calendar.date_and_time(scene, at);
    let as_of = match (&ledger.compared, ledger.known.last_played) {
        (Some(it), _) => {
            let (name, ago) = (it.with.shown(), ago(scene, shown.now.saturating_sub(it.at)));
            say!(
                scene,
                "ledger-compared",
                when = when(it.at),
                ago = ago.to_lowercase(),
                name = name
            )
        }
        (None, Some(at)) => say!(scene, "ledger-last-match", when = when(at)),
        (None, None) => return row(0.0),
    };
    let table = scene.session.table().and_then(|it| it.view.circle.as_ref());
    let is_at_table = table.is_some_and(|it| it.circle.id == shown.view.circle);
    let line = |words: String| text(&words, scene.unless_crowded(15.0, &words, 720.0));
    let as_of = (line(as_of.clone()).colour(theme::PALE_GOLD)).speaks(Role::Status, as_of);
    let missing = (!is_at_table).then(|| line(say!(scene, "ledger-missing")).colour(theme::MUTED));
    let lines = (column(0.0).align(AlignItems::Start))
        .with(as_of.id("ledger-as-of"))
        .with(missing);
    (row(8.0).with(icon(Icon::History, 22.0).colour(theme::PALE_GOLD))).with(lines)
}
