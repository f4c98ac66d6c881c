//! The computer players' faces, one for each seat.

use crate::drawing::{Drawing, sheet};

/// Its top and its face in `robot.svg`, and the colours of its ground, its shell and its lights.
const LOOKS: [[&str; 5]; 8] = [
    ["aerial", "plain", "#3f86a8", "#dfe8f5", "#6cf3ff"],
    ["ears", "merry", "#d9822b", "#ffe9b8", "#ffe066"],
    ["bow", "wink", "#8a5fc2", "#ffd3e2", "#ff9dd0"],
    ["ingot", "merry", "#3f9a6a", "#ff8f7e", "#fff3b0"],
    ["sprout", "plain", "#cf5f7d", "#d3f5cf", "#9dff9a"],
    ["horns", "cool", "#b5372f", "#8fd6c8", "#ffb347"],
    ["propeller", "wink", "#d9b23a", "#a9d6ff", "#ffffff"],
    ["fin", "cool", "#46507a", "#c9b8f2", "#6cf3ff"],
];

pub(crate) const ROBOTS: u8 = LOOKS.len() as u8;

pub(crate) fn drawing(number: u8) -> Drawing {
    let [top, face, ground, shell, light] = LOOKS[usize::from(number % ROBOTS)];
    let mut drawing = Drawing::square(&[sheet!("avatars/parts"), sheet!("avatars/robot")]);
    drawing.body += &format!(
        r##"<defs><g id="portrait"><use href="#ground" fill="{ground}"/><use href="#top-{top}" stroke="#22344f"/><use href="#robot-head" color="{shell}"/><use href="#face-{face}" fill="none" stroke="{light}" stroke-width="4.5"/></g></defs>"##
    );
    drawing
}
