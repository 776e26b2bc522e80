//! A seeded random number generator, which makes the same choices in every release.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// A PCG generator. The mapping from its bits to choices is our own, because the `rand` crate may
/// change its mapping between versions.
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// The generator for `seed`. Each `stream` of one seed gives an independent sequence.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// A number below `count`.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    /// One of `items`, unless there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// All of `items`, in random order.
    pub fn draw<T>(&mut self, mut items: Vec<T>) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || {
            (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
        })
    }
}
