//! The symbols that the interface is drawn with, in a Unicode set and an ASCII set.

use ratatui::symbols::{bar, border};

use crate::domino::Direction;
use crate::store::settings::Settings;

pub struct Glyphs {
    /// The arrows that point east, west, south and north, in that order.
    arrows: [&'static str; 4],
    /// The signs for the end of a chain that runs east, west, south and north, in that order.
    stops: [&'static str; 4],
    /// Blocks that fill a character cell from the bottom, indexed by their height in eighths.
    pub eighths: [&'static str; 9],
    pub frame: border::Set<'static>,
    /// A thicker border than `frame`, for things that should stand out.
    pub heavy: border::Set<'static>,
    /// The dot on a domino's face, and a smaller dot for small dominoes, where dots are crowded.
    pub pips: [&'static str; 2],
    /// The brackets of the board's cursor: a left and right pair for each of its top row, its
    /// middle rows and its bottom row.
    pub cursor: [[&'static str; 2]; 3],
    /// One unit of a bar in a horizontal bar chart.
    pub bar: &'static str,
    /// The handle that marks the current step on a timeline.
    pub handle: &'static str,
    /// A triangle or similar symbol that points down.
    pub marker: &'static str,
    pub dot: &'static str,
    pub pointer: &'static str,
    pub tick: &'static str,
    pub cross: &'static str,
    pub star: &'static str,
    pub knob: &'static str,
}

impl Glyphs {
    pub fn get(settings: Settings) -> &'static Self {
        if settings.ascii { &ASCII } else { &UNICODE }
    }

    /// The `eighths` in the form that ratatui's charts take.
    pub fn bars(&self) -> bar::Set<'static> {
        let [
            empty,
            one_eighth,
            one_quarter,
            three_eighths,
            half,
            five_eighths,
            three_quarters,
            seven_eighths,
            full,
        ] = self.eighths;
        bar::Set {
            full,
            seven_eighths,
            three_quarters,
            five_eighths,
            half,
            three_eighths,
            one_quarter,
            one_eighth,
            empty,
        }
    }

    pub fn arrow(&self, direction: Direction) -> &'static str {
        facing(self.arrows, direction)
    }

    /// The sign for the last cell that a chain reaches when it runs in `direction`.
    pub fn stop(&self, direction: Direction) -> &'static str {
        facing(self.stops, direction)
    }
}

fn facing([east, west, south, north]: [&str; 4], direction: Direction) -> &str {
    match direction {
        Direction::East => east,
        Direction::West => west,
        Direction::South => south,
        Direction::North => north,
    }
}

static UNICODE: Glyphs = Glyphs {
    arrows: ["→", "←", "↓", "↑"],
    stops: ["┨", "┠", "┷", "┯"],
    eighths: [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"],
    frame: border::ROUNDED,
    heavy: border::THICK,
    pips: ["●", "•"],
    cursor: [["┏", "┓"], ["┃", "┃"], ["┗", "┛"]],
    bar: "■",
    handle: "●",
    marker: "▼",
    dot: "·",
    pointer: "▸",
    tick: "✓",
    cross: "✗",
    star: "★",
    knob: "◆",
};

const fn ascii_frame(
    corner: &'static str,
    across: &'static str,
    side: &'static str,
) -> border::Set<'static> {
    border::Set {
        top_left: corner,
        top_right: corner,
        bottom_left: corner,
        bottom_right: corner,
        vertical_left: side,
        vertical_right: side,
        horizontal_top: across,
        horizontal_bottom: across,
    }
}

static ASCII: Glyphs = Glyphs {
    arrows: [">", "<", "v", "^"],
    stops: ["|", "|", "=", "="],
    eighths: [" ", "_", "_", "_", "_", "_", "=", "=", "#"],
    frame: ascii_frame("+", "-", "|"),
    heavy: ascii_frame("#", "=", "#"),
    pips: ["o", "o"],
    cursor: [["[", "]"]; 3],
    bar: "#",
    handle: "*",
    marker: "v",
    dot: ".",
    pointer: ">",
    tick: "+",
    cross: "X",
    star: "*",
    knob: "O",
};
