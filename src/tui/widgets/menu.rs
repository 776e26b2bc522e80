//! A scrolling list to choose from, and the key and mouse handling that all such lists share.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{List, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::lines::spread;
use crate::domino::Direction;
use crate::tui::core::area::{side_by_side, width};
use crate::tui::core::{Event, Gesture, Keymap, Motion, Ui};
use crate::words::{Lang, Phrase};

/// One item of a menu, with a label on the left and a value on the right.
#[derive(Clone, Default)]
pub struct Row {
    /// The heading to show on a line above this row, if the row starts a section.
    pub section: Option<String>,
    pub label: String,
    pub value: String,
    /// Whether Left and Right change the value.
    pub adjustable: bool,
}

impl Row {
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), ..Self::default() }
    }

    pub fn adjustable(label: &str, value: impl ToString) -> Self {
        Self { adjustable: true, ..Self::new(label, value.to_string()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Move(Motion),
    Accept,
    Mouse(Gesture),
}

impl MenuAction {
    /// The menu action for a key or mouse event, or `None` if the event means nothing to a menu.
    pub fn of(event: &Event, keys: &Keymap<Self>) -> Option<Self> {
        match event {
            Event::Mouse(gesture) => Some(Self::Mouse(*gesture)),
            _ => keys.action_for(event),
        }
    }

    /// Builds the keymap of a menu. Left and Right are bound only if `is_adjustable`. `accept`
    /// describes what Enter does, and `action` converts each menu action to the caller's own type.
    pub fn keys<A: Clone>(
        is_adjustable: bool,
        accept: Phrase,
        action: impl Fn(Self) -> A,
    ) -> Keymap<A> {
        let go = |way| action(Self::Move(Motion::Go(way)));
        let mut keys = Keymap::new();
        keys.steer(&[Direction::North, Direction::South], go, Lang::key_choose);
        if is_adjustable {
            keys.steer(&[Direction::West, Direction::East], go, Lang::key_change);
        }
        keys.accept(action(Self::Accept), accept);
        keys.pages(|motion| action(Self::Move(motion)));
        keys
    }
}

/// What the player did with the selected row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Accept,
    /// The player asked to change the row's value: -1 for Left, and 1 for Right.
    Adjust(isize),
}

/// The value that is `by` places after `current` in `values`, wrapping round at both ends.
pub fn cycle<T: Copy + PartialEq>(values: &[T], current: T, by: isize) -> T {
    let index = values.iter().position(|&value| value == current).unwrap_or(0);
    values[(index as isize + by).rem_euclid(values.len() as isize) as usize]
}

/// One line of a menu on screen: a section heading, or the row with this index.
enum Entry<'a> {
    Heading(&'a str),
    Row(usize),
}

fn lines(rows: &[Row]) -> impl Iterator<Item = Entry<'_>> {
    rows.iter().enumerate().flat_map(|(index, row)| {
        row.section.as_deref().map(Entry::Heading).into_iter().chain([Entry::Row(index)])
    })
}

/// The state of a menu, which is only the index of its selected row. The caller keeps the rows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
}

impl Menu {
    /// Applies `action` to a menu of `count` rows. Returns a choice if the player accepted or
    /// adjusted the selected row, and `None` if they at most moved the selection.
    pub fn act(&mut self, action: MenuAction, count: usize) -> Option<Choice> {
        const PAGE: usize = 10;
        let last = count.checked_sub(1)?;
        let motion = match action {
            MenuAction::Move(motion) => motion,
            MenuAction::Accept => return Some(Choice::Accept),
            MenuAction::Mouse(gesture) => return self.on_mouse(gesture, count),
        };
        self.selected = match motion {
            Motion::Go(Direction::North) => (self.selected + last) % count,
            Motion::Go(Direction::South) => (self.selected + 1) % count,
            Motion::Go(across) => return Some(Choice::Adjust(across.delta().1.into())),
            Motion::PageUp => self.selected.saturating_sub(PAGE),
            Motion::PageDown => last.min(self.selected + PAGE),
            Motion::Home => 0,
            Motion::End => last,
        };
        None
    }

    fn on_mouse(&mut self, gesture: Gesture, count: usize) -> Option<Choice> {
        let (selected, choice) = match gesture {
            Gesture::Wheel(way) => {
                (self.selected.saturating_add_signed(way.delta().0.into()), None)
            }
            Gesture::Row(index) => (index, Some(Choice::Accept)),
            Gesture::Adjust(index, way) => (index, Some(Choice::Adjust(way.delta().1.into()))),
            _ => return None,
        };
        self.selected = selected.min(count.checked_sub(1)?);
        choice
    }

    /// How many lines `rows` take on screen, including their section headings.
    pub fn height(rows: &[Row]) -> usize {
        lines(rows).count()
    }

    /// The range of lines, counting headings, that is in view when the menu is `room` lines tall.
    /// The menu scrolls to keep the selected row near the middle.
    fn window(self, rows: &[Row], room: u16) -> Range<usize> {
        let room = usize::from(room);
        let selected_line = Self::height(&rows[..rows.len().min(self.selected + 1)]);
        let last_start = Self::height(rows).saturating_sub(room);
        let start = selected_line.saturating_sub(room / 2 + 1).min(last_start);
        start..start + room
    }

    /// The indexes of the rows that are in view when the menu is `room` lines tall.
    pub fn shown(self, rows: &[Row], room: u16) -> Vec<usize> {
        let window = self.window(rows, room);
        let lines = lines(rows).skip(window.start).take(window.len());
        lines
            .filter_map(|line| if let Entry::Row(index) = line { Some(index) } else { None })
            .collect()
    }

    pub fn draw(self, ui: &mut Ui, area: Rect, rows: &[Row]) {
        let window = self.window(rows, area.height);
        let area = scroll_bar(ui, area, window.start, Self::height(rows));
        let mut items = Vec::new();
        for (entry, place) in lines(rows).skip(window.start).zip(area.rows()) {
            items.push(match entry {
                Entry::Heading(title) => {
                    spread(Span::styled(title, ui.theme.muted.bold()), "".into(), area.width)
                }
                Entry::Row(index) => self.row(ui, place, index, &rows[index]),
            });
        }
        ui.render(List::new(items), area);
    }

    /// Builds the line for `row`, and registers its click targets at `place`, where the caller will
    /// draw the line.
    fn row(self, ui: &mut Ui, place: Rect, index: usize, row: &Row) -> Line<'static> {
        let is_selected = index == self.selected;
        let pointer = if is_selected { ui.glyphs.pointer } else { " " };
        let value = if row.adjustable { format!("< {} >", row.value) } else { row.value.clone() };
        ui.on_click(place, Gesture::Row(index));
        if row.adjustable {
            let arrow = |from_right| Rect {
                x: place.right().saturating_sub(from_right),
                width: 3,
                ..place
            };
            ui.on_click(arrow(width(&value) + 2), Gesture::Adjust(index, Direction::West));
            ui.on_click(arrow(3), Gesture::Adjust(index, Direction::East));
        }
        let value_style = if is_selected { Style::new() } else { ui.theme.muted };
        let label = format!("{pointer} {}", row.label);
        let mut line =
            spread(label.into(), Span::styled(value, value_style), place.width.saturating_sub(1));
        line.push_span(" ");
        if is_selected { line.style(ui.theme.selected) } else { line }
    }
}

/// Draws a scroll bar at the right of `area` if `total` lines do not fit in it. `first` is the
/// index of the first line in view. Returns the part of `area` that is left for the lines.
pub fn scroll_bar(ui: &mut Ui, area: Rect, first: usize, total: usize) -> Rect {
    if total <= area.height.into() || area.is_empty() {
        return area;
    }
    let [rest, track] = side_by_side(area, [Fill(1), Length(1)]);
    let mut state = ScrollbarState::new(total - usize::from(area.height) + 1).position(first);
    Scrollbar::new(ScrollbarOrientation::VerticalRight)
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(Some(ui.glyphs.frame.vertical_left))
        .track_style(ui.theme.line)
        .thumb_symbol(ui.glyphs.heavy.vertical_left)
        .render(track, ui.buffer, &mut state);
    rest
}
