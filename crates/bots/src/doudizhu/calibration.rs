//! Turns the model's chance of winning into one that comes true.

use doudizhu_rules::{Dealing, Rules};

/// A change to the log of the odds, fitted to games between experts.
struct Correction {
    /// The factors when behind, and when ahead.
    slopes: [f32; 2],
    offset: f32,
}

/// The model is a little too hopeful.
const USUAL: Correction = Correction {
    slopes: [1.04, 1.04],
    offset: -0.15,
};
/// It is far too sure of a lead where it meets more bombs than it did in training.
const MANY_BOMBS: Correction = Correction {
    slopes: [0.85, 0.42],
    offset: -0.15,
};

pub(super) fn calibrated(win: f32, rules: &Rules) -> f32 {
    let Correction { slopes, offset } = match rules.wild || rules.deal == Dealing::Clumped {
        true => MANY_BOMBS,
        false => USUAL,
    };
    let log_odds = slopes[usize::from(win > 0.5)] * (win / (1.0 - win)).ln() + offset;
    1.0 / (1.0 + (-log_odds).exp())
}
