//! Arithmetic on sixteen numbers at once, with the widest vectors that this processor has.
//!
//! Every path multiplies and adds in the same order and fuses nothing, so all choose alike.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

pub(crate) const LANES: usize = 16;
pub(crate) type Vector = [f32; LANES];

/// A set of vector instructions. Holding one proves that this processor has it, which is what
/// makes each `unsafe` block below sound: they only compute on values, and touch no memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Simd(Set);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Simd {
    /// Narrowest first.
    pub fn available() -> impl Iterator<Item = Simd> {
        let sets = [
            (Set::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx2, is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "x86_64")]
            (Set::Avx512, is_x86_feature_detected!("avx512f")),
        ];
        sets.into_iter()
            .filter_map(|(set, present)| present.then_some(Simd(set)))
    }

    pub(crate) fn widest() -> Simd {
        Simd::available().last().unwrap_or(Simd(Set::Portable))
    }

    pub fn name(self) -> String {
        format!("{:?}", self.0)
    }

    /// Compiles `work` once for each set. It gains only as far as it is inlined, so mark it and
    /// what it calls `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Simd) -> T) -> T {
        match self.0 {
            Set::Portable => work(Simd(Set::Portable)),
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { with_avx2(work) },
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { with_avx512(work) },
        }
    }

    /// `sum + left * right`, lane by lane.
    #[inline(always)]
    pub(crate) fn add_product(self, sum: Vector, left: Vector, right: Vector) -> Vector {
        match self.0 {
            Set::Portable => {
                let mut sum = sum;
                for lane in 0..LANES {
                    sum[lane] += left[lane] * right[lane];
                }
                sum
            }
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe {
                let (sum, left, right) = (halves(sum), halves(left), halves(right));
                transmute::<[__m256; 2], Vector>([
                    _mm256_add_ps(sum[0], _mm256_mul_ps(left[0], right[0])),
                    _mm256_add_ps(sum[1], _mm256_mul_ps(left[1], right[1])),
                ])
            },
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe {
                let product = _mm512_mul_ps(whole(left), whole(right));
                transmute::<__m512, Vector>(_mm512_add_ps(whole(sum), product))
            },
        }
    }

    /// A bit for each lane above zero.
    #[inline(always)]
    pub(crate) fn positive(self, vector: Vector) -> u16 {
        match self.0 {
            Set::Portable => {
                (0..LANES).fold(0, |bits, lane| bits | u16::from(vector[lane] > 0.0) << lane)
            }
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe {
                let ([low, high], zero) = (halves(vector), _mm256_setzero_ps());
                let low = _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_GT_OQ>(low, zero));
                let high = _mm256_movemask_ps(_mm256_cmp_ps::<_CMP_GT_OQ>(high, zero));
                (low | high << 8) as u16
            },
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe {
                _mm512_cmp_ps_mask::<_CMP_GT_OQ>(whole(vector), _mm512_setzero_ps())
            },
        }
    }

    /// The sum of the lanes. Only training uses it, since its rounding differs between paths.
    #[cfg(feature = "training")]
    #[inline(always)]
    pub(crate) fn total(self, vector: Vector) -> f32 {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { _mm512_reduce_add_ps(whole(vector)) },
            _ => {
                let quarter = |lane: usize| {
                    (vector[lane] + vector[lane + 8]) + (vector[lane + 4] + vector[lane + 12])
                };
                (quarter(0) + quarter(2)) + (quarter(1) + quarter(3))
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn halves(vector: Vector) -> [__m256; 2] {
    unsafe { transmute(vector) }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn whole(vector: Vector) -> __m512 {
    unsafe { transmute(vector) }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn with_avx2<T>(work: impl FnOnce(Simd) -> T) -> T {
    work(Simd(Set::Avx2))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512f")]
fn with_avx512<T>(work: impl FnOnce(Simd) -> T) -> T {
    work(Simd(Set::Avx512))
}
