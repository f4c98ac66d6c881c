//! Which control a press of the pointer was meant for.
//!
//! The second click of a double click is meant for the screen that the first one saw. So it can
//! press the same control again, but never one that has appeared under the pointer since.

use std::ops::Range;
use std::time::{Duration, Instant};

use bevy::prelude::*;

/// The usual setting of Windows and macOS.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);

/// Whatever takes clicks, from the back to the front.
pub(super) type Targets = Vec<(Entity, Rect)>;

#[derive(Default)]
pub(super) struct Aim {
    /// In the screen's pixels.
    cursor: Vec2,
    clicks: Option<Clicks>,
}

/// Clicks that follow each other quickly in one place.
struct Clicks {
    place: Vec2,
    slack: f32,
    latest: Instant,
    /// As they were at the first.
    targets: Targets,
}

impl Aim {
    pub(super) fn point(&mut self, cursor: Vec2) {
        self.cursor = cursor;
        (self.clicks).take_if(|clicks| clicks.place.distance(cursor) > clicks.slack);
    }

    /// The press was `made` at some time in that range. Within `slack` pixels is the same place.
    pub(super) fn press(
        &mut self,
        made: Range<Instant>,
        slack: f32,
        targets: Targets,
    ) -> Option<Entity> {
        (self.clicks).take_if(|clicks| made.start > clicks.latest + DOUBLE_CLICK);
        let clicks = self.clicks.get_or_insert(Clicks {
            place: self.cursor,
            slack,
            latest: made.end,
            targets,
        });
        clicks.latest = made.end;
        let under = (clicks.targets.iter()).rfind(|(_, rect)| rect.contains(self.cursor));
        under.map(|&(entity, _)| entity)
    }

    pub(super) fn release(&mut self, time: Instant) {
        if let Some(clicks) = &mut self.clicks {
            clicks.latest = time;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SLACK: f32 = 8.0;

    /// Each click has its milliseconds, its x, and the controls that are then at x = 0, 100 and so on.
    fn pressed(clicks: &[(u64, f32, &[u32])]) -> Vec<Option<u32>> {
        let (mut aim, start) = (Aim::default(), Instant::now());
        let click = |&(millis, x, controls): &(u64, f32, &[u32])| {
            let time = start + Duration::from_millis(millis);
            let placed = |(index, &number): (usize, &u32)| {
                let left = 100.0 * index as f32;
                (
                    Entity::from_raw_u32(number).unwrap(),
                    Rect::new(left, 0.0, left + 100.0, 50.0),
                )
            };
            aim.point(Vec2::new(x, 20.0));
            let entity = aim.press(
                time..time,
                SLACK,
                controls.iter().enumerate().map(placed).collect(),
            );
            aim.release(time);
            entity.map(Entity::index_u32)
        };
        clicks.iter().map(click).collect()
    }

    #[test]
    fn quick_clicks_in_one_place_stay_with_the_first_screen() {
        let clicks = [(0, 50.0, &[1][..]), (400, 53.0, &[2]), (800, 47.0, &[3])];
        assert_eq!(pressed(&clicks), [Some(1); 3]);
        assert_eq!(pressed(&[(0, 50.0, &[]), (100, 50.0, &[2])]), [None; 2]);
    }

    #[test]
    fn a_pause_or_a_move_aims_anew() {
        let [first, new] = [Some(1), Some(2)];
        assert_eq!(pressed(&[(0, 50.0, &[1]), (501, 50.0, &[2])]), [first, new]);
        assert_eq!(pressed(&[(0, 50.0, &[1]), (100, 59.0, &[2])]), [first, new]);
    }

    #[test]
    fn a_neighbour_that_was_already_there_takes_a_quick_click() {
        let clicks = [(0, 98.0, &[1, 2][..]), (100, 102.0, &[1, 2])];
        assert_eq!(pressed(&clicks), [Some(1), Some(2)]);
    }

    #[test]
    fn a_slow_frame_does_not_part_a_double_click() {
        let (mut aim, start) = (Aim::default(), Instant::now());
        let only = |number| {
            vec![(
                Entity::from_raw_u32(number).unwrap(),
                Rect::new(-9.0, -9.0, 9.0, 9.0),
            )]
        };
        let first = aim.press(start..start, SLACK, only(1));
        assert_eq!(
            aim.press(start..start + 4 * DOUBLE_CLICK, SLACK, only(2)),
            first
        );
    }
}
