//! The colours of the dark, light and colour-blind themes. These are the *painted* themes, which
//! set exact colours and do not rely on the terminal's own 16.
//!
//! Each colour is given both as RGB and as an index in the 256-colour palette. The indexes are
//! chosen by eye. Taking the nearest palette colour automatically would give dominoes of
//! neighbouring heights the same colour, and would turn the dark shades brown.

use ratatui::style::Color;

/// One colour in two forms: for terminals with RGB colour, and for those with only 256 colours.
#[derive(Clone, Copy, Debug)]
pub struct Paint {
    rgb: Color,
    indexed: Color,
}

const fn paint(rgb: u32, index: u8) -> Paint {
    Paint { rgb: Color::from_u32(rgb), indexed: Color::Indexed(index) }
}

impl Paint {
    pub fn colour(self, has_rgb: bool) -> Color {
        if has_rgb { self.rgb } else { self.indexed }
    }
}

/// Three background shades of one hue, from the most prominent to the least.
#[derive(Clone, Copy)]
pub struct Shades {
    pub solid: Paint,
    pub pale: Paint,
    pub soft: Paint,
}

/// The colours of one theme. [`Theme`](super::Theme) explains what each is used for.
pub struct Palette {
    pub table: Paint,
    /// The background of inactive things, such as the name and score of the player who is waiting.
    /// It differs only slightly from `table`, the background of the whole screen.
    pub backdrop: Paint,
    pub floor: Paint,
    pub slab: Paint,
    pub text: Paint,
    pub slab_text: Paint,
    pub muted: Paint,
    pub dimmed: Paint,
    pub heights: [Paint; 5],
    /// The text colours for dominoes of each height, for a theme whose `heights` are too pale to
    /// read as text on its background. `None` means that `heights` are used for text too.
    pub height_inks: Option<[Paint; 5]>,
    pub players: [Shades; 2],
    pub good: Shades,
    pub bad: Shades,
    pub warm: Shades,
}

/// The colour of text on a light fill, in every painted theme.
pub const BLACK: Paint = DARK.table;
/// The colour of text on a dark fill, in every painted theme.
pub const WHITE: Paint = paint(0xffffff, 231);

pub const DARK: Palette = Palette {
    table: paint(0x16191f, 234),
    backdrop: paint(0x21252f, 235),
    floor: paint(0x2c323f, 236),
    slab: paint(0x3e4451, 238),
    text: paint(0xe2e4e9, 254),
    slab_text: paint(0xcbcfd7, 252),
    muted: paint(0x989fad, 247),
    dimmed: paint(0x7a818f, 244),
    heights: [
        paint(0xbebab0, 250),
        paint(0xf6e0c0, 223),
        paint(0xf8d492, 222),
        paint(0xf5ba68, 215),
        paint(0xf09646, 208),
    ],
    height_inks: None,
    players: [
        Shades {
            solid: paint(0x60beff, 75),
            pale: paint(0x97d4ff, 153),
            soft: paint(0x376383, 24),
        },
        Shades {
            solid: paint(0xff8cbe, 211),
            pale: paint(0xffb4d4, 218),
            soft: paint(0x7e4c66, 89),
        },
    ],
    good: Shades {
        solid: paint(0x82d696, 114),
        pale: paint(0xade4ba, 151),
        soft: paint(0x466e54, 29),
    },
    bad: Shades {
        solid: paint(0xff6e6e, 203),
        pale: paint(0xffa0a0, 217),
        soft: paint(0x7e3f42, 124),
    },
    warm: Shades {
        solid: paint(0xf3be6e, 179),
        pale: paint(0xf7d4a0, 180),
        soft: paint(0x796342, 94),
    },
};

pub const LIGHT: Palette = Palette {
    table: paint(0xfaf9f6, 231),
    backdrop: paint(0xeff0f2, 255),
    floor: paint(0xe5e8ee, 254),
    slab: paint(0xcdd1da, 252),
    text: paint(0x20232a, 235),
    slab_text: paint(0x30343d, 237),
    muted: paint(0x585e6a, 240),
    dimmed: paint(0x787d87, 243),
    heights: [
        paint(0xc4beb0, 250),
        paint(0xdecba0, 223),
        paint(0xeec474, 222),
        paint(0xf0aa4c, 215),
        paint(0xea8a36, 208),
    ],
    height_inks: Some([
        paint(0x3c3f46, 237),
        paint(0x54401e, 233),
        paint(0x744600, 52),
        paint(0x933c00, 88),
        paint(0xb02400, 124),
    ]),
    players: [
        Shades {
            solid: paint(0x005fbe, 25),
            pale: paint(0x99bfe5, 153),
            soft: paint(0x7dacda, 111),
        },
        Shades {
            solid: paint(0xb4146e, 125),
            pale: paint(0xe1a1c5, 218),
            soft: paint(0xd786b2, 175),
        },
    ],
    good: Shades {
        solid: paint(0x0a6928, 22),
        pale: paint(0x9dc3a9, 151),
        soft: paint(0x82b18f, 108),
    },
    bad: Shades {
        solid: paint(0xb91414, 124),
        pale: paint(0xe3a1a1, 217),
        soft: paint(0xd98685, 174),
    },
    warm: Shades {
        solid: paint(0x8c5000, 94),
        pale: paint(0xd1b999, 180),
        soft: paint(0xc3a47b, 137),
    },
};

/// The dark theme, adapted for red-green colour blindness. No two colours that the player must tell
/// apart differ only in their red and green.
pub const COLOUR_BLIND: Palette = Palette {
    heights: [
        paint(0xa09c96, 248),
        paint(0xbeb7aa, 251),
        paint(0xd8cbb4, 188),
        paint(0xebcda5, 223),
        paint(0xe8b482, 180),
    ],
    players: [
        Shades {
            solid: paint(0x56aaff, 75),
            pale: paint(0x91c7ff, 153),
            soft: paint(0x325a83, 24),
        },
        Shades {
            solid: paint(0xf0cd46, 220),
            pale: paint(0xf5de86, 228),
            soft: paint(0x786930, 58),
        },
    ],
    good: Shades {
        solid: paint(0x8cdceb, 116),
        pale: paint(0xb4e8f2, 159),
        soft: paint(0x4b707a, 23),
    },
    bad: Shades {
        solid: paint(0xff873c, 208),
        pale: paint(0xffb180, 216),
        soft: paint(0x7e4a2c, 130),
    },
    warm: Shades {
        solid: paint(0xe2dbc8, 253),
        pale: paint(0xece7db, 255),
        soft: paint(0x71706b, 242),
    },
    ..DARK
};

/// The relative luminance of a colour from a palette, from 0 (black) to 1 (white), as the WCAG
/// accessibility guidelines define it.
pub fn luminance(colour: Color) -> f32 {
    let [red, green, blue] = levels(colour).map(|level| match f32::from(level) / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The red, green and blue components of a colour from a palette. In the 256-colour palette,
/// indexes 16 to 231 are a 6×6×6 colour cube, and the indexes above them are greys.
fn levels(colour: Color) -> [u8; 3] {
    match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(index @ 16..) => {
            let cube = index - 16;
            let level = |step| if step == 0 { 0 } else { 55 + 40 * step };
            [cube / 36, cube / 6 % 6, cube % 6].map(level)
        }
        _ => unreachable!("{colour} differs between terminals, so no palette has it"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn roles(palette: &Palette) -> Vec<Paint> {
        let &Palette {
            table,
            backdrop,
            floor,
            slab,
            text,
            slab_text,
            muted,
            dimmed,
            heights,
            height_inks: _,
            players: [one, two],
            good,
            bad,
            warm,
        } = palette;
        let mut roles = vec![table, backdrop, floor, slab, text, slab_text, muted, dimmed];
        roles.extend(heights);
        for Shades { solid, pale, soft } in [one, two, good, bad, warm] {
            roles.extend([solid, pale, soft]);
        }
        roles
    }

    #[test]
    fn roles_that_differ_in_rgb_differ_in_256_colours() {
        for palette in [DARK, LIGHT, COLOUR_BLIND] {
            let roles = roles(&palette);
            for one in &roles {
                for other in roles.iter().filter(|other| other.rgb != one.rgb) {
                    assert_ne!(one.indexed, other.indexed, "{} and {}", one.rgb, other.rgb);
                }
            }
        }
    }

    #[test]
    fn a_taller_domino_is_never_cooler_and_none_is_green() {
        for palette in [DARK, LIGHT, COLOUR_BLIND] {
            for has_rgb in [false, true] {
                let heights = palette.heights.map(|paint| levels(paint.colour(has_rgb)));
                assert!(heights.is_sorted_by_key(|&[red, _, blue]| red - blue), "{heights:?}");
                let is_olive = |&[red, green, blue]: &[u8; 3]| red <= green && green > blue;
                assert!(!heights.iter().any(is_olive), "{heights:?}");
            }
        }
    }
}
