//! What the player opens over the table.

use games::{Rules, View};
use maud::{Markup, html};
use presentation::{Leaving, dissolving_keys, name_at, rule_value, rules_summary, say};
use room::Intent;

use super::chat::{chat, friend};
use super::menu::{menu, settings};
use super::parts::titled;
use super::scene::Scene;
use super::standings::standings;
use super::{doudizhu, profile, zhajinhua};
use crate::command::{Command, Panel};
use crate::table::Table;

pub(super) fn panel(scene: &Scene, table: &Table) -> Markup {
    let Some(panel) = scene.panel else {
        return html! {};
    };
    let (view, rules) = (&table.view, &table.view.setup.rules);
    let close = scene.plain_button("close", "blue", Command::Close);
    let (id, title, body) = match (panel, &view.game) {
        (Panel::Standings, _) => return standings(scene, table, Some(close)),
        (Panel::Menu, _) => ("menu-board", say!(scene, "menu"), menu(scene, table)),
        (Panel::Chat, _) => ("chat-board", say!(scene, "chat"), chat(scene, table)),
        (Panel::HouseRules, _) => (
            "house-board",
            rules_summary(scene, rules),
            house_rules(scene, rules),
        ),
        (Panel::ConfirmLeave, _) => {
            let words = html! {
                @if let Some(leaving) = Leaving::of(view) { p { (say!(scene, leaving.warning_key())) } }
                (scene.button("really-leave", "red", say!(scene, "leave"), Command::Leave))
            };
            ("leave-board", say!(scene, "leave-title"), words)
        }
        (Panel::ConfirmDissolve, _) => {
            let [action, question] = dissolving_keys(view);
            let words = html! {
                p { (say!(scene, question)) }
                (scene.button("really-dissolve", "red", say!(scene, action), Command::Ask(Intent::Dissolve)))
            };
            ("dissolve-board", say!(scene, "vote"), words)
        }
        (Panel::Settings, _) => (
            "settings-board",
            say!(scene, "settings"),
            settings(scene, rules),
        ),
        (Panel::Profile, _) => {
            let form = html! { (profile::name(scene, "rename")) (profile::portraits(scene)) };
            let rename = scene.button(
                "rename",
                "gold",
                say!(scene, "welcome-keep"),
                Command::Rename,
            );
            return titled(
                "profile-board",
                "panel",
                say!(scene, "profile"),
                form,
                html! { (close) (rename) },
            );
        }
        (Panel::Friend(seat), _) if seat.index() < view.places.len() => (
            "friend-board",
            name_at(scene, view, seat),
            friend(scene, table, seat),
        ),
        (Panel::Surprises, _) => {
            let surprises = html! {
                @for number in 1..=3 { .well { b.rank { (number) } (say!(scene, format!("mj-surprise-{number}"))) } }
            };
            ("surprises", say!(scene, "mj-surprises"), surprises)
        }
        (Panel::LastTrick, Some(View::Doudizhu(game))) => (
            "trick-board",
            say!(scene, "last-trick"),
            doudizhu::last_trick(scene, table, game),
        ),
        (Panel::Readings, Some(View::Doudizhu(game))) => (
            "readings",
            say!(scene, "readings"),
            doudizhu::readings(scene, table, game),
        ),
        (Panel::Stakes, Some(View::Zhajinhua(game))) => (
            "stakes",
            say!(scene, "zjh-which-stake"),
            zhajinhua::stakes(scene, game),
        ),
        (Panel::Rivals, Some(View::Zhajinhua(game))) => (
            "rivals",
            say!(scene, "zjh-comparing"),
            zhajinhua::rivals(scene, table, game),
        ),
        _ => return html! {},
    };
    titled(id, "panel", title, body, close)
}

fn house_rules(scene: &Scene, rules: &Rules) -> Markup {
    html! {
        @for rule in rules.house_rules() {
            @let now = rules.value(rule.name).unwrap_or_default();
            .well {
                .grow {
                    b { (say!(scene, format!("rule-{}", rule.name))) }
                    small.muted { (say!(scene, format!("rule-{}-why", rule.name))) }
                }
                span.tag.gold[rule.values.first() != Some(&now.as_str())] { (rule_value(scene, rule.name, &now)) }
            }
        }
    }
}
