//! Drawing that cannot go wrong: clipped to an area, measured in columns, and never raw.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::widgets::{
    Block, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget,
};

use super::area::{middle, row, take_left, take_top, width};
use super::event::Gesture;
use super::glyphs::Glyphs;
use super::keys::Key;
use super::place::Tab;
use super::theme::{Theme, Tone};
use crate::store::settings::Settings;
use crate::text::{self, printable};
use crate::words::Lang;

/// What a click does.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// The same as a key.
    Key(Key),
    Tab(Tab),
    Gesture(Gesture),
    /// A place on a timeline or a map, which a drag also reaches.
    Track(Gesture),
}

impl From<Gesture> for Target {
    fn from(gesture: Gesture) -> Self {
        Self::Gesture(gesture)
    }
}

/// What a frame leaves behind besides its cells.
#[derive(Default)]
pub struct Drawn {
    /// What a click does where. Later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
    /// Where text is being typed.
    pub caret: Option<Position>,
}

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    theme: &'static Theme,
    pub glyphs: &'static Glyphs,
    pub settings: Settings,
    pub lang: Lang,
    pub now: Instant,
    pub drawn: Drawn,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, settings: Settings, now: Instant) -> Self {
        let (theme, glyphs) = (Theme::get(settings.theme), Glyphs::get(settings));
        buffer.set_style(buffer.area, theme.ink(Tone::Text));
        Self { buffer, theme, glyphs, settings, lang: settings.lang, now, drawn: Drawn::default() }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn ink(&self, tone: Tone) -> Style {
        self.theme.ink(tone)
    }

    pub fn fill(&self, tone: Tone) -> Style {
        self.theme.fill(tone)
    }

    /// Sets one cell to a glyph that is one column wide.
    pub fn glyph(&mut self, x: u16, y: u16, glyph: &str, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_symbol(glyph).set_style(style);
        }
    }

    /// Fills `area` with a glyph that is one column wide.
    pub fn flood(&mut self, area: Rect, glyph: &str, style: Style) {
        for Position { x, y } in area.positions() {
            self.glyph(x, y, glyph, style);
        }
    }

    /// Blanks `area`, and any wide glyph that its left edge would cut in half.
    pub fn clear(&mut self, area: Rect) {
        for y in area.top()..area.bottom() {
            let before = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cut) = before.filter(|cell| width(cell.symbol()) > 1) {
                cut.set_symbol(" ");
            }
        }
        self.flood(area, " ", self.ink(Tone::Text));
    }

    /// Writes at the left of `line` and cuts what was used off it, so that calls can follow on.
    pub fn write(&mut self, line: &mut Rect, text: &str, style: Style) -> Rect {
        let room = line.intersection(self.buffer.area);
        if room.is_empty() {
            return Rect::default();
        }
        let text = printable(text);
        let text = text::shorten(&text, room.width.into());
        let (end, _) = self.buffer.set_stringn(room.x, room.y, text, room.width.into(), style);
        row(take_left(line, end - room.x), 0)
    }

    pub fn text(&mut self, mut line: Rect, text: &str, style: Style) -> Rect {
        self.write(&mut line, text, style)
    }

    pub fn centred(&mut self, line: Rect, text: &str, style: Style) -> Rect {
        self.text(middle(row(line, 0), width(&printable(text)), 1), text, style)
    }

    /// Writes at the right of `line` and cuts what was used off it.
    pub fn write_right(&mut self, line: &mut Rect, text: &str, style: Style) -> Rect {
        let columns = width(&printable(text)).min(line.width);
        line.width -= columns;
        self.text(Rect { x: line.right(), width: columns, ..*line }, text, style)
    }

    /// Wraps `text` at the top of `area` and cuts the rows used off it.
    pub fn paragraph(&mut self, area: &mut Rect, text: &str, style: Style) {
        let text = printable(text);
        let lines = text::wrap(&text, area.width.into());
        for (index, line) in lines.iter().enumerate() {
            if area.height == 1 && index + 1 < lines.len() {
                self.text(take_top(area, 1), &lines[index..].join(" "), style);
            }
            self.text(take_top(area, 1), line, style);
        }
    }

    /// A title and a rule at the top of `area`, which are cut off it.
    pub fn heading(&mut self, area: &mut Rect, title: &str) {
        let mut line = take_top(area, 1);
        self.write(&mut line, &format!("{title} "), self.ink(Tone::Dim));
        self.flood(line, self.glyphs.frame.horizontal_top, self.ink(Tone::Faint));
    }

    pub fn outline(&mut self, area: Rect, set: border::Set<'static>, style: Style) {
        Block::bordered()
            .border_set(set)
            .border_style(style)
            .render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Shows that `track` looks at `total` lines from line `first` on.
    pub fn scroll_bar(&mut self, track: Rect, first: usize, total: usize) {
        let mut state =
            ScrollbarState::new(total.saturating_sub(track.height.into()) + 1).position(first);
        let bar =
            Scrollbar::new(ScrollbarOrientation::VerticalRight).begin_symbol(None).end_symbol(None);
        let bar = bar
            .track_symbol(Some(self.glyphs.frame.vertical_left))
            .track_style(self.ink(Tone::Faint));
        let bar =
            bar.thumb_symbol(self.glyphs.heavy.vertical_left).thumb_style(self.ink(Tone::Text));
        bar.render(track.intersection(self.buffer.area), self.buffer, &mut state);
    }

    /// Fades all else, frames `area` under a title, and returns the room inside.
    pub fn window(&mut self, area: Rect, title: &str, tone: Tone) -> Rect {
        self.fade();
        self.clear(area);
        self.outline(area, self.glyphs.frame, self.ink(tone));
        if !title.is_empty() {
            let top = row(area.inner(Margin::new(2, 0)), 0);
            self.text(top, &format!(" {title} "), self.ink(tone).bold());
        }
        area.inner(Margin::new(2, 1))
    }

    /// Pushes all that is drawn so far into the background, where it takes no clicks.
    fn fade(&mut self) {
        self.drawn = Drawn::default();
        self.buffer.set_style(self.buffer.area, self.theme.ink(Tone::Faint));
    }

    /// Whether a cell shows nothing but background, and is not the tail of a wide glyph.
    pub fn is_blank(&self, x: u16, y: u16) -> bool {
        let bare = |x| {
            self.buffer.cell((x, y)).is_some_and(|cell| {
                cell.symbol() == " "
                    && cell.style().bg == self.ink(Tone::Text).bg
                    && cell.modifier.is_empty()
            })
        };
        bare(x) && bare(x.saturating_sub(1)) && bare(x + 1)
    }

    /// Says what a click in `area` does.
    pub fn target(&mut self, area: Rect, target: impl Into<Target>) {
        self.drawn.targets.push((area, target.into()));
    }

    /// Draws `[ key: word ]` where `place` says, given its width, and makes a click press the key.
    pub fn button(&mut self, key: Key, word: &str, place: impl FnOnce(u16) -> Rect) {
        let label = format!("[ {key}: {word} ]");
        let area = self.text(place(width(&label)), &label, self.ink(Tone::Accent).bold());
        self.target(area, Target::Key(key));
    }
}
