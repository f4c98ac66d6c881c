//! The house rules, each with a line that explains it: to choose from, or only to read.

use bevy::prelude::*;
use games::{HouseRule, Rules};
use presentation::rule_value;
use presentation::rules_summary;
use presentation::say;

use super::next_match;
use super::scene::Scene;
use crate::gui::action::{Command, Panel, Setting};
use crate::gui::kit::{column, row, text, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::{Button, El, choice, dialog, paged, panel, tag, well};

const A_PAGE: usize = 5;
const LINE: f32 = 82.0;
const GAP: f32 = 8.0;

/// For the host, between matches.
pub(super) fn change_button(scene: &Scene, table: &TableState) -> Option<Button> {
    let button = Button::new(
        "house-rules",
        say!(scene, "house-change-table"),
        Command::Open(Panel::NextMatch),
    );
    (table.is_host() && !table.is_under_way()).then(|| button.icon(art::Icon::Settings))
}

pub(super) fn choose(scene: &Scene) -> El {
    let rules = scene.settings.games.rules();
    // At a table they are a draft, until the host puts them to the others.
    let table = scene.session.table();
    let adopt = table.map(|table| next_match::adopt(scene, table));
    board(scene, &rules, adopt, |rule, now| {
        let option = |value: &str, set| {
            (
                format!("{}-{value}", rule.name),
                rule_value(scene, rule.name, value),
                value == now,
                Some(Command::Set(set)),
            )
        };
        // A number from an edited settings file is shown beside the usual ones.
        let unusual = (!rule.values.contains(&now)).then(|| option(now, Setting::Preset(rules)));
        let options = rule
            .values
            .iter()
            .map(|value| option(value, Setting::Rule(rule.name, value)))
            .chain(unusual);
        choice(scene, options)
    })
}

pub(super) fn read(scene: &Scene, rules: &Rules) -> El {
    board(scene, rules, None, |rule, now| {
        let usual = rule.values.first() == Some(&now);
        let name = rule_value(scene, rule.name, now);
        match usual {
            true => text(name, 19.0).colour(theme::MUTED),
            false => tag(name, 19.0, theme::INK, theme::GOLD),
        }
        .id(format!("{}-{now}", rule.name))
    })
}

fn board(
    scene: &Scene,
    rules: &Rules,
    button: Option<El>,
    value: impl Fn(&HouseRule, &str) -> El,
) -> El {
    let (shown, pager) = paged(
        scene,
        rules.house_rules().iter().collect(),
        A_PAGE,
        scene.page,
    );
    let line = |rule: &HouseRule| {
        let why = text(say!(scene, format!("rule-{}-why", rule.name)), 16.0).colour(theme::MUTED);
        let about = (column(2.0).grow().align(AlignItems::Start))
            .with(text(say!(scene, format!("rule-{}", rule.name)), 20.0).bold())
            .with(why.wrap(580.0, Justify::Left));
        let now = rules.value(rule.name).unwrap_or_default();
        well(12.0)
            .id(format!("rule-{}", rule.name))
            .pad(16.0, 0.0)
            .height(LINE)
            .with(about)
            .with(row(0.0).with(value(rule, &now)))
    };
    let lines = shown.into_iter().map(line);
    let board = panel("house-board", 1160.0)
        .style(|node| node.row_gap = px(12))
        .with(column(GAP).stretch().pad(0.0, 4.0).with_all(lines))
        .with(row(32.0).with(pager).with(button));
    dialog(scene, rules_summary(scene, rules), board)
}
