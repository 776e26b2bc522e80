//! Undo and redo, within a bounded amount of memory.

use std::collections::VecDeque;

/// The most memory, in bytes, that all the stored changes may use together. When they exceed it,
/// the oldest changes are dropped.
const BUDGET: usize = 24 << 20;

/// A reversible edit of a `Self::Target`. A change stores only the part of the target that it
/// replaces, not a copy of the whole target.
pub trait Change {
    type Target;

    /// Applies the change to `target`, and turns `self` into the inverse change. Calling this again
    /// therefore undoes it.
    fn swap(&mut self, target: &mut Self::Target);

    /// How many bytes the change owns on the heap, not counting the size of `Self`.
    fn heap_bytes(&self) -> usize;
}

/// The changes that can be undone and redone, oldest first.
pub struct History<C> {
    changes: VecDeque<C>,
    /// How many of `changes` are applied. Those after them have been undone, and can be redone.
    made: usize,
    /// The memory that `changes` use in total.
    bytes: usize,
}

impl<C> Default for History<C> {
    fn default() -> Self {
        Self { changes: VecDeque::new(), made: 0, bytes: 0 }
    }
}

impl<C: Change> History<C> {
    fn size(change: &C) -> usize {
        size_of::<C>() + change.heap_bytes()
    }

    /// Applies `change` to `target` and records it. Changes that were undone can no longer be
    /// redone.
    pub fn make(&mut self, mut change: C, target: &mut C::Target) {
        change.swap(target);
        self.bytes += Self::size(&change);
        self.bytes -=
            self.changes.drain(self.made..).map(|undone| Self::size(&undone)).sum::<usize>();
        self.changes.push_back(change);
        // The newest change is always kept, even if it exceeds the budget by itself.
        while self.bytes > BUDGET && self.changes.len() > 1 {
            self.bytes -= self.changes.pop_front().map_or(0, |oldest| Self::size(&oldest));
        }
        self.made = self.changes.len();
    }

    pub fn changes(&self) -> impl Iterator<Item = &C> {
        self.changes.iter()
    }

    /// Undoes the latest applied change. Returns `false` if there is nothing to undo.
    pub fn undo(&mut self, target: &mut C::Target) -> bool {
        if self.made == 0 {
            return false;
        }
        self.made -= 1;
        self.swap(self.made, target);
        true
    }

    /// Applies the change that was undone last. Returns `false` if there is nothing to redo.
    pub fn redo(&mut self, target: &mut C::Target) -> bool {
        if self.made == self.changes.len() {
            return false;
        }
        self.swap(self.made, target);
        self.made += 1;
        true
    }

    fn swap(&mut self, index: usize, target: &mut C::Target) {
        let change = &mut self.changes[index];
        self.bytes -= Self::size(change);
        change.swap(target);
        self.bytes += Self::size(change);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A change that replaces a number, and reports its size as a third of the budget.
    struct Heavy(u32);

    impl Change for Heavy {
        type Target = u32;

        fn swap(&mut self, target: &mut u32) {
            std::mem::swap(&mut self.0, target);
        }

        fn heap_bytes(&self) -> usize {
            BUDGET / 3 - size_of::<Self>()
        }
    }

    #[test]
    fn only_the_newest_changes_that_fit_the_budget_are_kept() {
        let (mut history, mut number) = (History::default(), 0);
        (1..=300).for_each(|next| history.make(Heavy(next), &mut number));
        while history.undo(&mut number) {}
        assert_eq!(number, 297);
        while history.redo(&mut number) {}
        assert_eq!(number, 300);
    }
}
