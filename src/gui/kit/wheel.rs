//! Tells a wheel's notches from a trackpad's flick, which is a long run of small steps.

use std::ops::Range;
use std::time::{Duration, Instant};

use bevy::input::mouse::MouseScrollUnit;

const PIXELS_A_LINE: f32 = 60.0;
/// A flick, with its coasting, is over after a pause this long.
const PAUSE: Duration = Duration::from_millis(200);

/// One line's worth of scrolling.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Scroll {
    pub(super) up: bool,
    /// Each notch does, and the first line of a flick.
    pub(super) turns_page: bool,
}

#[derive(Default)]
pub(super) struct Wheel(Option<Flick>);

struct Flick {
    up: bool,
    /// Short of a whole line.
    lines: f32,
    has_turned: bool,
    last: Instant,
}

impl Wheel {
    /// The event was made some time within `made`.
    pub(super) fn turn(
        &mut self,
        unit: MouseScrollUnit,
        by: f32,
        made: &Range<Instant>,
    ) -> Option<Scroll> {
        let (up, lines) = match unit {
            _ if by == 0.0 => return None,
            MouseScrollUnit::Line => (by > 0.0, by.abs()),
            MouseScrollUnit::Pixel => (by > 0.0, by.abs() / PIXELS_A_LINE),
        };
        (self.0).take_if(|flick| flick.up != up || made.start > flick.last + PAUSE);
        // Windows and X11 report a trackpad in parts of a line.
        if self.0.is_none() && unit == MouseScrollUnit::Line && lines.fract() == 0.0 {
            let turns_page = true;
            return Some(Scroll { up, turns_page });
        }
        let flick = self.0.get_or_insert(Flick {
            up,
            lines: 0.0,
            has_turned: false,
            last: made.end,
        });
        (flick.lines, flick.last) = (flick.lines + lines, made.end);
        (flick.lines >= 1.0).then(|| {
            flick.lines = 0.0;
            let turns_page = !std::mem::replace(&mut flick.has_turned, true);
            Scroll { up, turns_page }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::MouseScrollUnit::{Line, Pixel};
    use super::*;

    /// The pages and the lines that these steps make, 50 ms apart. A step of 0 is only time.
    fn scrolled(unit: MouseScrollUnit, steps: &[f32]) -> (usize, usize) {
        let (mut wheel, mut now) = (Wheel::default(), Instant::now());
        let turn = |&by: &f32| {
            now += Duration::from_millis(50);
            wheel.turn(unit, by, &(now..now))
        };
        let lines: Vec<_> = steps.iter().filter_map(turn).collect();
        (lines.iter().filter(|it| it.turns_page).count(), lines.len())
    }

    #[test]
    fn a_flick_turns_one_page_and_each_notch_one() {
        let flick = [10.0, 90.0, 240.0, 180.0, 120.0, 40.0, 10.0, 2.0];
        assert_eq!(scrolled(Pixel, &flick), (1, 4));
        assert_eq!(scrolled(Line, &[0.3, 1.5, 2.0, 1.0, 0.2]), (1, 3));
        assert_eq!(scrolled(Line, &[1.0, 1.0, 1.0]), (3, 3));
        assert_eq!(scrolled(Pixel, &[3.0, 2.0]), (0, 0));
        let again = [&flick[..], &[0.0; 5], &flick].concat();
        assert_eq!(scrolled(Pixel, &again).0, 2);
        let back = [flick, flick.map(|by| -by)].concat();
        assert_eq!(scrolled(Pixel, &back).0, 2);
    }
}
