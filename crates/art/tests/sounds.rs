use art::Sound;

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .map(|sample| sample.abs())
        .fold(0.0, f32::max)
}

fn energy(sound: Sound) -> f32 {
    sound.samples().iter().map(|sample| sample * sample).sum()
}

#[test]
fn every_sound_is_audible_bounded_and_silent_at_both_ends() {
    for sound in Sound::ALL {
        let samples = sound.samples();
        assert!(samples.iter().all(|sample| sample.is_finite()), "{sound:?}");
        assert!(
            (0.05..0.95).contains(&peak(&samples)),
            "{sound:?} peaks at {}",
            peak(&samples)
        );
        assert!(samples.len() < 3 * Sound::RATE as usize, "{sound:?}");
        assert_eq!(samples[0], 0.0, "{sound:?}");
        assert!(peak(&samples[samples.len() - 200..]) < 0.001, "{sound:?}");
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(offset.abs() < 0.003, "{sound:?} is off centre by {offset}");
        assert!(samples == sound.samples(), "{sound:?} varies");
    }
}

#[test]
fn the_sounds_heard_most_are_the_quietest() {
    for sound in [Sound::Select, Sound::Click, Sound::Tick] {
        assert!(energy(sound) * 2.0 < energy(Sound::Play), "{sound:?}");
    }
    assert!(energy(Sound::Play) * 10.0 < energy(Sound::Bomb));
}
