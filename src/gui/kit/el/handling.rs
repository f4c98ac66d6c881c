//! What an element does with input, and what a screen reader says of it.

use bevy::prelude::*;
use rules::Card;

use super::{El, Hotkey, Press, Spoken};
use crate::gui::command::Command;

impl El {
    fn press(mut self, press: Press) -> El {
        self.handling.press = press;
        self
    }

    pub(crate) fn does(self, command: Command) -> El {
        self.press(Press::Button(command))
    }

    /// A card that a click or a sweep of the pointer selects.
    pub(crate) fn picks(self, card: Card) -> El {
        self.press(Press::Card(card)).in_hand()
    }

    /// One of the player's cards or tiles, along which the arrow keys move.
    pub(crate) fn in_hand(mut self) -> El {
        self.handling.in_hand = true;
        self
    }

    pub(crate) fn slides(self, to: fn(f32) -> Command) -> El {
        self.press(Press::Slider(to))
    }

    pub(crate) fn solid(self) -> El {
        self.press(Press::Absorbed)
    }

    /// Shuts out input to everything behind it.
    pub(crate) fn modal(mut self) -> El {
        self.handling.modal = true;
        self
    }

    /// A larger target for what a button does too. It takes no focus.
    pub(crate) fn clicked_for(self, command: Command) -> El {
        self.press(Press::Dismiss(command))
    }

    /// A click on it, or Escape.
    pub(crate) fn dismissed_by(self, command: Command) -> El {
        self.clicked_for(command.clone())
            .on(Hotkey::Escape, command)
    }

    pub(crate) fn on(mut self, hotkey: Hotkey, command: Command) -> El {
        self.handling.hotkeys.push((hotkey, command));
        self
    }

    /// A key that presses this button.
    pub(crate) fn hotkey(self, hotkey: Hotkey) -> El {
        match self.handling.press.clone() {
            Press::Button(command) => self.on(hotkey, command),
            _ => self,
        }
    }

    pub(crate) fn speaks(mut self, role: accesskit::Role, name: impl Into<String>) -> El {
        self.look.spoken = Some(Spoken {
            name: name.into(),
            role,
            ..default()
        });
        self
    }

    /// Tells a screen reader whether it is selected or on.
    pub(crate) fn chosen(mut self, chosen: bool) -> El {
        self.look.spoken.get_or_insert_default().chosen = Some(chosen);
        self
    }

    pub(crate) fn disabled(mut self) -> El {
        self.look.spoken.get_or_insert_default().disabled = true;
        self.solid()
    }
}
