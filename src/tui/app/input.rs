//! Keys, clicks and pastes, on their way to the top screen.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::App;
use crate::domino::Direction;
use crate::tui::canvas::Target;
use crate::tui::context::{Request, Tab};
use crate::tui::dialogs::{cases, confirm, picker, reader, settings};
use crate::tui::effect::Effect;
use crate::tui::keymap::{Global, Key, Meaning, keystrokes, table};
use crate::tui::screen::Gesture;

impl App {
    pub(super) fn take_input(&mut self, input: Event) {
        match input {
            // Windows reports releases too.
            Event::Key(event) if event.kind != KeyEventKind::Release => {
                self.interrupt();
                self.take_key(event);
            }
            Event::Mouse(mouse) if self.cx.settings.mouse => {
                let Some(target) = self.aimed_at(mouse) else { return };
                self.interrupt();
                match target {
                    Target::Key(key) => _ = self.press(key),
                    Target::Tab(tab) => self.cx.ask(Request::Show(tab)),
                    Target::Gesture(gesture) => {
                        _ = self.with_top(|screen, cx| screen.point(gesture, cx))
                    }
                }
            }
            Event::Paste(text) => {
                self.interrupt();
                self.with_top(|screen, cx| screen.paste(&text, cx));
            }
            _ => {}
        }
    }

    fn take_key(&mut self, event: KeyEvent) {
        if Key::of(event).and_then(|key| self.press(key)).is_some() {
            return;
        }
        let is_foreign =
            event.code.as_char().is_some_and(|typed| !typed.is_ascii() && typed.is_alphabetic());
        if self.stack().top().screen.takes_text() {
            self.with_top(|screen, cx| screen.type_key(event, cx));
        } else if is_foreign && Key::of(event).is_none_or(|key| !key.is_ascii()) {
            self.cx.warn(self.cx.lang.switch_layout());
        }
    }

    /// The keys behind a Hangul syllable, which are separate commands unless text is being typed.
    pub(super) fn spelled_out(&self, input: Event) -> Vec<Event> {
        match input {
            Event::Key(
                key @ KeyEvent { code: KeyCode::Char(typed @ '\u{3131}'..='\u{d7a3}'), .. },
            ) if !self.stack().top().screen.takes_text() => keystrokes(typed)
                .into_iter()
                .map(|typed| Event::Key(KeyEvent { code: KeyCode::Char(typed), ..key }))
                .collect(),
            other => vec![other],
        }
    }

    /// The player has acted, which ends any animation and dismisses the notice.
    fn interrupt(&mut self) {
        self.notice = None;
        self.with(self.stack().showing().id, |screen, _| screen.settle());
    }

    /// Returns nothing if the key is not bound.
    fn press(&mut self, key: Key) -> Option<()> {
        let Meaning::Global(global) = self.with_top(|screen, cx| screen.press(key, cx))?? else {
            return Some(());
        };
        let mut layers = self.dominoes.layers().chain(self.combo.layers());
        let unsaved = layers.find_map(|layer| layer.screen.unsaved(self.cx.lang));
        drop(layers);
        let unsaved = unsaved.or((self.autosave_is_off && self.has_unsaved_work)
            .then(|| self.cx.lang.quit_not_autosaved()));
        let source = self.stack().showing().source.clone();
        let (bindings, cx) = (self.stack().top().screen.bindings(), &mut self.cx);
        match global {
            Global::Quit if let Some(question) = unsaved => {
                confirm::ask(question, cx.then(|_, (), cx| cx.effect(Effect::Quit)), cx)
            }
            Global::Quit | Global::QuitAtOnce => cx.effect(Effect::Quit),
            Global::Suspend => cx.effect(Effect::Suspend),
            Global::Redraw => cx.effect(Effect::Redraw),
            Global::SwitchTab if cx.tab == Tab::Combo => cx.ask(Request::Show(Tab::Dominoes)),
            Global::SwitchTab => cx.ask(Request::Show(Tab::Combo)),
            Global::Back => cx.ask(Request::Close),
            Global::Open => picker::files(cx),
            Global::PreviousCase => cases::step(source, -1, cx),
            Global::NextCase => cases::step(source, 1, cx),
            Global::ListCases => cases::list(source, cx),
            Global::Help => reader::help(bindings, cx),
            Global::Settings => settings::open(cx),
        }
        Some(())
    }

    fn aimed_at(&mut self, mouse: MouseEvent) -> Option<Target> {
        use Gesture::{Cell, Drag, Map, Step, Wheel};
        let point = Position::new(mouse.column, mouse.row);
        let under = self.targets.iter().rfind(|(area, _)| area.contains(point)).copied();
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed = under;
                under?.1
            }
            MouseEventKind::Down(MouseButton::Right) => Target::Key(table::BACK),
            // Dragging along a timeline or a map scrubs it.
            MouseEventKind::Drag(MouseButton::Left) => match [self.pressed?, under?] {
                [
                    (Rect { width: 1, .. }, Target::Gesture(Step(_))),
                    (Rect { width: 1, .. }, to @ Target::Gesture(Step(_))),
                ]
                | [(_, Target::Gesture(Map(_))), (_, to @ Target::Gesture(Map(_)))] => to,
                _ => return None,
            },
            MouseEventKind::Up(MouseButton::Left) => match self.pressed.take()? {
                (from, Target::Gesture(Cell(_))) if !from.contains(point) => {
                    Drag(heading(from, point)).into()
                }
                _ => return None,
            },
            MouseEventKind::ScrollUp => Wheel(Direction::North).into(),
            MouseEventKind::ScrollDown => Wheel(Direction::South).into(),
            MouseEventKind::ScrollLeft => Wheel(Direction::West).into(),
            MouseEventKind::ScrollRight => Wheel(Direction::East).into(),
            _ => return None,
        })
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
