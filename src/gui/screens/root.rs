//! The whole window: which screen is up, and what lies over it.

use std::time::Instant;

use bevy::prelude::*;
use room::Stage;

use super::scene::Scene;
use super::{
    alerts, chat, circle_choice, connection, drill, endgames, friend, history, house_rules,
    interruptions, keys, knocks, leaving, ledger, lobby, menu, moving, network_check, next_match,
    people, phones, profile, replay, result, review, rules, settings, setup, standings, surprises,
    tables, title, unfinished,
};
use crate::gui::action::{Command, Panel, ReplayCommand, Screen, Setting};
use crate::gui::kit::{Drawing, Hotkey, row, theme};
use crate::gui::state::TableState;
use crate::gui::widgets::El;
use crate::gui::{games, table};

pub(super) fn describe(world: &World) -> Drawing<Command> {
    let (started, scene) = (Instant::now(), Scene::of(world));
    let mut tree = window(&scene);
    if scene.settings.large_text {
        tree.resize_text(&|size| scene.lettering(size));
    }
    Drawing {
        tree,
        font: scene.locale.font().clone(),
        animated: scene.is_animated(),
        started,
        expiry: scene.expiry(),
    }
}

/// From the back to the front.
fn window(scene: &Scene) -> El {
    let at_table = scene.session.table();
    if let Some(table) = at_table.filter(|_| scene.snapshot.is_being_taken()) {
        return standings::to_send(scene, table);
    }
    let (open, drill) = (
        scene.viewer.shown(scene.session),
        scene.drill.stage.as_ref(),
    );
    let playing =
        at_table.filter(|it| it.view.stage != Stage::Lobby && !it.is_exercise() && open.is_none());
    let (id, screen) = match (at_table, scene.nav.screen) {
        _ if let Some(stage) = drill => ("drill", drill::drill(scene, stage)),
        _ if let Some(open) = open => ("replay", replay::replay(scene, open)),
        (Some(table), _) if playing.is_some() => {
            ("table", table::table(scene, scene.game(), table))
        }
        (Some(table), _) => ("lobby", lobby::lobby(scene, table)),
        (None, Screen::History) => ("history", history::history(scene)),
        (None, Screen::Title) => ("title", title::title(scene)),
        (None, Screen::HostSetup) => ("host-setup", setup::host(scene)),
        (None, Screen::SoloSetup) => ("solo-setup", setup::solo(scene)),
        (None, Screen::Duel) => ("duel", games::duel(scene)),
        (None, Screen::Endgames) => endgames::endgames(scene),
        (None, Screen::Tables) => ("tables", tables::tables(scene)),
    };
    let backdrop = if matches!(id, "table" | "drill" | "replay" | "duel" | "endgame") {
        theme::NIGHT
    } else {
        theme::HALL
    };
    let full_screen = Command::Set(Setting::FullScreen(!scene.settings.window.full_screen));
    let size = scene.size();
    (row(0.0).cover().lit(backdrop))
        .on(Hotkey::Help, Command::Open(Panel::Keys))
        .with(screen.id(format!("screen-{id}")).size(size.x, size.y))
        .with(playing.and_then(|table| result::result(scene, table)))
        .with(at_table.and_then(|table| interruptions::interruption(scene, table)))
        .with(playing.map(|table| table::corners(scene, table)))
        .with(connection::connection(scene))
        .with(
            scene
                .nav
                .panel()
                .and_then(|open| panel(scene, open, at_table)),
        )
        .with(at_table.and_then(|table| knock(scene, table)))
        .with(scene.nav.alerts.front().map(|it| alerts::alert(scene, it)))
        .with(alerts::toasts(scene))
        .with(
            El::default()
                .pin(0.0, 0.0)
                .on(Hotkey::FullScreen, full_screen)
                .on(Hotkey::Paste, Command::Replay(ReplayCommand::Paste)),
        )
}

/// In front of any panel, unless the lobby or a list of people shows it already.
fn knock(scene: &Scene, table: &TableState) -> Option<El> {
    match scene.nav.panel() {
        Some(Panel::People | Panel::Transfer(_)) => None,
        None if table.view.stage == Stage::Lobby => None,
        _ => knocks::in_corner(scene, table),
    }
}

fn panel(scene: &Scene, open: Panel, table: Option<&TableState>) -> Option<El> {
    Some(match open {
        Panel::Settings => settings::settings(scene),
        Panel::Rules => rules::rules(scene),
        Panel::NetworkCheck => network_check::network_check(scene, scene.network_check.0.as_ref()?),
        Panel::Unfinished => unfinished::all(scene),
        Panel::Circles => circle_choice::choose(scene),
        Panel::Ledger(circle) => ledger::ledger(scene, circle),
        Panel::Moving => moving::moving(scene),
        Panel::Keys => keys::keys(scene),
        Panel::ChooseRules => house_rules::choose(scene),
        Panel::ReadRules(rules) => house_rules::read(scene, &rules),
        Panel::OfGame(panel) => scene.game().panel(scene, table?, panel)?,
        Panel::Review => review::review(scene, scene.viewer.open.as_ref()?)?,
        Panel::Menu => menu::menu(scene, table?),
        Panel::ConfirmLeave => leaving::confirm_leave(scene, table?)?,
        Panel::ConfirmQuit => leaving::confirm_quit(scene, table?)?,
        Panel::People => people::people(scene, table?),
        Panel::ConfirmSendAway(key) => people::confirm_send_away(scene, table?, key)?,
        Panel::Transfer(from) => people::transfer(scene, table?, from),
        Panel::InvitePhone => phones::invitation(scene, table?),
        Panel::OfferSeat(id) => phones::claim(scene, table?, id),
        Panel::Welcome => profile::welcome(scene),
        Panel::Surprises => surprises::surprises(scene),
        Panel::Friend(seat) => friend::friend(scene, table?, seat)?,
        Panel::NextMatch => next_match::form(scene, table?),
        Panel::ConfirmDissolve => leaving::confirm_dissolve(scene, table?),
        Panel::Chat => chat::chat(scene, table?),
        Panel::Standings => standings::standings(scene, table?),
    })
}
