//! Tells a game which of its steps have just arrived, for their sounds and effects.

use std::ops::Range;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::gui::state::{ReplayViewer, Session, TableState};

/// The table on the screen, live or replayed.
#[derive(SystemParam)]
pub(crate) struct ShownTable<'w> {
    session: Res<'w, Session>,
    viewer: Res<'w, ReplayViewer>,
}

impl ShownTable<'_> {
    pub(crate) fn table(&self) -> Option<&TableState> {
        let replayed = self.viewer.shown(&self.session).map(|it| &it.table);
        replayed.or(self.session.table())
    }
}

/// The deal and the number of steps that were last seen.
#[derive(Default)]
pub(crate) struct SeenSteps(Option<(u32, usize)>);

impl SeenSteps {
    /// Of a deal that now has `steps`. Nothing is new on joining, or on stepping back in a replay.
    pub(crate) fn take(&mut self, table: &TableState, steps: usize) -> Range<usize> {
        match self.0.replace((table.view.deal_no, steps)) {
            Some((deal, seen)) if deal == table.view.deal_no => seen.min(steps)..steps,
            _ => steps..steps,
        }
    }
}
