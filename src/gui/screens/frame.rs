//! The window itself: its title and icon, closing it, and asking for attention.

use std::time::Instant;

use art::Picture;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowCloseRequested, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use presentation::say;
use winit::window::{Icon, UserAttentionType};

use crate::gui::action::Command;
use crate::gui::kit::{FrameStep, theme};
use crate::gui::state::{Locale, Prefs, Session, TableState};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(theme::HALL[1]))
        .add_systems(Update, quit_when_asked.in_set(FrameStep::Input))
        .add_systems(
            Update,
            (set_title_and_mode, call_for_attention).in_set(FrameStep::Finish),
        )
        .add_systems(Update, set_icon.run_if(run_once));
}

pub(super) fn mode(saved: store::Window) -> WindowMode {
    match saved.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    }
}

fn quit_when_asked(
    mut requests: MessageReader<WindowCloseRequested>,
    mut commands: MessageWriter<Command>,
) {
    if requests.read().count() > 0 {
        commands.write(Command::Quit);
    }
}

fn set_title_and_mode(mut window: Single<&mut Window>, prefs: Res<Prefs>, locale: Res<Locale>) {
    let (title, mode) = (
        say!(locale.texts, "game-doudizhu"),
        mode(prefs.settings.window),
    );
    if (&window.title, window.mode) != (&title, mode) {
        (window.title, window.mode) = (title, mode);
    }
}

pub(super) fn with_native_window<T>(
    _: NonSendMarker,
    act: impl FnOnce(&winit::window::Window) -> T,
) -> Option<T> {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().next().map(|window| act(window)))
}

fn set_icon(main_thread: NonSendMarker) {
    let pixels = Picture::Emblem.render(64);
    let icon = Icon::from_rgba(pixels.rgba, pixels.width, pixels.height).ok();
    with_native_window(main_thread, |window| window.set_window_icon(icon));
}

fn call_for_attention(
    mut last_turn: Local<Option<(u32, usize)>>,
    mut last_knock: Local<Option<Instant>>,
    session: Res<Session>,
    mut calling: Local<bool>,
    window: Single<&Window>,
    main_thread: NonSendMarker,
) {
    let turn = session.table().and_then(TableState::turn_to_announce);
    let is_new_turn = std::mem::replace(&mut *last_turn, turn) != turn && turn.is_some();
    let knock = session.table().and_then(|table| table.knocked);
    let is_new_knock = std::mem::replace(&mut *last_knock, knock) != knock && knock.is_some();
    let is_news = is_new_turn || is_new_knock;
    let call = !window.focused && (is_news || *calling);
    if call != *calling || (call && is_news) {
        // On X11 the request stands until it is withdrawn.
        let urgency = call.then_some(UserAttentionType::Informational);
        with_native_window(main_thread, |window| window.request_user_attention(urgency));
    }
    *calling = call;
}
