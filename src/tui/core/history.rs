//! Undo and redo, within a bounded amount of memory.

use std::collections::VecDeque;

/// The bytes that the changes may hold between them. The oldest are forgotten first.
const BUDGET: usize = 24 << 20;

/// A change to a `Self::Target`, which holds only the part that it replaces.
pub trait Change {
    type Target;

    /// Makes the change, and becomes the change that takes it back.
    fn swap(&mut self, target: &mut Self::Target);

    /// The bytes held outside the change itself.
    fn heap_bytes(&self) -> usize;
}

/// A list of changes, and a cursor after those that have been made.
pub struct History<C> {
    changes: VecDeque<C>,
    made: usize,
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

    /// Makes a change, dropping any that were undone.
    pub fn make(&mut self, mut change: C, target: &mut C::Target) {
        change.swap(target);
        self.bytes += Self::size(&change);
        self.bytes -=
            self.changes.drain(self.made..).map(|undone| Self::size(&undone)).sum::<usize>();
        self.changes.push_back(change);
        // The latest is kept whatever it weighs.
        while self.bytes > BUDGET && self.changes.len() > 1 {
            self.bytes -= self.changes.pop_front().map_or(0, |oldest| Self::size(&oldest));
        }
        self.made = self.changes.len();
    }

    pub fn changes(&self) -> impl Iterator<Item = &C> {
        self.changes.iter()
    }

    /// Returns whether there was a change to undo.
    pub fn undo(&mut self, target: &mut C::Target) -> bool {
        if self.made == 0 {
            return false;
        }
        self.made -= 1;
        self.swap(self.made, target);
        true
    }

    /// Returns whether there was a change to redo.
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

    /// Replaces a number, and claims a third of the budget.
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
