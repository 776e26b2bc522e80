//! Lines that are no case: words, and data that is broken or belongs to nothing.

use super::{Cue, Finder, Found, Skipped};
use crate::scenario::problem::{Expected, Fault, Problem};
use crate::scenario::read::line::{self, Label, Shape};
use crate::scenario::read::scan::Scanner;
use crate::scenario::read::{combo, game};

impl Finder<'_> {
    /// Whether there are skills here, or below a count here that is not the end of a title.
    pub(super) fn is_meant_as_combo(&self, shape: Shape, is_inline: bool) -> bool {
        let has_skills = |next: Scanner| {
            matches!(line::shape(next), Shape::Skills | Shape::Mistyped)
                && !line::is_board_row(next)
                && (!is_inline || next.gap_since(self.scanner.offset()).is_inline)
        };
        match shape {
            Shape::Skills => !line::is_board_row(self.scanner),
            _ => {
                self.scanner.glance().line().count() == 1
                    && self.scanner.next_line().is_some_and(has_skills)
            }
        }
    }

    pub(super) fn skip_stray(&mut self, case: Found, shape: Shape, slip: Option<(Shape, Fault)>) {
        let (line, first) = (self.scanner, self.first_token());
        let has_header = slip.as_ref().is_some_and(|(shape, _)| *shape == Shape::Words)
            || line::leading_numbers(line) == 3;
        let fault = slip.map(|(_, fault)| fault).or(case.reading.err());
        let fault = fault.unwrap_or_else(|| first.is_not(Expected::Scenario));
        // Numbers inside a line of code or prose are everywhere, but one above skills may count them.
        let may_count = || line.next_line().is_some_and(|next| line::shape(next) == Shape::Skills);
        let is_news = self.skipping.as_ref().is_none_or(|skipped| skipped.is_inline)
            && self.cue != Cue::Label(Label::OtherOutput);
        if is_news && !case.is_inline {
            self.found.strays.push((first.span(), fault.clone()));
        } else if is_news && may_count() && matches!(shape, Shape::Number(_)) {
            self.numbers.push((first, usize::MAX));
        } else if self.cue == Cue::Label(Label::Input) {
            self.found.last_resort = Some(fault.clone());
        }
        let as_game = has_header.then_some(Found { reading: Err(fault), ..case });
        let as_game = self.skipping.take().and_then(|skipped| skipped.as_game).or(as_game);
        (self.cue, self.skipping) =
            (Cue::Nothing, Some(Skipped { is_inline: case.is_inline, as_game }));
    }

    pub(super) fn take_words(&mut self, shape: Shape, above: Option<(Shape, Fault)>) {
        let line = self.scanner.glance();
        let slip = match shape {
            Shape::Mistyped => combo::bare(&mut line.with_lines(1)).err(),
            _ if line::leading_numbers(line) == 2 && line.line().count() == 3 => {
                game::read(&mut line.with_lines(1)).err()
            }
            _ => None,
        };
        let is_title = |fault: &Fault| fault.problem == Problem::Unexpected(Expected::Scenario);
        if self.found.last_resort.as_ref().is_none_or(|fault| is_title(fault) && slip.is_some()) {
            self.found.last_resort =
                slip.clone().or(Some(self.first_token().is_not(Expected::Scenario)));
        }
        // A slip in the middle of a game does not end the lines that are being skipped.
        self.skipping
            .take_if(|skipped| skipped.as_game.is_none() || line::leading_numbers(line) < 2);
        self.slip = above
            .filter(|(above, _)| *above == Shape::Mistyped && shape == Shape::Mistyped)
            .or(slip.map(|fault| (shape, fault)));
        self.cue = line::label(line).map_or(Cue::Nothing, Cue::Label);
        self.scanner.skip_line();
    }
}
