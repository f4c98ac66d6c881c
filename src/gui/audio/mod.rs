//! Plays sounds, and speaks. Without an audio device nothing is heard, and nothing else changes.

mod output;
mod speech;

use bevy::prelude::*;

use crate::gui::kit::FrameStep;
use output::Output;
pub(super) use speech::HAS_SPEECH;
use speech::{Speaker, Utterance};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .add_message::<Speak>()
        .init_resource::<SoundSettings>()
        .add_systems(Update, (play, speak).in_set(FrameStep::Finish));
}

#[derive(Message)]
pub(super) struct PlaySound(pub(super) art::Sound);

#[derive(Message)]
pub(super) struct Speak(pub(super) String, pub(super) presentation::Language);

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

fn speak(
    mut asked: MessageReader<Speak>,
    mut speaker: Local<Option<Speaker>>,
    settings: Res<SoundSettings>,
) {
    let volume = f32::from(settings.0.speech.min(100)) / 100.0;
    for Speak(words, language) in asked.read().filter(|_| !settings.0.mute && volume > 0.0) {
        let (words, language) = (words.clone(), *language);
        let speaker = speaker.get_or_insert_with(|| Speaker::start(speech::system_voice));
        speaker.say(Utterance {
            words,
            language,
            volume,
        });
    }
}
