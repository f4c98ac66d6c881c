//! The ledger's tabs, and the choice of a period and a game.

use accesskit::Role;
use art::Icon;
use presentation::{Span, say};

use super::parts::{Open, show, small};
use crate::gui::action::{Command, LedgerTab, LedgerView};
use crate::gui::games;
use crate::gui::kit::{row, text, theme};
use crate::gui::screens::scene::Scene;
use crate::gui::widgets::{Button, El, Tone};

/// Each with its id, its label, whether it is the chosen one, and what it does.
fn options(scene: &Scene, all: Vec<(String, String, bool, Command)>, room: f32) -> El {
    let labels = String::from_iter(all.iter().map(|(_, label, ..)| label.as_str()));
    let size = scene.unless_crowded(16.0, &labels, room - 44.0 * all.len() as f32);
    row(6.0).with_all(all.into_iter().map(|(id, label, is_chosen, command)| {
        let button = Button::new(id, label.clone(), command);
        let button = match is_chosen {
            true => button.tone(Tone::Gold).icon(Icon::Check),
            false => button,
        };
        let button = small(button).lettering(size).draw(scene);
        button.speaks(Role::RadioButton, label).chosen(is_chosen)
    }))
}

pub(super) fn tabs(scene: &Scene, open: Open) -> El {
    let chosen = match open.shown.view.tab {
        LedgerTab::Join(_) => LedgerTab::Manage,
        tab => tab,
    };
    let tabs = [
        ("ledger-standings", LedgerTab::Standings),
        ("ledger-matches", LedgerTab::Matches),
        ("ledger-manage", LedgerTab::Manage),
    ];
    let option =
        |(id, tab): (&str, _)| (id.to_owned(), say!(scene, id), tab == chosen, open.go(tab));
    options(scene, tabs.map(option).into(), 370.0)
}

/// A circle that has played only one has no choice.
pub(super) fn games(scene: &Scene, Open { shown, ledger }: Open) -> El {
    let label = |game: &str| {
        let mut variants = games::ALL.iter().filter(|it| it.name != it.family());
        match variants.any(|it| it.name == game && ledger.games.contains(&it.family())) {
            true => say!(scene, format!("game-{game}-short")),
            false => say!(scene, format!("game-{game}")),
        }
    };
    if let [only] = ledger.games[..] {
        return text(label(only), 18.0).colour(theme::PALE_GOLD);
    }
    let option = |game: Option<&'static str>| {
        let id = format!("ledger-game-{}", game.unwrap_or("all"));
        let label = game.map_or_else(|| say!(scene, "ledger-all-games"), label);
        let view = LedgerView {
            game,
            page: 0,
            ..shown.view
        };
        (id, label, game == shown.view.game, show(view))
    };
    let all = [None]
        .into_iter()
        .chain(ledger.games.iter().copied().map(Some));
    options(scene, all.map(option).collect(), 740.0)
}

pub(super) fn periods(scene: &Scene, Open { shown, ledger }: Open) -> El {
    let view = LedgerView {
        page: 0,
        ..shown.view
    };
    let is_present = shown
        .period
        .as_ref()
        .is_none_or(|it| it.contains(&shown.now));
    let spans = [
        ("ledger-evening", Span::Evening),
        ("ledger-month", Span::Month),
        ("ledger-all-time", Span::AllTime),
    ];
    let option = |(id, span): (&str, _)| {
        let command = show(LedgerView {
            span,
            around: None,
            ..view
        });
        (
            id.to_owned(),
            say!(scene, id),
            span == view.span && is_present,
            command,
        )
    };
    // The arrows skip the evenings and months without a match.
    let step = |id: &str, icon, at: Option<u64>| {
        let command = at.map(|at| {
            show(LedgerView {
                around: Some(at),
                ..view
            })
        });
        small(Button::new(id, say!(scene, id), command).only_icon(icon)).draw(scene)
    };
    let at = view.around.unwrap_or(shown.now);
    let stepper = shown
        .calendar
        .period_name(scene, view.span, at)
        .map(|name| {
            let name = text(name, 17.0)
                .colour(theme::PALE_GOLD)
                .id("ledger-period");
            (row(0.0).with(step("ledger-earlier", Icon::Back, ledger.earlier)))
                .with(row(0.0).width(220.0).with(name))
                .with(step("ledger-later", Icon::Forward, ledger.later))
        });
    (row(20.0).with(options(scene, spans.map(option).into(), 370.0))).with(stepper)
}
