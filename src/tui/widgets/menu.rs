//! A list to choose from, with the keys and clicks that every list shares.

use ratatui::layout::Rect;

use super::panel::heading;
use crate::domino::Direction;
use crate::tui::canvas::{Canvas, take_right, take_top, width};
use crate::tui::keymap::Motion;
use crate::tui::screen::Gesture;
use crate::tui::theme::Tone;

#[derive(Clone, Default)]
pub struct Row {
    /// A heading that stands above the row.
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
}

/// What the player did with the selected row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Accept,
    /// Left is -1 and Right is 1.
    Adjust(isize),
}

/// The value `by` places after `current` in `values`, going round at the ends.
pub fn cycle<T: Copy + PartialEq>(values: &[T], current: T, by: isize) -> T {
    let index = values.iter().position(|&value| value == current).unwrap_or(0);
    values[(index as isize + by).rem_euclid(values.len() as isize) as usize]
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
}

impl Menu {
    /// Moves the selection among `count` rows, or says what was done with it.
    pub fn act(&mut self, action: MenuAction, count: usize) -> Option<Choice> {
        const PAGE: usize = 10;
        let last = count.checked_sub(1)?;
        let MenuAction::Move(motion) = action else { return Some(Choice::Accept) };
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

    /// [`Menu::act`] for the mouse.
    pub fn point(&mut self, gesture: Gesture, count: usize) -> Option<Choice> {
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

    /// The rows that `rows` take with their headings.
    pub fn height(rows: &[Row]) -> usize {
        rows.len() + rows.iter().filter(|row| row.section.is_some()).count()
    }

    /// Draws the rows, scrolled so that the selected one is near the middle. Returns the first and
    /// the last that are in view.
    pub fn draw(self, canvas: &mut Canvas, mut area: Rect, rows: &[Row]) -> Option<(usize, usize)> {
        let room = usize::from(area.height);
        let selected_line = Self::height(&rows[..rows.len().min(self.selected + 1)]);
        let skip =
            selected_line.saturating_sub(room / 2 + 1).min(Self::height(rows).saturating_sub(room));
        let lines = rows.iter().enumerate().flat_map(|(index, row)| {
            row.section.as_deref().map(Err).into_iter().chain([Ok((index, row))])
        });
        if Self::height(rows) > room {
            canvas.scroll_bar(take_right(&mut area, 1), skip, Self::height(rows));
        }
        let mut shown = None;
        for line in lines.skip(skip).take(room) {
            match line {
                Ok((index, row)) => {
                    self.draw_row(canvas, take_top(&mut area, 1), index, row);
                    shown.get_or_insert((index, index)).1 = index;
                }
                Err(title) => heading(canvas, &mut area, title),
            }
        }
        shown
    }

    fn draw_row(self, canvas: &mut Canvas, mut line: Rect, index: usize, row: &Row) {
        let selected = index == self.selected;
        let (plain, quiet) = match selected {
            true => (canvas.fill(Tone::Accent).bold(), canvas.fill(Tone::Accent)),
            false => (canvas.ink(Tone::Text), canvas.ink(Tone::Dim)),
        };
        canvas.flood(line, " ", quiet);
        canvas.target(line, Gesture::Row(index));
        canvas.write(
            &mut line,
            &format!("{} ", if selected { canvas.glyphs.pointer } else { " " }),
            plain,
        );
        let arrow = |canvas: &mut Canvas, line: &mut Rect, text, direction| {
            let place = canvas.write_right(line, text, quiet);
            canvas.target(place, Gesture::Adjust(index, direction));
        };
        if row.adjustable {
            arrow(canvas, &mut line, " > ", Direction::East);
        } else {
            take_right(&mut line, 1);
        }
        let room = line.width.saturating_sub(width(&row.label) + 2).max(line.width / 3);
        let value = crate::text::shorten(&row.value, room.into());
        canvas.write_right(&mut line, &value, if row.adjustable { plain } else { quiet });
        if row.adjustable {
            arrow(canvas, &mut line, " < ", Direction::West);
        }
        canvas.text(line, &row.label, plain);
    }
}
