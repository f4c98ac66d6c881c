//! The model that values the position after a move, and guesses at the unseen cards, from what the
//! mover can see.

mod first_layer;
#[cfg(feature = "training")]
pub(crate) mod gradient;
mod layer;
mod simd;
mod weights;

use crate::doudizhu::inputs::Input;
use crate::doudizhu::terms::Value;
pub(crate) use first_layer::Sums;
use layer::{COPIES, Head, LAST, MIDDLE, NARROW, OUTPUTS};
pub use simd::Simd;
use simd::{LANES, Vector};
pub use weights::{Model, NotWeights};

/// For one to four copies of each rank, the log of how much likelier a hand is for holding just so
/// many than chance alone would make it. [`DealSampler`](super::sampler::DealSampler) says whose.
pub(crate) type Guess = [Vector; COPIES];

/// Every layer's sums for one position.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Activations {
    wide: Sums,
    middle: [Vector; MIDDLE],
    narrow: [Vector; NARROW],
    last: [Vector; LAST],
    outputs: [Vector; OUTPUTS],
}

impl Activations {
    pub(crate) const ZERO: Activations = Activations {
        wide: Sums::ZERO,
        middle: [[0.0; LANES]; MIDDLE],
        narrow: [[0.0; LANES]; NARROW],
        last: [[0.0; LANES]; LAST],
        outputs: [[0.0; LANES]; OUTPUTS],
    };

    #[inline]
    fn read(&self) -> (f32, [f32; 2]) {
        let [[odds, up, down, ..]] = self.outputs;
        let win = 1.0 / (1.0 + (-odds).exp());
        (win, [up, down].map(|log| log.clamp(-0.5, 5.0).exp()))
    }

    #[inline]
    pub(crate) fn value(&self) -> Value {
        let (win, [up, down]) = self.read();
        Value {
            win,
            gain: win * up,
            loss: (1.0 - win) * down,
        }
    }
}

/// In each of these, `N` is the number of seats in the model's game.
impl Model {
    /// Adds up the inputs that all of a turn's moves share.
    pub(crate) fn prepare<const N: usize>(&self, common: &[Input], sums: &mut Sums) {
        self.simd.run(
            #[inline(always)]
            |simd| sums.set::<N>(simd, &Sums::ZERO, &self.first, common),
        );
    }

    pub(crate) fn run<const N: usize>(
        &self,
        seat: usize,
        common: &Sums,
        own: &[Input],
        activations: &mut Activations,
    ) {
        let (weights, head) = (&*self.heads, Head::of(N, seat));
        self.simd.run(
            #[inline(always)]
            |simd| {
                let it = activations;
                it.wide.set::<N>(simd, common, &self.first, own);
                it.middle = (head.middle).feed_sums::<N>(simd, weights, &self.rounded, &it.wide);
                it.narrow = head.narrow.feed(simd, weights, &it.middle);
                it.last = head.last.feed(simd, weights, &it.narrow);
                it.outputs = head.outputs.feed(simd, weights, &it.last);
            },
        );
    }

    /// `activations` are those of a move by `seat`.
    pub(crate) fn guess<const N: usize>(&self, seat: usize, activations: &Activations) -> Guess {
        let layer = Head::of(N, seat).guess;
        self.simd.run(
            #[inline(always)]
            |simd| layer.feed_sums::<N>(simd, &self.heads, &self.rounded, &activations.wide),
        )
    }
}
