//! Learning from self-play. `examples/train.rs` drives it.

mod calls;
mod optimiser;
mod self_play;

use std::num::NonZeroUsize;

use doudizhu_rules::Variant;
use rules::Seed;

use crate::doudizhu::model::Model;
use crate::doudizhu::model::gradient::Gradient;
pub use calls::learn_calls;
use optimiser::Optimiser;
use self_play::SelfPlay;

const SMALLEST_BATCH: usize = 1536;
const MAGIC: &[u8] = b"ddz-run2";

#[derive(Debug, thiserror::Error)]
#[error("this is not a whole checkpoint of this version's model")]
pub struct NotCheckpoint;

/// A model's weights, and all else that their training must remember.
pub struct Trainer {
    variant: Variant,
    weights: Vec<f32>,
    /// A running mean of the weights, which sheds the noise of the last steps.
    average: Vec<f32>,
    /// One for each layer.
    optimisers: Vec<Optimiser>,
    steps: u64,
    games: u64,
    /// One for each thread.
    gradients: Vec<Gradient>,
}

impl Trainer {
    /// Starts from random weights. The same calls with the same threads give the same model.
    pub fn new(variant: Variant, threads: NonZeroUsize) -> Trainer {
        let model = Model::random(variant, &mut Seed::numbered(0).dice());
        Trainer::starting_from(&model, threads)
    }

    pub fn starting_from(model: &Model, threads: NonZeroUsize) -> Trainer {
        let (variant, weights) = (model.variant, model.weights());
        let optimisers =
            Model::matrices(variant).map(|layer| Optimiser::new(layer.rows, layer.columns));
        Trainer {
            variant,
            average: weights.clone(),
            weights,
            optimisers: optimisers.collect(),
            steps: 0,
            games: 0,
            gradients: (0..threads.get()).map(|_| Gradient::new(variant)).collect(),
        }
    }

    pub fn resume(
        variant: Variant,
        checkpoint: &[u8],
        threads: NonZeroUsize,
    ) -> Result<Trainer, NotCheckpoint> {
        let body = checkpoint.strip_prefix(MAGIC).ok_or(NotCheckpoint)?;
        let (steps, body) = body.split_first_chunk().ok_or(NotCheckpoint)?;
        let (games, body) = body.split_first_chunk().ok_or(NotCheckpoint)?;
        let mut trainer = Trainer::new(variant, threads);
        (trainer.steps, trainer.games) = (u64::from_le_bytes(*steps), u64::from_le_bytes(*games));
        if body.len() != 4 * trainer.state().count() {
            return Err(NotCheckpoint);
        }
        for (number, &bytes) in trainer.state().zip(body.as_chunks().0) {
            *number = Some(f32::from_le_bytes(bytes))
                .filter(|read| read.is_finite())
                .ok_or(NotCheckpoint)?;
        }
        Ok(trainer)
    }

    pub fn checkpoint(&mut self) -> Vec<u8> {
        let mut bytes = [MAGIC, &self.steps.to_le_bytes(), &self.games.to_le_bytes()].concat();
        self.state()
            .for_each(|number| bytes.extend(number.to_le_bytes()));
        bytes
    }

    fn state(&mut self) -> impl Iterator<Item = &mut f32> {
        let optimisers = self.optimisers.iter_mut().flat_map(Optimiser::state);
        (self.weights.iter_mut().chain(&mut self.average)).chain(optimisers)
    }

    /// The model to keep.
    pub fn model(&self) -> Model {
        Model::of(self.variant, &self.average)
    }

    pub fn games(&self) -> u64 {
        self.games
    }

    /// Plays a batch of games and learns from them.
    pub fn step(&mut self, rate: f32) {
        const WARM_UP: f32 = 30.0;
        // The less there is left to learn, the more games it takes to tell it from luck.
        let games = (self.games.isqrt() as usize).max(SMALLEST_BATCH);
        self.steps += 1;
        self.games += games as u64;
        let (steps, slopes) = (self.steps, self.play(games));
        let rate = rate * (steps as f32 / WARM_UP).min(1.0);
        for (layer, optimiser) in Model::matrices(self.variant).zip(&mut self.optimisers) {
            // A later layer's sums have more and larger inputs, so the same step moves them further.
            let rate = if layer.start == 0 { rate } else { rate / 2.0 };
            optimiser.descend(
                &mut self.weights[layer.range()],
                &slopes[layer.range()],
                steps,
                rate,
            );
        }
        // The mean reaches back over about the last thirtieth of the run.
        let share = (30.0 / steps as f32).min(1.0);
        for (average, weight) in self.average.iter_mut().zip(&self.weights) {
            *average += share * (weight - *average);
        }
    }

    /// The slope of the games' loss in every weight.
    fn play(&mut self, games: usize) -> Vec<f32> {
        // Far from the small numbers that name the deals of a measurement.
        let mut seeds = Seed::numbered(!self.steps).dice();
        let (model, threads) = (Model::of(self.variant, &self.weights), self.gradients.len());
        let shares = self.gradients.iter_mut().enumerate();
        in_parallel(
            shares.map(|share| (share, seeds.seed())),
            |((thread, gradient), seed)| {
                with_seats!(model.variant, N => {
                    let mut self_play = SelfPlay::<N>::new(&model, seed.dice());
                    for _ in (thread..games).step_by(threads) {
                        self_play.play_game(gradient);
                    }
                });
            },
        );
        let mut slopes = vec![0.0; self.weights.len()];
        for gradient in &mut self.gradients {
            gradient.drain_into(&mut slopes);
        }
        slopes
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
