//! The first layer, in 16-bit integers: it is most of the weights, and reading them is its cost.

use super::simd::{COUNTS, Counts, Simd};
use crate::doudizhu::inputs::Input;

/// What one count of a weight or a sum stands for. Sums wrap at ±64, far beyond any that training
/// leaves.
pub(super) const STEP: f32 = 1.0 / 512.0;

/// The units in the game for so many seats. The other games' weights must fit in 2 MB each.
#[inline(always)]
pub(super) const fn width(seats: usize) -> usize {
    match seats {
        2 => 256,
        3 => MOST_UNITS,
        _ => 192,
    }
}

pub(super) const MOST_UNITS: usize = 512;

/// A sum for each unit.
#[derive(Clone)]
pub(crate) struct Sums([Counts; MOST_UNITS / COUNTS]);

impl Sums {
    pub(crate) const ZERO: Sums = Sums([Counts::ZERO; MOST_UNITS / COUNTS]);

    /// Sets these to `start` plus the `rows` of `inputs`. There is no bias, since every position has
    /// one of the first few inputs.
    #[inline(always)]
    pub(super) fn set<const N: usize>(
        &mut self,
        simd: Simd,
        start: &Sums,
        rows: &[Counts],
        inputs: &[Input],
    ) {
        let (size, mut sums) = (width(N) / COUNTS, start.0);
        for &(row, sign) in inputs {
            let row = &rows[usize::from(row) * size..][..size];
            for index in 0..size {
                sums[index] = simd.add_multiple(sums[index], sign, row[index]);
            }
        }
        self.0 = sums;
    }

    /// Visits each unit that is on, with its sum.
    #[inline(always)]
    pub(super) fn for_each_positive<const N: usize>(
        &self,
        simd: Simd,
        mut visit: impl FnMut(usize, i16),
    ) {
        for (word, pair) in self.0[..width(N) / COUNTS].chunks(2).enumerate() {
            let [low, high] = [simd.positive_counts(pair[0]), simd.positive_counts(pair[1])];
            let mut positive = u64::from(low) | u64::from(high) << COUNTS;
            while positive != 0 {
                let bit = positive.trailing_zeros() as usize % 64;
                visit(64 * word + bit, pair[bit / COUNTS].0[bit % COUNTS]);
                positive &= positive - 1;
            }
        }
    }
}
