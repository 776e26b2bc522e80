//! Choosing what to open: autosaves, files, bundled scenarios and puzzles.

mod entries;

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Rect};

use super::{confirm, prompt};
use crate::scenario::bundled;
use crate::store::autosave::{Autosave, Saved};
use crate::store::file;
use crate::store::listing::Listing;
use crate::store::progress::Progress;
use crate::tui::core::area::{middle, side_by_side, stacked};
use crate::tui::core::keys::Key;
use crate::tui::core::{
    Canvas, Chore, Context, Controls, Failure, Gesture, Glyphs, Keymap, Screen, Subject, Thinking,
    Tone, keys,
};
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, Row};
use crate::words::Lang;
use entries::{Entry, Item};

#[derive(Clone, Copy)]
enum Action {
    Menu(MenuAction),
    AskPath,
    Delete,
}

pub fn files(cx: &mut Context) {
    cx.chore(Chore::List(cx.then(show)));
}

pub fn show(listing: Listing, cx: &mut Context) {
    cx.push(Picker::new(cx.lang.open_title(), entries::files(listing, cx.lang), 0));
}

/// Lists the puzzles, with the first unsolved one selected.
pub fn puzzles(cx: &mut Context) {
    let show = cx.then(|progress: Progress, cx| {
        let entries = entries::puzzles(&progress, Glyphs::get(cx.settings).tick, cx.lang);
        let unsolved = bundled::PUZZLES
            .into_iter()
            .flatten()
            .position(|&(name, _)| progress.of(name).is_none());
        cx.push(Picker::new(cx.lang.puzzles(), entries, unsolved.unwrap_or(0)));
    });
    // Unreadable progress is reported when a solution cannot be added to it.
    cx.fetch(show, |folders, _| Progress::load(&folders.state).unwrap_or_default());
}

struct Picker {
    title: &'static str,
    entries: Vec<Entry>,
    menu: Menu,
    /// The indexes of the entries that are in view.
    shown: Vec<usize>,
    /// Files are read one at a time.
    reading: Option<Thinking>,
}

/// The parts of the window.
struct Places {
    window: Rect,
    list: Rect,
    divider: Rect,
    preview: Rect,
}

impl Picker {
    fn new(title: &'static str, entries: Vec<Entry>, selected: usize) -> Self {
        Self { title, entries, menu: Menu { selected }, shown: Vec::new(), reading: None }
    }

    /// The entry in view that is next to be read: the nearest to the selected one.
    fn unread(&self) -> Option<usize> {
        let unread = self.shown.iter().copied().filter(|&index| self.entries[index].is_unread());
        unread
            .min_by_key(|index| index.abs_diff(self.menu.selected))
            .filter(|_| self.reading.is_none())
    }

    fn follow(&self, choice: Option<Choice>, cx: &mut Context) {
        if choice != Some(Choice::Accept) {
            return;
        }
        match &self.entries[self.menu.selected].item {
            Item::Bundled(scenario) => cx.open(Subject::Scenario(*scenario.clone())),
            Item::Puzzles => puzzles(cx),
            Item::Saved(saved) => resume(saved.clone(), cx),
            Item::File(path) | Item::Folder(path) => cx.open(Subject::Path(path.clone())),
            Item::Typed => ask_path(cx),
        }
    }

    fn delete(&self, cx: &mut Context) {
        let index = self.menu.selected;
        let Entry { row, item: Item::Saved(saved), .. } = &self.entries[index] else {
            cx.tell(cx.lang.only_games_are_deleted());
            return;
        };
        let question = cx.lang.delete_game(&row.label, &saved.date);
        let deleted = cx.reply(move |picker: &mut Self, is_deleted, _| {
            if is_deleted {
                picker.entries.remove(index);
                picker.menu.selected = index.min(picker.entries.len() - 1);
                (picker.shown, picker.reading) = (Vec::new(), None);
            }
        });
        let saved = saved.clone();
        let agreed = cx.then(|(), cx| {
            cx.fetch(deleted, move |_, failures| {
                saved.delete().map_err(|error| failures.push(Failure::Saved(error))).is_ok()
            });
        });
        confirm::ask(question, agreed, cx);
    }

    fn rows(&self) -> Vec<Row> {
        let row = |(index, entry): (usize, &Entry)| {
            let opens_section = index == 0 || self.entries[index - 1].section != entry.section;
            Row { section: opens_section.then(|| entry.section.clone()), ..entry.row.clone() }
        };
        self.entries.iter().enumerate().map(row).collect()
    }
}

impl Places {
    fn new(area: Rect, rows: &[Row]) -> Self {
        let window = middle(area, 104, (Menu::height(rows) + 2).clamp(14, 40) as u16);
        let inside = window.inner(Margin::new(2, 1));
        if inside.width >= 70 {
            let preview = Length((inside.width / 3).max(26) - 3);
            let [list, _, divider, _, preview] =
                side_by_side(inside, [Fill(1), Length(1), Length(1), Length(1), preview]);
            return Self { window, list, divider, preview };
        }
        let has_room = u16::from(inside.height >= 12);
        let [list, divider, preview] =
            stacked(inside, [Fill(1), Length(has_room), Length(3 * has_room)]);
        Self { window, list, divider, preview }
    }
}

fn ask_path(cx: &mut Context) {
    let open = cx.then(|path, cx| cx.open(Subject::Path(path)));
    prompt::path(cx.lang.open_title(), cx.lang.ask_path(), open, cx);
}

fn resume(Saved { path, unfinished, .. }: Saved, cx: &mut Context) {
    let Some(kind) = unfinished else {
        cx.open(Subject::Path(path));
        return;
    };
    let open = cx.then(|resumed: Option<_>, cx| {
        if let Some(resumed) = resumed {
            cx.open(Subject::Resumed(resumed));
        }
    });
    cx.fetch(open, move |folders, failures| {
        let resumed = Autosave::resume(&folders.state, kind, &path);
        resumed.map_err(|error| failures.push(Failure::Saved(error))).ok()
    });
}

impl Controls for Picker {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        let mut keys = MenuAction::keys(false, Lang::key_select, Action::Menu);
        keys.key(keys::letter('/'), Action::AskPath, Lang::key_path);
        keys.key(keys::letter('d'), Action::Delete, Lang::key_delete)
            .or(Key::Plain(crossterm::event::KeyCode::Delete), Action::Delete);
        keys.dialog()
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
        let Some(index) = self.unread() else { return };
        let path = self.entries[index].path().map(ToOwned::to_owned);
        let read = move |_| Some((index, file::read_cases(&path?)));
        self.reading = Some(cx.think(read, |picker: &mut Self, outcome, cx| {
            // After a job that died, nothing more is read.
            if let Some((index, outcome)) = outcome {
                picker.entries[index].describe(outcome, cx.lang);
                picker.reading = None;
            }
        }));
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        let rows = self.rows();
        self.shown = self.menu.shown(&rows, Places::new(area, &rows).list.height);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rows();
        let Places { window, list, divider, mut preview } = Places::new(area, &rows);
        canvas.window(window, self.title, Tone::Accent);
        self.menu.draw(canvas, list, &rows);
        let frame = canvas.glyphs.frame;
        let line = if divider.height > 1 { frame.vertical_left } else { frame.horizontal_top };
        canvas.flood(divider, line, canvas.ink(Tone::Faint));
        let invitation = [canvas.lang.paste_to_open().into()];
        for line in self.entries[self.menu.selected].preview.as_deref().unwrap_or(&invitation) {
            let line = if line.is_empty() { " " } else { line };
            canvas.paragraph(&mut preview, line, canvas.ink(Tone::Text));
        }
    }
}
