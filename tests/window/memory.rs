//! Glyphs and pictures that nobody sees are freed. The benchmark measures the whole process.

use crate::desktop::{Desktop, Launch};
use crate::lan;

impl Desktop {
    /// Of all the glyph atlases and pictures, once the title screen is back from the history.
    fn image_bytes_after_the_history(&self) -> u64 {
        self.click("history");
        self.sees("history-none");
        self.click("back");
        // An image is freed a frame or two after its last use.
        for id in ["game-mahjong", "game-doudizhu"] {
            self.click(id);
        }
        self.sees("emblem-doudizhu").image_bytes
    }
}

#[test]
fn changes_of_screen_and_of_size_leave_no_images_behind() {
    lan::inside(|_| {
        let window = Desktop::open(&Launch::default());
        let at_first = window.image_bytes_after_the_history();
        for width in [1000, 1080, 1160, 1240, 960] {
            window.resize(width, width * 9 / 16);
        }
        let later = [(); 4].map(|()| window.image_bytes_after_the_history());
        // An atlas is a megabyte, and a few unused ones are kept.
        assert!(later[3] <= at_first + (8 << 20), "{at_first}, {later:?}");
        assert!(later[3] <= later[1], "{later:?}");
    });
}
