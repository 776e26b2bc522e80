//! Styles, named by role. Nothing on screen is told by colour alone.
//!
//! Warmth is height, blue and pink are the players, red is a break or an error, and green a success.

use ratatui::style::{Color, Style};

use super::palette::{BLACK, COLOUR_BLIND, DARK, LIGHT, Paint, Palette, Shades, WHITE, luminance};
use crate::domino::BySeat;
use crate::store::settings::{Settings, ThemeName};

/// The mood of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Text,
    Muted,
    Good,
    Bad,
}

/// One colour in all its uses.
#[derive(Clone, Copy)]
pub struct Hue {
    /// Text in the colour.
    pub ink: Style,
    /// Surfaces of the colour with their text, from the loudest to the quietest.
    pub solid: Style,
    pub pale: Style,
    pub soft: Style,
    /// Text in the colour, on the backdrop of what is out of play.
    pub wash: Style,
}

#[derive(Clone, Copy)]
pub struct Theme {
    /// The background, with ordinary text.
    pub table: Style,
    pub muted: Style,
    /// Lines, and the empty part of a bar.
    pub line: Style,
    /// A floor that is a little lighter than the table. Without one, a lane has a pattern.
    pub floor: Option<Style>,
    /// A fallen domino, or a skill that is still to come.
    pub slab: Style,
    pub selected: Style,
    /// A skill that has fired, and one that never will.
    pub fired: Style,
    pub dead: Style,
    /// Text that is out of play, such as a screen behind a dialog.
    pub dimmed: Style,
    pub heights: [Style; 5],
    /// A standing domino of each height, and a fallen one, where a cell is only text.
    pub height_inks: [Style; 5],
    pub faint: Style,
    /// The picture of a standing domino that is not part of what the board points out.
    pub receded: Style,
    pub players: BySeat<Hue>,
    pub good: Hue,
    pub bad: Hue,
    /// The name of the game, and a lead-in that waits.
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

    /// Text never takes white, yellow, cyan or bright black, each of which vanishes in some palette.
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
