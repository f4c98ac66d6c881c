//! Lets input through one action a frame, so that each acts on the screen that the one before left.
//!
//! Keys can come faster than frames. Taken together, `9 9 Enter` would find Enter still bound to
//! what was selected before the nines.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use bevy::a11y::ActionRequest;
use bevy::input::InputSystems;
use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::aim::Aim;
use super::controls::Controls;
use super::draw::Drawn;
use super::wake::Waker;

/// Any more events than this go through together, so that none is lost and the wait has an end.
const MOST_WAITING: usize = 512;
/// Longer than any burst of keys takes. Endless input must not shut out the table for good.
const LONGEST_HOLD: Duration = Duration::from_secs(2);
/// How far a mouse and a finger stray within a double click, in logical pixels.
const MOUSE_SLACK: f32 = 8.0;
const FINGER_SLACK: f32 = 24.0;
const PIXELS_A_LINE: f32 = 120.0;

pub(super) fn plugin<M: Message + Clone>(app: &mut App) {
    let systems = (collect::<M>, let_through).chain().before(InputSystems);
    app.init_resource::<InputQueue>()
        .add_systems(PreUpdate, systems);
}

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
    /// In lines, upwards.
    Wheel(f32),
}

impl InputEvent {
    /// Whether what follows must see its effect.
    fn is_action(&self) -> bool {
        match self {
            InputEvent::Pointer(event) => {
                matches!(event, PointerEvent::Release | PointerEvent::RightClick)
            }
            InputEvent::Key(key) => key.state.is_pressed(),
            InputEvent::Ime(_) | InputEvent::ScreenReader(_) => true,
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct InputQueue {
    waiting: VecDeque<InputEvent>,
    /// For this frame.
    due: VecDeque<InputEvent>,
    backlog_since: Option<Instant>,
}

impl InputQueue {
    /// While it does, nothing else should change the screen: the waiting input was made without
    /// seeing that.
    pub(crate) fn holds_the_screen(&self) -> bool {
        self.has_backlog() && (self.backlog_since).is_some_and(|it| it.elapsed() < LONGEST_HOLD)
    }

    pub(super) fn has_backlog(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The next event of this frame. While nothing has had an effect, the pointer need not wait.
    pub(super) fn next(&mut self, had_effect: bool) -> Option<InputEvent> {
        let may_go = |event: &mut InputEvent| !had_effect && matches!(event, InputEvent::Pointer(_));
        (self.due.pop_front()).or_else(|| self.waiting.pop_front_if(may_go))
    }
}

fn collect<M: Message + Clone>(
    mut queue: ResMut<InputQueue>,
    (mut events, mut requests): (MessageReader<WindowEvent>, MessageReader<ActionRequest>),
    mut aim: Local<Aim>,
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
            WindowEvent::MouseWheel(wheel) => (None, Some(of_wheel(wheel)), MOUSE_SLACK),
            WindowEvent::TouchInput(touch) => {
                (Some(touch.position), of_touch(touch.phase), FINGER_SLACK)
            }
            // A held key repeats no faster than it is taken, or it would act on after its release.
            WindowEvent::KeyboardInput(key)
                if !key.repeat || !queue.waiting.iter().any(InputEvent::is_action) =>
            {
                queue.waiting.push_back(InputEvent::Key(key.clone()));
                continue;
            }
            WindowEvent::Ime(ime) => {
                queue.waiting.push_back(InputEvent::Ime(ime.clone()));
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
            queue.waiting.push_back(InputEvent::Pointer(event));
        }
    }
    let requests = requests.read().map(|it| ActionRequest(it.0.clone()));
    queue.waiting.extend(requests.map(InputEvent::ScreenReader));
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

fn of_wheel(wheel: &MouseWheel) -> PointerEvent {
    PointerEvent::Wheel(match wheel.unit {
        MouseScrollUnit::Line => wheel.y,
        MouseScrollUnit::Pixel => wheel.y / PIXELS_A_LINE,
    })
}

/// Bevy's text fields read the keys and the input method themselves, so they get the same share.
fn let_through(
    mut queue: ResMut<InputQueue>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut imes: ResMut<Messages<Ime>>,
    waker: Res<Waker>,
) {
    keys.clear();
    imes.clear();
    while let Some(event) = queue.waiting.pop_front() {
        match &event {
            InputEvent::Key(key) => _ = keys.write(key.clone()),
            InputEvent::Ime(ime) => _ = imes.write(ime.clone()),
            InputEvent::Pointer(_) | InputEvent::ScreenReader(_) => {}
        }
        let is_last = event.is_action() && queue.waiting.len() <= MOST_WAITING;
        queue.due.push_back(event);
        if is_last {
            break;
        }
    }
    let (now, has_backlog) = (Instant::now(), queue.has_backlog());
    queue.backlog_since = has_backlog.then(|| queue.backlog_since.unwrap_or(now));
    if has_backlog {
        waker.by(now);
    }
}
