//! What a player can ask for. Keys, clicks and dialogs all end in one of these.

use std::path::PathBuf;

use crate::domino::{Cell, Direction, Seat, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Dominoes,
    Combo,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Quit,
    Suspend,
    SwitchTab,
    Show(Tab),
    Open,
    Help,
    Settings,
    Back,

    /// An arrow key.
    Go(Direction),
    /// An arrow key with Shift.
    Shove(Direction),
    Accept,
    PageUp,
    PageDown,
    Home,
    End,
    Undo,
    Redo,
    Save,
    AskCell,
    AskStep,
    AskPath,
    ZoomIn,
    ZoomOut,
    Overview,

    Continue,
    Hint,
    Review,
    NextMistake,
    PreviousMistake,
    Retry,
    Autoplay,
    Faster,
    Slower,
    Play,
    ToBreak,
    Type,
    Repair,
    EraseBefore,
    EraseAfter,
    EraseAll,
    Height(u8),
    AskSize,
    AskRounds,
    Randomise,
    DropMoves,

    /// A click on a cell.
    Point(Cell),
    /// A drag that left the cell it began on.
    Drag(Direction),
    Wheel(Direction),
    /// A click on a row of a menu.
    Choose(usize),
    /// A click on one of the arrows beside a row's value.
    Adjust(usize, Direction),
    Focus(Cell),
    Seek(usize),
    SetSize(Size),
    SetRounds(u32),
    SetName(Seat, String),
    RecordTo(PathBuf),
}
