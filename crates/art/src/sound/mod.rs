//! The score of each sound. All the tunes share one pentatonic scale, so any two may overlap.

mod track;

use track::Track;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sound {
    Deal,
    Select,
    Click,
    Play,
    Pass,
    Bid,
    Landlord,
    Bomb,
    Rocket,
    Aeroplane,
    Spring,
    /// A player is down to one or two cards.
    Alarm,
    YourTurn,
    Tick,
    Win,
    Lose,
    Chat,
    Refused,
    /// A stranger asks to be let in.
    Knock,
    /// Chips land in the pot.
    Chip,
    /// The pot is raked in.
    Rake,
    /// A card is turned up.
    Turn,
    Fold,
    FaceOff,
    /// The tiles are shuffled for a new wall.
    Shuffle,
    Draw,
    Discard,
    Peng,
    Gang,
    Ting,
    Hu,
}

impl Sound {
    /// Samples a second.
    pub const RATE: u32 = 44_100;

    pub const ALL: [Sound; 31] = {
        use Sound::*;
        [
            Deal, Select, Click, Play, Pass, Bid, Landlord, Bomb, Rocket, Aeroplane, Spring, Alarm,
            YourTurn, Tick, Win, Lose, Chat, Refused, Knock, Chip, Rake, Turn, Fold, FaceOff,
            Shuffle, Draw, Discard, Peng, Gang, Ting, Hu,
        ]
    };

    /// Mono, within ±1, and the same every time.
    pub fn samples(self) -> Vec<f32> {
        let (seconds, loudness, score): (f32, f32, fn(&mut Track)) = match self {
            Sound::Deal => (1.1, 0.04, deal),
            Sound::Select => (0.07, 0.018, |track| track.flick(0.0, 2600.0, 1.0)),
            Sound::Click => (0.09, 0.025, |track| track.knock(0.0, note(4), 1.0)),
            Sound::Play => (0.22, 0.06, play),
            Sound::Pass => (0.3, 0.055, |track| knocks(track, [-1, -3])),
            Sound::Bid => (0.8, 0.08, |track| track.run(0.0, 0.08, [0, 3])),
            Sound::Landlord => (1.8, 0.11, landlord),
            Sound::Bomb => (1.6, 0.34, |track| track.boom(0.0, 1.0)),
            Sound::Rocket => (2.1, 0.3, rocket),
            Sound::Aeroplane => (1.4, 0.1, aeroplane),
            Sound::Spring => (1.9, 0.1, spring),
            Sound::Alarm => (0.95, 0.09, |track| track.chime(0.0, 0.12, [7, 5, 7, 5])),
            Sound::YourTurn => (0.9, 0.08, |track| track.chime(0.0, 0.11, [3, 5])),
            Sound::Tick => (0.09, 0.03, |track| track.knock(0.0, note(7), 1.0)),
            Sound::Win => (2.3, 0.12, win),
            Sound::Lose => (1.9, 0.08, |track| track.run(0.0, 0.22, [2, 1, -1, -3, -6])),
            Sound::Chat => (0.22, 0.05, chat),
            Sound::Refused => (0.28, 0.07, |track| knocks(track, [-4, -4])),
            Sound::Knock => (0.6, 0.09, door),
            Sound::Chip => (0.26, 0.04, chip),
            Sound::Rake => (1.0, 0.055, rake),
            Sound::Turn => (0.22, 0.04, turn),
            Sound::Fold => (0.42, 0.045, fold),
            Sound::FaceOff => (1.8, 0.16, face_off),
            Sound::Shuffle => (1.6, 0.05, shuffle),
            Sound::Draw => (0.1, 0.02, |track| track.clack(0.0, 2100.0, 1.0)),
            Sound::Discard => (0.18, 0.06, |track| lay_tiles(track, 1)),
            Sound::Peng => (0.9, 0.09, peng),
            Sound::Gang => (1.5, 0.11, gang),
            Sound::Ting => (1.1, 0.085, |track| track.chime(0.0, 0.09, [3, 5, 8])),
            Sound::Hu => (2.0, 0.13, hu),
        };
        let mut track = Track::new(seconds);
        score(&mut track);
        track.finish(loudness)
    }
}

/// The pitch of a step of the major pentatonic scale, counted from the A of 440 Hz.
fn note(step: i32) -> f32 {
    let semitones = [0, 2, 4, 7, 9][step.rem_euclid(5) as usize] + 12 * step.div_euclid(5);
    440.0 * (semitones as f32 / 12.0).exp2()
}

fn deal(track: &mut Track) {
    for card in 0..17 {
        // A little uneven, as a hand deals.
        let sway = (card as f32 * 2.4).sin();
        track.flick(
            card as f32 * 0.058 + sway * 0.004,
            2200.0 + 450.0 * sway,
            0.8 + 0.2 * sway,
        );
    }
}

fn play(track: &mut Track) {
    track.rush(0.0, 0.05, (1200.0, 2600.0), 0.25);
    track.flick(0.03, 1500.0, 1.0);
    track.glide(0.03, (210.0, 120.0), 0.02, 0.3);
}

fn knocks(track: &mut Track, [first, second]: [i32; 2]) {
    track.knock(0.0, note(first), 1.0);
    track.knock(0.11, note(second), 0.85);
}

fn door(track: &mut Track) {
    for (at, gain) in [(0.0, 1.0), (0.15, 0.8), (0.3, 0.9)] {
        track.knock(at, note(-5), gain);
    }
}

fn landlord(track: &mut Track) {
    track.run(0.0, 0.09, [-5, -2, 0, 3]);
    track.gong(0.27, 0.8);
}

fn rocket(track: &mut Track) {
    track.rush(0.0, 0.75, (300.0, 3200.0), 0.6);
    track.glide(0.05, (500.0, 1700.0), 0.3, 0.06);
    track.boom(0.6, 1.0);
    for spark in 0..9 {
        let spark = spark as f32;
        track.flick(
            0.85 + spark * 0.08 + spark.sin() * 0.03,
            3400.0,
            0.4 - spark * 0.035,
        );
    }
}

fn aeroplane(track: &mut Track) {
    track.rush(0.0, 1.35, (1700.0, 450.0), 0.8);
    track.propeller(1.35, 0.3);
}

fn spring(track: &mut Track) {
    track.run(0.0, 0.05, -3..=7);
    track.chime(0.6, 0.13, [8, 10, 9, 10]);
}

fn win(track: &mut Track) {
    track.run(0.0, 0.11, [0, 1, 2, 3]);
    track.run(0.55, 0.11, [2, 3, 4]);
    track.run(0.94, 0.025, [-5, -2, 0, 2, 5]);
    track.chime(1.04, 0.12, [5, 8, 10]);
    track.gong(0.94, 0.35);
}

fn chat(track: &mut Track) {
    track.glide(0.0, (note(1), note(4)), 0.02, 0.8);
    track.glide(0.07, (note(3), note(7)), 0.025, 1.0);
}

/// Each bounce comes sooner and softer.
fn chip(track: &mut Track) {
    for (at, pitch, gain) in [
        (0.0, 3100.0, 1.0),
        (0.06, 3500.0, 0.6),
        (0.1, 3250.0, 0.35),
        (0.125, 3600.0, 0.2),
    ] {
        track.clack(at, pitch, gain);
    }
}

fn rake(track: &mut Track) {
    track.rush(0.0, 0.7, (700.0, 1500.0), 0.15);
    track.clatter(0.75, 28, 3300.0);
}

fn turn(track: &mut Track) {
    track.rush(0.0, 0.1, (900.0, 3000.0), 0.4);
    track.flick(0.085, 2300.0, 1.0);
}

fn fold(track: &mut Track) {
    track.rush(0.0, 0.22, (2200.0, 600.0), 0.6);
    track.flick(0.17, 900.0, 0.7);
    track.glide(0.17, (170.0, 100.0), 0.03, 0.3);
}

/// A drum roll that ends in a clash.
fn face_off(track: &mut Track) {
    for (at, gain) in [(0.0, 0.6), (0.16, 0.6), (0.27, 0.7), (0.35, 0.8)] {
        track.glide(at, (230.0, 110.0), 0.05, gain);
        track.flick(at, 700.0, gain * 0.6);
    }
    track.rush(0.1, 0.4, (500.0, 3500.0), 0.3);
    track.boom(0.45, 0.4);
    track.clack(0.45, 2800.0, 0.8);
    track.gong(0.45, 0.9);
}

fn shuffle(track: &mut Track) {
    track.rush(0.0, 1.45, (350.0, 600.0), 0.35);
    track.clatter(1.4, 70, 1900.0);
}

/// Tiles put down one after another, each with the thud of the table under it.
fn lay_tiles(track: &mut Track, tiles: u8) {
    for tile in (0..tiles).map(f32::from) {
        track.clack(tile * 0.07, 1500.0 + tile * 110.0, 1.0);
        track.glide(tile * 0.07, (300.0, 170.0), 0.014, 0.55);
    }
}

fn peng(track: &mut Track) {
    lay_tiles(track, 3);
    track.run(0.14, 0.02, [-2, 3]);
}

fn gang(track: &mut Track) {
    lay_tiles(track, 4);
    track.run(0.21, 0.02, [-5, 0, 5]);
    track.gong(0.21, 0.5);
}

fn hu(track: &mut Track) {
    track.clatter(0.3, 14, 1700.0);
    track.run(0.2, 0.055, [0, 2, 3, 5, 7]);
    track.gong(0.45, 0.9);
    track.chime(0.5, 0.1, [8, 10]);
}
