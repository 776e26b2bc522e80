//! Choosing what to open: bundled scenarios, puzzles, saved games and files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ratatui::layout::Rect;

use super::{prompt, reader};
use crate::scenario::{Content, Game, Scenario, bundled};
use crate::store::file::shown;
use crate::text::suffix;
use crate::tui::canvas::{Canvas, middle, take_bottom, take_top};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Listing, Loaded};
use crate::tui::glyphs::Glyphs;
use crate::tui::keymap::{Keymap, table};
use crate::tui::screen::{Controls, Gesture, Screen};
use crate::tui::screens;
use crate::tui::theme::Tone;
use crate::tui::widgets::menu::{Choice, Menu, MenuAction, Row};
use crate::tui::widgets::narration;
use crate::words::Lang;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Menu(MenuAction),
    AskPath,
}

pub fn files(cx: &mut Context) {
    cx.effect(Effect::List(cx.then(|_, listing, cx| cx.open(Picker::files(listing, cx.lang)))));
}

pub fn puzzles(cx: &mut Context) {
    cx.effect(Effect::ListSolved(cx.then(|_, solved, cx| {
        cx.open(Picker::puzzles(&solved, Glyphs::get(cx.settings).tick, cx.lang));
    })));
}

fn load(path: PathBuf, cx: &mut Context) {
    let name = shown(&path);
    let reply = cx.then(move |_, loaded, cx| match loaded {
        Loaded::Folder(listing) => cx.open(Picker::files(listing, cx.lang)),
        Loaded::Scenario(scenario) => screens::open(*scenario, &name, cx),
        Loaded::Invalid(error) => reader::problem(error.describe(cx.lang), cx),
    });
    cx.effect(Effect::Load(path, reply));
}

enum Target {
    Bundled(Box<Scenario>),
    Puzzles,
    Autosave(PathBuf),
    Path(PathBuf),
    Typed,
}

struct Picker {
    title: &'static str,
    rows: Vec<Row>,
    targets: Vec<Target>,
    menu: Menu,
}

impl Picker {
    fn new(title: &'static str) -> Self {
        Self { title, rows: Vec::new(), targets: Vec::new(), menu: Menu::default() }
    }

    fn add(&mut self, heading: &str, entries: impl IntoIterator<Item = (Row, Target)>) {
        for (index, (row, target)) in entries.into_iter().enumerate() {
            self.rows.push(Row { section: (index == 0).then(|| heading.into()), ..row });
            self.targets.push(target);
        }
    }

    fn files(listing: Listing, lang: Lang) -> Self {
        let mut picker = Self::new(lang.open_title());
        if let Some(library) = listing.library {
            let scenario = |(_, scenario): (_, Scenario)| {
                let kind = if matches!(scenario.content, Content::Combo(_)) {
                    lang.combo()
                } else {
                    lang.dominoes()
                };
                (
                    Row::new(scenario.notes.title.get(lang).unwrap_or_default(), kind),
                    Target::Bundled(scenario.into()),
                )
            };
            picker.add(
                lang.bundled(),
                bundled::scenarios()
                    .map(scenario)
                    .chain([(Row::new(lang.puzzles(), "/"), Target::Puzzles)]),
            );
            let game = |(path, game): (PathBuf, Game)| {
                (
                    Row::new(narration::title(&game, lang), narration::summary(&game.record, lang)),
                    Target::Autosave(path),
                )
            };
            let finished = library
                .finished
                .map(|folder| (Row::new(lang.finished_games(), "/"), Target::Path(folder)));
            picker.add(lang.your_games(), library.unfinished.into_iter().map(game).chain(finished));
        }
        let entry = |path: PathBuf, mark| {
            (
                Row::new(shown(Path::new(path.file_name().unwrap_or_default())), mark),
                Target::Path(path),
            )
        };
        let entries = [(Row::new(lang.type_a_path(), ""), Target::Typed)]
            .into_iter()
            .chain(
                listing
                    .folder
                    .parent()
                    .map(|parent| (Row::new("..", "/"), Target::Path(parent.into()))),
            )
            .chain(listing.folders.into_iter().map(|path| entry(path, "/")))
            .chain(listing.files.into_iter().map(|path| entry(path, "")));
        picker.add(suffix(&shown(&listing.folder), 32), entries);
        picker
    }

    /// The puzzles by grade, with the first unsolved one selected.
    fn puzzles(solved: &BTreeSet<String>, tick: &str, lang: Lang) -> Self {
        let mut picker = Self::new(lang.puzzles());
        let grades =
            [lang.grade_tutorial(), lang.grade_easy(), lang.grade_medium(), lang.grade_hard()];
        for (grade, puzzles) in grades.into_iter().zip(bundled::PUZZLES) {
            let entry = |(name, scenario): (&str, Scenario)| {
                let goal = narration::goal(scenario.notes.goal?, lang);
                let mark = if solved.contains(name) { tick } else { " " };
                Some((
                    Row::new(format!("{mark} {}", scenario.notes.title.get(lang)?), goal),
                    Target::Bundled(scenario.into()),
                ))
            };
            picker.add(grade, bundled::parsed(puzzles).filter_map(entry));
        }
        picker.menu.selected = bundled::PUZZLES
            .into_iter()
            .flatten()
            .position(|&(name, _)| !solved.contains(name))
            .unwrap_or(0);
        picker
    }

    fn follow(&self, choice: Option<Choice>, cx: &mut Context) {
        match &self.targets[self.menu.selected] {
            _ if choice != Some(Choice::Accept) => {}
            Target::Bundled(scenario) => screens::open(*scenario.clone(), "", cx),
            Target::Puzzles => puzzles(cx),
            Target::Autosave(path) => screens::resume(path.clone(), cx),
            Target::Path(path) => load(path.clone(), cx),
            Target::Typed => ask_path(cx),
        }
    }
}

fn ask_path(cx: &mut Context) {
    prompt::path(
        cx.lang.open_title(),
        cx.lang.ask_path(),
        cx.then(|_, path, cx| load(path, cx)),
        cx,
    );
}

impl Controls for Picker {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        table::picker()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::AskPath => ask_path(cx),
            Action::Menu(action) => {
                let choice = self.menu.act(action, self.rows.len());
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
        let choice = self.menu.point(gesture, self.rows.len());
        self.follow(choice, cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let height = (Menu::height(&self.rows) + 6).clamp(12, 40) as u16;
        let mut inside = canvas.window(middle(area, 68, height), self.title, Tone::Accent);
        if inside.height >= 12 {
            let mut foot = take_bottom(&mut inside, 4);
            canvas.flood(
                take_top(&mut foot, 1),
                canvas.glyphs.frame.horizontal_top,
                canvas.ink(Tone::Faint),
            );
            let about = match self.targets.get(self.menu.selected) {
                Some(Target::Bundled(scenario)) => scenario.notes.about.get(canvas.lang),
                _ => None,
            };
            canvas.paragraph(
                &mut foot,
                about.unwrap_or(canvas.lang.paste_to_open()),
                canvas.ink(Tone::Dim),
            );
        }
        self.menu.draw(canvas, inside, &self.rows);
    }
}
