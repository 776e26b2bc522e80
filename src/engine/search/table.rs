//! The transposition table: a hash table of bounded size that caches the bounds proved so far, so
//! that a position reached by another order of moves need not be searched again.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A lower and an upper bound on the points that the attacker can still score from one position.
/// The key is `state` and `moves_left` together.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Entry {
    /// A bit mask of the standing dominoes, from `SearchBoard::key`.
    state: u64,
    /// The number of moves, by both sides, still to be searched. 0 marks an empty slot.
    moves_left: u16,
    pub low: u16,
    pub high: u16,
}

/// The slots in which a given key may be stored. Four entries fill one 64-byte CPU cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket([Entry; 4]);

/// A table that all search threads share. It is split into shards with one mutex each (lock
/// striping), so that threads seldom wait for each other.
pub(super) struct TranspositionTable(Vec<Mutex<Shard>>);

impl TranspositionTable {
    const SHARDS: usize = 64;

    /// Creates a table that starts small and grows as it fills, up to a size of `bytes`.
    pub(super) fn new(bytes: usize) -> Self {
        Self((0..Self::SHARDS).map(|_| Mutex::new(Shard::new(bytes / Self::SHARDS))).collect())
    }

    fn shard(&self, state: u64, moves_left: u16) -> MutexGuard<'_, Shard> {
        let shard = &self.0[hash(state, moves_left) as usize % Self::SHARDS];
        shard.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The entry for a position. If none is stored, returns an entry with the widest possible
    /// bounds.
    pub(super) fn get(&self, state: u64, moves_left: u16) -> Entry {
        self.shard(state, moves_left).get(state, moves_left)
    }

    pub(super) fn put(&self, entry: Entry) {
        self.shard(entry.state, entry.moves_left).put(entry);
    }
}

/// A multiplicative (Fibonacci) hash of a key. Its low bits choose the shard, and its high bits
/// choose the bucket.
fn hash(state: u64, moves_left: u16) -> u64 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed =
        (state ^ u64::from(moves_left).wrapping_mul(0xd6e8_feb8_6659_fd93)).wrapping_mul(GOLDEN);
    (mixed ^ mixed >> 32).wrapping_mul(GOLDEN)
}

/// One part of the table. It is aligned to a cache line to avoid false sharing between threads.
#[repr(align(64))]
struct Shard {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    /// The number of new keys stored since the shard last grew, including those moved in by
    /// growing.
    added: usize,
}

impl Shard {
    fn new(bytes: usize) -> Self {
        let most_buckets = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = most_buckets;
        while buckets > 16 {
            buckets /= 4;
        }
        Self { buckets: vec![Bucket::default(); buckets], most_buckets, added: 0 }
    }

    fn bucket(&self, state: u64, moves_left: u16) -> usize {
        ((u128::from(hash(state, moves_left)) * self.buckets.len() as u128) >> 64) as usize
    }

    fn get(&self, state: u64, moves_left: u16) -> Entry {
        let Bucket(entries) = &self.buckets[self.bucket(state, moves_left)];
        let known =
            entries.iter().find(|entry| entry.state == state && entry.moves_left == moves_left);
        known.copied().unwrap_or(Entry { state, moves_left, low: 0, high: u16::MAX })
    }

    fn put(&mut self, entry: Entry) {
        // When the shard is about half full, quadruple it and rehash, if the size limit allows.
        if self.added > self.buckets.len() * 2 && self.buckets.len() * 4 <= self.most_buckets {
            let larger = vec![Bucket::default(); self.buckets.len() * 4];
            let old = std::mem::replace(&mut self.buckets, larger);
            self.added = 0;
            old.iter()
                .flat_map(|bucket| bucket.0)
                .filter(|old| old.moves_left > 0)
                .for_each(|old| self.put(old));
        }
        let bucket = self.bucket(entry.state, entry.moves_left);
        let Bucket(entries) = &mut self.buckets[bucket];
        let same = entries
            .iter()
            .position(|old| old.state == entry.state && old.moves_left == entry.moves_left);
        // Depth-preferred replacement: evict the entry with the fewest moves left, which is the
        // cheapest to prove again. An empty slot has 0 moves left, so it is used first.
        let cheapest =
            || (0..entries.len()).min_by_key(|&slot| entries[slot].moves_left).unwrap_or(0);
        entries[same.unwrap_or_else(cheapest)] = entry;
        self.added += usize::from(same.is_none());
    }
}
