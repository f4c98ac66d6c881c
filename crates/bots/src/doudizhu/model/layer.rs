//! One layer of the model: a sum of rows, since most of its inputs are zero.

use std::ops::{Deref, DerefMut};

use super::simd::{LANES, Simd, Vector};

/// Numbers that start on a cache line, so that no vector straddles two.
pub(crate) struct AlignedFloats {
    padded: Vec<f32>,
    start: usize,
}

impl AlignedFloats {
    const PADDING: usize = 16;

    pub(crate) fn zeros(count: usize) -> AlignedFloats {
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

/// An input that is not zero: its row, and its size.
pub(crate) type Input = (u32, f32);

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

    #[inline(always)]
    pub(super) fn rows(self, weights: &[f32]) -> &[[Vector; N]] {
        weights[self.start..self.end()].as_chunks().0.as_chunks().0
    }

    #[inline(always)]
    pub(super) fn bias(self, weights: &[f32]) -> &[Vector; N] {
        &self.rows(weights)[self.inputs]
    }

    /// `sum` plus the rows of `inputs`.
    #[inline(always)]
    pub(super) fn add(
        self,
        simd: Simd,
        weights: &[f32],
        mut sum: [Vector; N],
        inputs: &[Input],
    ) -> [Vector; N] {
        let rows = self.rows(weights);
        for &(row, size) in inputs {
            add_scaled(simd, &mut sum, size, &rows[row as usize]);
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
