use accesskit::Role;
use bevy::prelude::*;
use qrcode::{Color as Module, QrCode};

use super::ui::El;
use crate::gui::kit::row;

/// The white margin that a scanner needs, in modules.
const MARGIN: usize = 4;
/// Without it, rounding leaves light seams between the rows, and scanners fail.
const OVERLAP: f32 = 1.5;

/// At most `size` across, in modules of a whole size.
pub(crate) fn qr_code(address: &str, size: f32) -> El {
    let code = QrCode::new(address).expect("an address is short");
    let (width, modules) = (code.width(), code.to_colors());
    let step = (size / (width + 2 * MARGIN) as f32).floor();
    let at = |modules: usize| (modules + MARGIN) as f32 * step;
    let mut dark = Vec::new();
    for (y, line) in modules.chunks(width).enumerate() {
        let mut x = 0;
        for run in line.chunk_by(Module::eq) {
            let bar = row(0.0)
                .pin(at(x), at(y))
                .size(run.len() as f32 * step, step + OVERLAP);
            dark.extend((run[0] == Module::Dark).then(|| bar.fill(Color::BLACK)));
            x += run.len();
        }
    }
    let whole = at(width + MARGIN);
    (row(0.0)
        .id("qr-code")
        .size(whole, whole)
        .round(12.0)
        .fill(Color::WHITE))
    .with_all(dark)
    .speaks(Role::Image, address)
}
