//! Plays sounds. Without an audio device nothing is heard, and nothing else changes.

mod output;

use bevy::prelude::*;

use crate::gui::kit::FrameStep;
use output::Output;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .init_resource::<SoundSettings>()
        .add_systems(Update, play.in_set(FrameStep::Finish));
}

#[derive(Message)]
pub(super) struct PlaySound(pub(super) art::Sound);

#[derive(Resource, Default)]
pub(super) struct SoundSettings(pub(super) store::Sound);

fn play(
    mut sounds: MessageReader<PlaySound>,
    mut output: Local<Option<Output>>,
    settings: Res<SoundSettings>,
) {
    let setting = settings.0;
    // Squared, so that the steps sound even.
    let volume = (f32::from(setting.volume.min(100)) / 100.0).powi(2);
    for &PlaySound(sound) in sounds.read().filter(|_| !setting.mute) {
        output.get_or_insert_with(Output::start).play(sound, volume);
    }
}
