//! The queue of Dijkstra's search.

use std::collections::VecDeque;

/// A heap for costs that never fall below the last one taken. It is faster than a binary one.
pub(super) struct RadixHeap<T> {
    last: u64,
    /// A cost is in the bucket of its highest bit that differs from `last`. Bucket 0 has those equal to it.
    buckets: [VecDeque<(u64, T)>; 65],
}

impl<T> RadixHeap<T> {
    pub(super) fn new() -> Self {
        Self { last: 0, buckets: std::array::from_fn(|_| VecDeque::new()) }
    }

    pub(super) fn push(&mut self, cost: u64, item: T) {
        self.buckets[(u64::BITS - (cost ^ self.last).leading_zeros()) as usize].push_back((cost, item));
    }

    pub(super) fn pop(&mut self) -> Option<(u64, T)> {
        if self.buckets[0].is_empty() {
            let lowest = std::mem::take(self.buckets.iter_mut().find(|bucket| !bucket.is_empty())?);
            self.last = lowest.iter().map(|&(cost, _)| cost).min()?;
            lowest.into_iter().for_each(|(cost, item)| self.push(cost, item));
        }
        self.buckets[0].pop_front()
    }
}
