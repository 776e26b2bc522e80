//! Keys, clicks and pastes, turned into actions.

use crossterm::event::{Event, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Rect};

use super::App;
use crate::domino::Direction;
use crate::scenario::Scenario;
use crate::tui::action::Action;
use crate::tui::keymap;
use crate::tui::screen::Context;

impl App {
    pub(super) fn take_input(&mut self, input: Event, cx: &mut Context) {
        match input {
            // Windows reports releases too.
            Event::Key(key) if key.kind != KeyEventKind::Release => {
                self.interrupt();
                match keymap::action(self.front().mode(), key) {
                    Some(action) => self.act(action, cx),
                    None => self.front_mut().type_key(key, cx),
                }
            }
            Event::Mouse(mouse) if self.settings.mouse => {
                if let Some(action) = self.mouse_action(mouse) {
                    self.interrupt();
                    self.act(action, cx);
                }
            }
            Event::Paste(text) => {
                self.interrupt();
                if !self.front_mut().paste(&text, cx) {
                    match Scenario::parse(text.as_bytes()) {
                        Ok(scenario) => Self::open(scenario, cx.lang.pasted_text(), cx),
                        Err(problem) => cx.warn(problem.summary(cx.lang.pasted_text(), cx.lang)),
                    }
                }
            }
            _ => {}
        }
    }

    /// The player has acted, which ends any animation and dismisses the notice.
    fn interrupt(&mut self) {
        self.notice = None;
        self.screen_mut().settle();
    }

    fn mouse_action(&mut self, mouse: MouseEvent) -> Option<Action> {
        let point = Position::new(mouse.column, mouse.row);
        let target = self.targets.iter().rfind(|(area, _)| area.contains(point)).cloned();
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed = target.clone();
                target.map(|(_, action)| action)
            }
            MouseEventKind::Down(MouseButton::Right) => Some(Action::Back),
            // Dragging along a timeline or an overview scrubs it.
            MouseEventKind::Drag(MouseButton::Left) => match (self.pressed.as_ref()?, target?) {
                (
                    (Rect { width: 1, .. }, Action::Seek(_)),
                    (Rect { width: 1, .. }, scrub @ Action::Seek(_)),
                )
                | ((_, Action::Focus(_)), (_, scrub @ Action::Focus(_))) => Some(scrub),
                _ => None,
            },
            MouseEventKind::Up(MouseButton::Left) => match self.pressed.take()? {
                (from, Action::Point(_)) if !from.contains(point) => {
                    Some(Action::Drag(heading(from, point)))
                }
                _ => None,
            },
            MouseEventKind::ScrollUp => Some(Action::Wheel(Direction::North)),
            MouseEventKind::ScrollDown => Some(Action::Wheel(Direction::South)),
            MouseEventKind::ScrollLeft => Some(Action::Wheel(Direction::West)),
            MouseEventKind::ScrollRight => Some(Action::Wheel(Direction::East)),
            _ => None,
        }
    }
}

/// The direction from the middle of `from` to `to`, with a row as tall as two columns are wide.
fn heading(from: Rect, to: Position) -> Direction {
    let right = 2 * i32::from(to.x) + 1 - i32::from(from.left() + from.right());
    let down = 2 * (2 * i32::from(to.y) + 1 - i32::from(from.top() + from.bottom()));
    match (right.abs() > down.abs(), right > 0, down > 0) {
        (true, true, _) => Direction::East,
        (true, false, _) => Direction::West,
        (false, _, true) => Direction::South,
        (false, _, false) => Direction::North,
    }
}
