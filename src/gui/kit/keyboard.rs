//! Every control can be reached with Tab or the arrows, and some have a key of their own.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::controls::{Control, Controls};
use super::el::{Hotkey, Press};
use super::input_state::InputState;

pub(super) fn take<M: Message + Clone>(
    input: &mut InputState,
    key: &KeyboardInput,
    controls: &Controls<M>,
) -> Option<M> {
    match key.logical_key {
        Key::Shift => input.shift = key.state.is_pressed(),
        Key::Control | Key::Super => input.control = key.state.is_pressed(),
        _ => {}
    }
    let focused = controls.named(input.focus.as_deref());
    let field = focused.and_then(|it| controls.fields.get(it.entity).ok());
    if !key.state.is_pressed() || field.is_some_and(|field| field.is_composing()) {
        return None;
    }
    let typing = field.is_some();
    let next = match &key.logical_key {
        Key::Tab => in_order(controls, focused, input.shift),
        Key::ArrowUp => towards(controls, focused, Vec2::NEG_Y),
        Key::ArrowDown => towards(controls, focused, Vec2::Y),
        Key::ArrowLeft if !typing => towards(controls, focused, Vec2::NEG_X),
        Key::ArrowRight if !typing => towards(controls, focused, Vec2::X),
        // A key that is held down must not press what appears later.
        other if key.repeat && !matches!(other, Key::PageUp | Key::PageDown) => return None,
        other => return press(input, other, focused, typing, controls),
    };
    (input.focus, input.by_keyboard) = (Some(next?.id.clone()), true);
    None
}

fn press<M: Message + Clone>(
    input: &mut InputState,
    key: &Key,
    focused: Option<&Control<M>>,
    typing: bool,
    controls: &Controls<M>,
) -> Option<M> {
    let on_button = focused.is_some_and(|it| matches!(it.handling.press, Press::Button(_)));
    let hotkey = match key {
        Key::Space => return focused?.message(),
        Key::Enter if on_button => return focused?.message(),
        Key::Enter => Hotkey::Enter,
        Key::Escape => Hotkey::Escape,
        Key::PageUp => Hotkey::PageUp,
        Key::PageDown => Hotkey::PageDown,
        Key::F1 => Hotkey::Help,
        Key::F11 => Hotkey::FullScreen,
        Key::Backspace | Key::Delete if !typing => Hotkey::Backspace,
        Key::Character(typed) if !typing && input.control && typed.eq_ignore_ascii_case("v") => {
            Hotkey::Paste
        }
        Key::Character(typed) if !typing => {
            Hotkey::Letter(typed.chars().next()?.to_ascii_lowercase())
        }
        _ => return None,
    };
    let message = controls.bound_to(hotkey)?;
    // The player has turned from the focused button to the shortcuts, and Enter goes with them.
    if on_button && matches!(hotkey, Hotkey::Letter(_) | Hotkey::Backspace) {
        input.focus = None;
    }
    Some(message)
}

fn in_order<'a, M: Message + Clone>(
    controls: &'a Controls<M>,
    from: Option<&Control<M>>,
    back: bool,
) -> Option<&'a Control<M>> {
    let mut stops: Vec<_> = controls
        .all()
        .iter()
        .filter(|it| it.takes_focus())
        .collect();
    if back {
        stops.reverse();
    }
    let here = from.and_then(|from| stops.iter().position(|it| it.entity == from.entity));
    stops
        .get(here.map_or(0, |here| (here + 1) % stops.len()))
        .copied()
}

fn towards<'a, M: Message + Clone>(
    controls: &'a Controls<M>,
    from: Option<&Control<M>>,
    way: Vec2,
) -> Option<&'a Control<M>> {
    let in_main_row = |it: &&Control<M>| it.handling.in_main_row;
    let Some(from) = from else {
        let mut row = controls.all().iter().filter(in_main_row);
        let end = if way.x < 0.0 {
            row.next_back()
        } else {
            row.next()
        };
        return end.or_else(|| in_order(controls, None, false));
    };
    let here = controls.rect(from);
    let stops = controls.all().iter().filter(|it| it.takes_focus());
    // A selected one of the main row may stand higher, but is no step up from its neighbour.
    let stops = stops.filter(|it| way.y == 0.0 || !(in_main_row(it) && in_main_row(&from)));
    let scored = stops.filter_map(|it| Some((distance(here, controls.rect(it), way)?, it)));
    Some(scored.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
}

/// How far `to` is from `from` going `way`, counting a sidestep as further; `None` if it is behind.
fn distance(from: Rect, to: Rect, way: Vec2) -> Option<f32> {
    let between = to.center() - from.center();
    let gap = (between.abs() - from.half_size() - to.half_size()).max(Vec2::ZERO);
    let (ahead, aside) = (between.dot(way), way.perp().abs());
    (ahead > 4.0).then(|| ahead + 8.0 * gap.dot(aside) + 0.1 * between.abs().dot(aside))
}
