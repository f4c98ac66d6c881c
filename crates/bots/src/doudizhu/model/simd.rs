//! Arithmetic on 64 bytes of numbers at once, with the widest vectors that this processor has.
//!
//! Every path multiplies and adds in the same order and fuses nothing, so all choose alike.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
use std::{arch::x86_64::*, mem::transmute};

pub(crate) const LANES: usize = 16;
pub(crate) type Vector = [f32; LANES];

pub(super) const COUNTS: usize = 2 * LANES;

/// Whole numbers that fill one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Counts(pub(super) [i16; COUNTS]);

impl Counts {
    pub(super) const ZERO: Counts = Counts([0; COUNTS]);
}

/// A sum of products for each of [`Counts`]: the even ones, then the odd ones.
type Totals = [[i32; LANES]; 2];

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
            (Set::Avx512, is_x86_feature_detected!("avx512bw")),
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

    /// `sum + times * counts`, lane by lane.
    #[inline(always)]
    pub(super) fn add_multiple(self, sum: Counts, times: i16, counts: Counts) -> Counts {
        match self.0 {
            Set::Portable => {
                let mut sum = sum;
                for lane in 0..COUNTS {
                    sum.0[lane] = sum.0[lane].wrapping_add(times.wrapping_mul(counts.0[lane]));
                }
                sum
            }
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe {
                let [sum, counts] = transmute::<[Counts; 2], [[__m256i; 2]; 2]>([sum, counts]);
                let times = _mm256_set1_epi16(times);
                transmute::<[__m256i; 2], Counts>([
                    _mm256_add_epi16(sum[0], _mm256_mullo_epi16(times, counts[0])),
                    _mm256_add_epi16(sum[1], _mm256_mullo_epi16(times, counts[1])),
                ])
            },
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe {
                let [sum, counts] = transmute::<[Counts; 2], [__m512i; 2]>([sum, counts]);
                let product = _mm512_mullo_epi16(_mm512_set1_epi16(times), counts);
                transmute::<__m512i, Counts>(_mm512_add_epi16(sum, product))
            },
        }
    }

    /// `totals + size * counts`, for a `size` above zero.
    #[inline(always)]
    pub(super) fn add_products(self, totals: Totals, size: i16, counts: Counts) -> Totals {
        // The instruction adds neighbours' products, so one of each two is multiplied by zero.
        let (even, odd) = (i32::from(size as u16), i32::from(size) << 16);
        match self.0 {
            Set::Portable => {
                let mut totals = totals;
                for (lane, pair) in counts.0.as_chunks::<2>().0.iter().enumerate() {
                    for (totals, &count) in totals.iter_mut().zip(pair) {
                        totals[lane] = totals[lane].wrapping_add(even * i32::from(count));
                    }
                }
                totals
            }
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe {
                let totals = transmute::<Totals, [__m256i; 4]>(totals);
                let counts = transmute::<Counts, [__m256i; 2]>(counts);
                let (even, odd) = (_mm256_set1_epi32(even), _mm256_set1_epi32(odd));
                transmute::<[__m256i; 4], Totals>([
                    _mm256_add_epi32(totals[0], _mm256_madd_epi16(even, counts[0])),
                    _mm256_add_epi32(totals[1], _mm256_madd_epi16(even, counts[1])),
                    _mm256_add_epi32(totals[2], _mm256_madd_epi16(odd, counts[0])),
                    _mm256_add_epi32(totals[3], _mm256_madd_epi16(odd, counts[1])),
                ])
            },
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe {
                let totals = transmute::<Totals, [__m512i; 2]>(totals);
                let counts = transmute::<Counts, __m512i>(counts);
                let (even, odd) = (_mm512_set1_epi32(even), _mm512_set1_epi32(odd));
                transmute::<[__m512i; 2], Totals>([
                    _mm512_add_epi32(totals[0], _mm512_madd_epi16(even, counts)),
                    _mm512_add_epi32(totals[1], _mm512_madd_epi16(odd, counts)),
                ])
            },
        }
    }

    /// A bit for each count above zero.
    #[inline(always)]
    pub(super) fn positive_counts(self, counts: Counts) -> u32 {
        match self.0 {
            Set::Portable => {
                (0..COUNTS).fold(0, |bits, lane| bits | u32::from(counts.0[lane] > 0) << lane)
            }
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe {
                let [low, high] = transmute::<Counts, [__m256i; 2]>(counts);
                // Packing keeps the signs, but takes the halves' quarters in turn.
                let bytes =
                    _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi16(low, high));
                _mm256_movemask_epi8(_mm256_cmpgt_epi8(bytes, _mm256_setzero_si256())) as u32
            },
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe {
                let counts = transmute::<Counts, __m512i>(counts);
                _mm512_cmpgt_epi16_mask(counts, _mm512_setzero_si512())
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

/// Starts to bring `vector` into the cache.
#[cfg(feature = "training")]
#[inline(always)]
pub(super) fn prefetch(vector: &Vector) {
    // Every x86-64 processor has the instruction, and it changes no value.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        _mm_prefetch::<_MM_HINT_T0>(vector.as_ptr().cast());
    }
    let _ = vector;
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
#[target_feature(enable = "avx512bw")]
fn with_avx512<T>(work: impl FnOnce(Simd) -> T) -> T {
    work(Simd(Set::Avx512))
}
