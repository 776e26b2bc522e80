//! Choosing what to open: bundled scenarios, puzzles, saved games and files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ratatui::layout::Rect;

use super::prompt;
use crate::scenario::{Content, Game, Scenario, bundled};
use crate::store::file::shown;
use crate::text::suffix;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle, take_bottom, take_top};
use crate::tui::effect::{Effect, Listing};
use crate::tui::keymap::Mode;
use crate::tui::screen::{Context, Place, Screen};
use crate::tui::theme::Tone;
use crate::tui::widgets::menu::{Choice, Menu, Row};
use crate::tui::widgets::narration;
use crate::words::Lang;

enum Target {
    Bundled(Box<Scenario>),
    Puzzles,
    Autosave(PathBuf),
    Path(PathBuf),
    Typed,
}

pub struct Picker {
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

    pub fn files(listing: Listing, lang: Lang) -> Self {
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
    pub fn puzzles(solved: &BTreeSet<String>, tick: &str, lang: Lang) -> Self {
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
}

impl Screen for Picker {
    fn mode(&self) -> Mode {
        Mode::Picker
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let target = match self.menu.act(&action, self.rows.len()) {
            Some(Choice::Accept) => &self.targets[self.menu.selected],
            _ if action == Action::AskPath => &Target::Typed,
            _ => return,
        };
        match target {
            Target::Bundled(scenario) => cx.go(Place::Open(*scenario.clone())),
            Target::Puzzles => cx.effect(Effect::ListPuzzles),
            Target::Autosave(path) => cx.effect(Effect::Resume(path.clone())),
            Target::Path(path) => cx.effect(Effect::Load(path.clone())),
            Target::Typed => cx.dialog(prompt::open(cx.lang)),
        }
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
