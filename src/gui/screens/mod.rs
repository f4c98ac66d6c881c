//! Every screen and panel but the table itself.

mod chart;
mod chat;
mod connection;
mod doctor;
mod game_choice;
mod history;
mod house_rules;
mod interruptions;
mod keys;
mod lobby;
mod menu;
mod notices;
mod replay;
mod result;
mod review;
mod rules;
mod settings;
mod setup;
mod standings;
mod tables;
mod title;

use std::num::NonZeroU16;

use art::{Icon, Picture};
use bevy::prelude::*;
use room::Stage;

use super::command::{Command, Setting};
use super::kit::{El, Hotkey, picture, row, theme};
use super::link::Table;
use super::nav::{Panel, Screen};
use super::scene::Scene;
use super::table;
use super::widgets::Button;
use super::words::say;

pub(super) use chat::{signed_line, words_of};

/// The whole window, from the back to the front.
pub(super) fn window(scene: &Scene) -> El {
    let at_table = scene.link.table();
    let playing = at_table.filter(|table| table.view.stage != Stage::Lobby);
    let showing = scene
        .theatre
        .showing
        .as_ref()
        .filter(|_| at_table.is_none());
    let (id, screen) = match (at_table, scene.nav.screen) {
        (Some(table), _) if playing.is_some() => ("table", table::table(scene, table)),
        (Some(table), _) => ("lobby", lobby::lobby(scene, table)),
        (None, _) if let Some(showing) = showing => ("replay", replay::replay(scene, showing)),
        (None, Screen::History) => ("history", history::history(scene)),
        (None, Screen::Title) => ("title", title::title(scene)),
        (None, Screen::HostSetup) => ("host-setup", setup::host(scene)),
        (None, Screen::SoloSetup) => ("solo-setup", setup::solo(scene)),
        (None, Screen::Duel) => ("duel", super::games::duel(scene)),
        (None, Screen::Tables) => ("tables", tables::tables(scene)),
    };
    let backdrop = if matches!(id, "table" | "replay" | "duel") {
        theme::NIGHT
    } else {
        theme::HALL
    };
    let full_screen = Command::Set(Setting::FullScreen(
        !scene.prefs.settings.window.full_screen,
    ));
    let size = scene.size();
    (row(0.0).cover().lit(backdrop))
        .on(Hotkey::Help, Command::Open(Panel::Keys))
        .with(screen.id(format!("screen-{id}")).size(size.x, size.y))
        .with(playing.and_then(|table| result::result(scene, table)))
        .with(at_table.and_then(|table| interruptions::interruption(scene, table)))
        .with(connection::connection(scene))
        .with(
            scene
                .nav
                .panel()
                .and_then(|open| panel(scene, open, at_table)),
        )
        .with(
            scene
                .nav
                .troubles
                .front()
                .map(|it| notices::trouble(scene, it)),
        )
        .with(notices::toasts(scene))
        .with(
            El::default()
                .pin(0.0, 0.0)
                .on(Hotkey::FullScreen, full_screen),
        )
}

fn panel(scene: &Scene, open: Panel, table: Option<&Table>) -> Option<El> {
    Some(match open {
        Panel::Settings => settings::settings(scene),
        Panel::Rules => rules::rules(scene),
        Panel::Doctor => doctor::doctor(scene, scene.clinic.0.as_ref()?),
        Panel::Keys => keys::keys(scene),
        Panel::ChooseRules => house_rules::choose(scene),
        Panel::ReadRules(rules) => house_rules::read(scene, &rules),
        Panel::OfGame(panel) => (panel.draw)(scene, table?)?,
        Panel::Review => review::review(scene, scene.theatre.showing.as_ref()?)?,
        Panel::Menu => menu::menu(scene, table?),
        Panel::ConfirmLeave => menu::confirm_leave(scene, table?),
        Panel::Chat => chat::chat(scene, table?),
        Panel::Standings => standings::standings(scene, table?),
    })
}

/// A screen of one panel, with a way back in its corner.
fn page(scene: &Scene, back: Command, panel: El) -> El {
    let label = if matches!(back, Command::Leave) {
        "leave"
    } else {
        "back"
    };
    let back = Button::new(label, say!(scene, label), back).icon(Icon::Back);
    let ornament = picture(Picture::Medallion, 680.0).colour(theme::GOLD.with_alpha(0.05));
    row(0.0)
        .with(row(0.0).cover().with(ornament))
        .with(panel)
        .with(back.draw(scene).hotkey(Hotkey::Escape).pin(20.0, 16.0))
}

/// "Dou Dizhu · Classic · 8 hands · 30 s a turn". A later version may have rules that this one lacks.
fn terms(
    scene: &Scene,
    rules: Option<games::Rules>,
    hands: Option<NonZeroU16>,
    clock: Option<NonZeroU16>,
) -> String {
    let game = rules.map_or_else(
        || say!(scene, "terms-unknown"),
        |rules| game_and_rules(scene, &rules),
    );
    let hands = say!(
        scene,
        "terms-hands",
        hands = hands.map_or(0, NonZeroU16::get)
    );
    let clock = say!(
        scene,
        "terms-clock",
        seconds = clock.map_or(0, NonZeroU16::get)
    );
    [game, hands, clock].join(" · ")
}

fn game_and_rules(scene: &Scene, rules: &games::Rules) -> String {
    let game = say!(scene, format!("game-{}", rules.game()));
    format!("{game} · {}", house_rules::summary(scene, rules))
}

fn next_game(scene: &Scene, rules: &games::Rules) -> String {
    say!(scene, "next-game", game = game_and_rules(scene, rules))
}
