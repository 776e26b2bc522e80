//! Reads the grid of heights.

use super::{Layout, plain};
use crate::domino::{Board, Size};
use crate::scenario::problem::{Expected, Fault, Hint, Problem};
use crate::scenario::scan::{Scanner, Token};

/// Reads from just after the header. A line holds one row, or else every row.
pub(super) fn read(scanner: &mut Scanner, size: Size, layout: Layout) -> Result<Vec<u8>, Fault> {
    let (cols, area) = (usize::from(size.cols()), size.area());
    let mut heights = Vec::with_capacity(area.min(scanner.rest().len()));
    let mut on_header_line = scanner.more_on_line();

    while heights.len() < area {
        let (before, row) = (heights.len(), heights.len() / cols + 1);
        if !scanner.more() {
            return Err(scanner.lacks(Expected::RowOfHeights(row)));
        }
        let line = *scanner;
        plain::take_heights(scanner, &mut heights, area);
        while heights.len() < area
            && let Some(token) = scanner.token()
        {
            let alone = heights.len() == before && !{ *scanner }.more_on_line();
            take_token(token, alone, cols, &mut heights)?;
        }

        let taken = heights.len() - before;
        let whole_grid = taken == area && (on_header_line || size.rows() > 1);
        let one_row = taken == cols && !on_header_line && !scanner.more_on_line();
        let one_cell = taken == 1 && layout == Layout::Column;
        if heights.len() > area || !(whole_grid || one_row || one_cell) {
            return Err(match line.line().next() {
                Some(spare) if on_header_line && taken < cols => spare.is_not(Expected::EndOfLine),
                _ => wrong_length(line, size, row, taken + scanner.line().count()),
            });
        }
        on_header_line = false;
    }
    Ok(heights)
}

/// Takes one height, or a row packed as in `2131`.
fn take_token(token: Token, alone: bool, cols: usize, heights: &mut Vec<u8>) -> Result<(), Fault> {
    let height =
        |value: Option<u32>| value.filter(|value| (1..=Board::MAX_HEIGHT.into()).contains(value));
    let digits = token.chars().try_fold(0, |count, c| c.is_ascii_digit().then_some(count + 1));
    if cols > 1 && (digits == Some(cols) || (alone && digits.is_some())) {
        for (offset, digit) in token.char_indices() {
            let value = height(digit.to_digit(10));
            heights
                .push(value.ok_or_else(|| token.char_at(offset).is_not(Expected::Height))? as u8);
        }
    } else {
        heights.push(height(token.number()).ok_or_else(|| token.is_not(Expected::Height))? as u8);
    }
    Ok(())
}

fn wrong_length(line: Scanner, size: Size, row: usize, found: usize) -> Fault {
    let end = line.line().last().map_or(line.offset(), |token| token.span().end);
    let problem = Problem::RowLength { row, expected: size.cols(), found };
    let swapped = row == 1 && found == usize::from(size.rows());
    Fault::new(line.offset()..end, problem).hint(swapped.then_some(Hint::SwappedSize))
}
