//! A screen is a function that returns a tree of [`El`]. This module turns that tree into entities,
//! and the pointer and the keyboard into the messages that the tree names. It knows nothing of the game.

mod aim;
mod collect;
mod components;
mod controls;
mod draw;
mod el;
mod fields;
mod flight;
mod fonts;
mod frame_step;
mod glyph_cache;
mod input;
mod input_event;
mod input_state;
mod keyboard;
mod memory;
mod occupied;
mod patch;
mod pictures;
mod pointer;
mod probe;
mod queue;
pub(super) mod theme;
mod viewport;
mod wake;
mod wheel;

use bevy::prelude::*;

pub(super) use draw::{Drawing, draw};
pub(super) use el::{El, Hotkey, column, field, picture, place, row, text, two_columns};
pub(super) use fields::FieldOverflow;
pub(super) use flight::{Entrance, ease_out};
pub(super) use fonts::Fonts;
pub(super) use frame_step::FrameStep;
pub(super) use input::TYPE_HERE;
pub(super) use input_state::InputState;
pub(super) use memory::{give_back_large_blocks, small_graphics_blocks};
pub(super) use occupied::Occupied;
pub(super) use pictures::PicturesAhead;
pub(super) use queue::InputQueue;
pub(super) use viewport::Viewport;
pub(super) use wake::{Inbox, Waker};

/// `M` is what the controls send.
pub(super) fn plugin<M: Message + Clone>(app: &mut App) {
    app.add_message::<M>()
        .add_plugins((frame_step::plugin, wake::plugin, viewport::plugin))
        .add_plugins((draw::plugin::<M>, input::plugin::<M>))
        .add_plugins((
            pictures::plugin,
            occupied::plugin,
            glyph_cache::plugin,
            probe::plugin::<M>,
        ));
}
