//! Styles, named by role. Nothing on screen is told by colour alone.
//!
//! Warmth is height, blue and pink are the players, red is a break or an error, and green a success.

use ratatui::style::{Color, Style};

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
    pub players: BySeat<Hue>,
    pub good: Hue,
    pub bad: Hue,
    /// The name of the game, and a lead-in that waits.
    pub warm: Hue,
}

type Rgb = [u8; 3];

const WHITE: Rgb = [255; 3];

struct Palette {
    table: Rgb,
    floor: Rgb,
    slab: Rgb,
    text: Rgb,
    muted: Rgb,
    dimmed: Rgb,
    heights: [Rgb; 5],
    players: [Rgb; 2],
    good: Rgb,
    bad: Rgb,
    warm: Rgb,
}

const DARK: Palette = Palette {
    table: [22, 25, 31],
    floor: [44, 50, 63],
    slab: [62, 68, 81],
    text: [226, 228, 233],
    muted: [152, 159, 173],
    dimmed: [122, 129, 143],
    heights: [[190, 186, 176], [246, 224, 192], [248, 212, 146], [245, 186, 104], [240, 150, 70]],
    players: [[96, 190, 255], [255, 140, 190]],
    good: [130, 214, 150],
    bad: [255, 110, 110],
    warm: [243, 190, 110],
};

const LIGHT: Palette = Palette {
    table: [250, 249, 246],
    floor: [229, 232, 238],
    slab: [205, 209, 218],
    text: [32, 35, 42],
    muted: [88, 94, 106],
    dimmed: [120, 125, 135],
    heights: [[196, 190, 176], [222, 203, 160], [238, 196, 116], [240, 170, 76], [234, 138, 54]],
    players: [[0, 95, 190], [180, 20, 110]],
    good: [10, 105, 40],
    bad: [185, 20, 20],
    warm: [140, 80, 0],
};

/// No pair that must be told apart differs only in red and green.
const COLOUR_BLIND: Palette = Palette {
    players: [[86, 170, 255], [240, 205, 70]],
    good: [140, 220, 235],
    bad: [255, 135, 60],
    warm: [226, 219, 200],
    heights: [[160, 156, 150], [190, 183, 170], [216, 203, 180], [235, 205, 165], [232, 180, 130]],
    ..DARK
};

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
        let colour = |rgb @ [r, g, b]: Rgb| {
            if has_rgb { Color::Rgb(r, g, b) } else { Color::Indexed(nearest_index(rgb)) }
        };
        let ink = |rgb| Style::new().fg(colour(rgb));
        let surface = |text, ground| ink(text).bg(colour(ground));
        let filled = |ground| {
            let shown = if has_rgb { ground } else { indexed_rgb(nearest_index(ground)) };
            surface(if luminance(shown) > 0.2 { DARK.table } else { WHITE }, ground)
        };
        let is_light = luminance(palette.table) > 0.5;
        let hue = |rgb| Hue {
            ink: ink(rgb),
            solid: filled(rgb),
            pale: filled(mix(rgb, WHITE, if is_light { 0.6 } else { 0.35 })),
            soft: filled(mix(rgb, palette.table, if is_light { 0.5 } else { 0.55 })),
            wash: surface(rgb, mix(rgb, palette.table, 0.9)),
        };
        let [one, two] = palette.players.map(hue);
        Self {
            table: surface(palette.text, palette.table),
            muted: ink(palette.muted),
            line: ink(palette.slab),
            floor: Some(Style::new().bg(colour(palette.floor))),
            slab: surface(mix(palette.text, palette.muted, 0.3), palette.slab),
            selected: surface(palette.text, palette.slab).bold(),
            fired: filled(palette.good),
            dead: surface(palette.dimmed, mix(palette.table, palette.floor, 0.5)),
            dimmed: surface(palette.dimmed, palette.table),
            heights: palette.heights.map(filled),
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
            players: BySeat { one: hue, two: hue },
            good: hue,
            bad: hue,
            warm: hue,
        }
    }
}

/// The colour that lies a `share` of the way between two others.
fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|at| {
        (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share) as u8
    })
}

/// Relative luminance, from 0 to 1, as WCAG defines it.
pub fn luminance(rgb: Rgb) -> f32 {
    let [red, green, blue] = rgb.map(|level| match f32::from(level) / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The RGB of an entry of the 256-colour palette. The first 16 differ between terminals.
pub fn indexed_rgb(index: u8) -> Rgb {
    let level = |step| if step == 0 { 0 } else { 55 + 40 * step };
    match index.saturating_sub(16) {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    }
}

/// The palette has many greys, so a difference of tint counts too, or muted colours would turn grey.
fn nearest_index(wanted: Rgb) -> u8 {
    let distance = |&index: &u8| {
        let entry = indexed_rgb(index);
        let [red, green, blue] = [0, 1, 2].map(|at| i32::from(entry[at]) - i32::from(wanted[at]));
        [red, green, blue, red - green, green - blue, blue - red]
            .map(|by| by * by)
            .iter()
            .sum::<i32>()
    };
    (16..=255).min_by_key(distance).unwrap_or_default()
}
