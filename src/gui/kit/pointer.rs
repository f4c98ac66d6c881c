//! The mouse and the finger: clicks, drags and the wheel.

use bevy::prelude::*;

use super::controls::Controls;
use super::el::{Hotkey, Press};
use super::input_event::PointerEvent;
use super::input_state::InputState;

/// A shorter drag is a slip, or has been called off.
const LEAST_LIFT: f32 = 0.3;

pub(super) fn take<M: Message + Clone>(
    input: &mut InputState,
    event: PointerEvent,
    controls: &Controls<M>,
) -> Option<M> {
    match event {
        PointerEvent::Move(cursor) => point(input, cursor, controls),
        PointerEvent::Leave if input.pressed.is_none() => input.cursor = Vec2::NEG_ONE,
        PointerEvent::Leave => {}
        PointerEvent::Press(target) => press(input, target, controls),
        PointerEvent::Release => return release(input, controls),
        PointerEvent::Cancel => cancel(input),
        PointerEvent::RightClick => {
            cancel(input);
            return controls.bound_to(Hotkey::RightClick);
        }
        PointerEvent::Wheel(scroll) => {
            let (line, page) = match scroll.up {
                true => (Hotkey::ScrollUp, Hotkey::PageUp),
                false => (Hotkey::ScrollDown, Hotkey::PageDown),
            };
            let page = || controls.bound_to(page).filter(|_| scroll.turns_page);
            return controls.bound_to(line).or_else(page);
        }
    }
    slide(input, controls)
}

fn point<M: Message + Clone>(input: &mut InputState, cursor: Vec2, controls: &Controls<M>) {
    input.cursor = cursor;
    if let Some(pressed) = input.pressed {
        input.swept = sweep(controls, pressed, cursor.x);
        let draggable = (controls.of_entity(pressed)).filter(|it| it.handling.dragged_up.is_some());
        input.lifted = draggable.map(|it| {
            let rect = controls.rect(it);
            (
                it.id.clone(),
                ((rect.min.y - cursor.y) / rect.height()).max(0.0),
            )
        });
    }
}

fn press<M: Message + Clone>(
    input: &mut InputState,
    target: Option<Entity>,
    controls: &Controls<M>,
) {
    let control = target.and_then(|entity| controls.of_entity(entity));
    if control.is_none() && controls.under(input.cursor).is_some() {
        // It was meant for another screen, so it must not even take the focus from this one.
        return cancel(input);
    }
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
    let lift = input.lifted.take().map_or(0.0, |it| it.1);
    let pressed = controls.of_entity(input.pressed.take()?)?;
    match pressed.handling.press {
        _ if lift > LEAST_LIFT => pressed.handling.dragged_up.clone(),
        Press::Sweep(_, swept) => Some(swept(&numbers)),
        _ if controls.under(input.cursor)?.entity == pressed.entity => pressed.message(),
        _ => None,
    }
}

fn cancel(input: &mut InputState) {
    (input.pressed, input.swept, input.lifted) = (None, Vec::new(), None);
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
