//! Queues the window's events as they arrive, and notes what each press was aimed at.

use std::time::Instant;

use bevy::a11y::ActionRequest;
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::aim::Aim;
use super::controls::Controls;
use super::draw::Drawn;
use super::input_event::{InputEvent, PointerEvent};
use super::queue::InputQueue;
use super::wheel;

/// How far a mouse and a finger stray within a double click, in logical pixels.
const MOUSE_SLACK: f32 = 8.0;
const FINGER_SLACK: f32 = 24.0;

pub(super) fn collect<M: Message + Clone>(
    mut queue: ResMut<InputQueue>,
    (mut events, mut requests): (MessageReader<WindowEvent>, MessageReader<ActionRequest>),
    (mut aim, mut wheel): (Local<Aim>, Local<wheel::Wheel>),
    mut last_frame: Local<Option<Instant>>,
    controls: Controls<M>,
    drawn: Res<Drawn>,
    window: Single<&Window>,
) {
    use PointerEvent::*;
    let (now, scale) = (Instant::now(), window.scale_factor());
    // Events carry no time. Unless the window slept, they may be as old as the last frame.
    let made = last_frame
        .replace(now)
        .filter(|_| drawn.changed)
        .unwrap_or(now)..now;
    for event in events.read() {
        let (moved, pointer, slack) = match event {
            WindowEvent::CursorMoved(moved) => (Some(moved.position), None, MOUSE_SLACK),
            WindowEvent::CursorLeft(_) => (None, Some(Leave), MOUSE_SLACK),
            WindowEvent::MouseButtonInput(click) => (None, of_button(click), MOUSE_SLACK),
            WindowEvent::MouseWheel(it) => (
                None,
                wheel.turn(it.unit, it.y, &made).map(Wheel),
                MOUSE_SLACK,
            ),
            WindowEvent::TouchInput(touch) => {
                (Some(touch.position), of_touch(touch.phase), FINGER_SLACK)
            }
            // A held key repeats no faster than it is taken, or it would act on after its release.
            WindowEvent::KeyboardInput(key) if !key.repeat || !queue.has_action() => {
                queue.push(InputEvent::Key(key.clone()));
                continue;
            }
            WindowEvent::Ime(ime) => {
                queue.push(InputEvent::Ime(ime.clone()));
                continue;
            }
            _ => continue,
        };
        for mut event in moved.map(|to| Move(to * scale)).into_iter().chain(pointer) {
            match &mut event {
                Move(to) => aim.point(*to),
                Press(target) => {
                    *target = aim.press(made.clone(), slack * scale, controls.targets())
                }
                Release => aim.release(now),
                Leave | Cancel | RightClick | Wheel(_) => {}
            }
            queue.push(InputEvent::Pointer(event));
        }
    }
    let requests = requests.read().map(|it| ActionRequest(it.0.clone()));
    requests.for_each(|it| queue.push(InputEvent::ScreenReader(it)));
}

fn of_button(click: &MouseButtonInput) -> Option<PointerEvent> {
    match (click.button, click.state.is_pressed()) {
        (MouseButton::Left, true) => Some(PointerEvent::Press(None)),
        (MouseButton::Left, false) => Some(PointerEvent::Release),
        (MouseButton::Right, true) => Some(PointerEvent::RightClick),
        _ => None,
    }
}

fn of_touch(phase: TouchPhase) -> Option<PointerEvent> {
    match phase {
        TouchPhase::Started => Some(PointerEvent::Press(None)),
        TouchPhase::Ended => Some(PointerEvent::Release),
        TouchPhase::Canceled => Some(PointerEvent::Cancel),
        TouchPhase::Moved => None,
    }
}
