//! The circles that the host's form offers, read off the window's thread.

use std::path::PathBuf;
use std::thread;

use bevy::prelude::*;
use peer::CircleChoice;
use store::Settings;
use store::history::{History, KnownCircle};

use super::alert::Alert;
use super::prefs::Prefs;
use crate::gui::action::{Command, Screen};
use crate::gui::kit::{FrameStep, Inbox};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Circles>()
        .add_systems(Update, read.in_set(FrameStep::Exchange));
}

/// With a damaged history that has not been reported yet.
type Found = (Vec<KnownCircle>, Option<PathBuf>);

#[derive(Resource)]
pub(crate) struct Circles {
    /// The latest first; `None` until they are read.
    known: Option<Vec<KnownCircle>>,
    found: Inbox<Result<Found, store::Error>>,
}

impl FromWorld for Circles {
    fn from_world(world: &mut World) -> Circles {
        Circles {
            known: None,
            found: Inbox::new(world.resource()),
        }
    }
}

impl Circles {
    pub(crate) fn known(&self) -> &[KnownCircle] {
        self.known.as_deref().unwrap_or_default()
    }

    /// Without those that this player has left.
    pub(crate) fn offered(&self) -> impl Iterator<Item = &KnownCircle> {
        self.known().iter().filter(|it| !it.has_left)
    }

    /// Where the next hosted table counts.
    pub(crate) fn choice(&self, prefs: &Prefs) -> Option<CircleChoice> {
        let Settings {
            circle, circle_id, ..
        } = &prefs.settings;
        match (&self.known, circle_id) {
            _ if prefs.founds_circle => circle.clone().map(CircleChoice::New),
            (None, Some(id)) if circle.is_some() => Some(CircleChoice::Known(*id)),
            _ => CircleChoice::remembered(&prefs.settings, self.known()),
        }
    }
}

fn read(
    mut circles: ResMut<Circles>,
    mut commands: MessageReader<Command>,
    mut alerts: MessageWriter<Alert>,
    prefs: Res<Prefs>,
) {
    for command in commands.read() {
        if matches!(command, Command::Go(Screen::HostSetup)) {
            circles.known = None;
            let (history, tell) = (History::of(&prefs.profile), circles.found.sender());
            let read = move || Ok((history.circles()?, history.take_damage_news()?));
            thread::spawn(move || tell(read()));
        }
    }
    for found in circles.found.take() {
        match found {
            Ok((known, damaged)) => {
                circles.known = Some(known);
                alerts.write_batch(damaged.map(Alert::DamagedHistory));
            }
            Err(error) => _ = alerts.write(error.into()),
        }
    }
}
