//! A seeded random number generator. A given seed produces the same choices in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// A PCG (permuted congruential generator). The methods here turn its raw output into choices
/// themselves, because the `rand` crate may change how it does that between versions.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// The generator for `seed`. Each `stream` of one seed gives an independent sequence.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A random number in `0..count`, or 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// A random element of `items`, or `None` if `items` is empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Yields all of `items` in random order. This is a lazy Fisher-Yates shuffle.
    pub fn draw<T>(&mut self, mut items: Vec<T>) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || {
            (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
        })
    }
}
