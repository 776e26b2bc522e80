//! A small picture that explains how far a domino reaches: a pushed domino of height 3 topples the
//! dominoes in the next two cells, and leaves the one after them standing.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::tile::{Tile, fill_row};
use super::zoom::Zoom;
use crate::domino::Direction;
use crate::tui::core::Ui;
use crate::tui::core::area::{take_left, take_top};

/// Draws the picture at the top of `area`, and shrinks `area` to the rows below it. Does nothing if
/// the picture does not fit.
pub fn draw(ui: &mut Ui, area: &mut Rect) {
    let extent = Zoom::Drawn { rows: 3 }.extent();
    if area.width < 4 * extent.width || area.height <= extent.height {
        return;
    }
    let (mut tiles, mut words) = (take_top(area, extent.height), take_top(area, 1));
    let (lang, hue) = (ui.lang, ui.theme.players.one);
    let (arrow, stop) = (ui.glyphs.arrow(Direction::East), ui.glyphs.stop(Direction::East));
    for (height, fill, sign, word) in [
        (3, hue.solid, arrow, lang.picture_pushed()),
        (1, hue.pale, ui.glyphs.frame.horizontal_top, lang.picture_falls()),
        (1, hue.pale, stop, lang.picture_falls()),
        (2, ui.theme.heights[1], "", lang.picture_stays()),
    ] {
        let place = take_left(&mut tiles, extent.width);
        let label = height.to_string();
        let tile = Tile::upright(height, &label, fill, ui.glyphs);
        let body = tile.body(place);
        ui.render(tile, place);
        let foot = Rect::new(body.right() + 1, body.bottom() - 1, 1, 1);
        fill_row(ui.buffer, foot, sign, hue.ink.bold());
        let mut under = take_left(&mut words, extent.width);
        take_left(&mut under, 1);
        ui.render(Line::styled(word, ui.theme.muted).centered(), under);
    }
}
