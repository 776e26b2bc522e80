//! The characters that pictures are made of, in Unicode and in ASCII.

use ratatui::symbols::border;

use crate::domino::Direction;
use crate::store::settings::Settings;

pub struct Glyphs {
    /// East, west, south and north.
    arrows: [&'static str; 4],
    /// A cell filled from below, in eighths from 0 to 8.
    pub eighths: [&'static str; 9],
    pub frame: border::Set<'static>,
    /// A frame that stands out.
    pub heavy: border::Set<'static>,
    /// The digits side by side, each three columns wide, in three rows.
    pub digits: [&'static str; 3],
    /// The digits from 1 on, in a form that cannot be taken for a height.
    pub small_digits: &'static str,
    /// A pip, and a smaller one for where they crowd.
    pub pips: [&'static str; 2],
    /// The top, middle and bottom of the cursor, each as its left and right side.
    pub cursor: [[&'static str; 2]; 3],
    /// What the row and the column of the follow rule are paved with.
    pub lane: &'static str,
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

    pub fn arrow(&self, direction: Direction) -> &'static str {
        let [east, west, south, north] = self.arrows;
        match direction {
            Direction::East => east,
            Direction::West => west,
            Direction::South => south,
            Direction::North => north,
        }
    }
}

static UNICODE: Glyphs = Glyphs {
    arrows: ["→", "←", "↓", "↑"],
    eighths: [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"],
    frame: border::ROUNDED,
    heavy: border::THICK,
    digits: [
        "┏━┓╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓",
        "┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",
        "┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛",
    ],
    small_digits: "¹²³⁴⁵⁶⁷⁸⁹",
    pips: ["●", "•"],
    cursor: [["┏", "┓"], ["┃", "┃"], ["┗", "┛"]],
    lane: "░",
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
    eighths: [" ", " ", " ", "_", "_", "_", "=", "=", "#"],
    frame: ascii_frame("+", "-", "|"),
    heavy: ascii_frame("#", "=", "#"),
    digits: [
        " _     _  _     _  _  _  _  _ ",
        "| |  | _| _||_||_ |_   ||_||_|",
        "|_|  ||_  _|  | _||_|  ||_| _|",
    ],
    small_digits: "abcdefghi",
    pips: ["o", "o"],
    cursor: [["[", "]"]; 3],
    lane: ":",
    dot: ".",
    pointer: ">",
    tick: "+",
    cross: "X",
    star: "*",
    knob: "O",
};
