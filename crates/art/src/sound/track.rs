//! The instruments. Times are in seconds and pitches in hertz.

use std::f32::consts::{PI, TAU};

use super::{Sound, note};

const RATE: f32 = Sound::RATE as f32;
const CEILING: f32 = 0.9;

pub(super) struct Track {
    samples: Vec<f32>,
    noise: Noise,
}

impl Track {
    pub(super) fn new(seconds: f32) -> Track {
        Track {
            samples: vec![0.0; count(seconds)],
            noise: Noise(1),
        }
    }

    /// Fades the end out and makes the RMS of the loudest tenth of a second `loudness`, or as near
    /// as the ceiling allows.
    pub(super) fn finish(mut self, loudness: f32) -> Vec<f32> {
        let fade = self.samples.len() / 4;
        for (left, sample) in self.samples.iter_mut().rev().take(fade).enumerate() {
            *sample *= (left as f32 / fade as f32).powi(2);
        }
        let tenth = count(0.1);
        let energy = (0..self.samples.len())
            .step_by(tenth / 4)
            .map(|start| {
                self.samples[start..]
                    .iter()
                    .take(tenth)
                    .map(|s| s * s)
                    .sum()
            })
            .fold(0.0, f32::max);
        let peak = self.samples.iter().map(|s| s.abs()).fold(0.0, f32::max);
        let gain = (loudness / (energy / tenth as f32).sqrt()).min(CEILING / peak);
        self.samples.iter().map(|sample| sample * gain).collect()
    }

    /// Mixes in a voice, given its own time and white noise, with an attack too short to hear and
    /// too long to click.
    fn add(&mut self, at: f32, seconds: f32, mut voice: impl FnMut(f32, f32) -> f32) {
        let span = self.samples.iter_mut().skip(count(at)).take(count(seconds));
        for (index, sample) in span.enumerate() {
            let time = index as f32 / RATE;
            *sample += voice(time, self.noise.next()) * (time / 0.002).min(1.0);
        }
    }

    /// A sine that falls to 1/e in `decay`.
    fn partial(&mut self, at: f32, pitch: f32, decay: f32, gain: f32) {
        self.add(at, decay * 8.0, |time, _| {
            gain * (TAU * pitch * time).sin() * (-time / decay).exp()
        });
    }

    /// A dying tone that slides between two pitches.
    pub(super) fn glide(&mut self, at: f32, (from, to): (f32, f32), decay: f32, gain: f32) {
        let mut phase = 0.0;
        self.add(at, decay * 8.0, |time, _| {
            let level = (-time / decay).exp();
            phase += TAU * (to + (from - to) * level) / RATE;
            gain * level * phase.sin()
        });
    }

    /// Zither notes, `gap` apart: strings plucked near the bridge, whose high partials die first.
    pub(super) fn run(&mut self, at: f32, gap: f32, steps: impl IntoIterator<Item = i32>) {
        for (index, step) in steps.into_iter().enumerate() {
            let at = at + gap * index as f32;
            for harmonic in (1..=8u8).map(f32::from) {
                let pitch = note(step) * harmonic * (1.0 + 0.0002 * harmonic * harmonic);
                let gain = (harmonic * PI * 0.17).sin().abs() / harmonic.powf(1.4);
                self.partial(at, pitch, 0.34 / harmonic.powf(0.8), gain);
            }
            self.flick(at, 2400.0, 0.08);
        }
    }

    /// Small bells, `gap` apart.
    pub(super) fn chime(&mut self, at: f32, gap: f32, steps: impl IntoIterator<Item = i32>) {
        for (index, step) in steps.into_iter().enumerate() {
            for (ratio, decay, gain) in [
                (1.0, 0.2, 0.5),
                (2.0, 0.11, 0.12),
                (2.76, 0.06, 0.08),
                (5.4, 0.02, 0.03),
            ] {
                self.partial(at + gap * index as f32, note(step) * ratio, decay, gain);
            }
        }
    }

    pub(super) fn gong(&mut self, at: f32, gain: f32) {
        for ratio in [1.0, 1.51, 2.02, 2.43, 2.97, 3.62, 4.31, 5.2, 6.7f32] {
            let pitch = note(-7) * ratio;
            self.glide(
                at,
                (pitch, pitch * 0.97),
                0.5 / ratio.sqrt(),
                gain * 0.5 / ratio,
            );
        }
    }

    /// A wood block.
    pub(super) fn probe(&mut self, at: f32, pitch: f32, gain: f32) {
        let decay = 0.5 / pitch.sqrt();
        self.partial(at, pitch, decay, gain);
        self.partial(at, pitch * 2.57, decay / 2.5, gain * 0.35);
        self.flick(at, pitch * 3.0, gain * 0.15);
    }

    /// Two small hard things meet: chips, or tiles.
    pub(super) fn clack(&mut self, at: f32, pitch: f32, gain: f32) {
        for (ratio, decay, share) in [(1.0, 0.008, 0.8), (1.58, 0.006, 0.55), (2.31, 0.004, 0.4)] {
            self.partial(at, pitch * ratio, decay, gain * share);
        }
        self.flick(at, pitch, gain * 0.3);
    }

    /// Many of them, at uneven times and pitches, loudest in the middle.
    pub(super) fn clatter(&mut self, seconds: f32, clacks: u8, pitch: f32) {
        for clack in (0..clacks).map(f32::from) {
            let progress = (clack + 0.5 + 0.5 * self.noise.next()) / f32::from(clacks);
            let pitch = pitch * (1.0 + 0.25 * self.noise.next());
            let gain = (0.4 + 0.6 * swell(progress)) * (0.7 + 0.3 * self.noise.next());
            self.clack(progress * seconds, pitch, gain);
        }
    }

    /// The snap of a card's edge.
    pub(super) fn flick(&mut self, at: f32, pitch: f32, gain: f32) {
        let mut filter = Filter::default();
        self.add(at, 0.09, |time, noise| {
            2.0 * gain * filter.band(noise, pitch) * (-time / 0.011).exp()
        });
    }

    /// Air that swells and fades while its pitch sweeps.
    pub(super) fn rush(&mut self, at: f32, seconds: f32, (from, to): (f32, f32), gain: f32) {
        let mut filter = Filter::default();
        self.add(at, seconds, |time, noise| {
            let progress = time / seconds;
            2.0 * gain * filter.band(noise, from * (to / from).powf(progress)) * swell(progress)
        });
    }

    /// An engine that drops in pitch as it passes.
    pub(super) fn propeller(&mut self, seconds: f32, gain: f32) {
        let mut phase = 0.0;
        self.add(0.0, seconds, |time, _| {
            let progress = time / seconds;
            phase += TAU * (135.0 - 28.0 * (6.0 * (progress - 0.5)).tanh()) / RATE;
            let buzz: f32 = (1..=7u8)
                .map(f32::from)
                .map(|n| (phase * n).sin() / n)
                .sum();
            gain * buzz * (0.7 + 0.3 * (phase / 5.0).sin()) * swell(progress)
        });
    }

    /// Overdriven, so that a laptop's speakers have overtones to play.
    pub(super) fn boom(&mut self, at: f32, gain: f32) {
        let mut filter = Filter::default();
        let mut phase = 0.0;
        self.add(at, 2.0, |time, noise| {
            phase += TAU * (44.0 + 110.0 * (-time / 0.07).exp()) / RATE;
            let thump = phase.sin() * (-time / 0.2).exp();
            let roar = filter.band(noise, 170.0 + 1700.0 * (-time / 0.11).exp());
            gain * (1.3 * thump + 11.0 * roar * (-time / 0.33).exp()).tanh()
        });
    }
}

fn count(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

fn swell(progress: f32) -> f32 {
    (PI * progress).sin().powi(2)
}

/// A linear congruential generator: the same hiss on every run.
struct Noise(u32);

impl Noise {
    fn next(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0 as i32 as f32 / i32::MAX as f32
    }
}

/// A state-variable filter, stable up to about 6 kHz, with its hiss rolled off.
#[derive(Default)]
struct Filter {
    low: f32,
    band: f32,
    soft: f32,
}

impl Filter {
    fn band(&mut self, input: f32, pitch: f32) -> f32 {
        let step = 2.0 * (PI * pitch / RATE).sin();
        self.low += step * self.band;
        self.band += step * (input - self.low - self.band);
        self.soft += (2.0 * step).min(0.6) * (self.band - self.soft);
        self.soft
    }
}
