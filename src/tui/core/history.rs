//! Undo and redo, within a bounded amount of memory.

use std::collections::VecDeque;

use crate::words::Lang;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Travel {
    Undo,
    Redo,
}

impl Travel {
    pub fn nothing_there(self, lang: Lang) -> &'static str {
        match self {
            Self::Undo => lang.nothing_to_undo(),
            Self::Redo => lang.nothing_to_redo(),
        }
    }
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

    /// Undoes or redoes one change, and returns it as it is afterwards.
    pub fn travel(&mut self, way: Travel, target: &mut C::Target) -> Option<&C> {
        let index = if way == Travel::Undo { self.made.checked_sub(1)? } else { self.made };
        let change = self.changes.get_mut(index)?;
        self.bytes -= Self::size(change);
        change.swap(target);
        self.bytes += Self::size(change);
        self.made = index + usize::from(way == Travel::Redo);
        Some(change)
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
        for (way, end) in [(Travel::Undo, 297), (Travel::Redo, 300)] {
            while history.travel(way, &mut number).is_some() {}
            assert_eq!(number, end);
        }
    }
}
