//! Some of a hand's steps, by their numbers.

use serde::{Deserialize, Serialize};

/// A bit for each step. Steps from [`StepSet::LIMIT`] on, which no hand of Dou Dizhu reaches, are
/// never in it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>")]
pub struct StepSet(Vec<u8>);

impl StepSet {
    pub const LIMIT: usize = 512;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, step: usize) -> bool {
        (self.0.get(step / 8)).is_some_and(|byte| byte >> (step % 8) & 1 == 1)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        (0..8 * self.0.len()).filter(|&step| self.contains(step))
    }

    pub(crate) fn set(&mut self, step: usize, is_in: bool) {
        let others = self.iter().filter(|&other| other != step);
        *self = others.chain(is_in.then_some(step)).collect();
    }
}

impl FromIterator<usize> for StepSet {
    fn from_iter<I: IntoIterator<Item = usize>>(steps: I) -> StepSet {
        let mut bytes = Vec::new();
        for step in steps.into_iter().filter(|&step| step < StepSet::LIMIT) {
            bytes.resize(bytes.len().max(step / 8 + 1), 0);
            bytes[step / 8] |= 1 << (step % 8);
        }
        StepSet(bytes)
    }
}

impl TryFrom<Vec<u8>> for StepSet {
    type Error = &'static str;

    fn try_from(bytes: Vec<u8>) -> Result<StepSet, &'static str> {
        let is_sound = 8 * bytes.len() <= StepSet::LIMIT && bytes.last() != Some(&0);
        is_sound
            .then_some(StepSet(bytes))
            .ok_or("not a set of steps")
    }
}
