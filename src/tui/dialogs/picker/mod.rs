//! The picker: a dialog with a list of things to open and a preview of the selected one. It lists
//! autosaves, files, the scenarios and puzzles that are bundled with topple, and past matches.

mod entries;

use std::path::PathBuf;
use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Margin, Rect};

use super::window::window;
use super::{Confirm, Dialog, Prompt};
use crate::scenario::{Cases, bundled};
use crate::session::Task;
use crate::store::file::{self, FileError};
use crate::store::listing::Listing;
use crate::tui::core::area::{middle, side_by_side, stacked};
use crate::tui::core::keys::Key;
use crate::tui::core::{Bindings, Context, Event, Glyphs, Keymap, Next, Place, Tone, Ui, keys};
use crate::tui::widgets::lines::paragraph;
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, Row};
use crate::words::Lang;
use entries::{Entry, Item};

#[derive(Clone)]
enum Action {
    Menu(MenuAction),
    AskPath,
    Open(PathBuf),
    AskDelete,
    Delete,
}

pub struct Picker {
    title: &'static str,
    entries: Vec<Entry>,
    /// A background task that reads further entries, which are appended to the list when it ends.
    more: Option<Task<Vec<Entry>>>,
    menu: Menu,
    /// The indexes of the entries that are in view.
    shown: Vec<usize>,
    /// The index of the entry whose file is being read for its preview, and the background task
    /// that is reading it. Files are read one at a time.
    reading: Option<(usize, Task<Result<Cases, FileError>>)>,
    dialog: Dialog<Action>,
}

/// The areas of the picker: its outer border, the list and the preview.
struct Panes {
    frame: Rect,
    list: Rect,
    preview: Rect,
}

impl Picker {
    pub fn files(listing: Listing, lang: Lang) -> Self {
        Self::new(lang.open_title(), entries::files(listing, lang), 0)
    }

    /// A picker of the bundled puzzles, with the first unsolved one selected.
    pub fn puzzles(cx: &Context) -> Self {
        let progress = cx.store.progress();
        let entries = entries::puzzles(&progress, Glyphs::get(cx.settings).tick, cx.lang);
        let mut puzzles = bundled::PUZZLES.into_iter().flatten();
        let unsolved = puzzles.position(|&(name, _)| progress.of(name).is_none());
        Self::new(cx.lang.lessons(), entries, unsolved.unwrap_or(0))
    }

    /// A picker of the finished matches, or `None` if there are none.
    pub fn past_matches(cx: &Context) -> Option<Self> {
        /// How many matches are read before the picker opens, which is more than it can show at
        /// once. The older matches are read in the background.
        const AT_ONCE: usize = 60;
        let lang = cx.lang;
        let games = cx.store.finished_games().into_iter();
        let mut matches = games.filter_map(move |saved| entries::past_match(&saved, lang));
        let newest: Vec<Entry> = matches.by_ref().take(AT_ONCE).collect();
        if newest.is_empty() {
            return None;
        }
        let more = cx.workers.spawn(move |_| Some(matches.collect()));
        Some(Self { more: Some(more), ..Self::new(lang.past_matches(), newest, 0) })
    }

    fn new(title: &'static str, entries: Vec<Entry>, selected: usize) -> Self {
        let menu = Menu { selected };
        Self {
            title,
            entries,
            more: None,
            menu,
            shown: Vec::new(),
            reading: None,
            dialog: Dialog::Closed,
        }
    }

    fn keys() -> Keymap<Action> {
        let mut keys = MenuAction::keys(false, Lang::key_select, Action::Menu);
        keys.key(keys::letter('/'), Action::AskPath, Lang::key_path);
        keys.key(keys::letter('d'), Action::AskDelete, Lang::key_delete)
            .or(Key::Plain(KeyCode::Delete), Action::AskDelete);
        keys.dialog()
    }

    pub fn bindings(&self) -> Bindings {
        self.dialog.bindings().unwrap_or_else(|| Self::keys().bindings)
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        if let Some(more) = &mut self.more {
            more.poll();
            self.entries.extend(more.take_answer().unwrap_or_default());
        }
        self.read_files(cx);
        let action = match event {
            _ if self.dialog.is_open() => self.dialog.update(event, cx.lang),
            Event::Mouse(gesture) => Some(Action::Menu(MenuAction::Mouse(*gesture))),
            _ => Self::keys().action_for(event),
        };
        match action {
            Some(Action::Menu(action)) => {
                let choice = self.menu.act(action, self.entries.len());
                if choice == Some(Choice::Accept) {
                    return self.accept(cx);
                }
            }
            Some(Action::AskPath) => self.ask_path(cx.lang),
            Some(Action::Open(path)) => return Place::Path(path).into(),
            Some(Action::AskDelete) => self.ask_delete(cx),
            Some(Action::Delete) => self.delete(cx),
            None => {}
        }
        Next::Stay
    }

    fn accept(&mut self, cx: &mut Context) -> Next {
        match &self.entries[self.menu.selected].item {
            Item::Bundled(scenario) => Place::Scenario(*scenario.clone(), None).into(),
            Item::Match(game) => Place::analysis(*game.clone(), None).into(),
            Item::Lessons => Place::Lessons.into(),
            Item::File(path) | Item::Folder(path) => Place::Path(path.clone()).into(),
            Item::Saved(saved) => match saved.resume(cx.store.state()) {
                None => Place::Path(saved.path.clone()).into(),
                Some(Ok(resumed)) => Place::Resumed(resumed).into(),
                Some(Err(error)) => {
                    cx.warn(error.describe(cx.lang));
                    Next::Stay
                }
            },
            Item::Typed => {
                self.ask_path(cx.lang);
                Next::Stay
            }
        }
    }

    fn ask_path(&mut self, lang: Lang) {
        self.dialog =
            Dialog::Prompt(Prompt::path(lang.open_title(), lang.ask_path(), Action::Open));
    }

    fn ask_delete(&mut self, cx: &mut Context) {
        match &self.entries[self.menu.selected] {
            Entry { row, item: Item::Saved(saved), .. } => {
                let question = cx.lang.delete_game(&row.label, saved.date());
                self.dialog = Dialog::Confirm(Confirm::new(question, Action::Delete));
            }
            _ => cx.tell(cx.lang.only_games_are_deleted()),
        }
    }

    fn delete(&mut self, cx: &mut Context) {
        let index = self.menu.selected;
        let Item::Saved(saved) = &self.entries[index].item else { return };
        if let Err(error) = saved.delete() {
            cx.warn(error.describe(cx.lang));
            return;
        }
        self.entries.remove(index);
        self.menu.selected = index.min(self.entries.len() - 1);
        self.shown.clear();
        self.reading = None;
    }

    /// If the background read of a file has ended, fills in that file's entry. Then starts to read
    /// the next file, unless a read is still running.
    fn read_files(&mut self, cx: &Context) {
        if let Some((index, reading)) = &mut self.reading {
            if !reading.poll() {
                return;
            }
            let entry = &mut self.entries[*index];
            match reading.take_answer() {
                Some(outcome) => entry.describe(outcome, cx.lang),
                None => entry.preview = Some(Vec::new()),
            }
        }
        self.reading = self.unread().and_then(|index| {
            let path = self.entries[index].path()?.to_owned();
            Some((index, cx.workers.spawn(move |_| Some(file::read_cases(&path)))))
        });
    }

    /// The index of the entry whose file should be read next: of the visible entries that are
    /// unread, the one nearest to the selection. Returns `None` if no visible entry is unread.
    fn unread(&self) -> Option<usize> {
        let unread = self.shown.iter().copied().filter(|&index| self.entries[index].is_unread());
        unread.min_by_key(|index| index.abs_diff(self.menu.selected))
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        (self.reading.is_none() && self.unread().is_some()).then_some(now)
    }

    fn rows(&self) -> Vec<Row> {
        let row = |(index, entry): (usize, &Entry)| {
            let opens_section = index == 0 || self.entries[index - 1].section != entry.section;
            Row { section: opens_section.then(|| entry.section.clone()), ..entry.row.clone() }
        };
        self.entries.iter().enumerate().map(row).collect()
    }

    pub fn lay_out(&mut self, area: Rect) {
        let rows = self.rows();
        self.shown = self.menu.shown(&rows, Panes::new(area, &rows).list.height);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let rows = self.rows();
        let Panes { frame, list, mut preview } = Panes::new(area, &rows);
        window(ui, frame, self.title, Tone::Text);
        self.menu.draw(ui, list, &rows);
        let invitation = [ui.lang.paste_to_open().into()];
        for line in self.entries[self.menu.selected].preview.as_deref().unwrap_or(&invitation) {
            paragraph(ui, &mut preview, if line.is_empty() { " " } else { line }, ui.theme.muted);
        }
        self.dialog.draw(ui, area);
    }
}

impl Panes {
    fn new(area: Rect, rows: &[Row]) -> Self {
        let frame = middle(area, 104, (Menu::height(rows) + 2).clamp(14, 40) as u16);
        let inside = frame.inner(Margin::new(2, 1));
        let [list, _, preview] = if inside.width >= 70 {
            side_by_side(inside, [Fill(1), Length(2), Length((inside.width / 3).max(26) - 2)])
        } else {
            let has_room = u16::from(inside.height >= 12);
            stacked(inside, [Fill(1), Length(has_room), Length(3 * has_room)])
        };
        Self { frame, list, preview }
    }
}
