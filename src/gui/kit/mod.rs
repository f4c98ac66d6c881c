//! Screens are functions from the game's state to a tree of [`El`]. This module turns that tree
//! into entities, and the pointer and the keyboard into the commands that the tree names.

mod components;
mod el;
mod flight;
mod input;
mod keyboard;
mod patch;
mod pictures;
mod probe;
pub(super) mod theme;

use bevy::prelude::*;

pub(super) use el::{El, Hotkey, column, field, picture, place, row, text, two_columns};
pub(super) use flight::{Entrance, ease_out};
pub(super) use input::Input;
pub(super) use patch::{Canvas, Drawn};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawn>()
        .add_plugins((input::plugin, pictures::plugin, probe::plugin));
}

/// A text field whose id starts with this takes the focus when it appears.
pub(super) const TYPE_HERE: &str = "type-";
