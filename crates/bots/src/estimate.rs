//! What a duel measures.

use std::fmt;

/// A mean, and half the width of its 95% interval.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Estimate {
    pub fn of(samples: &[f32]) -> Estimate {
        let count = samples.len() as f64;
        let mean = samples.iter().map(|&sample| f64::from(sample)).sum::<f64>() / count;
        let squares: f64 = samples
            .iter()
            .map(|&sample| (f64::from(sample) - mean).powi(2))
            .sum();
        Estimate {
            mean,
            margin: 1.96 * (squares / (count - 1.0) / count).sqrt(),
        }
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = f.precision().unwrap_or(3);
        write!(f, "{:.places$}±{:.places$}", self.mean, self.margin)
    }
}
