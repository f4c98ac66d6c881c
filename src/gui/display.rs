//! The window itself: its size and scale, its icon, and asking for attention.

use art::Picture;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{MonitorSelection, WindowMode, WindowResizeConstraints};
use bevy::winit::WINIT_WINDOWS;
use winit::window::{Icon, UserAttentionType};

use super::Step;
use super::command::{Command, Setting};
use super::cues::Cue;
use super::kit::theme;
use super::prefs::Prefs;
use super::words::Words;

/// Screens are drawn for this size, and scaled to fit.
const DESIGN: Vec2 = Vec2::new(1280.0, 720.0);
/// At other aspects they spread no further than this.
const WIDEST: Vec2 = Vec2::new(1560.0, 860.0);
const SMALLEST: Vec2 = Vec2::new(960.0, 540.0);
const LARGEST: Vec2 = Vec2::new(7680.0, 4320.0);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Display>()
        .insert_resource(ClearColor(theme::HALL[1]))
        .add_systems(Startup, |mut commands: Commands| {
            // The interface smooths its own edges.
            commands.spawn((Camera2d, Msaa::Off));
        })
        .add_systems(Update, measure.in_set(Step::Input))
        .add_systems(Update, (dress, call_for_attention).in_set(Step::Finish))
        .add_systems(Update, set_icon.run_if(run_once));
}

pub(super) fn window(saved: store::Window) -> Window {
    let size = Vec2::new(saved.width.into(), saved.height.into()).clamp(SMALLEST, LARGEST);
    Window {
        name: Some("doudizhu".to_owned()),
        resolution: size.as_uvec2().into(),
        mode: mode(saved),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.x,
            min_height: SMALLEST.y,
            ..default()
        },
        ..default()
    }
}

fn mode(saved: store::Window) -> WindowMode {
    match saved.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    }
}

#[derive(Resource, Default)]
pub(super) struct Display {
    /// The room that a screen has, in its own units: at least 1280×720.
    pub(super) stage: Vec2,
    /// The screen's pixels to one of those units.
    pub(super) density: f32,
}

impl Display {
    fn fitting(pixels: Vec2) -> Display {
        // In steps, since every new density draws every picture and glyph anew.
        let density = ((pixels / DESIGN).min_element() * 32.0).floor().max(1.0) / 32.0;
        let stage = (pixels / density).clamp(DESIGN, WIDEST).floor();
        Display { stage, density }
    }
}

fn measure(
    window: Single<&Window>,
    prefs: Res<Prefs>,
    mut display: ResMut<Display>,
    mut scale: ResMut<UiScale>,
    mut commands: MessageWriter<Command>,
) {
    let pixels = window.physical_size().as_vec2();
    if pixels.min_element() < 1.0 {
        return; // Minimised.
    }
    *display = Display::fitting(pixels);
    let fitted = display.density / window.scale_factor();
    if scale.0 != fitted {
        scale.0 = fitted;
    }
    let saved = prefs.settings.window;
    let size = window.size().round().as_u16vec2();
    if !saved.full_screen && (size.x, size.y) != (saved.width, saved.height) {
        commands.write(Command::Set(Setting::WindowSize(size.x, size.y)));
    }
}

fn dress(mut window: Single<&mut Window>, prefs: Res<Prefs>, words: Res<Words>) {
    let (title, mode) = (words.say("game-doudizhu", &[]), mode(prefs.settings.window));
    if (&window.title, window.mode) != (&title, mode) {
        (window.title, window.mode) = (title, mode);
    }
}

fn with_native_window(_: NonSendMarker, act: impl Fn(&winit::window::Window)) {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| act(window)));
}

fn set_icon(main_thread: NonSendMarker) {
    let pixels = Picture::Emblem.render(64);
    let icon = Icon::from_rgba(pixels.rgba, pixels.width, pixels.height).ok();
    with_native_window(main_thread, |window| window.set_window_icon(icon.clone()));
}

fn call_for_attention(
    mut cues: MessageReader<Cue>,
    mut calling: Local<bool>,
    window: Single<&Window>,
    main_thread: NonSendMarker,
) {
    let my_turn = cues
        .read()
        .filter(|cue| cue.0 == art::Sound::YourTurn)
        .count()
        > 0;
    let call = !window.focused && (my_turn || *calling);
    if call != *calling || (call && my_turn) {
        // On X11 the request stands until it is withdrawn.
        let urgency = call.then_some(UserAttentionType::Informational);
        with_native_window(main_thread, |window| window.request_user_attention(urgency));
    }
    *calling = call;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stage_fits_every_window_and_never_shrinks_below_the_design() {
        for width in (960..=5120).step_by(37) {
            for height in (540..=2880).step_by(41) {
                let pixels = Vec2::new(width as f32, height as f32);
                let Display { stage, density } = Display::fitting(pixels);
                assert!(stage.cmpge(DESIGN).all() && (stage * density).cmple(pixels).all());
            }
        }
    }
}
