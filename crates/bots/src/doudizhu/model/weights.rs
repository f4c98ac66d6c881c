//! The model's weights, in memory and in a file.

use std::sync::OnceLock;

use doudizhu_rules::Variant;

use super::first_layer;
use super::layer::{self, AlignedFloats, Head};
use super::simd::{COUNTS, Counts, LANES, Simd};
use crate::doudizhu::inputs::Features;

#[derive(Debug, thiserror::Error)]
#[error("these are not weights for this version's model")]
pub struct NotWeights;

pub struct Model {
    pub(crate) variant: Variant,
    /// A row for each input.
    pub(super) first: Vec<Counts>,
    pub(super) heads: AlignedFloats,
    /// `heads` in counts, in the order that [`Simd::add_products`] takes.
    pub(super) rounded: Vec<Counts>,
    pub(super) simd: Simd,
}

impl Model {
    const MAGIC: &[u8] = b"ddz-net2";

    pub(super) const fn inputs(variant: Variant) -> usize {
        with_seats!(variant, N => Features::<N>::COUNT)
    }

    /// How many weights the first layer has.
    pub(super) const fn first_size(variant: Variant) -> usize {
        Model::inputs(variant) * first_layer::width(variant.seats())
    }

    /// How many weights it has: the first layer's, then each seat's.
    pub(crate) const fn size(variant: Variant) -> usize {
        Model::first_size(variant) + variant.seats() * Head::size(variant.seats())
    }

    pub(crate) fn of(variant: Variant, weights: &[f32]) -> Model {
        let (first, later) = weights.split_at(Model::first_size(variant));
        let in_order = |it: &[f32; COUNTS]| Counts(it.map(|it| count(it, first_layer::STEP)));
        let in_turn = |it: &[f32; COUNTS]| {
            let place = |lane: usize| lane / 2 + lane % 2 * LANES;
            Counts(std::array::from_fn(|at| count(it[place(at)], layer::STEP)))
        };
        let mut heads = AlignedFloats::zeros(later.len());
        heads.copy_from_slice(later);
        Model {
            variant,
            first: first.as_chunks().0.iter().map(in_order).collect(),
            heads,
            rounded: later.as_chunks().0.iter().map(in_turn).collect(),
            simd: Simd::widest(),
        }
    }

    pub(crate) fn weights(&self) -> Vec<f32> {
        let first = self.first.iter().flat_map(|counts| counts.0);
        let first = first.map(|count| f32::from(count) * first_layer::STEP);
        first.chain(self.heads.iter().copied()).collect()
    }

    /// The model inside the binary.
    pub fn shipped(variant: Variant) -> &'static Model {
        static MODELS: [OnceLock<Model>; 3] = [const { OnceLock::new() }; 3];
        static FILES: [&[u8]; 3] = [
            include_bytes!("../../../../../assets/bots/doudizhu2.bin"),
            include_bytes!("../../../../../assets/bots/doudizhu.bin"),
            include_bytes!("../../../../../assets/bots/doudizhu4.bin"),
        ];
        let index = variant.seats() - 2;
        let read = || Model::from_bytes(variant, FILES[index]).expect("the weights fit the model");
        MODELS[index].get_or_init(read)
    }

    /// The same model, computed with other instructions.
    pub fn on(&self, simd: Simd) -> Model {
        Model {
            simd,
            ..Model::of(self.variant, &self.weights())
        }
    }

    pub fn from_bytes(variant: Variant, bytes: &[u8]) -> Result<Model, NotWeights> {
        let body = bytes
            .strip_prefix(Model::MAGIC)
            .filter(|body| body.len() == 2 * Model::size(variant));
        let pairs = body.ok_or(NotWeights)?.as_chunks().0.iter();
        let weight = |(&pair, step)| f32::from(i16::from_le_bytes(pair)) * step;
        let weights: Vec<_> = pairs.zip(steps(variant)).map(weight).collect();
        Ok(Model::of(variant, &weights))
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights().into_iter().zip(steps(self.variant));
        let body = weights.flat_map(|(weight, step)| count(weight, step).to_le_bytes());
        Model::MAGIC.iter().copied().chain(body).collect()
    }
}

/// What one count stands for, weight by weight.
fn steps(variant: Variant) -> impl Iterator<Item = f32> {
    std::iter::repeat_n(first_layer::STEP, Model::first_size(variant))
        .chain(std::iter::repeat(layer::STEP))
}

#[inline(always)]
fn count(weight: f32, step: f32) -> i16 {
    // Adding this leaves a small number, rounded, in the low bits. Unlike `as`, it vectorises.
    const ROUNDER: f32 = (3 << 22) as f32;
    ((weight / step).clamp(-32767.0, 32767.0) + ROUNDER).to_bits() as i16
}
