//! The events that the app sends to the screen or dialog that is on top.

use crossterm::event::KeyEvent;

use super::keys::Key;
use crate::domino::{Cell, Direction};

pub enum Event {
    /// A key in the receiver's keymap was pressed, or something that stands for the key was
    /// clicked, such as its entry in the hint bar.
    Key(Key),
    /// A key that is not in the keymap was pressed. Only a receiver that takes typed text gets
    /// this.
    Typed(KeyEvent),
    Paste(String),
    Mouse(Gesture),
    /// The receiver has come to the top, either for the first time or because what covered it has
    /// closed.
    Shown,
    /// Time has passed, so a timer may be due or a background task may have finished.
    Tick,
}

/// A mouse action, described by what was drawn under the pointer and not by screen coordinates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// A click on a cell of the board.
    Cell(Cell),
    /// A drag that began on a cell of the board and was released outside that cell, in this
    /// direction.
    Drag(Direction),
    Wheel(Direction),
    /// A click or drag on the overview (the small map of a board), at the place of this cell.
    Map(Cell),
    /// A click on the menu row or the listed move with this index.
    Row(usize),
    /// A click on the `<` (west) or `>` (east) beside the value of the menu row with this index.
    Adjust(usize, Direction),
    /// A click or drag that selects this step of a replay or a combo, as on a timeline.
    Step(usize),
    /// A click in the analysis screen's table of futures. Each `column` shows how the game would go
    /// on after one candidate move, and `round` is counted from 0 at the first round listed.
    Future {
        column: usize,
        round: usize,
    },
}
