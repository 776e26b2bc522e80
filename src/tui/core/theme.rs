//! The styles of the interface, named by what they are used for. Colour is never the only way in
//! which something is shown.
//!
//! A taller domino has a warmer colour. In the dark and light themes, the players are blue and
//! pink, red marks an error or the point where a combo breaks, and green marks a success.

use ratatui::style::{Color, Style};

use super::palette::{BLACK, COLOUR_BLIND, DARK, LIGHT, Paint, Palette, Shades, WHITE, luminance};
use crate::domino::BySeat;
use crate::store::settings::{Settings, ThemeName};

/// The kind of a message, which sets the colour of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    Muted,
    Good,
    Bad,
}

/// The styles that are made from one colour, such as a player's.
#[derive(Clone, Copy)]
pub struct Hue {
    /// Text in this colour, with no background of its own.
    pub ink: Style,
    /// The most prominent background in this colour, with a text colour that is readable on it.
    pub solid: Style,
    /// Like `solid`, but less prominent.
    pub pale: Style,
    /// Like `solid`, but the least prominent of the three.
    pub soft: Style,
    /// Text in this colour on the faint background of inactive things, as for the waiting player.
    pub wash: Style,
}

#[derive(Clone, Copy)]
pub struct Theme {
    /// The background of the whole screen, with the colour of ordinary text.
    pub table: Style,
    pub muted: Style,
    /// Borders, horizontal lines and the empty part of a progress bar.
    pub line: Style,
    /// The background of a highlighted row or column of the board, which differs slightly from
    /// `table`. With `None`, the row or column is filled with dots.
    pub floor: Option<Style>,
    /// A fallen domino, or a combo's skill that has not been reached yet.
    pub slab: Style,
    pub selected: Style,
    /// A combo's skill that has fired.
    pub fired: Style,
    /// A skill that will never fire because the combo broke before it, or a greyed-out fallen
    /// domino.
    pub dead: Style,
    /// Inactive text, such as that of a screen behind a dialog.
    pub dimmed: Style,
    /// The picture of a standing domino, for each height from 1 to 5.
    pub heights: [Style; 5],
    /// A standing domino of each height, at the zooms where a cell is only text.
    pub height_inks: [Style; 5],
    /// A fallen domino, at the zooms where a cell is only text.
    pub faint: Style,
    /// The picture of a standing domino that is greyed out, so that highlighted dominoes stand out.
    pub receded: Style,
    pub players: BySeat<Hue>,
    pub good: Hue,
    pub bad: Hue,
    /// The accent colour. It is used for the program's name, and for a combo's lead-in (`L` or `S`)
    /// that is waiting for its finisher (`R` or `K`).
    pub warm: Hue,
}

impl Theme {
    pub fn of(settings: Settings) -> Self {
        match settings.theme {
            ThemeName::Dark => Self::painted(&DARK, settings.has_rgb),
            ThemeName::Light => Self::painted(&LIGHT, settings.has_rgb),
            ThemeName::ColourBlind => Self::painted(&COLOUR_BLIND, settings.has_rgb),
            ThemeName::Terminal => Self::sixteen_colours(),
            ThemeName::Mono => Self::monochrome(),
        }
    }

    pub fn ink(&self, tone: Tone) -> Style {
        match tone {
            Tone::Text => Style { bg: None, ..self.table },
            Tone::Muted => self.muted,
            Tone::Good => self.good.ink,
            Tone::Bad => self.bad.ink,
        }
    }

    /// A theme with the exact colours of `palette`, as RGB if `has_rgb`, and otherwise from the
    /// 256-colour palette.
    fn painted(palette: &Palette, has_rgb: bool) -> Self {
        let ink = |paint: Paint| Style::new().fg(paint.colour(has_rgb));
        let surface = |text, ground: Paint| ink(text).bg(ground.colour(has_rgb));
        let filled = |ground: Paint| {
            let is_light = luminance(ground.colour(has_rgb)) > 0.2;
            surface(if is_light { BLACK } else { WHITE }, ground)
        };
        let hue = |Shades { solid, pale, soft }| Hue {
            ink: ink(solid),
            solid: filled(solid),
            pale: filled(pale),
            soft: filled(soft),
            wash: surface(solid, palette.backdrop),
        };
        let [one, two] = palette.players.map(hue);
        Self {
            table: surface(palette.text, palette.table),
            muted: ink(palette.muted),
            line: ink(palette.slab),
            floor: Some(Style::new().bg(palette.floor.colour(has_rgb))),
            slab: surface(palette.slab_text, palette.slab),
            selected: surface(palette.text, palette.slab).bold(),
            fired: filled(palette.good.solid),
            dead: surface(palette.dimmed, palette.backdrop),
            dimmed: surface(palette.dimmed, palette.table),
            heights: palette.heights.map(filled),
            height_inks: palette.height_inks.unwrap_or(palette.heights).map(ink),
            faint: ink(palette.dimmed),
            receded: surface(palette.slab_text, palette.slab),
            players: BySeat { one, two },
            good: hue(palette.good),
            bad: hue(palette.bad),
            warm: hue(palette.warm),
        }
    }

    /// A theme that uses the terminal's own 16 colours. Text is never white, yellow, cyan or bright
    /// black, because each of those is unreadable in some terminal's colour scheme.
    fn sixteen_colours() -> Self {
        let surface = |colour| Style::new().fg(Color::Black).bg(colour);
        let hue = |colour, bright| Hue {
            ink: Style::new().fg(colour),
            solid: surface(colour),
            pale: surface(bright),
            soft: surface(bright),
            wash: Style::new().fg(colour),
        };
        let plain = Self::monochrome();
        let blue = Style::new().fg(Color::LightBlue);
        Self {
            heights: [Color::Gray, Color::Gray, Color::LightYellow, Color::Yellow, Color::Yellow]
                .map(surface),
            players: BySeat {
                one: Hue { ink: blue, wash: blue, ..hue(Color::Cyan, Color::LightCyan) },
                two: hue(Color::LightMagenta, Color::LightMagenta),
            },
            fired: surface(Color::Green),
            good: hue(Color::Green, Color::LightGreen),
            bad: hue(Color::LightRed, Color::LightRed),
            warm: Hue { solid: surface(Color::Yellow), ..plain.warm },
            ..plain
        }
    }

    fn monochrome() -> Self {
        let plain = Style::new();
        let filled = plain.reversed();
        let hue = Hue { ink: plain.bold(), solid: filled, pale: filled, soft: filled, wash: plain };
        Self {
            table: Style::reset(),
            muted: plain,
            line: plain.dim(),
            floor: None,
            slab: plain.underlined(),
            selected: filled.bold(),
            fired: plain.bold().underlined(),
            dead: plain.dim(),
            dimmed: Style::reset().dim(),
            heights: [filled; 5],
            height_inks: [plain; 5],
            faint: plain.dim(),
            receded: plain.dim(),
            players: BySeat { one: hue, two: hue },
            good: hue,
            bad: hue,
            warm: hue,
        }
    }
}
