//! The window: the only code that names Bevy.
//!
//! A frame runs the [`Step`]s in order. Input becomes a [`Command`], each resource's one
//! writer takes the commands that concern it, and the screens describe the result.

mod archive;
mod command;
mod cues;
mod display;
mod doctor;
mod finder;
mod fonts;
mod forms;
mod games;
mod kit;
mod link;
mod nav;
mod prefs;
mod scene;
mod screens;
mod sound;
mod table;
mod theatre;
mod wake;
mod widgets;
mod words;

use std::panic::{self, AssertUnwindSafe};

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;

use crate::cli::seating::Seating;
use crate::{Failure, Opening};
use command::{Command, Way};
use theatre::Show;

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
enum Step {
    Input,
    /// Keeps what was typed or chosen.
    Remember,
    /// Talks to the table: first what the player asked for, then what has arrived.
    Link,
    React,
    Draw,
    /// Sound, pictures and the window's frame.
    Finish,
}

pub(crate) fn run(opening: Opening) -> Result<(), Failure> {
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
                Some(Command::Sit(Way::CommandLine {
                    start,
                    person,
                    auto,
                })),
            )
        }
        Opening::Replay(replay) => (None, Some(Command::Show(Show::Open(replay.into())))),
    };
    let (prefs, troubles) = prefs::Prefs::load(profile)?;
    open_window(&mut app, display::window(prefs.settings.window))?;
    let steps = (
        Step::Input,
        Step::Remember,
        Step::Link,
        Step::React,
        Step::Draw,
        Step::Finish,
    );
    // The steps are short and run in order, so handing them to other threads only costs time.
    app.edit_schedule(Update, |schedule| {
        schedule.set_executor(SingleThreadedExecutor::new());
    });
    app.configure_sets(Update, steps.chain())
        .insert_resource(prefs)
        .add_message::<Command>()
        .add_plugins((wake::plugin, display::plugin, words::plugin, kit::plugin))
        .add_plugins((
            prefs::plugin,
            forms::plugin,
            nav::plugin,
            finder::plugin,
            link::plugin,
        ))
        .add_plugins((archive::plugin, theatre::plugin, doctor::plugin))
        .add_plugins((games::plugin, scene::plugin, cues::plugin, sound::plugin));
    app.world_mut().write_message_batch(troubles);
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
            ..default()
        })
        .set(RenderPlugin {
            // Otherwise the first frames are blank, and a sleeping window would stay so.
            synchronous_pipeline_compilation: true,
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
