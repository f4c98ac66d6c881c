//! Saves what the window shows as a picture.

use std::thread;

use art::Pixels;
use bevy::prelude::*;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};

use super::alert::Alert;
use super::export::export;
use crate::gui::action::Command;
use crate::gui::kit::{FrameStep, Inbox, Waker};

pub(super) fn plugin(app: &mut App) {
    let saved = Inbox::new(app.world().resource());
    app.insert_resource(Snapshot { step: None, saved })
        .add_systems(Update, take.in_set(FrameStep::Exchange));
}

#[derive(Resource)]
pub(crate) struct Snapshot {
    step: Option<Step>,
    saved: Inbox<Alert>,
}

enum Step {
    /// For one frame, in which the buttons go.
    Posing,
    Capturing,
}

impl Snapshot {
    /// Meanwhile the screen leaves out what does not belong in a picture.
    pub(crate) fn is_being_taken(&self) -> bool {
        self.step.is_some()
    }
}

fn take(
    mut snapshot: ResMut<Snapshot>,
    mut asked: MessageReader<Command>,
    mut alerts: MessageWriter<Alert>,
    mut commands: Commands,
    waker: Res<Waker>,
) {
    let is_asked = asked.read().any(|it| matches!(it, Command::SavePicture));
    match snapshot.step {
        None if is_asked => snapshot.step = Some(Step::Posing),
        Some(Step::Posing) => {
            commands.spawn(Screenshot::primary_window()).observe(save);
            snapshot.step = Some(Step::Capturing);
        }
        _ => {}
    }
    if snapshot.is_being_taken() {
        waker.by(std::time::Instant::now());
    }
    alerts.write_batch(snapshot.saved.take());
}

fn save(captured: On<ScreenshotCaptured>, mut snapshot: ResMut<Snapshot>) {
    snapshot.step = None;
    let (image, tell) = (captured.image.clone(), snapshot.saved.sender());
    thread::spawn(move || {
        let png = image.try_into_dynamic().ok().and_then(|image| {
            let (width, height, rgba) =
                (image.width(), image.height(), image.into_rgba8().into_raw());
            Pixels {
                width,
                height,
                rgba,
            }
            .png()
        });
        tell(match png.map(|png| export("standings", "png", &png)) {
            Some(saved) => saved.map_or_else(Alert::from, Alert::PictureSaved),
            None => Alert::NoPicture,
        });
    });
}
