//! What the search has found out, in bounded memory.

use super::key::Key;

/// It starts small, since most questions are.
const FIRST_BUCKETS: usize = 1 << 8;
/// 48 MiB. The smaller tables that it has outgrown add up to less than that again.
const MOST_BUCKETS: usize = 1 << 19;
const A_BUCKET: usize = 4;

#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    pub(super) mover_wins: bool,
    /// Bounds on the turns that the game lasts.
    pub(super) at_least: u8,
    pub(super) at_most: u8,
}

/// An empty one has the default key, which no state has.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: Key,
    known: Known,
}

/// Whole keys are kept, so a full table forgets but never errs.
pub(super) struct Table {
    buckets: Vec<[Entry; A_BUCKET]>,
    filled: usize,
}

impl Table {
    pub(super) fn new() -> Table {
        Table::with_buckets(FIRST_BUCKETS)
    }

    fn with_buckets(count: usize) -> Table {
        Table {
            buckets: vec![Default::default(); count],
            filled: 0,
        }
    }

    #[inline]
    fn place(&self, key: Key) -> usize {
        (key.hash() >> 32) as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<Known> {
        let bucket = &self.buckets[self.place(key)];
        Some(bucket.iter().find(|it| it.key == key)?.known)
    }

    pub(super) fn put(&mut self, key: Key, known: Known) {
        if 2 * self.filled > A_BUCKET * self.buckets.len() && self.buckets.len() < MOST_BUCKETS {
            self.double();
        }
        let place = self.place(key);
        let bucket = &mut self.buckets[place];
        let is_free = |entry: &Entry| entry.key == Key::default();
        let own = bucket.iter().position(|it| it.key == key || is_free(it));
        let smallest = || (0..A_BUCKET).min_by_key(|&slot| bucket[slot].key.size());
        let entry = &mut bucket[own.or_else(smallest).unwrap_or_default()];
        self.filled += usize::from(is_free(entry));
        *entry = Entry { key, known };
    }

    fn double(&mut self) {
        let old = std::mem::replace(self, Table::with_buckets(2 * self.buckets.len()));
        for entry in old.buckets.as_flattened() {
            if entry.key != Key::default() {
                self.put(entry.key, entry.known);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_table_takes_48_mib() {
        assert_eq!(size_of::<[Entry; A_BUCKET]>() * MOST_BUCKETS, 48 << 20);
    }
}
