//! The choices that make a match, alike when a table opens and when its game changes.

use art::Icon;
use bevy::prelude::*;
use presentation::{changed_rules, say};

use super::game_choice::game_and_seats;
use super::scene::Scene;
use crate::gui::action::{Command, Panel, Setting};
use crate::gui::kit::{column, text, theme};
use crate::gui::widgets::{Button, El, choice, labelled};

pub(super) fn rows(scene: &Scene, hands: El, clock: El) -> [El; 4] {
    let rules = scene.settings.games.rules();
    let about = match &changed_rules(scene, &rules)[..] {
        [] if rules.game() != rules.family() => say!(scene, format!("game-{}-why", rules.game())),
        [] => say!(scene, format!("preset-{}-why", rules.preset())),
        changes => say!(scene, "rules-changed", rules = changes.join(" · ")),
    };
    let about = text(about, 15.0)
        .colour(theme::MUTED)
        .id("about-rules")
        .wrap(720.0, Justify::Left);
    let rules = column(3.0)
        .align(AlignItems::Start)
        .with(presets(scene))
        .with(about);
    [
        labelled(say!(scene, "setup-game"), game_and_seats(scene)),
        labelled(say!(scene, "table-rules"), rules),
        labelled(say!(scene, "setup-hands"), hands),
        labelled(say!(scene, "setup-clock"), clock),
    ]
}

/// The presets, and the way to the single rules.
fn presets(scene: &Scene) -> El {
    let chosen = scene.settings.games.rules();
    let presets = chosen.presets().map(|(name, preset)| {
        let id = format!("preset-{name}");
        (
            id.clone(),
            say!(scene, id),
            preset == chosen,
            Some(Command::Set(Setting::Preset(preset))),
        )
    });
    let label = say!(scene, "house-change", changes = chosen.changes().len());
    // A table's own button, behind this one, has the plainer id.
    let id = if scene.session.table().is_some() {
        "single-rules"
    } else {
        "house-rules"
    };
    let more = Button::new(id, label, Command::Open(Panel::ChooseRules));
    choice(scene, presets).with(more.icon(Icon::Settings).draw(scene))
}
