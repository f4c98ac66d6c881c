//! Turns the model's chance of winning into one that comes true.

use doudizhu_rules::{Dealing, Rules, Variant};

/// A change to the log of the odds, fitted to 600 to 9,000 games between experts.
struct Correction {
    behind: f32,
    ahead: f32,
    offset: f32,
}

impl Correction {
    /// The model is far too sure of a lead where it meets more bombs than it did in training.
    fn under(rules: &Rules) -> Correction {
        let is_clumped = rules.deal == Dealing::Clumped;
        let (behind, ahead, offset) = match (rules.variant, rules.wild, is_clumped) {
            (_, false, false) => (1.1, 1.0, -0.08),
            (Variant::Two, false, true) => (0.96, 0.63, -0.59),
            (Variant::Two, true, false) => (0.8, 0.55, -0.46),
            (Variant::Two, true, true) => (0.76, 0.45, -0.73),
            (Variant::Three, false, true) => (0.95, 0.48, -0.21),
            (Variant::Three, true, false) => (0.71, 0.43, 0.04),
            (Variant::Three, true, true) => (0.78, 0.39, -0.12),
            (Variant::Four, ..) => (1.08, 0.32, 0.08),
        };
        Correction {
            behind,
            ahead,
            offset,
        }
    }
}

pub(super) fn calibrated(win: f32, rules: &Rules) -> f32 {
    let Correction {
        behind,
        ahead,
        offset,
    } = Correction::under(rules);
    let slope = if win > 0.5 { ahead } else { behind };
    let log_odds = slope * (win / (1.0 - win)).ln() + offset;
    1.0 / (1.0 + (-log_odds).exp())
}
