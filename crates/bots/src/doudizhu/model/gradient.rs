//! What training needs of the model: random weights to start from, and backpropagation.

use doudizhu_rules::Variant;
use rules::Dice;

use super::layer::{Input, Layer, add_scaled, for_each_positive};
use super::simd::{LANES, Simd, Vector};
use super::{Activations, Head, Model, OUTPUTS, first_layer};
use crate::doudizhu::terms::Value;

impl Model {
    pub(crate) fn random(variant: Variant, dice: &mut Dice) -> Model {
        let spread = |index| {
            if index < first_layer(variant).end() {
                0.08
            } else {
                0.15
            }
        };
        Model::of(
            variant,
            (0..Model::size(variant))
                .map(|index| spread(index) * (dice.below(2001) as f32 / 1000.0 - 1.0)),
        )
    }

    /// Adds to `gradient` the slope of one position's loss in every weight.
    pub(crate) fn backpropagate(
        &self,
        seat: usize,
        inputs: &[Input],
        activations: &Activations,
        target: Value,
        gradient: &mut [f32],
    ) {
        let (weights, head, error) = (
            &*self.weights,
            Head::of(self.first, seat),
            activations.error(target),
        );
        self.simd.run(
            #[inline(always)]
            |simd| {
                let error =
                    head.2
                        .backpropagate(simd, weights, gradient, &activations.narrow, error);
                let error =
                    head.1
                        .backpropagate(simd, weights, gradient, &activations.middle, error);
                let error =
                    head.0
                        .backpropagate(simd, weights, gradient, &activations.wide.0, error);
                self.first.backpropagate_rows(simd, gradient, inputs, error);
            },
        );
    }
}

impl Activations {
    /// The slope of the loss: cross-entropy for the win, and a gamma likelihood for each rise,
    /// which counts as far as `target` ends that way.
    fn error(&self, target: Value) -> [Vector; OUTPUTS] {
        const RISES: f32 = 0.3;
        let (win, [up, down]) = self.read();
        let rise = |share: f32, ratio: f32| RISES * (share - ratio).max(-6.0);
        let mut error = [0.0; LANES];
        error[..3].copy_from_slice(&[
            win - target.win,
            rise(target.win, target.gain / up),
            rise(1.0 - target.win, target.loss / down),
        ]);
        [error]
    }
}

impl<const N: usize> Layer<N> {
    #[inline(always)]
    fn rows_mut(self, weights: &mut [f32]) -> &mut [[Vector; N]] {
        weights[self.start..self.end()]
            .as_chunks_mut()
            .0
            .as_chunks_mut()
            .0
    }

    /// Adds to `gradient` what `error` in the sums says about the bias and the rows of `inputs`.
    #[inline(always)]
    fn backpropagate_rows(
        self,
        simd: Simd,
        gradient: &mut [f32],
        inputs: &[Input],
        error: [Vector; N],
    ) {
        let slopes = self.rows_mut(gradient);
        add_scaled(simd, &mut slopes[self.inputs], 1.0, &error);
        for &(row, size) in inputs {
            add_scaled(simd, &mut slopes[row as usize], size, &error);
        }
    }

    /// The backward pass of [`Layer::feed`]: adds to `gradient`, and returns the error of the layer
    /// before.
    #[inline(always)]
    fn backpropagate<const M: usize>(
        self,
        simd: Simd,
        weights: &[f32],
        gradient: &mut [f32],
        before: &[Vector; M],
        error: [Vector; N],
    ) -> [Vector; M] {
        let (rows, slopes) = (self.rows(weights), self.rows_mut(gradient));
        add_scaled(simd, &mut slopes[self.inputs], 1.0, &error);
        let mut earlier = [[0.0; LANES]; M];
        for_each_positive(
            simd,
            before,
            #[inline(always)]
            |row| {
                add_scaled(simd, &mut slopes[row], before.as_flattened()[row], &error);
                let mut products = [0.0; LANES];
                for (&weights, &error) in rows[row].iter().zip(&error) {
                    products = simd.add_product(products, weights, error);
                }
                earlier.as_flattened_mut()[row] = simd.total(products);
            },
        );
        earlier
    }
}
