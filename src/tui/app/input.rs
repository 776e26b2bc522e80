//! Keys, clicks and pastes, on their way to the top screen.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::stack::START;
use super::state::App;
use crate::domino::Direction;
use crate::tui::core::keys::{self, Key};
use crate::tui::core::{Effect, Gesture, Global, Meaning, Reply, Request, Tab, Target, keystrokes};
use crate::tui::dialogs::{cases, confirm, picker, reader, settings};
use crate::tui::screens;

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
                    Target::Key(key) => {
                        self.press(key);
                    }
                    Target::Tab(tab) => self.cx.ask(Request::Show(tab)),
                    Target::Gesture(gesture) | Target::Track(gesture) => {
                        self.with_top(|screen, cx| screen.point(gesture, cx));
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
        if Key::of(event).is_some_and(|key| self.press(key)) {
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

    /// The keys that one event stands for.
    pub(super) fn spelled_out(&self, input: Event) -> Vec<Event> {
        let Event::Key(key @ KeyEvent { code: KeyCode::Char(typed), modifiers, .. }) = input else {
            return vec![input];
        };
        let takes_text = self.stack().top().screen.takes_text();
        let plain = |code| Event::Key(KeyEvent { code, modifiers: KeyModifiers::NONE, ..key });
        // Nothing is bound with Alt, and tmux joins a quick `Esc` to the next key in this way. But
        // macOS sends `b` and `f` for Option with an arrow, and `d` erases a word.
        let follows_esc = modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
            && !matches!((typed, takes_text), ('b' | 'f', _) | ('d', true));
        if follows_esc {
            vec![plain(KeyCode::Esc), plain(key.code)]
        } else if matches!(typed, '\u{3131}'..='\u{d7a3}') && !takes_text {
            // The keys behind a Hangul syllable are separate commands.
            let keys = keystrokes(typed).into_iter().map(KeyCode::Char);
            keys.map(|code| Event::Key(KeyEvent { code, ..key })).collect()
        } else {
            vec![input]
        }
    }

    /// The player has acted, which ends any animation and dismisses the notice.
    fn interrupt(&mut self) {
        self.notice = None;
        self.with(self.stack().showing().id, |screen, _| screen.settle());
    }

    /// Returns whether the key is bound.
    fn press(&mut self, key: Key) -> bool {
        let meaning = self.with_top(|screen, cx| screen.press(key, cx)).flatten();
        if let Some(Meaning::Global(global)) = meaning {
            self.act(global);
        }
        meaning.is_some()
    }

    fn act(&mut self, global: Global) {
        let source = self.stack().showing().source().cloned();
        let lang = self.cx.lang;
        match (global, source) {
            (Global::Quit, _) => {
                // Only once the disk has caught up is it known whether all is saved.
                let quit = Reply { to: START, ..self.cx.then(|(), cx| cx.ask(Request::Quit)) };
                self.cx.fetch(quit, |_, _| ());
            }
            (Global::QuitAtOnce, _) => self.cx.effect(Effect::Quit),
            (Global::Back, _) if self.stack().top_is_at_risk() => {
                let leave = self.cx.then(|(), cx| cx.ask(Request::Close));
                confirm::ask(lang.leave_not_autosaved(), leave, &mut self.cx);
            }
            (Global::Back, _) => self.cx.ask(Request::Close),
            (Global::Suspend, _) => self.cx.effect(Effect::Suspend),
            (Global::Redraw, _) => self.cx.effect(Effect::Redraw),
            (Global::SwitchTab, _) => self.cx.ask(Request::Show(match self.tab {
                Tab::Dominoes => Tab::Combo,
                Tab::Combo => Tab::Dominoes,
            })),
            (Global::Open, _) => picker::files(&mut self.cx),
            (Global::PreviousCase, Some(source)) => cases::step(&source, -1, &mut self.cx),
            (Global::NextCase, Some(source)) => cases::step(&source, 1, &mut self.cx),
            (Global::ListCases, Some(source)) => cases::list(source, &mut self.cx),
            (Global::PreviousCase | Global::NextCase | Global::ListCases, None) => {
                self.cx.tell(lang.no_other_cases());
            }
            (Global::Help, _) => {
                let here = self.stack().top().screen.bindings();
                reader::help(here, screens::chapters(), &mut self.cx);
            }
            (Global::Settings, _) => settings::open(&mut self.cx),
        }
    }

    fn aimed_at(&mut self, mouse: MouseEvent) -> Option<Target> {
        use Gesture::{Cell, Drag, Wheel};
        let point = Position::new(mouse.column, mouse.row);
        let under = self.targets.iter().rfind(|(area, _)| area.contains(point)).copied();
        Some(match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                self.pressed = under;
                let (_, target) = under?;
                target
            }
            MouseEventKind::Down(MouseButton::Right) => Target::Key(keys::BACK),
            MouseEventKind::Drag(MouseButton::Left) => match (self.pressed?, under?) {
                ((_, Target::Track(_)), (_, to @ Target::Track(_))) => to,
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
    if right.abs() > down.abs() {
        if right > 0 { Direction::East } else { Direction::West }
    } else if down > 0 {
        Direction::South
    } else {
        Direction::North
    }
}
