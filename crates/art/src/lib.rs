//! Every picture and sound of the game, made on demand: pictures from the SVG drawings in
//! `assets/art`, at the size they are shown, and sounds by synthesis.
//!
//! `cargo run -p ddz-art --example sheets -- FOLDER` writes them all out for a look and a listen.

mod brush;
mod card;
mod chip;
mod drawing;
mod gesture;
mod picture;
mod robot;
mod sign;
mod sound;
mod tile;

pub use chip::Chip;
pub use drawing::Pixels;
pub use gesture::Gesture;
pub use picture::{AVATARS, Icon, Picture};
pub use sign::Sign;
pub use sound::Sound;
pub use tile::{Hidden, Pose};
