//! Choosing what to open: saved games, files, bundled scenarios and puzzles.

mod entries;

use std::cell::Cell as Memory;
use std::time::Instant;

use ratatui::layout::Rect;

use super::{confirm, prompt};
use crate::scenario::bundled;
use crate::store::listing::Listing;
use crate::tui::canvas::{Canvas, middle, take_bottom, take_left, take_right, take_top};
use crate::tui::context::{Context, Tab};
use crate::tui::effect::Effect;
use crate::tui::glyphs::Glyphs;
use crate::tui::keymap::{Keymap, table};
use crate::tui::screen::{Controls, Gesture, Screen};
use crate::tui::screens::{self, start::Start};
use crate::tui::theme::Tone;
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, Row};
use entries::{Entry, Target};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Menu(MenuAction),
    AskPath,
    Delete,
}

pub fn files(cx: &mut Context) {
    cx.effect(Effect::List(cx.then(|_, listing, cx| show(listing, cx))));
}

pub fn show(listing: Listing, cx: &mut Context) {
    cx.open(Picker::new(cx.lang.open_title(), entries::files(listing, cx.lang), 0));
}

/// Lists the puzzles, with the first unsolved one selected.
pub fn puzzles(cx: &mut Context) {
    cx.effect(Effect::ListSolved(cx.then(|_, solved, cx| {
        let entries = entries::puzzles(&solved, Glyphs::get(cx.settings).tick, cx.lang);
        let unsolved =
            bundled::PUZZLES.into_iter().flatten().position(|&(name, _)| !solved.contains(name));
        cx.open(Picker::new(cx.lang.puzzles(), entries, unsolved.unwrap_or(0)));
    })));
}

struct Picker {
    title: &'static str,
    entries: Vec<Entry>,
    menu: Menu,
    /// The first and the last entry that the latest frame showed.
    shown: Memory<Option<(usize, usize)>>,
    /// Files are read one at a time.
    is_reading: bool,
}

impl Picker {
    fn new(title: &'static str, entries: Vec<Entry>, selected: usize) -> Self {
        Self {
            title,
            entries,
            menu: Menu { selected },
            shown: Memory::default(),
            is_reading: false,
        }
    }

    /// The entry on screen that is next to be read: the nearest to the selected one.
    fn unread(&self) -> Option<&Entry> {
        let (first, last) = self.shown.get().filter(|_| !self.is_reading)?;
        let shown = self.entries.iter().enumerate().take(last + 1).skip(first);
        let unread = shown.filter(|(_, entry)| entry.preview.is_none() && entry.path().is_some());
        unread.min_by_key(|(index, _)| index.abs_diff(self.menu.selected)).map(|(_, entry)| entry)
    }

    fn follow(&self, choice: Option<Choice>, cx: &mut Context) {
        match &self.entries[self.menu.selected].target {
            _ if choice != Some(Choice::Accept) => {}
            Target::Bundled(scenario) => screens::open(*scenario.clone(), cx),
            Target::Puzzles => puzzles(cx),
            Target::Game(game) if game.is_finished => screens::open_path(game.path.clone(), cx),
            Target::Game(game) => screens::resume(game.path.clone(), cx),
            Target::File(path) | Target::Folder(path) => screens::open_path(path.clone(), cx),
            Target::Typed => ask_path(cx),
        }
    }

    fn delete(&self, cx: &mut Context) {
        let Entry { row, target: Target::Game(game), .. } = &self.entries[self.menu.selected]
        else {
            return cx.tell(cx.lang.only_games_are_deleted());
        };
        let deleted = cx.reply(|picker: &mut Self, (), cx| {
            picker.entries.remove(picker.menu.selected);
            picker.menu.selected = picker.menu.selected.min(picker.entries.len() - 1);
            cx.at_root(Tab::Dominoes, Start::look_for_game);
        });
        let delete = Effect::Delete(game.clone(), deleted);
        confirm::ask(
            cx.lang.delete_game(&row.label, &game.date),
            cx.then(|_, (), cx| cx.effect(delete)),
            cx,
        );
    }
}

fn ask_path(cx: &mut Context) {
    let open = cx.then(|_, path, cx| screens::open_path(path, cx));
    prompt::path(cx.lang.open_title(), cx.lang.ask_path(), open, cx);
}

impl Controls for Picker {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        table::picker()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::AskPath => ask_path(cx),
            Action::Delete => self.delete(cx),
            Action::Menu(action) => {
                let choice = self.menu.act(action, self.entries.len());
                self.follow(choice, cx);
            }
        }
    }
}

impl Screen for Picker {
    fn is_dialog(&self) -> bool {
        true
    }

    fn point(&mut self, gesture: Gesture, cx: &mut Context) {
        let choice = self.menu.point(gesture, self.entries.len());
        self.follow(choice, cx);
    }

    fn due(&self, now: Instant) -> Option<Instant> {
        self.unread().map(|_| now)
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(path) = self.unread().and_then(Entry::path).map(ToOwned::to_owned) else { return };
        self.is_reading = true;
        let read = path.clone();
        let reply = cx.reply(move |picker: &mut Self, outcome, cx| {
            picker.is_reading = false;
            let is_it = |entry: &&mut Entry| entry.preview.is_none() && entry.path() == Some(&read);
            if let Some(entry) = picker.entries.iter_mut().find(is_it) {
                entry.describe(outcome, cx.lang);
            }
        });
        cx.effect(Effect::Peek(path, reply));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let row = |(index, entry): (usize, &Entry)| {
            let opens_section = index == 0 || self.entries[index - 1].section != entry.section;
            Row { section: opens_section.then(|| entry.section.clone()), ..entry.row.clone() }
        };
        let rows: Vec<Row> = self.entries.iter().enumerate().map(row).collect();
        let height = (Menu::height(&rows) + 2).clamp(14, 40) as u16;
        let mut inside = canvas.window(middle(area, 104, height), self.title, Tone::Accent);
        let (line, faint) = (canvas.glyphs.frame, canvas.ink(Tone::Faint));
        let mut pane = Rect::default();
        if inside.width >= 70 {
            let columns = (inside.width / 3).max(26);
            pane = take_right(&mut inside, columns);
            take_left(&mut pane, 1);
            canvas.flood(Rect { width: 1, ..take_left(&mut pane, 2) }, line.vertical_left, faint);
        } else if inside.height >= 12 {
            pane = take_bottom(&mut inside, 4);
            canvas.flood(take_top(&mut pane, 1), line.horizontal_top, faint);
        }
        let invitation = [canvas.lang.paste_to_open().into()];
        for line in self.entries[self.menu.selected].preview.as_deref().unwrap_or(&invitation) {
            canvas.paragraph(
                &mut pane,
                if line.is_empty() { " " } else { line },
                canvas.ink(Tone::Text),
            );
        }
        self.shown.set(self.menu.draw(canvas, inside, &rows));
    }
}
