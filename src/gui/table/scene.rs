//! All that a game's table may read.

use std::ops::Deref;

use bevy::prelude::*;
use presentation::BettingPlan;
use room::Person;
use store::Settings;

use crate::gui::action::Panel;
use crate::gui::kit::Occupied;
use crate::gui::state::{Nav, Orders, Prefs};
use crate::gui::widgets::Ui;

/// A resource in which a game remembers something between frames. Only that game knows its type.
pub(crate) trait GameState: Resource {}

/// It derefs to the [`Ui`], so it can be passed to any widget.
pub(crate) struct TableScene<'a> {
    ui: Ui<'a>,
    pub(crate) settings: &'a Settings,
    pub(crate) person: &'a Person,
    /// The frontmost open panel.
    pub(crate) panel: Option<Panel>,
    /// Of the frontmost list.
    pub(crate) page: usize,
    pub(crate) betting_plan: Option<BettingPlan>,
    /// The hand is scored, but its last play is still being shown.
    pub(crate) is_result_pending: bool,
    pub(super) occupied: &'a Occupied,
    world: &'a World,
}

impl<'a> Deref for TableScene<'a> {
    type Target = Ui<'a>;

    fn deref(&self) -> &Ui<'a> {
        &self.ui
    }
}

impl<'a> TableScene<'a> {
    pub(crate) fn of(world: &'a World) -> TableScene<'a> {
        let (prefs, nav) = (world.resource::<Prefs>(), world.resource::<Nav>());
        TableScene {
            ui: Ui::of(world),
            settings: &prefs.settings,
            person: &prefs.person,
            panel: nav.panel(),
            page: nav.page,
            betting_plan: world.resource::<Orders>().betting,
            is_result_pending: false,
            occupied: world.resource(),
            world,
        }
    }

    pub(crate) fn state<S: GameState>(&self) -> &'a S {
        self.world.resource()
    }
}
