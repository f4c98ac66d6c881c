//! The model that values the position after a move, from what the mover can see.

#[cfg(feature = "training")]
mod gradient;
pub(crate) mod inputs;
mod layer;
mod simd;

use std::sync::OnceLock;

use doudizhu_rules::Variant;

use crate::doudizhu::terms::Value;
use layer::Layer;
pub(crate) use layer::{AlignedFloats, Input};
pub use simd::Simd;
use simd::{LANES, Vector};

// The layers' sizes, in vectors.
const WIDE: usize = 256 / LANES;
const MIDDLE: usize = 64 / LANES;
const NARROW: usize = 32 / LANES;
/// The log-odds of winning, the logs of the stake's rise in a win and in a loss, and padding.
const OUTPUTS: usize = 1;

#[inline(always)]
const fn first_layer(variant: Variant) -> Layer<WIDE> {
    Layer {
        start: 0,
        inputs: with_seats!(variant, N => inputs::Features::<N>::COUNT),
    }
}

/// The later layers, which each seat has to itself.
struct Head(Layer<MIDDLE>, Layer<NARROW>, Layer<OUTPUTS>);

impl Head {
    const SIZE: usize = Head::at(0).2.end();

    #[inline(always)]
    fn of(first: Layer<WIDE>, seat: usize) -> Head {
        Head::at(first.end() + seat * Head::SIZE)
    }

    #[inline(always)]
    const fn at(start: usize) -> Head {
        let middle = Layer {
            start,
            inputs: WIDE * LANES,
        };
        let narrow = Layer {
            start: middle.end(),
            inputs: MIDDLE * LANES,
        };
        Head(
            middle,
            narrow,
            Layer {
                start: narrow.end(),
                inputs: NARROW * LANES,
            },
        )
    }
}

/// The first layer's sums.
#[derive(Clone)]
#[repr(align(64))]
pub(crate) struct Sums([Vector; WIDE]);

impl Sums {
    pub(crate) const ZERO: Sums = Sums([[0.0; LANES]; WIDE]);
}

/// Every layer's sums for one position.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Activations {
    wide: Sums,
    middle: [Vector; MIDDLE],
    narrow: [Vector; NARROW],
    outputs: [Vector; OUTPUTS],
}

impl Activations {
    pub(crate) const ZERO: Activations = Activations {
        wide: Sums::ZERO,
        middle: [[0.0; LANES]; MIDDLE],
        narrow: [[0.0; LANES]; NARROW],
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

#[derive(Debug, thiserror::Error)]
#[error("these are not weights for this version's model")]
pub struct NotWeights;

pub struct Model {
    pub(crate) variant: Variant,
    first: Layer<WIDE>,
    pub(crate) weights: AlignedFloats,
    pub(crate) simd: Simd,
}

impl Model {
    const MAGIC: &[u8] = b"ddz-net1";
    /// A file holds each weight as a 16-bit count of these.
    const STEP: f32 = 1.0 / 4096.0;

    /// How many weights it has.
    pub(crate) const fn size(variant: Variant) -> usize {
        first_layer(variant).end() + variant.seats() * Head::SIZE
    }

    fn of(variant: Variant, weights: impl Iterator<Item = f32>) -> Model {
        let mut model = Model {
            variant,
            first: first_layer(variant),
            weights: AlignedFloats::zeros(Model::size(variant)),
            simd: Simd::widest(),
        };
        for (weight, given) in model.weights.iter_mut().zip(weights) {
            *weight = given;
        }
        model
    }

    /// The model inside the binary.
    pub fn shipped(variant: Variant) -> &'static Model {
        static MODELS: [OnceLock<Model>; 3] = [const { OnceLock::new() }; 3];
        let weights: &[u8] = match variant {
            Variant::Two => include_bytes!("../../../../../assets/bots/doudizhu2.bin"),
            Variant::Three => include_bytes!("../../../../../assets/bots/doudizhu.bin"),
            Variant::Four => include_bytes!("../../../../../assets/bots/doudizhu4.bin"),
        };
        let read = || Model::from_bytes(variant, weights).expect("the weights fit the model");
        MODELS[variant as usize].get_or_init(read)
    }

    /// The same model, computed with other instructions.
    pub fn on(&self, simd: Simd) -> Model {
        Model {
            simd,
            ..Model::of(self.variant, self.weights.iter().copied())
        }
    }

    pub fn from_bytes(variant: Variant, bytes: &[u8]) -> Result<Model, NotWeights> {
        let body = bytes
            .strip_prefix(Model::MAGIC)
            .filter(|body| body.len() == 2 * Model::size(variant));
        let pairs = body.ok_or(NotWeights)?.as_chunks().0.iter();
        Ok(Model::of(
            variant,
            pairs.map(|&pair| f32::from(i16::from_le_bytes(pair)) * Model::STEP),
        ))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let steps = |weight: &f32| ((weight / Model::STEP).round() as i16).to_le_bytes();
        let body = self.weights.iter().flat_map(steps);
        Model::MAGIC.iter().copied().chain(body).collect()
    }

    /// Adds up the inputs that all of a turn's moves share.
    pub(crate) fn prepare(&self, common: &[Input], sums: &mut Sums) {
        let weights = &*self.weights;
        self.simd.run(
            #[inline(always)]
            |simd| {
                sums.0 = self
                    .first
                    .add(simd, weights, *self.first.bias(weights), common)
            },
        );
    }

    pub(crate) fn run(
        &self,
        seat: usize,
        common: &Sums,
        own: &[Input],
        activations: &mut Activations,
    ) {
        let (weights, head) = (&*self.weights, Head::of(self.first, seat));
        self.simd.run(
            #[inline(always)]
            |simd| {
                activations.wide.0 = self.first.add(simd, weights, common.0, own);
                activations.middle = head.0.feed(simd, weights, &activations.wide.0);
                activations.narrow = head.1.feed(simd, weights, &activations.middle);
                activations.outputs = head.2.feed(simd, weights, &activations.narrow);
            },
        );
    }
}
