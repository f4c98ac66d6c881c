//! SOAP: Adam, run in the axes along which a layer's gradients are uncorrelated.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, Zip};

/// The steps between updates of the axes.
const REFRESH: u64 = 40;
/// The most rows that share axes. Axes across all of the first layer's would cost too much.
const BAND: usize = 330;
const DECAY: f32 = 0.04;

/// The axes of a band of a layer's rows, or of its columns.
struct Axes {
    covariance: Array2<f32>,
    /// One in each row: nearly the eigenvectors of `covariance`.
    basis: Array2<f32>,
}

impl Axes {
    fn new(size: usize) -> Axes {
        Axes {
            covariance: Array2::zeros((size, size)),
            basis: Array2::eye(size),
        }
    }

    /// `slopes` has a row for each of these axes.
    fn observe(&mut self, slopes: ArrayView2<f32>) {
        general_mat_mul(0.03, &slopes, &slopes.t(), 0.97, &mut self.covariance);
    }

    /// One round of orthogonal iteration. Returns the old place of each axis, now largest first.
    fn refresh(&mut self) -> Vec<usize> {
        // The ridge keeps the axes of inputs that never occur where they are.
        let ridge = 1e-4 * self.covariance.diag().mean().unwrap_or(0.0) + 1e-12;
        let stretched = self.basis.dot(&self.covariance) / ridge + &self.basis;
        let sizes = (&stretched * &self.basis).sum_axis(Axis(1));
        let mut order: Vec<_> = (0..sizes.len()).collect();
        order.sort_by(|&a, &b| sizes[b].total_cmp(&sizes[a]));
        self.basis = stretched.select(Axis(0), &order);
        orthonormalise(self.basis.view_mut());
        order
    }
}

/// Gram-Schmidt on the rows, by halves so that the work is in matrix products.
fn orthonormalise(mut rows: ArrayViewMut2<f32>) {
    if rows.nrows() == 1 {
        rows /= rows.row(0).dot(&rows.row(0)).sqrt().max(1e-20);
        return;
    }
    let half = rows.nrows() / 2;
    let (mut early, mut late) = rows.split_at(Axis(0), half);
    orthonormalise(early.view_mut());
    // The second pass removes what rounding left of the first.
    for _ in 0..2 {
        let overlap = late.dot(&early.t());
        general_mat_mul(-1.0, &overlap, &early, 1.0, &mut late);
    }
    orthonormalise(late);
}

/// The optimiser of one layer.
pub(super) struct Optimiser {
    columns: Axes,
    /// One for each band of rows.
    bands: Vec<Axes>,
    /// Adam's two moments, in those axes.
    mean: Array2<f32>,
    square: Array2<f32>,
}

impl Optimiser {
    pub(super) fn new(rows: usize, columns: usize) -> Optimiser {
        let band = rows.div_ceil(rows.div_ceil(BAND));
        let starts = (0..rows).step_by(band);
        Optimiser {
            columns: Axes::new(columns),
            bands: starts
                .map(|start| Axes::new(band.min(rows - start)))
                .collect(),
            mean: Array2::zeros((rows, columns)),
            square: Array2::zeros((rows, columns)),
        }
    }

    /// Everything that a checkpoint must hold.
    pub(super) fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let axes = self.bands.iter_mut().chain([&mut self.columns]);
        axes.flat_map(|axes| [&mut axes.covariance, &mut axes.basis])
            .chain([&mut self.mean, &mut self.square])
            .flatten()
    }

    /// `step` counts from 1.
    pub(super) fn descend(&mut self, weights: &mut [f32], slopes: &[f32], step: u64, rate: f32) {
        let shape = self.mean.dim();
        let slopes = ArrayView2::from_shape(shape, slopes).expect("a slope for each weight");
        if step % 4 == 1 {
            self.columns.observe(slopes.t());
            let bands = slopes.axis_chunks_iter(Axis(0), self.band());
            for (axes, slopes) in self.bands.iter_mut().zip(bands) {
                axes.observe(slopes);
            }
        }
        if step.is_multiple_of(REFRESH) || step.is_power_of_two() {
            self.refresh();
        }
        let mut change = self.turned(slopes);
        // Each moment is a plain mean until it has enough steps behind it.
        let [fast, slow] = [0.1, 0.01].map(|least| (1.0 / step as f32).max(least));
        Zip::from(&mut change)
            .and(&mut self.mean)
            .and(&mut self.square)
            .for_each(|slope, mean, square| {
                // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
                *mean += fast * (*slope - *mean) + 1e-12;
                *square += slow * (*slope * *slope - *square) + 1e-20;
                *slope = *mean / (square.sqrt() + 1e-3);
            });
        let mut weights = ArrayViewMut2::from_shape(shape, weights).expect("a whole layer");
        weights.zip_mut_with(&self.turned_back(change.view()), |weight, change| {
            *weight -= rate * (change + DECAY * *weight);
        });
    }

    fn refresh(&mut self) {
        let (mean, band) = (self.turned_back(self.mean.view()), self.band());
        let mut rows = Vec::new();
        for (index, axes) in self.bands.iter_mut().enumerate() {
            rows.extend(axes.refresh().into_iter().map(|row| index * band + row));
        }
        let columns = self.columns.refresh();
        let square = |(row, column): (usize, usize)| self.square[(rows[row], columns[column])];
        self.square = Array2::from_shape_fn(self.square.dim(), square);
        self.mean = self.turned(mean.view());
    }

    fn band(&self) -> usize {
        self.bands[0].basis.nrows()
    }

    fn turned(&self, numbers: ArrayView2<f32>) -> Array2<f32> {
        self.by_band(numbers, |basis| basis.view())
            .dot(&self.columns.basis.t())
    }

    fn turned_back(&self, numbers: ArrayView2<f32>) -> Array2<f32> {
        self.by_band(numbers, |basis| basis.t())
            .dot(&self.columns.basis)
    }

    fn by_band(
        &self,
        numbers: ArrayView2<f32>,
        turn: fn(&Array2<f32>) -> ArrayView2<f32>,
    ) -> Array2<f32> {
        let mut turned = Array2::zeros(numbers.dim());
        let bands = (numbers.axis_chunks_iter(Axis(0), self.band()))
            .zip(turned.axis_chunks_iter_mut(Axis(0), self.band()));
        for (axes, (numbers, mut turned)) in self.bands.iter().zip(bands) {
            general_mat_mul(1.0, &turn(&axes.basis), &numbers, 0.0, &mut turned);
        }
        turned
    }
}

#[cfg(test)]
mod tests {
    use rules::Seed;

    use super::*;
    use crate::chance;

    #[test]
    fn the_axes_settle_on_the_eigenvectors() {
        let mut dice = Seed::numbered(1).dice();
        let slopes = Array2::from_shape_fn((7, 9), |_| chance(&mut dice));
        let mut axes = Axes::new(7);
        axes.observe(slopes.view());
        (0..300).for_each(|_| _ = axes.refresh());
        let lengths = axes.basis.dot(&axes.basis.t());
        assert!(
            (lengths - Array2::<f32>::eye(7))
                .iter()
                .all(|it| it.abs() < 1e-5)
        );
        let turned = axes.basis.dot(&axes.covariance).dot(&axes.basis.t());
        assert!(turned.diag().iter().is_sorted_by(|a, b| a > b));
        assert!(
            (turned.indexed_iter()).all(|((row, column), it)| row == column || it.abs() < 1e-5)
        );
    }
}
