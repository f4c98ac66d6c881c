//! From SVG to pixels.

use resvg::tiny_skia::{IntSize, Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// The text of a file in `assets/art`.
macro_rules! sheet {
    ($($name:expr),+) => {
        include_str!(concat!("../../../assets/art/", $($name),+, ".svg"))
    };
}
pub(crate) use sheet;

const MAX_WIDTH: u32 = 2048;

/// Rows of straight (not premultiplied) sRGB pixels, from the top.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Pixels {
    pub width: u32,
    pub height: u32,
    pub rgba: Vec<u8>,
}

impl Pixels {
    /// As a PNG file, without transparency. `None` if `rgba` is not of that size.
    pub fn png(mut self) -> Option<Vec<u8>> {
        (self.rgba.as_chunks_mut::<4>().0.iter_mut()).for_each(|it| it[3] = u8::MAX);
        let size = IntSize::from_wh(self.width, self.height)?;
        Pixmap::from_vec(self.rgba, size)?.encode_png().ok()
    }
}

/// SVG elements that refer, by id, to the parts defined in some sheets and in `paints.svg`.
pub(crate) struct Drawing {
    pub size: (f32, f32),
    pub sheets: Vec<&'static str>,
    pub body: String,
}

impl Drawing {
    /// The part that one of the sheets calls `picture`, on a ground of 200 by 200.
    pub(crate) fn square(sheets: &[&'static str]) -> Drawing {
        Drawing {
            size: (200.0, 200.0),
            sheets: sheets.to_vec(),
            body: r##"<use href="#picture" x="100" y="100" stroke-linecap="round" stroke-linejoin="round"/>"##.into(),
        }
    }

    pub(crate) fn render(&self, width: u32) -> Pixels {
        let (across, down) = self.size;
        let width = width.clamp(1, MAX_WIDTH);
        let height = (width as f32 * down / across).round() as u32;
        let tree = Tree::from_str(&self.svg(), &Options::default(), &Resolvers::default())
            .expect("our own SVG parses");
        let mut pixmap = Pixmap::new(width, height).expect("the size is in bounds");
        let scale = Transform::from_scale(width as f32 / across, height as f32 / down);
        resvg::render(&tree, scale, &mut pixmap.as_mut());
        let mut rgba = pixmap.take_demultiplied();
        bleed(rgba.as_chunks_mut().0, width as usize);
        Pixels {
            width,
            height,
            rgba,
        }
    }

    pub(crate) fn svg(&self) -> String {
        self.svg_pieces().concat()
    }

    pub(crate) fn svg_pieces(&self) -> Vec<String> {
        let (width, height) = self.size;
        let opening = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"><defs>"#
        );
        let sheets = [sheet!("paints")]
            .into_iter()
            .chain(self.sheets.iter().copied());
        let body = format!("</defs>{}</svg>", self.body);
        ([opening]
            .into_iter()
            .chain(sheets.map(String::from))
            .chain([body]))
        .collect()
    }
}

/// A letter of `cards/index.svg` that hangs from the point; `wide` and `tall` scale it from its 38
/// of height.
pub(crate) fn letter(
    letter: char,
    (x, y): (f32, f32),
    (wide, tall): (f32, f32),
    pen: f32,
    ink: &str,
) -> String {
    format!(
        r##"<g transform="translate({x} {y}) scale({wide} {tall})" fill="none" stroke="{ink}" stroke-width="{pen}" stroke-linecap="round" stroke-linejoin="round"><use href="#letter-{letter}" x="-1"/><use href="#letter-{letter}" x="1"/></g>"##
    )
}

/// Gives each clear pixel the colour of its most solid neighbour, so that filtering the texture
/// blends no black into the edges.
fn bleed(pixels: &mut [[u8; 4]], width: usize) {
    let height = pixels.len() / width;
    for y in 0..height {
        for x in 0..width {
            if pixels[y * width + x][3] != 0 {
                continue;
            }
            let mut best = [0; 4];
            for row in y.saturating_sub(1)..height.min(y + 2) {
                for column in x.saturating_sub(1)..width.min(x + 2) {
                    let neighbour = pixels[row * width + column];
                    if neighbour[3] > best[3] {
                        best = neighbour;
                    }
                }
            }
            pixels[y * width + x] = [best[0], best[1], best[2], 0];
        }
    }
}
