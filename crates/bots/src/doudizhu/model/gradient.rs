//! What training needs of the model: the layout of its weights, and backpropagation.

use std::ops::Range;

use doudizhu_rules::Variant;
use rules::Dice;

use super::first_layer::{self, MOST_UNITS, Sums};
use super::layer::{AlignedFloats, Head, Layer, OUTPUTS, add_scaled, for_each_positive};
use super::simd::{LANES, Simd, Vector, prefetch};
use super::{Activations, Guess, Model};
use crate::chance;
use crate::doudizhu::inputs::Input;
use crate::doudizhu::terms::Value;

/// The weights in the loss of the stake's rises and of the guess, where the win's is 1.
const RISES: f32 = 0.6;
const GUESS: f32 = 0.03;
/// Only first-layer units that are on cost time, so each pays this much for being on.
const RENT: f32 = 2e-5;

/// What one position should have given.
pub(crate) struct Lesson {
    pub(crate) target: Value,
    /// How many times `target` counts.
    pub(crate) weight: f32,
    /// The slope of the loss in the position's guess, if that is to be learned too.
    pub(crate) misguess: Option<Guess>,
}

/// Where a layer lies among the weights, row by row.
#[derive(Clone, Copy)]
pub(crate) struct Matrix {
    pub(crate) start: usize,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Matrix {
    pub(crate) fn range(self) -> Range<usize> {
        self.start..self.start + self.rows * self.columns
    }
}

impl Model {
    pub(crate) fn matrices(variant: Variant) -> impl Iterator<Item = Matrix> {
        let (seats, start) = (variant.seats(), Model::first_size(variant));
        let first = Matrix {
            start: 0,
            rows: Model::inputs(variant),
            columns: first_layer::width(seats),
        };
        let heads = (0..seats).map(move |seat| Head::of(seats, seat));
        [first].into_iter().chain(heads.flat_map(move |head| {
            [
                head.middle.matrix(start),
                head.narrow.matrix(start),
                head.last.matrix(start),
                head.outputs.matrix(start),
                head.guess.matrix(start),
            ]
        }))
    }

    pub(crate) fn random(variant: Variant, dice: &mut Dice) -> Model {
        let first = Model::first_size(variant);
        let spread = |index| if index < first { 0.05 } else { 0.12 };
        let weight = |index| spread(index) * (2.0 * chance(dice) - 1.0);
        let weights: Vec<_> = (0..Model::size(variant)).map(weight).collect();
        Model::of(variant, &weights)
    }
}

/// The slope of the loss in every weight, summed over positions.
pub(crate) struct Gradient {
    width: usize,
    slopes: AlignedFloats,
    /// The first layer's errors wait here, so that each row of slopes is written once for many.
    errors: AlignedFloats,
    waiting: usize,
    /// For each input, the waiting errors that it had a part in, and its sign there.
    uses: Vec<Vec<(u32, f32)>>,
}

impl Gradient {
    /// So many errors fit in the processor's second cache.
    const MOST_WAITING: usize = 320;

    pub(crate) fn new(variant: Variant) -> Gradient {
        let width = first_layer::width(variant.seats());
        Gradient {
            width,
            slopes: AlignedFloats::zeros(Model::size(variant)),
            errors: AlignedFloats::zeros(Self::MOST_WAITING * width),
            waiting: 0,
            uses: vec![Vec::new(); Model::inputs(variant)],
        }
    }

    /// `N` is the number of seats in the model's game.
    pub(crate) fn add<const N: usize>(
        &mut self,
        model: &Model,
        seat: usize,
        inputs: &[Input],
        activations: &Activations,
        lesson: Lesson,
    ) {
        let (weights, head) = (&*model.heads, Head::of(N, seat));
        let slopes = &mut self.slopes[Model::first_size(model.variant)..];
        let mut first = [0.0; MOST_UNITS];
        model.simd.run(
            #[inline(always)]
            |simd| {
                let mut pass = BackwardPass {
                    simd,
                    weights,
                    slopes,
                };
                let (error, wide) = (activations.error(&lesson), &activations.wide);
                let error = pass.through(head.outputs, &activations.last, error);
                let error = pass.through(head.last, &activations.narrow, error);
                let error = pass.through(head.narrow, &activations.middle, error);
                pass.back_to_sums::<N, _>(head.middle, wide, error, RENT, &mut first);
                if let Some(misguess) = lesson.misguess {
                    let misguess = misguess.map(|slopes| slopes.map(|slope| GUESS * slope));
                    pass.back_to_sums::<N, _>(head.guess, wide, misguess, 0.0, &mut first);
                }
            },
        );
        let width = self.width;
        self.errors[self.waiting * width..][..width].copy_from_slice(&first[..width]);
        for &(row, sign) in inputs {
            self.uses[usize::from(row)].push((self.waiting as u32, sign.into()));
        }
        self.waiting += 1;
        if self.waiting == Self::MOST_WAITING {
            self.flush();
        }
    }

    /// Moves all that was added into `total`.
    pub(crate) fn drain_into(&mut self, total: &mut [f32]) {
        self.flush();
        for (sum, slope) in total.iter_mut().zip(self.slopes.iter_mut()) {
            *sum += std::mem::take(slope);
        }
    }

    fn flush(&mut self) {
        const TILE: usize = 4;
        let tiles = self.width / (TILE * LANES);
        let errors: &[[Vector; TILE]] = self.errors.as_chunks().0.as_chunks().0;
        let slopes: &mut [[Vector; TILE]] = self.slopes.as_chunks_mut().0.as_chunks_mut().0;
        Simd::widest().run(
            #[inline(always)]
            |simd| {
                let used = |&row: &usize| !self.uses[row].is_empty();
                let mut rows = (0..self.uses.len()).filter(used).peekable();
                while let Some(row) = rows.next() {
                    let next = *rows.peek().unwrap_or(&row);
                    for tile in 0..tiles {
                        slopes[next * tiles + tile].iter().for_each(prefetch);
                        let mut sum = slopes[row * tiles + tile];
                        for &(error, sign) in &self.uses[row] {
                            let error = &errors[error as usize * tiles + tile];
                            add_scaled(simd, &mut sum, sign, error);
                        }
                        slopes[row * tiles + tile] = sum;
                    }
                }
            },
        );
        self.uses.iter_mut().for_each(Vec::clear);
        self.waiting = 0;
    }
}

impl Activations {
    /// The slope of the loss: cross-entropy for the win, and a gamma likelihood for each rise,
    /// which counts as far as `target` ends that way.
    fn error(&self, &Lesson { target, weight, .. }: &Lesson) -> [Vector; OUTPUTS] {
        let (win, [up, down]) = self.read();
        let rise = |share: f32, ratio: f32| RISES * (share - ratio).max(-6.0);
        let mut error = [0.0; LANES];
        error[..3].copy_from_slice(&[
            win - target.win,
            rise(target.win, target.gain / up),
            rise(1.0 - target.win, target.loss / down),
        ]);
        [error.map(|slope| weight * slope)]
    }
}

impl<const N: usize> Layer<N> {
    /// The heads lie from `start` on.
    fn matrix(self, start: usize) -> Matrix {
        Matrix {
            start: start + self.start,
            rows: self.inputs + 1,
            columns: N * LANES,
        }
    }
}

/// Carries the error in a layer's sums to the layer before, and adds to the slopes on the way.
struct BackwardPass<'a> {
    simd: Simd,
    weights: &'a [f32],
    slopes: &'a mut [f32],
}

impl BackwardPass<'_> {
    /// For [`Layer::feed`].
    #[inline(always)]
    fn through<const N: usize, const M: usize>(
        &mut self,
        layer: Layer<N>,
        before: &[Vector; M],
        error: [Vector; N],
    ) -> [Vector; M] {
        let (simd, mut row) = (self.simd, self.by_row(layer, error));
        let mut earlier = [[0.0; LANES]; M];
        for_each_positive(
            simd,
            before,
            #[inline(always)]
            |unit| earlier.as_flattened_mut()[unit] = row(unit, before.as_flattened()[unit]),
        );
        earlier
    }

    /// For [`Layer::feed_sums`]. It adds to `earlier`, with `rent` for each unit that is on.
    #[inline(always)]
    fn back_to_sums<const SEATS: usize, const N: usize>(
        &mut self,
        layer: Layer<N>,
        before: &Sums,
        error: [Vector; N],
        rent: f32,
        earlier: &mut [f32; MOST_UNITS],
    ) {
        let (simd, mut row) = (self.simd, self.by_row(layer, error));
        before.for_each_positive::<SEATS>(
            simd,
            #[inline(always)]
            |unit, sum| earlier[unit] += row(unit, f32::from(sum) * first_layer::STEP) + rent,
        );
    }

    /// Adds to the bias's slopes. What it returns does so for a unit of a given size in the layer
    /// before, and gives that unit's error.
    #[inline(always)]
    fn by_row<const N: usize>(
        &mut self,
        layer: Layer<N>,
        error: [Vector; N],
    ) -> impl FnMut(usize, f32) -> f32 {
        let (simd, rows) = (self.simd, layer.rows(self.weights));
        let vectors = self.slopes[layer.start..layer.end()].as_chunks_mut().0;
        let slopes: &mut [[Vector; N]] = vectors.as_chunks_mut().0;
        add_scaled(simd, &mut slopes[layer.inputs], 1.0, &error);
        #[inline(always)]
        move |unit, size| {
            add_scaled(simd, &mut slopes[unit], size, &error);
            let mut products = [0.0; LANES];
            for (&weights, &error) in rows[unit].iter().zip(&error) {
                products = simd.add_product(products, weights, error);
            }
            simd.total(products)
        }
    }
}

#[cfg(test)]
mod tests {
    use rules::Seed;

    use super::*;

    #[test]
    fn the_gradient_foretells_how_the_loss_changes_with_each_layer() {
        let variant = Variant::Three;
        let (seat, inputs) = (1, [(4, 1), (700, 1), (900, -1), (2000, 1)]);
        let run = |weights: &[f32]| {
            let (model, mut activations) = (Model::of(variant, weights), Activations::ZERO);
            model.run::<3>(seat, &Sums::ZERO, &inputs, &mut activations);
            (model, activations)
        };
        let loss = |weights: &[f32]| {
            let (model, activations) = run(weights);
            let (win, [up, _]) = activations.read();
            -win.ln()
                + RISES * (up.ln() + 2.0 / up)
                + GUESS * model.guess::<3>(seat, &activations)[1][3]
        };
        let weights = Model::random(variant, &mut Seed::numbered(1).dice()).weights();
        let mut misguess = Guess::default();
        misguess[1][3] = 1.0;
        let (mut gradient, mut slopes) = (Gradient::new(variant), vec![0.0; weights.len()]);
        let (model, activations) = run(&weights);
        // Enough to fill the queue of errors, and leave one more in it.
        let times = Gradient::MOST_WAITING + 1;
        for _ in 0..times {
            let lesson = Lesson {
                target: Value::won(2.0),
                weight: 1.0,
                misguess: Some(misguess),
            };
            gradient.add::<3>(&model, seat, &inputs, &activations, lesson);
        }
        gradient.drain_into(&mut slopes);

        let mut checked = 0;
        for layer in Model::matrices(variant) {
            let steepness = |&a: &usize, &b: &usize| slopes[a].abs().total_cmp(&slopes[b].abs());
            let index = layer.range().max_by(steepness).unwrap();
            let [below, above] = [-1.0, 1.0].map(|way| {
                let mut moved = weights.clone();
                moved[index] += way * first_layer::STEP;
                loss(&moved)
            });
            let found = (above - below) / (2.0 * first_layer::STEP);
            let foretold = slopes[index] / times as f32;
            assert!(
                (found - foretold).abs() <= 0.1 * foretold.abs(),
                "{index}: {found} {foretold}"
            );
            checked += usize::from(foretold != 0.0);
        }
        assert_eq!(checked, 6);
    }
}
