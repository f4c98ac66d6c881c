//! Tells a game which of its steps have just arrived, for their sounds and effects.

use std::ops::Range;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::gui::link::{Link, Table};
use crate::gui::theatre::Theatre;

/// The table on the screen, live or replayed.
#[derive(SystemParam)]
pub(crate) struct OnShow<'w> {
    link: Res<'w, Link>,
    theatre: Res<'w, Theatre>,
}

impl OnShow<'_> {
    pub(crate) fn table(&self) -> Option<&Table> {
        let replayed = self.theatre.showing.as_ref().map(|it| &it.table);
        self.link.table().or(replayed)
    }
}

/// The deal and the number of steps that were last seen.
#[derive(Default)]
pub(crate) struct News(Option<(u32, usize)>);

impl News {
    /// Of a deal that now has `steps`. Nothing is new on joining, or on stepping back in a replay.
    pub(crate) fn take(&mut self, table: &Table, steps: usize) -> Range<usize> {
        match self.0.replace((table.view.deal_no, steps)) {
            Some((deal, seen)) if deal == table.view.deal_no => seen.min(steps)..steps,
            _ => steps..steps,
        }
    }
}
