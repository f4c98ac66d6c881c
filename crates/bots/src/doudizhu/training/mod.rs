//! Learning from self-play. `examples/train.rs` drives it.

mod self_play;

use std::num::NonZeroUsize;

use doudizhu_rules::Variant;
use rules::Seed;

use crate::doudizhu::model::{AlignedFloats, Model};
use self_play::SelfPlay;

/// The games behind each step of the weights.
const BATCH: usize = 48;
const MAGIC: &[u8] = b"ddz-run1";

#[derive(Debug, thiserror::Error)]
#[error("this is not a whole checkpoint of this version's model")]
pub struct NotCheckpoint;

/// A model, and the state of its optimiser (AdamW).
pub struct Trainer {
    model: Model,
    momentum: AlignedFloats,
    variance: AlignedFloats,
    steps: u64,
    /// One for each thread.
    gradients: Vec<AlignedFloats>,
}

impl Trainer {
    /// Starts from random weights. The same calls with the same threads give the same model.
    pub fn new(variant: Variant, threads: NonZeroUsize) -> Trainer {
        let zeros = || AlignedFloats::zeros(Model::size(variant));
        Trainer {
            model: Model::random(variant, &mut Seed::numbered(0).dice()),
            momentum: zeros(),
            variance: zeros(),
            steps: 0,
            gradients: (0..threads.get().min(BATCH)).map(|_| zeros()).collect(),
        }
    }

    pub fn resume(
        variant: Variant,
        checkpoint: &[u8],
        threads: NonZeroUsize,
    ) -> Result<Trainer, NotCheckpoint> {
        let body = checkpoint
            .strip_prefix(MAGIC)
            .and_then(<[u8]>::split_first_chunk);
        let (steps, numbers) = body
            .filter(|(_, numbers)| numbers.len() == 3 * 4 * Model::size(variant))
            .ok_or(NotCheckpoint)?;
        let mut trainer = Trainer::new(variant, threads);
        trainer.steps = u64::from_le_bytes(*steps);
        let parts = [
            &mut trainer.model.weights,
            &mut trainer.momentum,
            &mut trainer.variance,
        ];
        for (number, &bytes) in parts
            .into_iter()
            .flat_map(|part| part.iter_mut())
            .zip(numbers.as_chunks().0)
        {
            *number = Some(f32::from_le_bytes(bytes))
                .filter(|read| read.is_finite())
                .ok_or(NotCheckpoint)?;
        }
        Ok(trainer)
    }

    pub fn checkpoint(&self) -> Vec<u8> {
        let mut bytes = [MAGIC, &self.steps.to_le_bytes()].concat();
        for part in [&self.model.weights, &self.momentum, &self.variance] {
            bytes.extend(part.iter().flat_map(|number| number.to_le_bytes()));
        }
        bytes
    }

    pub fn model(&self) -> &Model {
        &self.model
    }

    pub fn games(&self) -> u64 {
        self.steps.saturating_mul(BATCH as u64)
    }

    /// Plays a batch of games and learns from them.
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        // Far from the small numbers that name the deals of a measurement.
        let mut seeds = Seed::numbered(!self.steps).dice();
        let (model, threads) = (&self.model, self.gradients.len());
        let shares = self.gradients.iter_mut().enumerate();
        in_parallel(
            shares.map(|share| (share, seeds.seed())),
            |((thread, gradient), seed)| {
                gradient.fill(0.0);
                with_seats!(model.variant, N => {
                    let mut self_play = SelfPlay::<N>::new(model, seed.dice());
                    for _ in (thread..BATCH).step_by(threads) {
                        self_play.play_game(gradient);
                    }
                });
            },
        );
        self.descend(rate);
    }

    fn descend(&mut self, rate: f32) {
        const WARM_UP: f32 = 300.0;
        const DECAY: f32 = 0.02;
        let rate = rate * (self.steps as f32 / WARM_UP).min(1.0);
        let size = self.model.weights.len().div_ceil(self.gradients.len());
        let Some((total, others)) = self.gradients.split_first_mut() else {
            return;
        };
        let (simd, others) = (self.model.simd, &*others);
        let weights = self
            .model
            .weights
            .chunks_mut(size)
            .zip(total.chunks_mut(size));
        let moments = self
            .momentum
            .chunks_mut(size)
            .zip(self.variance.chunks_mut(size));
        in_parallel(
            weights.zip(moments).enumerate(),
            |(part, ((weights, slopes), (momentum, variance)))| {
                simd.run(
                    #[inline(always)]
                    |_| {
                        for other in others {
                            for (slope, more) in slopes.iter_mut().zip(&other[part * size..]) {
                                *slope += more;
                            }
                        }
                        let moments = momentum.iter_mut().zip(variance);
                        for ((weight, slope), (mean, square)) in
                            weights.iter_mut().zip(slopes).zip(moments)
                        {
                            // The tiny terms keep unused weights clear of subnormal numbers, which are slow.
                            *mean += 0.1 * (*slope - *mean) + 1e-20;
                            *square += 0.002 * (*slope * *slope - *square) + 1e-20;
                            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + DECAY * *weight);
                        }
                    },
                );
            },
        );
    }
}

/// A thread for each job, this one included.
fn in_parallel<T: Send>(mut jobs: impl Iterator<Item = T>, work: impl Fn(T) + Sync) {
    std::thread::scope(|scope| {
        let own = jobs.next();
        for job in jobs {
            scope.spawn(|| work(job));
        }
        own.map(&work);
    });
}
