//! What sets the levels apart.

use rules::Level;

#[derive(Clone, Copy)]
pub(super) struct Style {
    /// How much strength it reads into a bet.
    pub(super) trust: f32,
    /// The share of bets that it takes for bluffs.
    pub(super) doubt: f32,
    /// How many calls it expects to pay before the hand is settled.
    pub(super) caution: f32,
    /// How much stronger it expects those to be who pay again.
    pub(super) wariness: f32,
    /// How much better than even the coming bets must be before it raises.
    pub(super) raising_edge: f32,
    /// The chance that it stays blind for a turn while that is cheap.
    pub(super) blind: f32,
    /// The chance that it raises with nothing, when few are left to scare.
    pub(super) bluff: f32,
    /// The round from which it compares or folds. A later round would win more, but make hands
    /// tediously long.
    pub(super) patience: u8,
}

impl Style {
    pub(super) fn of(level: Level) -> Style {
        match level {
            Level::Easy => Style {
                trust: 0.9,
                doubt: 0.25,
                caution: 2.2,
                wariness: 0.3,
                raising_edge: 1.5,
                blind: 0.65,
                bluff: 0.08,
                patience: 6,
            },
            Level::Normal => Style {
                trust: 1.3,
                doubt: 0.15,
                caution: 2.5,
                wariness: 0.4,
                raising_edge: 1.5,
                blind: 0.75,
                bluff: 0.12,
                patience: 6,
            },
            Level::Expert => Style {
                trust: 2.0,
                doubt: 0.08,
                caution: 3.0,
                wariness: 0.3,
                raising_edge: 1.5,
                blind: 0.88,
                bluff: 0.15,
                patience: 8,
            },
        }
    }
}
