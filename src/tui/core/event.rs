//! What a screen or a dialog is told.

use crossterm::event::KeyEvent;

use super::keys::Key;
use crate::domino::{Cell, Direction};

pub enum Event {
    /// A key of its keymap was pressed, or its hint was clicked.
    Key(Key),
    /// Another key was pressed, where text is typed.
    Typed(KeyEvent),
    Paste(String),
    Mouse(Gesture),
    /// It has come to the top, or back to it.
    Shown,
    /// Time has passed, and a task may have ended.
    Tick,
}

/// What the mouse did, in terms of what was drawn under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Cell(Cell),
    /// A drag that left the cell it began on.
    Drag(Direction),
    Wheel(Direction),
    /// A place on the map of a board.
    Map(Cell),
    Row(usize),
    /// One of the arrows beside a row's value.
    Adjust(usize, Direction),
    Step(usize),
    /// A round, counted from the first that is listed, of one of the futures in an analysis.
    Future {
        column: usize,
        round: usize,
    },
}
