//! Colours, named by role. Nothing on screen is told by colour alone.
//!
//! The painted themes use the 256-colour palette. It is enough, far more terminals have it than
//! have RGB, and its codes are shorter.

use ratatui::style::{Color, Style};

use crate::combo::Pair;
use crate::domino::Seat;
use crate::store::settings::ThemeName;

/// A role that something plays on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    /// Text that matters less.
    Dim,
    /// Lines, and things that are out of play.
    Faint,
    Accent,
    Good,
    Bad,
    Player(Seat),
    Height(u8),
    /// One of several chains that are shown at once.
    Chain(usize),
    Pair(Pair),
}

pub struct Theme {
    background: Color,
    /// Text on a filled shape.
    on_fill: Color,
    /// Text on a domino.
    on_domino: Color,
    text: Color,
    dim: Color,
    faint: Color,
    accent: Color,
    good: Color,
    bad: Color,
    players: [Color; 2],
    heights: [Color; 5],
    chains: [Color; 4],
}

impl Theme {
    pub fn get(name: ThemeName) -> &'static Self {
        match name {
            ThemeName::Terminal => &TERMINAL,
            ThemeName::Dark => &DARK,
            ThemeName::Light => &LIGHT,
            ThemeName::ColourBlind => &COLOUR_BLIND,
            ThemeName::Mono => &MONO,
        }
    }

    fn colour(&self, tone: Tone) -> Color {
        match tone {
            Tone::Text => self.text,
            Tone::Dim => self.dim,
            Tone::Faint => self.faint,
            Tone::Accent => self.accent,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Player(Seat::One) | Tone::Pair(Pair::LR) => self.players[0],
            Tone::Player(Seat::Two) | Tone::Pair(Pair::SK) => self.players[1],
            Tone::Chain(index) => self.chains[index % self.chains.len()],
            Tone::Height(height) => self.heights[usize::from(height.clamp(1, 5)) - 1],
        }
    }

    /// Characters in a tone, on the background.
    pub fn ink(&self, tone: Tone) -> Style {
        let style = Style::reset().fg(self.colour(tone)).bg(self.background);
        match (tone, self.colour(tone)) {
            (Tone::Faint, Color::Reset) => style.dim(),
            (Tone::Accent | Tone::Bad, Color::Reset) => style.bold(),
            _ => style,
        }
    }

    /// A shape filled with a tone, and characters on it.
    pub fn fill(&self, tone: Tone) -> Style {
        match (tone, self.colour(tone)) {
            (_, Color::Reset) => Style::reset().reversed(),
            (Tone::Height(_), colour) => Style::reset().fg(self.on_domino).bg(colour),
            (_, colour) => Style::reset().fg(self.on_fill).bg(colour),
        }
    }
}

const fn palette<const N: usize>(indexes: [u8; N]) -> [Color; N] {
    let mut colours = [Color::Reset; N];
    let mut at = 0;
    while at < N {
        colours[at] = Color::Indexed(indexes[at]);
        at += 1;
    }
    colours
}

const DARK: Theme = Theme {
    background: Color::Indexed(234),
    on_fill: Color::Indexed(233),
    on_domino: Color::Indexed(235),
    text: Color::Indexed(253),
    dim: Color::Indexed(247),
    faint: Color::Indexed(242),
    accent: Color::Indexed(222),
    good: Color::Indexed(114),
    bad: Color::Indexed(203),
    players: palette([81, 213]),
    heights: palette([251, 230, 222, 215, 209]),
    chains: palette([75, 77, 141, 211]),
};

const LIGHT: Theme = Theme {
    background: Color::Indexed(231),
    on_fill: Color::Indexed(231),
    on_domino: Color::Indexed(234),
    text: Color::Indexed(235),
    dim: Color::Indexed(241),
    faint: Color::Indexed(246),
    accent: Color::Indexed(130),
    good: Color::Indexed(28),
    bad: Color::Indexed(160),
    players: palette([26, 127]),
    heights: palette([252, 187, 221, 215, 209]),
    chains: palette([26, 28, 56, 161]),
};

/// Blue against orange, and heights from grey through white to yellow.
const COLOUR_BLIND: Theme = Theme {
    accent: Color::Indexed(229),
    good: Color::Indexed(117),
    bad: Color::Indexed(208),
    players: palette([39, 214]),
    heights: palette([247, 251, 255, 229, 226]),
    chains: palette([33, 208, 123, 175]),
    ..DARK
};

const MONO: Theme = Theme {
    background: Color::Reset,
    on_fill: Color::Reset,
    on_domino: Color::Reset,
    text: Color::Reset,
    dim: Color::Reset,
    faint: Color::Reset,
    accent: Color::Reset,
    good: Color::Reset,
    bad: Color::Reset,
    players: [Color::Reset; 2],
    heights: [Color::Reset; 5],
    chains: [Color::Reset; 4],
};

/// Text never takes white, yellow or bright black, each of which vanishes in some palette.
const TERMINAL: Theme = Theme {
    on_fill: Color::Black,
    on_domino: Color::Black,
    good: Color::Green,
    bad: Color::LightRed,
    players: [Color::Cyan, Color::LightMagenta],
    heights: [Color::Gray, Color::Gray, Color::LightYellow, Color::Yellow, Color::LightRed],
    chains: [Color::LightBlue, Color::Green, Color::LightMagenta, Color::Cyan],
    ..MONO
};
