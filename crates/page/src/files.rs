//! All that a page loads. It is the same for everybody, so that no request tells of a card.

use std::collections::HashMap;
use std::io::Write;
use std::sync::LazyLock;

use art::{Picture, Pose, Sound};
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;

const SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/page.js"));
/// Whether npm was there when the game was built. Without it there is no page.
pub const IS_BUILT: bool = !SCRIPT.is_empty();

pub(crate) struct File {
    pub(crate) path: &'static str,
    pub(crate) kind: &'static str,
    pub(crate) gzipped: Vec<u8>,
}

/// It takes a moment to make.
pub(crate) static FILES: LazyLock<[File; 5]> = LazyLock::new(|| {
    let file = |path, kind, bytes: &[u8]| {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        let gzipped = gzip.write_all(bytes).and_then(|()| gzip.finish());
        File {
            path,
            kind,
            gzipped: gzipped.expect("a Vec takes it all"),
        }
    };
    let style = concat!(
        include_str!("../web/style/base.css"),
        include_str!("../web/style/boards.css"),
        include_str!("../web/style/table.css"),
        include_str!("../web/style/doudizhu.css"),
        include_str!("../web/style/zhajinhua.css"),
        include_str!("../web/style/mahjong.css"),
    );
    [
        file(
            "/",
            "text/html; charset=utf-8",
            include_bytes!("../web/index.html"),
        ),
        file("/page.css", "text/css; charset=utf-8", style.as_bytes()),
        file(
            "/page.js",
            "text/javascript; charset=utf-8",
            SCRIPT.as_bytes(),
        ),
        file("/pictures", "application/json", pictures().as_bytes()),
        file("/sounds", "application/octet-stream", &sounds()),
    ]
});

fn shown_pictures() -> impl Iterator<Item = Picture> {
    Picture::all().filter(|picture| match picture {
        Picture::Tile(_, pose) | Picture::IndexedTile(_, pose) => {
            matches!(pose, Pose::Standing | Pose::Lying)
        }
        _ => true,
    })
}

pub(crate) fn picture_number(picture: Picture) -> usize {
    static NUMBERS: LazyLock<HashMap<Picture, usize>> =
        LazyLock::new(|| shown_pictures().zip(0..).collect());
    NUMBERS[&picture]
}

/// Each picture's SVG as a list of pieces, since many pictures share the largest.
fn pictures() -> String {
    let (mut pieces, mut numbers) = (Vec::new(), HashMap::new());
    let mut number = |piece: String| {
        *numbers.entry(piece).or_insert_with_key(|piece| {
            pieces.push(piece.clone());
            pieces.len() - 1
        })
    };
    let pictures =
        shown_pictures().map(|it| it.svg_pieces().into_iter().map(&mut number).collect());
    let pictures: Vec<Vec<_>> = pictures.collect();
    json!({"pieces": pieces, "pictures": pictures}).to_string()
}

pub(crate) fn sound_number(sound: Sound) -> usize {
    (Sound::ALL.iter().position(|&it| it == sound)).expect("all sounds are listed")
}

/// Each sound is its number of samples as a little-endian u32, and then a signed byte for each,
/// at half the rate. A byte is the square root of its sample, so that quiet ones keep their detail.
fn sounds() -> Vec<u8> {
    let mut bytes = Vec::new();
    for sound in Sound::ALL {
        let samples = sound.samples();
        let halved = samples.as_chunks().0.iter().map(|[a, b]| (a + b) / 2.0);
        bytes.extend((halved.len() as u32).to_le_bytes());
        bytes.extend(halved.map(|it| (it.abs().sqrt().copysign(it) * 127.0).round() as i8 as u8));
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_load_is_under_600_kb() {
        let sizes = FILES.each_ref().map(|it| (it.path, it.gzipped.len()));
        println!("{sizes:?}");
        let total: usize = sizes.iter().map(|it| it.1).sum();
        assert!(
            total < 560_000,
            "the headers and the first screen need the rest"
        );
    }
}
