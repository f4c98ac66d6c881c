//! The mouse and the finger: clicks, drags and the wheel.

use bevy::input::ButtonState;
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::controls::Controls;
use super::el::{Hotkey, Press};
use super::input_state::InputState;

const PIXELS_A_LINE: f32 = 120.0;

/// `scale` is the screen's pixels to one of the event's.
pub(super) fn take<M: Message + Clone>(
    input: &mut InputState,
    event: &WindowEvent,
    controls: &Controls<M>,
    scale: f32,
) -> Option<M> {
    match event {
        WindowEvent::CursorMoved(moved) => point(input, moved.position * scale, controls),
        WindowEvent::CursorLeft(_) if input.pressed.is_none() => input.cursor = Vec2::NEG_ONE,
        WindowEvent::MouseButtonInput(click) => match (click.button, click.state) {
            (MouseButton::Left, ButtonState::Pressed) => press(input, controls),
            (MouseButton::Left, ButtonState::Released) => return release(input, controls),
            (MouseButton::Right, ButtonState::Pressed) => {
                cancel(input);
                return controls.bound_to(Hotkey::RightClick);
            }
            _ => {}
        },
        WindowEvent::TouchInput(touch) => {
            point(input, touch.position * scale, controls);
            match touch.phase {
                TouchPhase::Started => press(input, controls),
                TouchPhase::Ended => return release(input, controls),
                TouchPhase::Canceled => cancel(input),
                TouchPhase::Moved => {}
            }
        }
        WindowEvent::MouseWheel(wheel) => {
            input.wheel += match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / PIXELS_A_LINE,
            };
            if input.wheel.abs() >= 1.0 {
                let up = std::mem::take(&mut input.wheel) > 0.0;
                return controls.bound_to(if up { Hotkey::PageUp } else { Hotkey::PageDown });
            }
        }
        _ => return None,
    }
    slide(input, controls)
}

fn point<M: Message + Clone>(input: &mut InputState, cursor: Vec2, controls: &Controls<M>) {
    input.cursor = cursor;
    if let Some(pressed) = input.pressed {
        input.swept = sweep(controls, pressed, cursor.x);
    }
}

fn press<M: Message + Clone>(input: &mut InputState, controls: &Controls<M>) {
    let control = controls.under(input.cursor);
    let field = control.filter(|it| matches!(it.handling.press, Press::Field(_)));
    (input.focus, input.by_keyboard) = (field.map(|it| it.id.clone()), false);
    input.pressed = control.map(|it| it.entity);
    input.swept = match control.map(|it| (&it.id, &it.handling.press)) {
        Some((id, &Press::Sweep(number, _))) => vec![(id.clone(), number)],
        _ => Vec::new(),
    };
}

fn release<M: Message + Clone>(input: &mut InputState, controls: &Controls<M>) -> Option<M> {
    input.clicks = input.clicks.wrapping_add(1);
    let numbers: Vec<_> = input.swept.drain(..).map(|(_, number)| number).collect();
    let pressed = controls.of_entity(input.pressed.take()?)?;
    match pressed.handling.press {
        Press::Sweep(_, swept) => Some(swept(&numbers)),
        _ if controls.under(input.cursor)?.entity == pressed.entity => pressed.message(),
        _ => None,
    }
}

fn cancel(input: &mut InputState) {
    (input.pressed, input.swept) = (None, Vec::new());
}

fn slide<M: Message + Clone>(input: &InputState, controls: &Controls<M>) -> Option<M> {
    let control = controls.of_entity(input.pressed?)?;
    let (Press::Slider(to), rect) = (&control.handling.press, controls.rect(control)) else {
        return None;
    };
    let part = (input.cursor.x - rect.min.x) / rect.width();
    Some(to(part.clamp(0.0, 1.0)))
}

/// The controls from `first` to the one at `x`, however high or low the pointer has strayed.
fn sweep<M: Message + Clone>(controls: &Controls<M>, first: Entity, x: f32) -> Vec<(String, u8)> {
    let row = controls
        .all()
        .iter()
        .filter_map(|it| match it.handling.press {
            Press::Sweep(number, _) => Some((it, number)),
            _ => None,
        });
    let row: Vec<_> = row.collect();
    let Some(from) = row.iter().position(|(it, _)| it.entity == first) else {
        return Vec::new();
    };
    let to = row.iter().rposition(|(it, _)| controls.rect(it).min.x <= x);
    let to = to.unwrap_or(0);
    let swept = row[from.min(to)..=from.max(to)].iter();
    swept.map(|(it, number)| (it.id.clone(), *number)).collect()
}
