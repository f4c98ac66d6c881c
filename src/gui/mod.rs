//! The window: the only code that names Bevy.
//!
//! The modules are layers, listed from the top. Each imports only from those below it.

mod screens;

mod games;

mod table;

mod widgets;

mod state;

mod audio;

mod action;

mod kit;

use std::panic::{self, AssertUnwindSafe};

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use crate::cli::seating::Seating;
use crate::{Failure, Opening};
use action::{Command, ReplayCommand, StartMode};

pub(crate) fn run(opening: Opening) -> Result<(), Failure> {
    kit::give_back_large_blocks();
    let mut app = App::new();
    let (profile, first) = match opening {
        Opening::Title => (None, None),
        Opening::Table(seating) => {
            let Seating {
                profile,
                start,
                person,
                auto,
                ..
            } = *seating;
            let start = Box::new(start);
            (
                Some(profile),
                Some(Command::Start(StartMode::CommandLine {
                    start,
                    person,
                    auto,
                })),
            )
        }
        Opening::Replay(replay) => (
            None,
            Some(Command::Replay(ReplayCommand::Open(replay.into()))),
        ),
    };
    let (prefs, alerts) = state::Prefs::load(profile)?;
    open_window(&mut app, screens::first_window(prefs.settings.window))?;
    app.insert_resource(prefs)
        .add_plugins((kit::plugin::<Command>, audio::plugin, state::plugin))
        .add_plugins((games::plugin, screens::plugin));
    app.world_mut().write_message_batch(alerts);
    app.world_mut().write_message_batch(first);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the window closed after an error".into()),
    }
}

/// Bevy reports a missing display or graphics driver by panicking.
fn open_window(app: &mut App, window: Window) -> Result<(), Failure> {
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            // The player may have to be asked first.
            close_when_requested: false,
            ..default()
        })
        .set(RenderPlugin {
            // Otherwise the first frames are blank, and a sleeping window would stay so.
            synchronous_pipeline_compilation: true,
            render_creation: kit::graphics_settings().into(),
            ..default()
        })
        .set(LogPlugin {
            level: bevy::log::Level::WARN,
            filter: "wgpu=error,bevy_render=error,icu_provider=off".to_owned(),
            ..default()
        })
        // It would show each frame one frame late.
        .disable::<PipelinedRenderingPlugin>();

    let loud = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let opened = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins);
    }));
    panic::set_hook(loud);
    opened.map_err(|panic| {
        let said = panic.downcast_ref::<String>().map(String::as_str);
        let said = said.or(panic.downcast_ref::<&str>().copied());
        let cause = match said.unwrap_or("no cause was given") {
            said if said.contains("event loop") => "there is no display",
            said if said.contains("NoMatch") => "the system has no font; install fonts-noto-cjk",
            said if said.contains("GPU") => "no graphics driver works; install one for Vulkan",
            said => said.lines().next().unwrap_or(said),
        };
        format!("cannot open the window: {cause}. `host --json` and `join --json` need none").into()
    })
}
