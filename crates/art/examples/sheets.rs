//! Writes contact sheets of every picture, on the felt, and a WAV of every sound, and prints
//! the slowest picture of each row with its time.
//!
//! Usage: `sheets FOLDER [ZOOM]`

use std::error::Error;
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{env, fs};

use art::{Picture, Pose, Sound};
use resvg::tiny_skia::{Color, ColorU8, Pixmap, PixmapPaint, Transform};
use rules::Card;

const WIDTH: u32 = 1280;
const MARGIN: u32 = 10;

/// Pictures, how wide each is, and how far apart they start.
type Row = (Vec<Picture>, u32, u32);

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("usage: sheets FOLDER [ZOOM]")?);
    let zoom = arguments.next().map_or(Ok(1), |zoom| zoom.parse::<u32>())?;
    fs::create_dir_all(&folder)?;

    let all = |kind: fn(&Picture) -> bool| Picture::all().filter(kind).collect::<Vec<_>>();
    let hand = || {
        (Card::deck().into_iter().rev().enumerate())
            .filter(|(at, _)| at % 3 == 0 || *at < 3)
            .map(|(_, card)| card)
    };
    let faces = all(|p| matches!(p, Picture::Card(_) | Picture::Back));
    let avatars = all(|p| {
        matches!(
            p,
            Picture::Avatar(_) | Picture::Robot(_) | Picture::Gesture(_)
        )
    });
    let icons = all(|p| matches!(p, Picture::Icon(_)));
    let effects = {
        use Picture::*;
        vec![
            Crown, StrawHat, Bomb, Rocket, Aeroplane, Blossom, Burst, Trophy,
        ]
    };
    let table = vec![
        (hand().map(Picture::Card).collect(), 120, 43),
        (hand().map(Picture::SmallCard).collect(), 44, 24),
        (avatars.clone(), 72, 80),
        (effects.clone(), 50, 60),
        (icons, 24, 40),
        (vec![Picture::Back; 17], 52, 18),
    ];
    let large = vec![
        (effects, 150, 156),
        (vec![Picture::Emblem, Picture::Medallion], 400, 420),
    ];
    let standing = all(|p| matches!(p, Picture::Tile(_, Pose::Standing)));
    let lying = all(|p| matches!(p, Picture::Tile(_, Pose::Lying)));
    let indexed = all(|p| matches!(p, Picture::IndexedTile(_, Pose::Lying)));
    let turned = all(|p| matches!(p, Picture::Tile(_, Pose::TurnedLeft)));
    let hidden = all(|p| matches!(p, Picture::HiddenTile(_)));
    let chips = all(|p| matches!(p, Picture::Chip(_) | Picture::FaceOff));
    let poses = vec![
        (lying, 26, 26),
        (indexed.clone(), 26, 26),
        (turned, 33, 33),
        (indexed, 66, 66),
        (hidden, 40, 50),
        (chips.clone(), 32, 40),
        (chips, 150, 160),
        (all(|p| matches!(p, Picture::Sign(_))), 240, 260),
    ];
    for (name, rows) in [
        ("tiles", vec![(standing, 136, 140)]),
        ("poses", poses),
        ("table", table),
        ("deck", vec![(faces, 120, 126)]),
        ("avatars", vec![(avatars, 170, 180)]),
        ("effects", large),
    ] {
        fs::write(
            folder.join(format!("{name}.ppm")),
            sheet(&rows, zoom).ok_or("the zoom is out of range")?,
        )?;
    }
    for sound in Sound::ALL {
        fs::write(folder.join(format!("{sound:?}.wav")), wav(&sound.samples()))?;
    }
    Ok(())
}

fn sheet(rows: &[Row], zoom: u32) -> Option<Vec<u8>> {
    let mut placed = Vec::new();
    let mut top = MARGIN * zoom;
    for (pictures, width, step) in rows {
        let timed = pictures
            .iter()
            .map(|&picture| (picture, time(picture, width * zoom)));
        let (slowest, took) = timed.max_by_key(|&(_, took)| took)?;
        println!("{slowest:?} at {} px: {took:.1?}", width * zoom);
        for line in pictures.chunks(((WIDTH - MARGIN - width) / step + 1) as usize) {
            for (picture, column) in line.iter().zip(0..) {
                placed.push((
                    (MARGIN + column * step) * zoom,
                    top,
                    picture.render(width * zoom),
                ));
            }
            let heights = placed.iter().rev().take(line.len());
            top += heights.map(|(_, _, pixels)| pixels.height).max()? + MARGIN * zoom;
        }
    }
    let mut felt = Pixmap::new(WIDTH * zoom, top)?;
    felt.fill(Color::from_rgba8(0x14, 0x57, 0x3f, 0xff));
    for (x, y, pixels) in placed {
        let mut layer = Pixmap::new(pixels.width, pixels.height)?;
        for (to, &[r, g, b, a]) in layer.pixels_mut().iter_mut().zip(pixels.rgba.as_chunks().0) {
            *to = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        felt.draw_pixmap(
            x as i32,
            y as i32,
            layer.as_ref(),
            &PixmapPaint::default(),
            Transform::identity(),
            None,
        );
    }
    let mut ppm = format!("P6 {} {} 255\n", felt.width(), felt.height()).into_bytes();
    ppm.extend(felt.data().chunks(4).flat_map(|pixel| &pixel[..3]));
    Some(ppm)
}

/// The best of five renderings.
fn time(picture: Picture, width: u32) -> Duration {
    let once = |_| {
        let start = Instant::now();
        picture.render(width);
        start.elapsed()
    };
    (0..5).map(once).fold(Duration::MAX, Duration::min)
}

fn wav(samples: &[f32]) -> Vec<u8> {
    let bytes = samples.len() as u32 * 2;
    let mut wav = [
        *b"RIFF",
        (36 + bytes).to_le_bytes(),
        *b"WAVE",
        *b"fmt ",
        16u32.to_le_bytes(),
        [1, 0, 1, 0], // PCM, one channel
        Sound::RATE.to_le_bytes(),
        (Sound::RATE * 2).to_le_bytes(),
        [2, 0, 16, 0], // 2 bytes a frame, 16 bits a sample
        *b"data",
        bytes.to_le_bytes(),
    ]
    .concat();
    wav.extend(
        samples
            .iter()
            .flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()),
    );
    wav
}
