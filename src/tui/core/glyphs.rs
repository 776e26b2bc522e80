//! The characters that pictures are made of, in Unicode and in ASCII.

use ratatui::symbols::{bar, border};

use crate::domino::Direction;
use crate::store::settings::Settings;

pub struct Glyphs {
    /// East, west, south and north.
    arrows: [&'static str; 4],
    /// The end of a line that runs east, west, south and north.
    stops: [&'static str; 4],
    /// A cell filled from below, in eighths from 0 to 8.
    pub eighths: [&'static str; 9],
    pub frame: border::Set<'static>,
    /// A frame that stands out.
    pub heavy: border::Set<'static>,
    /// A pip, and a smaller one for where they crowd.
    pub pips: [&'static str; 2],
    /// The top, middle and bottom of the cursor, each as its left and right side.
    pub cursor: [[&'static str; 2]; 3],
    /// One unit of a bar that lies on its side.
    pub bar: &'static str,
    /// The current step on a timeline.
    pub handle: &'static str,
    /// A mark that points down.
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

    /// The mark for where the reach of a chain ends.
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
