//! Things are always laid out where they belong; a flight only draws them on their way there.
//! So an animation cannot fall behind the game.

use std::time::{Duration, Instant};

use bevy::prelude::*;

const LONGEST: f32 = 0.3;
const SHORTEST: f32 = 0.09;

/// How something arrives when it first appears.
#[derive(Clone, Copy)]
pub(crate) enum Entrance {
    /// Grows into place.
    Pop,
    /// Flies in from elsewhere in its parent, and is unseen until it sets off.
    From { rect: Rect, delay: Duration },
}

/// Fast at first, for `progress` from 0 to 1.
pub(crate) fn ease_out(progress: f32) -> f32 {
    EaseFunction::CubicOut.sample_clamped(progress)
}

#[derive(Clone, Copy)]
pub(super) struct Flight {
    offset: Vec2,
    scale: f32,
    start: Instant,
    seconds: f32,
}

impl Flight {
    pub(super) fn entering(entrance: Entrance, home: Option<Rect>, now: Instant) -> Flight {
        match (entrance, home) {
            (Entrance::From { rect, delay }, Some(home)) => {
                Flight::between(rect, home, now + delay)
            }
            _ => Flight {
                offset: Vec2::ZERO,
                scale: 0.8,
                start: now,
                seconds: 0.16,
            },
        }
    }

    /// From wherever it is drawn now, which may be in the middle of `flight`.
    pub(super) fn moving(flight: Option<Flight>, old: Rect, new: Rect, now: Instant) -> Flight {
        let (offset, scale) = flight.map_or((Vec2::ZERO, 1.0), |flight| flight.pose(now));
        let drawn = Rect::from_center_size(old.center() + offset, old.size() * scale);
        Flight::between(
            drawn,
            new,
            flight.map_or(now, |flight| flight.start.max(now)),
        )
    }

    fn between(from: Rect, to: Rect, start: Instant) -> Flight {
        let offset = from.center() - to.center();
        Flight {
            offset,
            scale: from.width() / to.width().max(1.0),
            start,
            seconds: (SHORTEST + offset.length() / 1200.0).min(LONGEST),
        }
    }

    fn progress(self, now: Instant) -> f32 {
        now.saturating_duration_since(self.start).as_secs_f32() / self.seconds
    }

    fn pose(self, now: Instant) -> (Vec2, f32) {
        let done = ease_out(self.progress(now));
        (self.offset * (1.0 - done), self.scale.lerp(1.0, done))
    }

    pub(super) fn has_landed(self, now: Instant) -> bool {
        self.progress(now) >= 1.0
    }

    pub(super) fn transform(self, now: Instant) -> UiTransform {
        let (offset, scale) = self.pose(now);
        let unseen = now < self.start;
        UiTransform {
            translation: Val2::px(offset.x, offset.y),
            scale: Vec2::splat(if unseen { 0.001 } else { scale }),
            ..default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thing_sent_elsewhere_in_flight_turns_without_a_jump_and_lands_in_time() {
        let [a, b, c] = [0.0, 900.0, 300.0].map(|x| Rect::new(x, 0.0, x + 100.0, 140.0));
        let start = Instant::now();
        let turn = start + Duration::from_millis(100);
        let first = Flight::moving(None, a, b, start);
        let second = Flight::moving(Some(first), b, c, turn);
        let drawn = |flight: Flight, home: Rect| home.center() + flight.pose(turn).0;
        assert!(drawn(first, b).distance(drawn(second, c)) < 0.01);
        assert!(!second.has_landed(turn));
        assert!(second.has_landed(turn + Duration::from_millis(301)));
    }
}
