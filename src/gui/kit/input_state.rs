//! Where the pointer is, and which control has the focus.

use bevy::prelude::*;

#[derive(Resource, Default)]
pub(crate) struct InputState {
    /// In the screen's pixels.
    pub(super) cursor: Vec2,
    pub(super) hovered: Option<String>,
    /// A release counts only on the very entity that was pressed. So a press that began before a
    /// button appeared does nothing.
    pub(super) pressed: Option<Entity>,
    /// The id and the number of each control under a drag so far.
    pub(super) swept: Vec<(String, u8)>,
    /// The control that is being dragged up, and how far the pointer is above it, in its own heights.
    pub(super) lifted: Option<(String, f32)>,
    /// How many clicks have ended.
    pub(super) clicks: u32,
    pub(super) composing: bool,
    pub(super) focus: Option<String>,
    /// The focus is drawn once the keyboard moves it.
    pub(super) by_keyboard: bool,
    pub(super) shift: bool,
    /// Or a Mac's Command key.
    pub(super) control: bool,
}

impl InputState {
    pub(crate) fn is_over(&self, id: &str) -> bool {
        self.hovered.as_deref() == Some(id)
    }

    pub(crate) fn is_pressing(&self, id: &str) -> bool {
        self.pressed.is_some() && self.is_over(id)
    }

    pub(crate) fn is_swept(&self, id: &str) -> bool {
        self.swept.iter().any(|(swept, _)| swept == id)
    }

    pub(crate) fn lift_of(&self, id: &str) -> f32 {
        (self.lifted.as_ref().filter(|it| it.0 == id)).map_or(0.0, |it| it.1)
    }

    pub(crate) fn has_focus(&self, id: &str) -> bool {
        self.focus.as_deref() == Some(id)
    }

    /// Whether an input method has unfinished text in a field.
    pub(crate) fn is_composing(&self) -> bool {
        self.composing
    }

    pub(super) fn visible_focus(&self) -> Option<&str> {
        self.focus.as_deref().filter(|_| self.by_keyboard)
    }
}
