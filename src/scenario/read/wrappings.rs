//! The separate strings, or runs of comments, in one block.

use std::ops::Range;

use super::blocks::Setting;
use super::scan::starts_comment;

pub(super) const QUOTES: [char; 3] = ['"', '\'', '`'];

#[derive(Default)]
pub(super) struct Wrappings {
    list: Vec<Wrapping>,
    /// Where the last item ended.
    end: usize,
}

struct Wrapping {
    start: usize,
    holds_data: bool,
}

impl Wrappings {
    /// Goes on to the next `item`, and returns whether it is in the same wrapping as the last.
    pub(super) fn reach(&mut self, item: &Range<usize>, setting: Setting, source: &str) -> bool {
        let is_comment = |line: &str| line.is_empty() || starts_comment(line);
        let goes_on = |passed: &str| match setting {
            Setting::Bare => true,
            Setting::Quoted => !passed.contains(QUOTES),
            Setting::Commented => passed.lines().skip(1).map(str::trim).all(is_comment),
        };
        let is_same = !self.list.is_empty() && source.get(self.end..item.end).is_some_and(goes_on);
        if !is_same {
            self.list.push(Wrapping { start: item.start, holds_data: false });
        }
        self.end = item.end;
        is_same
    }

    /// The current one has a case in it, or is plainly meant to.
    pub(super) fn expect_data(&mut self) {
        if let Some(current) = self.list.last_mut() {
            current.holds_data = true;
        }
    }

    pub(super) fn holds_data(&self, at: usize) -> bool {
        let begun = self.list.partition_point(|wrapping| wrapping.start <= at);
        self.list[..begun].last().is_some_and(|wrapping| wrapping.holds_data)
    }
}
