//! All that a screen may read.

use std::ops::Deref;

use bevy::prelude::*;

use crate::gui::games;
use crate::gui::state::endgames::Endgames;
use crate::gui::state::{
    Circles, Coach, Discovery, Drill, HistoryBrowser, LedgerBrowser, Locale, Moving, Nav,
    NetworkCheck, Prefs, ReplayViewer, Session, Snapshot, TableState,
};
use crate::gui::table::{GameUi, TableScene};

/// It derefs to the [`TableScene`], so it can be passed to any game or widget.
pub(super) struct Scene<'a> {
    table_scene: TableScene<'a>,
    pub(super) locale: &'a Locale,
    pub(super) prefs: &'a Prefs,
    pub(super) nav: &'a Nav,
    pub(super) session: &'a Session,
    pub(super) circles: &'a Circles,
    pub(super) coach: &'a Coach,
    pub(super) drill: &'a Drill,
    pub(super) ledger: &'a LedgerBrowser,
    pub(super) moving: &'a Moving,
    pub(super) discovery: &'a Discovery,
    pub(super) endgames: &'a Endgames,
    pub(super) network_check: &'a NetworkCheck,
    pub(super) history: &'a HistoryBrowser,
    pub(super) snapshot: &'a Snapshot,
    pub(super) viewer: &'a ReplayViewer,
}

impl<'a> Deref for Scene<'a> {
    type Target = TableScene<'a>;

    fn deref(&self) -> &TableScene<'a> {
        &self.table_scene
    }
}

impl Scene<'_> {
    pub(super) fn of(world: &World) -> Scene<'_> {
        let mut scene = Scene {
            snapshot: world.resource(),
            table_scene: TableScene::of(world),
            locale: world.resource(),
            prefs: world.resource(),
            nav: world.resource(),
            session: world.resource(),
            circles: world.resource(),
            coach: world.resource(),
            drill: world.resource(),
            ledger: world.resource(),
            moving: world.resource(),
            discovery: world.resource(),
            endgames: world.resource(),
            network_check: world.resource(),
            history: world.resource(),
            viewer: world.resource(),
        };
        let is_scored = |it: &&TableState| {
            it.view
                .game
                .as_ref()
                .is_some_and(|it| it.scores().is_some())
        };
        let is_pending =
            |it: &TableState| scene.within(it.stepped, (scene.game().result_delay)(it));
        let is_pending =
            !scene.nav.skipped_pause && scene.table().filter(is_scored).is_some_and(is_pending);
        scene.table_scene.is_result_pending = is_pending;
        scene
    }

    /// The one on the screen, live or replayed.
    fn table(&self) -> Option<&TableState> {
        (self.viewer.shown(self.session).map(|it| &it.table)).or(self.session.table())
    }

    /// The game on the screen, or else the one that the player has chosen.
    pub(super) fn game(&self) -> &'static GameUi {
        games::of(&match self.table() {
            Some(table) => table.view.setup.rules,
            None => self.settings.games.rules(),
        })
    }
}
