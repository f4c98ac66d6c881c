//! Writes the emblem as `SIZE.png`, in each size, for the packages' icons.
//!
//! Usage: `icons FOLDER SIZE...`

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use art::Picture;
use resvg::tiny_skia::{ColorU8, Pixmap};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("usage: icons FOLDER SIZE...")?);
    fs::create_dir_all(&folder)?;
    for size in arguments {
        let emblem = Picture::Emblem.render(size.parse()?);
        let mut icon = Pixmap::new(emblem.width, emblem.height).ok_or("no pixels")?;
        for (pixel, &[r, g, b, a]) in icon.pixels_mut().iter_mut().zip(emblem.rgba.as_chunks().0) {
            *pixel = ColorU8::from_rgba(r, g, b, a).premultiply();
        }
        icon.save_png(folder.join(format!("{size}.png")))?;
    }
    Ok(())
}
