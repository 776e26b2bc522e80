//! The drawing context for one frame: the buffer, the theme and the settings, and a list of the
//! clickable areas that have been drawn.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::area::take_left;
use super::event::Gesture;
use super::glyphs::Glyphs;
use super::keys::Key;
use super::place::Tab;
use super::theme::Theme;
use crate::store::settings::Settings;
use crate::words::Lang;

/// What a click on an area of the screen does.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// The click acts as a press of this key.
    Key(Key),
    Tab(Tab),
    Gesture(Gesture),
    /// Like `Gesture`, but also triggered by dragging onto the area from another `Track` area. This
    /// lets the player drag along a timeline or across the map of a board.
    Track(Gesture),
}

impl From<Gesture> for Target {
    fn from(gesture: Gesture) -> Self {
        Self::Gesture(gesture)
    }
}

pub struct Ui<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub glyphs: &'static Glyphs,
    pub settings: Settings,
    pub lang: Lang,
    pub now: Instant,
    /// The clickable areas, in the order in which they were drawn. Where they overlap, the last
    /// wins.
    pub targets: Vec<(Rect, Target)>,
    /// Where to put the terminal's text cursor, or `None` if no text is being typed.
    pub caret: Option<Position>,
}

impl<'a> Ui<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme, settings: Settings, now: Instant) -> Self {
        buffer.set_style(buffer.area, theme.table);
        let glyphs = Glyphs::get(settings);
        Self {
            buffer,
            theme,
            glyphs,
            settings,
            lang: settings.lang,
            now,
            targets: Vec::new(),
            caret: None,
        }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn on_click(&mut self, area: Rect, target: impl Into<Target>) {
        self.targets.push((area, target.into()));
    }

    /// Draws `label` at the left of `row`, makes it clickable, and shrinks `row` to the columns
    /// after the label.
    pub fn link<'b>(&mut self, label: impl Into<Line<'b>>, row: &mut Rect, target: Target) {
        let label = label.into();
        let place = take_left(row, label.width() as u16);
        self.render(label, place);
        self.on_click(place, target);
    }
}
