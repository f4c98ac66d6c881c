//! Plays sounds. Without an audio device nothing is heard, and nothing else changes.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use art::Sound;
use bevy::audio::{AddAudioSource, ChannelCount, Decodable, SampleRate, Source, Volume};
use bevy::prelude::*;

use crate::gui::kit::FrameStep;

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>()
        .add_message::<PlaySound>()
        .init_resource::<SoundSettings>()
        .add_systems(Update, play.in_set(FrameStep::Finish));
}

#[derive(Message)]
pub(super) struct PlaySound(pub(super) Sound);

#[derive(Resource, Default)]
pub(super) struct SoundSettings(pub(super) store::Sound);

/// A sound, synthesised on the audio thread when it is first heard.
#[derive(Asset, TypePath, Clone)]
struct Clip {
    sound: Sound,
    samples: Arc<OnceLock<Vec<f32>>>,
    next: usize,
}

impl Decodable for Clip {
    type Decoder = Clip;

    fn decoder(&self) -> Clip {
        self.clone()
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let samples = self.samples.get_or_init(|| self.sound.samples());
        self.next += 1;
        samples.get(self.next - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(Sound::RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Each sound has one voice, which restarts. So voices cannot pile up where no device ends them.
fn play(
    mut commands: Commands,
    mut sounds: MessageReader<PlaySound>,
    mut clips: ResMut<Assets<Clip>>,
    mut voices: Local<HashMap<Sound, (Handle<Clip>, Entity)>>,
    settings: Res<SoundSettings>,
) {
    let setting = settings.0;
    // Squared, so that the steps sound even.
    let volume = Volume::Linear((f32::from(setting.volume.min(100)) / 100.0).powi(2));
    for &PlaySound(sound) in sounds.read().filter(|_| !setting.mute) {
        let clip = match voices.remove(&sound) {
            Some((clip, voice)) => {
                commands.entity(voice).despawn();
                clip
            }
            None => clips.add(Clip {
                sound,
                samples: default(),
                next: 0,
            }),
        };
        let voice = (
            AudioPlayer(clip.clone()),
            PlaybackSettings::ONCE.with_volume(volume),
        );
        voices.insert(sound, (clip, commands.spawn(voice).id()));
    }
}
