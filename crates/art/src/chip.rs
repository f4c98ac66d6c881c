//! The chips that stand for points in a pot.

use crate::drawing::{Drawing, letter, sheet};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Chip {
    One = 1,
    Two = 2,
    Five = 5,
    Ten = 10,
    Twenty = 20,
}

impl Chip {
    /// From the least.
    pub const ALL: [Chip; 5] = [Chip::One, Chip::Two, Chip::Five, Chip::Ten, Chip::Twenty];

    pub fn value(self) -> u8 {
        self as u8
    }

    pub(crate) fn drawing(self) -> Drawing {
        let colour = match self {
            Chip::One => "#2673d0",
            Chip::Two => "#e07b12",
            Chip::Five => "#cf2430",
            Chip::Ten => "#7b3fc0",
            Chip::Twenty => "#262a3a",
        };
        let mut body = format!(r##"<use href="#chip" x="100" y="100" color="{colour}"/>"##);
        let (places, scale): (&[f32], _) = match self.value() {
            ..10 => (&[100.0], (1.9, 1.9)),
            10 => (&[76.0, 116.0], (1.5, 1.7)),
            _ => (&[78.0, 122.0], (1.45, 1.7)),
        };
        for (digit, &x) in self.value().to_string().chars().zip(places) {
            body += &letter(digit, (x, 95.0 - 19.0 * scale.1), scale, 5.6, colour);
        }
        Drawing {
            size: (200.0, 200.0),
            sheets: vec![sheet!("chip"), sheet!("cards/index")],
            body,
        }
    }
}
