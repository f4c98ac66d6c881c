//! What an element does with input, and what a screen reader says of it.

use bevy::prelude::*;

use super::{El, Hotkey, Press, Spoken};

impl<M: Clone> El<M> {
    fn press(mut self, press: Press<M>) -> El<M> {
        self.handling.press = press;
        self
    }

    pub(crate) fn does(self, message: M) -> El<M> {
        self.press(Press::Button(message))
    }

    /// A click on it, or a drag along it and its like, sends `swept` with their numbers.
    pub(crate) fn sweeps(self, number: u8, swept: fn(&[u8]) -> M) -> El<M> {
        self.press(Press::Sweep(number, swept)).in_main_row()
    }

    /// One of the row in which the arrow keys start.
    pub(crate) fn in_main_row(mut self) -> El<M> {
        self.handling.in_main_row = true;
        self
    }

    /// For a button that can also be dragged up and let go.
    pub(crate) fn drags_up(mut self, message: Option<M>) -> El<M> {
        self.handling.dragged_up = message;
        self
    }

    pub(crate) fn slides(self, to: fn(f32) -> M) -> El<M> {
        self.press(Press::Slider(to))
    }

    /// A click on it reaches nothing behind it.
    pub(crate) fn solid(self) -> El<M> {
        self.press(Press::Absorbed)
    }

    /// Shuts out input to everything behind it.
    pub(crate) fn modal(mut self) -> El<M> {
        self.handling.modal = true;
        self
    }

    /// A larger target for what a button does too. It takes no focus.
    pub(crate) fn clicked_for(self, message: M) -> El<M> {
        self.press(Press::PointerOnly(message))
    }

    /// A click on it, or Escape.
    pub(crate) fn dismissed_by(self, message: M) -> El<M> {
        self.clicked_for(message.clone())
            .on(Hotkey::Escape, message)
    }

    pub(crate) fn on(mut self, hotkey: Hotkey, message: M) -> El<M> {
        self.handling.hotkeys.push((hotkey, message));
        self
    }

    /// A key that presses this button.
    pub(crate) fn hotkey(self, hotkey: Hotkey) -> El<M> {
        match &self.handling.press {
            Press::Button(message) => {
                let message = message.clone();
                self.on(hotkey, message)
            }
            _ => self,
        }
    }

    pub(crate) fn speaks(mut self, role: accesskit::Role, name: impl Into<String>) -> El<M> {
        self.look.spoken = Some(Spoken {
            name: name.into(),
            role,
            ..default()
        });
        self
    }

    /// Tells a screen reader whether it is selected or on.
    pub(crate) fn chosen(mut self, chosen: bool) -> El<M> {
        self.look.spoken.get_or_insert_default().chosen = Some(chosen);
        self
    }

    pub(crate) fn disabled(mut self) -> El<M> {
        self.look.spoken.get_or_insert_default().disabled = true;
        self.solid()
    }
}
