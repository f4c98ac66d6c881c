//! The layers after the first. Each is a sum of rows, since most of its inputs are zero.

use std::ops::{Deref, DerefMut};

use super::first_layer::{self, Sums};
use super::simd::{COUNTS, Counts, LANES, Simd, Vector};

/// What one count of a rounded weight stands for.
pub(super) const STEP: f32 = 1.0 / 4096.0;

// The layers' sizes, in vectors.
pub(super) const MIDDLE: usize = 96 / LANES;
pub(super) const NARROW: usize = 48 / LANES;
pub(super) const LAST: usize = 32 / LANES;
/// The log-odds of winning, the logs of the stake's rise in a win and in a loss, and padding.
pub(super) const OUTPUTS: usize = 1;
pub(super) const COPIES: usize = 4;

/// The layers that each seat has to itself.
pub(super) struct Head {
    pub(super) middle: Layer<MIDDLE>,
    pub(super) narrow: Layer<NARROW>,
    pub(super) last: Layer<LAST>,
    pub(super) outputs: Layer<OUTPUTS>,
    pub(super) guess: Layer<COPIES>,
}

impl Head {
    /// How many weights it has in the game for so many `seats`.
    #[inline(always)]
    pub(super) const fn size(seats: usize) -> usize {
        Head::at(seats, 0).guess.end()
    }

    #[inline(always)]
    pub(super) const fn of(seats: usize, seat: usize) -> Head {
        Head::at(seats, seat * Head::size(seats))
    }

    #[inline(always)]
    const fn at(seats: usize, start: usize) -> Head {
        let inputs = first_layer::width(seats);
        let middle = Layer { start, inputs };
        let narrow = middle.then(MIDDLE * LANES);
        let last = narrow.then(NARROW * LANES);
        let outputs = last.then(LAST * LANES);
        Head {
            middle,
            narrow,
            last,
            outputs,
            guess: outputs.then(inputs),
        }
    }
}

/// Numbers that start on a cache line, so that no vector straddles two.
pub(super) struct AlignedFloats {
    padded: Vec<f32>,
    start: usize,
}

impl AlignedFloats {
    const PADDING: usize = 16;

    pub(super) fn zeros(count: usize) -> AlignedFloats {
        let padded = vec![0.0; count + Self::PADDING];
        let start = padded.as_ptr().align_offset(64).min(Self::PADDING);
        AlignedFloats { padded, start }
    }
}

impl Deref for AlignedFloats {
    type Target = [f32];

    #[inline(always)]
    fn deref(&self) -> &[f32] {
        &self.padded[self.start..][..self.padded.len() - Self::PADDING]
    }
}

impl DerefMut for AlignedFloats {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [f32] {
        let count = self.padded.len() - Self::PADDING;
        &mut self.padded[self.start..][..count]
    }
}

/// Where a layer of `N` vectors lies among the weights: a row for each input, then the bias.
#[derive(Clone, Copy)]
pub(super) struct Layer<const N: usize> {
    pub(super) start: usize,
    pub(super) inputs: usize,
}

impl<const N: usize> Layer<N> {
    pub(super) const fn end(self) -> usize {
        self.start + (self.inputs + 1) * N * LANES
    }

    /// The layer that lies next.
    #[inline(always)]
    const fn then<const M: usize>(self, inputs: usize) -> Layer<M> {
        Layer {
            start: self.end(),
            inputs,
        }
    }

    #[inline(always)]
    pub(super) fn rows(self, weights: &[f32]) -> &[[Vector; N]] {
        weights[self.start..self.end()].as_chunks().0.as_chunks().0
    }

    #[inline(always)]
    fn bias(self, weights: &[f32]) -> &[Vector; N] {
        &self.rows(weights)[self.inputs]
    }

    /// The sums from the first layer's, in the game for `SEATS`. It reads the `rounded` weights,
    /// which take half the cache.
    #[inline(always)]
    pub(super) fn feed_sums<const SEATS: usize>(
        self,
        simd: Simd,
        weights: &[f32],
        rounded: &[Counts],
        before: &Sums,
    ) -> [Vector; N] {
        const { assert!(N.is_multiple_of(2) && Head::size(SEATS).is_multiple_of(COUNTS)) };
        let rows = &rounded[self.start / COUNTS..][..first_layer::width(SEATS) * N / 2];
        let mut totals = [[0; LANES]; N];
        before.for_each_positive::<SEATS>(
            simd,
            #[inline(always)]
            |unit, size| {
                let row = &rows[unit * N / 2..][..N / 2];
                for (pair, &counts) in totals.as_chunks_mut().0.iter_mut().zip(row) {
                    *pair = simd.add_products(*pair, size, counts);
                }
            },
        );
        let mut sum = *self.bias(weights);
        for (sum, &total) in sum.as_flattened_mut().iter_mut().zip(totals.as_flattened()) {
            *sum += total as f32 * (STEP * first_layer::STEP);
        }
        sum
    }

    /// The sums from the positive numbers of the layer before.
    #[inline(always)]
    pub(super) fn feed<const M: usize>(
        self,
        simd: Simd,
        weights: &[f32],
        before: &[Vector; M],
    ) -> [Vector; N] {
        let (rows, sizes) = (self.rows(weights), before.as_flattened());
        let mut sum = *self.bias(weights);
        for_each_positive(
            simd,
            before,
            #[inline(always)]
            |row| add_scaled(simd, &mut sum, sizes[row], &rows[row]),
        );
        sum
    }
}

#[inline(always)]
pub(super) fn for_each_positive(simd: Simd, numbers: &[Vector], mut visit: impl FnMut(usize)) {
    for (word, vectors) in numbers.chunks(4).enumerate() {
        let mut positive = 0;
        for (index, &vector) in vectors.iter().enumerate() {
            positive |= u64::from(simd.positive(vector)) << (LANES * index);
        }
        while positive != 0 {
            visit(64 * word + positive.trailing_zeros() as usize);
            positive &= positive - 1;
        }
    }
}

#[inline(always)]
pub(super) fn add_scaled<const N: usize>(
    simd: Simd,
    sum: &mut [Vector; N],
    size: f32,
    row: &[Vector; N],
) {
    for index in 0..N {
        sum[index] = simd.add_product(sum[index], [size; LANES], row[index]);
    }
}
