use bevy::a11y::ActionRequest;
use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use super::wheel::Scroll;

pub(super) enum InputEvent {
    Pointer(PointerEvent),
    Key(KeyboardInput),
    Ime(Ime),
    ScreenReader(ActionRequest),
}

#[derive(Clone, Copy)]
pub(super) enum PointerEvent {
    /// To a place in the screen's pixels.
    Move(Vec2),
    Leave,
    /// With the control that it was aimed at.
    Press(Option<Entity>),
    Release,
    Cancel,
    RightClick,
    Wheel(Scroll),
}

impl InputEvent {
    /// Whether what follows must see its effect.
    pub(super) fn is_action(&self) -> bool {
        match self {
            InputEvent::Pointer(event) => {
                matches!(event, PointerEvent::Release | PointerEvent::RightClick)
            }
            InputEvent::Key(key) => key.state.is_pressed(),
            InputEvent::Ime(_) | InputEvent::ScreenReader(_) => true,
        }
    }
}
