//! All that a widget may read.

use std::cell::Cell;
use std::ops::Deref;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use presentation::Translations;

use super::text_width::width_in_ems;
use crate::gui::action::Command;
use crate::gui::kit::{self, InputState, Viewport};
use crate::gui::state::{Forms, Locale, Prefs};

pub(crate) type El = kit::El<Command>;

/// It derefs to the translations, so it can be passed wherever those are wanted.
pub(crate) struct Ui<'a> {
    texts: &'a Translations,
    pub(crate) input: &'a InputState,
    pub(crate) forms: &'a Forms,
    size: Vec2,
    animated: bool,
    large_text: bool,
    expiry: Cell<Option<Instant>>,
}

impl Deref for Ui<'_> {
    type Target = Translations;

    fn deref(&self) -> &Translations {
        self.texts
    }
}

impl Ui<'_> {
    pub(crate) fn of(world: &World) -> Ui<'_> {
        Ui {
            texts: &world.resource::<Locale>().texts,
            input: world.resource(),
            forms: world.resource(),
            size: world.resource::<Viewport>().size,
            animated: !world.resource::<Prefs>().settings.reduce_motion,
            large_text: world.resource::<Prefs>().settings.large_text,
            expiry: Cell::new(None),
        }
    }

    /// When what was drawn with this goes out of date by itself.
    pub(crate) fn expiry(&self) -> Option<Instant> {
        self.expiry.get()
    }

    /// The room that the screen has: at least 1280×720.
    pub(crate) fn size(&self) -> Vec2 {
        self.size
    }

    /// The size at which text of that size is drawn. Large text grows the small sizes most.
    pub(crate) fn lettering(&self, size: f32) -> f32 {
        match self.large_text {
            true => (size + 3.0).min(size / 2.0 + 11.0).max(size).round(),
            false => size,
        }
    }

    /// In place of `size`, for words that large text would push past `room`: they keep their usual size.
    pub(crate) fn unless_crowded(&self, size: f32, words: &str, room: f32) -> f32 {
        match width_in_ems(words) * self.lettering(size) > room {
            true => 2.0 * size - self.lettering(size),
            false => size,
        }
    }

    pub(crate) fn is_animated(&self) -> bool {
        self.animated
    }

    /// Whether `seconds` have yet to pass since `start`. The screen is drawn again when they have.
    pub(crate) fn within(&self, start: Instant, seconds: f32) -> bool {
        let end = start + Duration::from_secs_f32(seconds);
        let within = Instant::now() < end;
        if within {
            self.expire_by(end);
        }
        within
    }

    /// From 0 to 1, for as long as an animation of `seconds` runs.
    pub(crate) fn progress(&self, start: Instant, seconds: f32) -> Option<f32> {
        let progress = start.elapsed().as_secs_f32() / seconds;
        (self.is_animated() && progress < 1.0).then(|| {
            self.expire_by(Instant::now());
            progress
        })
    }

    /// The whole seconds that a running clock shows. The screen is drawn again at the next.
    pub(crate) fn count_down(&self, left: Duration) -> u64 {
        if !left.is_zero() {
            self.expire_by(Instant::now() + Duration::from_nanos(left.subsec_nanos().into()));
        }
        left.as_secs_f32().ceil() as u64
    }

    /// The screen is drawn again at `time`, if not before.
    pub(crate) fn expire_by(&self, time: Instant) {
        let earliest = self.expiry.get().map_or(time, |other| other.min(time));
        self.expiry.set(Some(earliest));
    }
}
