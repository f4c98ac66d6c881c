//! All that a screen may read, and the system that draws the screens.

use std::cell::Cell;
use std::time::{Duration, Instant};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::archive::Archive;
use super::display::Display;
use super::doctor::Clinic;
use super::finder::Finder;
use super::forms::Forms;
use super::games::Memory;
use super::kit::{Canvas, Input};
use super::link::Link;
use super::nav::Nav;
use super::prefs::Prefs;
use super::theatre::Theatre;
use super::wake::Waker;
use super::words::Words;
use super::{Step, screens};

/// Keeps animation to 120 frames a second where nothing else does.
const FRAME: Duration = Duration::from_millis(8);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

#[derive(SystemParam)]
pub(super) struct Scene<'w, 's> {
    pub(super) words: Res<'w, Words>,
    pub(super) prefs: Res<'w, Prefs>,
    pub(super) nav: Res<'w, Nav>,
    pub(super) link: Res<'w, Link>,
    pub(super) finder: Res<'w, Finder>,
    pub(super) clinic: Res<'w, Clinic>,
    pub(super) archive: Res<'w, Archive>,
    pub(super) theatre: Res<'w, Theatre>,
    pub(super) forms: Res<'w, Forms>,
    pub(super) input: Res<'w, Input>,
    pub(super) games: Memory<'w>,
    display: Res<'w, Display>,
    /// When what was drawn goes out of date by itself.
    expiry: Local<'s, Cell<Option<Instant>>>,
}

impl Scene<'_, '_> {
    /// The room that the screen has: at least 1280×720.
    pub(super) fn size(&self) -> Vec2 {
        self.display.stage
    }

    pub(super) fn is_animated(&self) -> bool {
        !self.prefs.settings.reduce_motion
    }

    /// Whether `seconds` have yet to pass since `start`. The screen is drawn again when they have.
    pub(super) fn within(&self, start: Instant, seconds: f32) -> bool {
        let end = start + Duration::from_secs_f32(seconds);
        let within = Instant::now() < end;
        if within {
            self.expire_by(end);
        }
        within
    }

    /// From 0 to 1, for as long as an animation of `seconds` runs.
    pub(super) fn progress(&self, start: Instant, seconds: f32) -> Option<f32> {
        let progress = start.elapsed().as_secs_f32() / seconds;
        (self.is_animated() && progress < 1.0).then(|| {
            self.expire_by(Instant::now());
            progress
        })
    }

    /// The whole seconds that a running clock shows. The screen is drawn again at the next.
    pub(super) fn count_down(&self, left: Duration) -> u64 {
        if !left.is_zero() {
            self.expire_by(Instant::now() + Duration::from_nanos(left.subsec_nanos().into()));
        }
        left.as_secs_f32().ceil() as u64
    }

    /// The screen is drawn again at `time`, if not before.
    pub(super) fn expire_by(&self, time: Instant) {
        let earliest = self.expiry.get().map_or(time, |other| other.min(time));
        self.expiry.set(Some(earliest));
    }
}

fn draw(scene: Scene, mut canvas: Canvas, waker: Res<Waker>) {
    let started = Instant::now();
    let tree = screens::window(&scene);
    // A change takes one more frame to settle: the pointer may now be over something else.
    if canvas.show(tree, scene.words.font(), scene.is_animated()) {
        scene.expire_by(started);
    }
    if let Some(expiry) = scene.expiry.take() {
        waker.by(expiry.max(started + FRAME));
    }
}
