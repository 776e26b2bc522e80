//! Analyses a single row or column (a *line*) for one pattern of standing dominoes. The bitboard
//! precomputes its lookup tables from these results.
//!
//! A *place* is an index within a line. A *gain* is the number of dominoes that one attack topples.

use std::array;
use std::cmp::Reverse;
use std::iter::Sum;
use std::ops::{AddAssign, SubAssign};

use crate::domino::reach_after;

/// A set of places in a line, as a bit mask.
pub(super) type Places = u16;

/// A multiset of gains. Merging two multisets, or summing the greatest few gains in one, takes only
/// a few SIMD instructions.
///
/// Byte `n` counts the gains that are greater than `n`, which is known as the conjugate partition.
/// For example, the gains 3 and 1 are stored as `[2, 1, 1, 0, ...]`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub(super) struct Gains([u8; 16]);

impl Gains {
    /// The multiset that holds only `gain`.
    #[inline]
    pub(super) fn of(gain: u32) -> Self {
        Self(array::from_fn(|n| u8::from(gain as u8 > n as u8)))
    }

    /// The sum of the `count` greatest gains.
    #[inline]
    pub(super) fn best(self, count: u32) -> u32 {
        let count = count.min(u8::MAX.into()) as u8;
        self.0.map(|greater| greater.min(count)).into_iter().map(u32::from).sum()
    }
}

impl AddAssign for Gains {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 = array::from_fn(|n| self.0[n] + other.0[n]);
    }
}

impl SubAssign for Gains {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 = array::from_fn(|n| self.0[n] - other.0[n]);
    }
}

impl Sum for Gains {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        let mut sum = Self::default();
        all.for_each(|gains| sum += gains);
        sum
    }
}

/// A push of the domino at the place `from`, and the places that it topples. A `forward` push goes
/// towards higher places.
#[derive(Clone, Copy, Debug)]
pub(super) struct Push {
    pub toppled: Places,
    pub from: usize,
    pub forward: bool,
}

/// The possible pushes in one line, and bounds on what they score, for one pattern of standing
/// dominoes.
pub(super) struct LineAnalysis {
    /// One push for each distinct set of dominoes that can be toppled. The first `widest` of them
    /// are maximal: no other push topples all their dominoes and more.
    pub pushes: Vec<Push>,
    pub widest: usize,
    /// The forward and the backward push of every standing domino, in order of place. Unlike
    /// `pushes`, this keeps duplicates, because the follow rule restricts where a push may start.
    pub starts: Vec<Push>,
    /// Upper bounds: the first `k` elements add up to the most that `k` attacks along this line can
    /// topple if nothing is raised.
    pub at_most: Vec<u32>,
    /// Lower bounds: gains that the attacker can be sure of in this line, one for each attack,
    /// whatever the defender raises.
    pub at_least: Vec<u32>,
}

impl LineAnalysis {
    pub(super) fn new(heights: &[u8], standing: Places) -> Self {
        let starts: Vec<Push> = all_pushes(heights, standing).collect();
        let mut pushes = starts.clone();
        pushes.sort_by_key(|push| push.toppled);
        pushes.dedup_by_key(|push| push.toppled);
        let sets: Vec<Places> = pushes.iter().map(|push| push.toppled).collect();
        let is_inside = |push: &Push| {
            sets.iter().any(|&set| set != push.toppled && set & push.toppled == push.toppled)
        };
        pushes.sort_by_key(|push| (is_inside(push), Reverse(push.toppled.count_ones())));
        let widest = pushes.partition_point(|push| !is_inside(push));

        let mut at_least = Vec::new();
        sure_gains(heights, standing, &mut at_least);
        Self { at_most: cover_gains(&pushes[..widest]), at_least, pushes, widest, starts }
    }
}

fn all_pushes(heights: &[u8], standing: Places) -> impl Iterator<Item = Push> {
    let starts = (0..heights.len()).filter(move |from| standing >> from & 1 == 1);
    starts.flat_map(move |from| [true, false].map(|forward| push(heights, standing, from, forward)))
}

/// Simulates pushing the domino at the place `from`.
fn push(heights: &[u8], standing: Places, from: usize, forward: bool) -> Push {
    let mut toppled = 0;
    let mut reach = 1;
    let mut at = from;
    while reach > 0 && at < heights.len() {
        let mut height = 0;
        if standing >> at & 1 == 1 {
            toppled |= 1 << at;
            height = heights[at];
        }
        reach = reach_after(reach, height);
        at = if forward { at + 1 } else { at.wrapping_sub(1) };
    }
    Push { toppled, from, forward }
}

/// The marginal gain of each extra push. Element `k` is the most places that any `k + 1` of
/// `pushes` cover together, minus the most that any `k` cover. It tries every subset of `pushes`.
fn cover_gains(pushes: &[Push]) -> Vec<u32> {
    let mut best = vec![0; pushes.len() + 1];
    let mut unions: Vec<Places> = vec![0];
    for push in pushes {
        unions.extend_from_within(..);
        let half = unions.len() / 2;
        unions[half..].iter_mut().for_each(|union| *union |= push.toppled);
    }
    for (chosen, union) in unions.iter().enumerate() {
        let best = &mut best[chosen.count_ones() as usize];
        *best = union.count_ones().max(*best);
    }
    best.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

/// Appends to `gains` the gains that the attacker can be sure of in this line. It greedily takes
/// the longest push, and then recurses on the dominoes on each side of that push.
///
/// These pushes cover disjoint stretches of the line. A raise can extend one push into the next
/// stretch, but the total does not drop. The dominoes toppled there still score, and the rest of
/// that stretch can still be toppled with one push.
fn sure_gains(heights: &[u8], standing: Places, gains: &mut Vec<u32>) {
    let pushes = all_pushes(heights, standing).map(|push| push.toppled);
    if let Some(longest) = pushes.max_by_key(|toppled| toppled.count_ones()) {
        gains.push(longest.count_ones());
        let before = (1 << longest.trailing_zeros()) - 1;
        sure_gains(heights, standing & before, gains);
        sure_gains(heights, standing & !before & !longest, gains);
    }
}
