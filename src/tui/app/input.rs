//! Routes keys, mouse events and pastes to the current screen or the top dialog. Global keys, such
//! as those for quitting and help, are handled here.

use crossterm::event::{
    Event as TerminalEvent, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use ratatui::layout::{Position, Rect};

use super::overlay::{Answer, Overlay};
use super::{App, Flow};
use crate::domino::Direction;
use crate::tui::core::keys::{self, Key};
use crate::tui::core::{Event, Gesture, Global, Place, Tab, Target, TextInput, keystrokes};
use crate::tui::dialogs::{CaseList, Dialog, cases, help};
use crate::tui::screens::Screen;

impl App {
    pub(super) fn take_input(&mut self, input: TerminalEvent) {
        match input {
            // Windows also reports key releases, which are ignored.
            TerminalEvent::Key(event) if event.kind != KeyEventKind::Release => {
                self.interrupt();
                self.take_key(event);
            }
            TerminalEvent::Mouse(mouse) if self.cx.settings.mouse => {
                let Some(target) = self.aimed_at(mouse) else { return };
                self.interrupt();
                match target {
                    Target::Key(key) => {
                        self.press(key);
                    }
                    Target::Tab(tab) => self.show_tab(tab),
                    Target::Gesture(gesture) | Target::Track(gesture) => {
                        self.send(&Event::Mouse(gesture));
                    }
                }
            }
            TerminalEvent::Paste(text) => {
                self.interrupt();
                match self.bindings().text {
                    TextInput::None => self.open(Place::Pasted(text)),
                    TextInput::Pasted | TextInput::TypedOrPasted => self.send(&Event::Paste(text)),
                }
            }
            _ => {}
        }
    }

    /// Runs the command that a key is bound to. An unbound key is typed into the text field, if
    /// there is one. Otherwise, for a letter of a keyboard layout that cannot be mapped to Latin
    /// keys, the player is told to switch layout.
    fn take_key(&mut self, event: KeyEvent) {
        if Key::of(event).is_some_and(|key| self.press(key)) {
            return;
        }
        let is_foreign =
            event.code.as_char().is_some_and(|typed| !typed.is_ascii() && typed.is_alphabetic());
        if self.bindings().text == TextInput::TypedOrPasted {
            self.send(&Event::Typed(event));
        } else if is_foreign && Key::of(event).is_none_or(|key| !key.is_ascii()) {
            self.cx.warn(self.cx.lang.switch_layout());
        }
    }

    /// Splits an event that stands for several key presses into one event for each. Any other event
    /// is returned unchanged.
    pub(super) fn split_keys(&self, input: TerminalEvent) -> Vec<TerminalEvent> {
        let TerminalEvent::Key(key @ KeyEvent { code: KeyCode::Char(typed), modifiers, .. }) =
            input
        else {
            return vec![input];
        };
        let takes_text = self.bindings().text == TextInput::TypedOrPasted;
        let plain =
            |code| TerminalEvent::Key(KeyEvent { code, modifiers: KeyModifiers::NONE, ..key });
        // tmux merges `Esc` and a key that quickly follows it into Alt with that key. No command
        // uses Alt, so the two are split again. The exceptions are Alt-b and Alt-f, which macOS
        // sends for Option with an arrow key, and Alt-d in a text field, where it erases a word.
        let follows_esc = modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT
            && !matches!((typed, takes_text), ('b' | 'f', _) | ('d', true));
        if follows_esc {
            vec![plain(KeyCode::Esc), plain(key.code)]
        } else if matches!(typed, '\u{3131}'..='\u{d7a3}') && !takes_text {
            // A Korean input method merges several key presses into one Hangul syllable. Outside a
            // text field, each of those keys is a separate command.
            let keys = keystrokes(typed).into_iter().map(KeyCode::Char);
            keys.map(|code| TerminalEvent::Key(KeyEvent { code, ..key })).collect()
        } else {
            vec![input]
        }
    }

    /// Ends any animation and dismisses the notice. Every key press, click and paste does this.
    fn interrupt(&mut self) {
        self.cx.notice = None;
        self.screen_mut().0.end_animation();
    }

    /// Runs the command that `key` is bound to. Returns `false` if the key is not bound.
    fn press(&mut self, key: Key) -> bool {
        let bindings = self.bindings();
        let Some((binding, key)) = bindings.find(key) else { return false };
        match binding.global {
            Some(global) => self.act(global),
            None => self.send(&Event::Key(key)),
        }
        true
    }

    fn act(&mut self, global: Global) {
        let lang = self.cx.lang;
        match global {
            Global::Quit => self.quit(),
            Global::QuitAtOnce => self.flow = Flow::Quit,
            Global::Suspend => self.flow = Flow::Suspend,
            Global::Redraw => self.flow = Flow::Redraw,
            Global::Back => self.leave(),
            Global::SwitchTab => self.show_tab(match self.tab {
                Tab::Dominoes => Tab::Combo,
                Tab::Combo => Tab::Dominoes,
            }),
            Global::Open => self.open(Place::Folder(self.cx.store.listing())),
            Global::SaveAs => {
                self.open_overlay(Overlay::Question(Dialog::save_as(Answer::SaveAs, lang)))
            }
            Global::Settings => self.open(Place::Settings),
            Global::Help => {
                let is_lesson = matches!(self.screen(), Screen::Puzzle(_));
                let page = help::page(self.tab, &self.bindings().list, is_lesson, self.cx.settings);
                self.open_overlay(Overlay::Reader(page));
            }
            Global::PreviousCase | Global::NextCase | Global::ListCases => {
                let document = self.screen().document();
                let Some(source) = document.and_then(|document| document.source.clone()) else {
                    self.cx.tell(lang.no_other_cases());
                    return;
                };
                let by = if global == Global::NextCase { 1 } else { -1 };
                if global == Global::ListCases {
                    self.open_overlay(Overlay::Cases(CaseList::new(source, lang)));
                } else if let Some(other) = cases::neighbour(&source, by, &mut self.cx) {
                    self.open(Place::Case(other));
                }
            }
        }
    }

    /// Works out what a mouse event means from the clickable areas of the last frame. Returns
    /// `None` if the event does nothing.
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

/// The compass direction from the centre of `from` to `to`. A terminal cell is about twice as tall
/// as it is wide, so vertical distances count double.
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
