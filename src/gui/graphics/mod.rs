//! Keeps the window drawing when a graphics driver fails. Bevy by itself quits, and leaves no log.

mod choice;
mod record;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::settings::WgpuSettings;
use bevy::render::view::ExtractedWindows;
use bevy::render::{Render, RenderApp, RenderSystems};
use store::Profile;

use crate::gui::kit::Waker;
use choice::Choice;
use record::Record;

/// A device works once it has shown this many frames. An error is heard of a frame late.
const PROOF: u32 = 3;
/// How many frames a new device is given unasked, for that proof.
const MOST_NUDGES: u32 = 30;
/// Errors less than [`CALM`] apart are a run, and the game ends at one longer than this.
const MOST_ERRORS: u32 = 5;
const CALM: Duration = Duration::from_secs(60);

#[derive(Resource, Clone)]
pub(super) struct Graphics {
    choice: Choice,
    record: Record,
    /// Frames that the present device has shown.
    shown: Arc<AtomicU32>,
    /// `None` once it is known to work.
    nudges_left: Option<u32>,
    /// How long the present run of errors is, and when its last came.
    errors: (u32, Instant),
}

impl Graphics {
    pub(super) fn choose(profile: &Profile) -> Graphics {
        let record = Record::of(profile);
        let choice = record.choose();
        record.trying(choice);
        Graphics {
            choice,
            record,
            shown: default(),
            nudges_left: Some(MOST_NUDGES),
            errors: (0, Instant::now()),
        }
    }

    pub(super) fn settings(&self) -> WgpuSettings {
        self.choice.settings()
    }

    /// The window did not open, for a cause that no later choice would mend.
    pub(super) fn start_over(&self) {
        self.record.forget();
    }

    pub(super) fn log(&self, entry: &str) {
        (self.record).log(&format!("{}: {entry}", self.choice.name()));
    }

    /// For a window that has given up.
    pub(super) fn failure(&self) -> String {
        let log = self.record.log_file();
        format!(
            "the graphics driver failed; its errors are in {}",
            log.display()
        )
    }

    /// Whether there is another try. One error after a calm may be only a driver's restart, so that
    /// gets the same choice again.
    fn fail(&mut self) -> bool {
        let (run, last) = self.errors;
        let run = if last.elapsed() < CALM { run + 1 } else { 1 };
        self.errors = (run, Instant::now());
        if run > MOST_ERRORS {
            return false;
        }
        if run > 1 || self.nudges_left.is_some() {
            self.choice = self.choice.next();
        }
        self.record.trying(self.choice);
        self.shown.store(0, Relaxed);
        self.nudges_left = Some(MOST_NUDGES);
        true
    }
}

impl Plugin for Graphics {
    fn build(&self, app: &mut App) {
        let (shown, waker) = (self.shown.clone(), app.world().resource::<Waker>().clone());
        let count_shown = move |windows: Res<ExtractedWindows>, mut was_shown: Local<bool>| {
            // Presenting takes the texture and leaves its view.
            let is_shown = (windows.values())
                .any(|it| it.swap_chain_texture_view.is_some() && it.swap_chain_texture.is_none());
            shown.fetch_add(is_shown.into(), Relaxed);
            // Only the next frame would hear of an error, and a sleeping window has none.
            if std::mem::replace(&mut *was_shown, is_shown) && !is_shown {
                waker.by(Instant::now());
            }
        };
        (app.sub_app_mut(RenderApp))
            .add_systems(Render, count_shown.in_set(RenderSystems::Cleanup));
        app.insert_resource(self.clone())
            .insert_resource(RenderErrorHandler(recover))
            .add_systems(Last, await_proof);
    }
}

fn await_proof(mut graphics: ResMut<Graphics>, waker: Res<Waker>) {
    match graphics.nudges_left {
        Some(_) if graphics.shown.load(Relaxed) >= PROOF => {
            graphics.record.works(graphics.choice);
            graphics.nudges_left = None;
        }
        Some(left @ 1..) => {
            graphics.nudges_left = Some(left - 1);
            waker.by(Instant::now());
        }
        Some(0) | None => {}
    }
}

fn recover(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let adapter = world.resource::<RenderAdapterInfo>();
    let entry = format!(
        "{:?} on {} ({}, {} {}): {}",
        error.ty,
        adapter.name,
        adapter.backend,
        adapter.driver,
        adapter.driver_info,
        error.description
    );
    world.resource::<Waker>().by(Instant::now());
    let mut graphics = world.resource_mut::<Graphics>();
    graphics.log(&entry);
    if graphics.fail() {
        return RenderErrorPolicy::Recover(graphics.settings().into());
    }
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}
