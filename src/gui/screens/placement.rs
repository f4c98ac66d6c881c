//! The window's size and place on its monitor.

use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{OnMonitor, WindowResizeConstraints};

use super::frame::{mode, with_native_window};
use crate::gui::action::{Command, Setting};
use crate::gui::kit::{FrameStep, Waker};
use crate::gui::state::Prefs;

// All sizes are in logical pixels.
const SMALLEST: Vec2 = Vec2::new(960.0, 540.0);
const LARGEST: Vec2 = Vec2::new(7680.0, 4320.0);
/// What a window's frame and the desktop's bars may take of a screen. winit cannot ask.
const TRIMMINGS: Vec2 = Vec2::new(16.0, 120.0);
/// A desktop tells of a new size and of maximising separately, so a size counts once it has stayed.
const SETTLING: Duration = Duration::from_millis(250);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(outlive_monitor).add_systems(
        Update,
        (fit_to_screen.run_if(run_once), remember_size)
            .chain()
            .in_set(FrameStep::Input),
    );
}

pub(crate) fn first_window(saved: store::Window) -> Window {
    Window {
        name: Some("doudizhu".to_owned()),
        resolution: wanted_size(saved).as_uvec2().into(),
        mode: mode(saved),
        ..default()
    }
}

fn wanted_size(saved: store::Window) -> Vec2 {
    Vec2::new(saved.width.into(), saved.height.into()).clamp(SMALLEST, LARGEST)
}

/// Bevy despawns a monitor that is unplugged or asleep, and with it each window that is linked to it.
fn outlive_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

/// A window that may not fit is maximised, since only the desktop knows how much room there is.
fn fit_to_screen(mut window: Single<&mut Window>, prefs: Res<Prefs>, main_thread: NonSendMarker) {
    let (saved, scale) = (prefs.settings.window, window.scale_factor());
    let vector = |x, y| Vec2::new(x as f32, y as f32) / scale;
    let seen = with_native_window(main_thread, |native| {
        let monitor = (native.current_monitor()).or_else(|| native.available_monitors().next())?;
        let (origin, size) = (monitor.position(), monitor.size());
        let corner = native.outer_position().ok();
        Some((
            vector(origin.x, origin.y),
            UVec2::new(size.width, size.height).as_vec2() / scale,
            corner.map(|it| vector(it.x, it.y)),
            native.outer_size() != native.inner_size(),
        ))
    });
    let seen = seen.flatten().filter(|it| it.1.cmpgt(TRIMMINGS).all());
    let (origin, screen, corner, has_frame) = seen.unwrap_or((Vec2::ZERO, Vec2::MAX, None, false));
    let (wanted, room) = (wanted_size(saved), screen - TRIMMINGS);
    window.resize_constraints = WindowResizeConstraints {
        min_width: SMALLEST.x.min(room.x),
        min_height: SMALLEST.y.min(room.y),
        ..default()
    };
    if saved.full_screen {
        return;
    }
    let size = wanted.min(if has_frame { room } else { screen });
    if size != wanted {
        window.resolution.set(size.x, size.y);
    }
    // Windows puts each new window further down, whether it fits there or not.
    if corner.is_some_and(|it| (it - origin + size).cmpgt(room.max(size)).any()) {
        let centred = origin + (room - size).max(Vec2::ZERO) / 2.0;
        window.position = WindowPosition::At((centred * scale).as_ivec2());
    }
    if saved.maximised || wanted.cmpgt(room).any() {
        window.set_maximized(true);
    }
}

/// A maximised window keeps the size that it had before.
fn remember_size(
    (window, prefs, waker): (Single<&Window>, Res<Prefs>, Res<Waker>),
    mut commands: MessageWriter<Command>,
    mut last_size: Local<UVec2>,
    mut due: Local<Option<Instant>>,
    main_thread: NonSendMarker,
) {
    let (now, pixels) = (Instant::now(), window.physical_size());
    if std::mem::replace(&mut *last_size, pixels) != pixels {
        *due = Some(now + SETTLING);
    }
    let has_settled = due.take_if(|due| *due <= now).is_some();
    due.inspect(|&due| waker.by(due));
    let is_minimised = pixels.min_element() == 0;
    if has_settled && !is_minimised && !prefs.settings.window.full_screen {
        let size = window.size().round().as_u16vec2();
        let maximised = with_native_window(main_thread, |native| native.is_maximized());
        commands.write(Command::Set(match maximised {
            Some(true) => Setting::Maximised,
            _ => Setting::WindowSize(size.x, size.y),
        }));
    }
}
