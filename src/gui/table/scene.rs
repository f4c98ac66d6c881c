//! All that a game's table may read.

use std::ops::Deref;

use bevy::prelude::*;
use room::Person;
use store::Settings;

use crate::gui::action::Panel;
use crate::gui::state::{Nav, Prefs};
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
            world,
        }
    }

    pub(crate) fn state<S: GameState>(&self) -> &'a S {
        self.world.resource()
    }
}
