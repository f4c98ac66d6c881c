//! The window: the only code that names Bevy.
//!
//! The modules are layers, listed from the top. Each imports only from those below it.

mod screens;

mod games;

mod table;

mod widgets;

mod state;

mod audio;

mod graphics;

mod action;

mod kit;

use std::panic::{self, AssertUnwindSafe};

use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use presentation::{Language, Translations, say};

use crate::cli::seating::Seating;
use crate::{Failure, Opening};
use action::{Command, Panel, ReplayCommand, StartMode};
use graphics::Graphics;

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
                phones,
                ..
            } = *seating;
            let start = Box::new(start);
            (
                Some(profile),
                Some(Command::Start(StartMode::CommandLine {
                    start,
                    person,
                    auto,
                    phones,
                })),
            )
        }
        Opening::Replay(replay) => (
            None,
            Some(Command::Replay(ReplayCommand::Open(replay.into()))),
        ),
    };
    let (prefs, alerts) = state::Prefs::load(profile).map_err(in_own_language)?;
    let is_welcome = prefs.is_first_start && first.is_none();
    let first = first.or(is_welcome.then_some(Command::Open(Panel::Welcome)));
    let graphics = Graphics::choose(&prefs.profile);
    open_window(
        &mut app,
        screens::first_window(prefs.settings.window),
        &graphics,
    )?;
    app.insert_resource(prefs)
        .add_plugins((kit::plugin::<Command>, audio::plugin, state::plugin))
        .add_plugins((graphics.clone(), games::plugin, screens::plugin));
    app.world_mut().write_message_batch(alerts);
    app.world_mut().write_message_batch(first);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(graphics.failure().into()),
    }
}

/// No setting can be read yet, so it is the system's language.
fn in_own_language(error: store::Error) -> Failure {
    match error {
        store::Error::ReadOnly { path, .. } => {
            let texts = Translations::new(Language::of_system());
            say!(
                texts,
                "trouble-read-only",
                file = path.display().to_string()
            )
            .into()
        }
        other => other.into(),
    }
}

/// Bevy reports a missing display or graphics driver by panicking.
fn open_window(app: &mut App, window: Window, graphics: &Graphics) -> Result<(), Failure> {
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
            render_creation: graphics.settings().into(),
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
        let said = said.unwrap_or("no cause was given");
        let known = [
            ("event loop", "there is no display"),
            ("NoMatch", "the system has no font; install fonts-noto-cjk"),
            ("GPU", "no graphics driver works; install one for Vulkan"),
        ];
        let cause = match known.iter().find(|(sign, _)| said.contains(sign)) {
            Some((_, cause)) => {
                graphics.start_over();
                (*cause).to_owned()
            }
            None => {
                graphics.log(said);
                let failure = graphics.failure();
                format!("{failure}. Start the game again, and it tries other graphics")
            }
        };
        format!("cannot open the window: {cause}. `host --json` and `join --json` need none").into()
    })
}
