//! Everything about one row or column, worked out in advance for each way it can stand.

use std::array;
use std::cmp::Reverse;
use std::iter::Sum;
use std::ops::{AddAssign, SubAssign};

use crate::domino::reach_after;

/// A set of places in a line, one bit each.
pub(super) type Places = u16;

/// A multiset of gains, kept so that sets add, and the best few are summed, in a few instructions.
///
/// Byte `n` counts the gains that are greater than `n`.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub(super) struct Gains([u8; 16]);

impl Gains {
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

/// What a push in a line topples.
#[derive(Clone, Copy, Debug)]
pub(super) struct Push {
    pub toppled: Places,
    pub from: usize,
    pub forward: bool,
}

/// One line with some of its dominoes standing.
pub(super) struct LineAnalysis {
    /// Every different push. The first `widest` are those that no other contains.
    pub pushes: Vec<Push>,
    pub widest: usize,
    /// Every push, with those that topple the same from different places.
    pub starts: Vec<Push>,
    /// The most that each further attack in this line can add.
    pub at_most: Vec<u32>,
    /// What each further attack in this line is sure to add, whatever is raised.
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

/// How much the best union of one more push exceeds the best union of one fewer.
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

/// Takes the longest push, then does the same on each side of it.
///
/// These pushes cover separate stretches. A raise can carry one into the next stretch, but what
/// it topples there scores all the same, and the rest of that stretch still falls to its own push.
fn sure_gains(heights: &[u8], standing: Places, gains: &mut Vec<u32>) {
    let pushes = all_pushes(heights, standing).map(|push| push.toppled);
    if let Some(longest) = pushes.max_by_key(|toppled| toppled.count_ones()) {
        gains.push(longest.count_ones());
        let before = (1 << longest.trailing_zeros()) - 1;
        sure_gains(heights, standing & before, gains);
        sure_gains(heights, standing & !before & !longest, gains);
    }
}
