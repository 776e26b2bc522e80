//! Builds the entries of the picker's lists, with their labels and previews.

use std::path::{Path, PathBuf};

use crate::domino::{Legs, Match, Seat};
use crate::scenario::{Cases, Content, Deal, Game, Scenario, bundled};
use crate::store::autosave::{Kind, Saved};
use crate::store::file::{self, FileError, shown};
use crate::store::listing::Listing;
use crate::store::progress::{Progress, Solved};
use crate::text::suffix;
use crate::tui::widgets::menu::Row;
use crate::tui::widgets::narration;
use crate::words::Lang;

/// How many of the newest autosaves are listed above the folder's files. Older autosaves go at the
/// end of the list.
const RECENT: usize = 5;
/// Limits the size of a preview. A board shows at most this many rows and a third as many columns.
/// A combo sequence shows at most four times this many skills.
const PREVIEW: usize = 36;

/// What an entry opens.
pub(super) enum Item {
    Bundled(Box<Scenario>),
    Match(Box<Game>),
    Lessons,
    Saved(Saved),
    File(PathBuf),
    Folder(PathBuf),
    /// The entry that asks the player to type a path.
    Typed,
}

pub(super) struct Entry {
    /// The heading that the entry is listed under.
    pub section: String,
    pub row: Row,
    pub item: Item,
    /// The lines of the preview. For a file or an autosave, this is `None` until it has been read.
    pub preview: Option<Vec<String>>,
}

impl Entry {
    fn new(section: &str, row: Row, item: Item) -> Self {
        Self { section: section.into(), row, item, preview: None }
    }

    fn bundled(section: &str, row: Row, scenario: Scenario, lang: Lang) -> Self {
        let preview = scenario.notes.about.get(lang).map(|about| vec![about.into()]);
        Self { preview, ..Self::new(section, row, Item::Bundled(scenario.into())) }
    }

    pub(super) fn path(&self) -> Option<&Path> {
        match &self.item {
            Item::Saved(Saved { path, .. }) | Item::File(path) => Some(path),
            Item::Bundled(_) | Item::Match(_) | Item::Lessons | Item::Folder(_) | Item::Typed => {
                None
            }
        }
    }

    pub(super) fn is_unread(&self) -> bool {
        self.preview.is_none() && self.path().is_some()
    }

    /// Fills in the entry's row and preview from the result of reading its file. If the file has an
    /// error, the preview is the error message.
    pub(super) fn describe(&mut self, outcome: Result<Cases, FileError>, lang: Lang) {
        let count = outcome.as_ref().map_or(0, |cases| cases.list.len());
        let first = match outcome.map(Cases::into_first) {
            Ok(first) => first.map_err(|error| error.message(lang)),
            Err(FileError::Invalid(_, error)) => Err(error.message(lang)),
            Err(error) => Err(error.summary(lang)),
        };
        let scenario = match first {
            Ok(scenario) => scenario,
            Err(why) => return self.preview = Some(vec![why]),
        };
        let mut preview = vec![narration::kind(scenario.content(), lang), String::new()];
        preview.extend(first_lines(scenario.content()));
        let is_combo = matches!(scenario.content, Content::Combo(_));
        match (&self.item, scenario.into_game()) {
            (Item::Saved(Saved { unfinished: Some(Kind::Board | Kind::Combo), .. }), _) => {
                self.row.label = lang.draft(&preview[0]);
            }
            (Item::Saved(saved), Some(game)) => {
                self.row.label = format!("{}  {}", narration::title(&game, lang), scores(&game));
                preview[1] = if saved.unfinished.is_none() {
                    lang.game_over().into()
                } else {
                    narration::summary(&game.record, lang)
                };
                preview.insert(2, String::new());
            }
            _ if count > 1 => self.row.value = lang.case_count(count),
            _ => self.row.value = if is_combo { lang.combo() } else { lang.dominoes() }.into(),
        }
        self.preview = Some(preview);
    }
}

fn scores(game: &Game) -> String {
    let game = Match::new(game.record.clone());
    let scores: Vec<String> =
        Seat::BOTH.into_iter().filter_map(|seat| Some(game.score(seat)?.to_string())).collect();
    scores.join("-")
}

fn first_lines(content: &Content) -> Vec<String> {
    match content {
        Content::Combo(sequence) => {
            vec![sequence.iter().take(PREVIEW * 4).map(|skill| skill.to_string()).collect()]
        }
        Content::Domino(record) => {
            let rows = record.board().heights().chunks(record.board().size().cols().into());
            let line = |row: &[u8]| {
                row.iter().take(PREVIEW / 3).map(|height| format!("{height} ")).collect()
            };
            rows.take(PREVIEW).map(line).collect()
        }
    }
}

/// The entries of the file picker, in order: recent autosaves, the folder's contents, the bundled
/// scenarios, and older autosaves. Autosaves and bundled scenarios are listed only on the first
/// page, and not after the player has moved to another folder.
pub(super) fn files(Listing { folder, folders, files, saved }: Listing, lang: Lang) -> Vec<Entry> {
    let (is_first_page, mut games) = (saved.is_some(), saved.unwrap_or_default().into_iter());
    let game =
        |section, game: Saved| Entry::new(section, Row::new("...", game.date()), Item::Saved(game));
    let mut entries: Vec<Entry> =
        games.by_ref().take(RECENT).map(|saved| game(lang.recent_games(), saved)).collect();

    let path = shown(&folder);
    let here = |row, item| Entry::new(suffix(&path, 32), row, item);
    let name = |path: &Path| shown(Path::new(path.file_name().unwrap_or_default()));
    entries.extend(files.into_iter().map(|path| here(Row::new(name(&path), ""), Item::File(path))));
    entries.extend(
        folders.into_iter().map(|path| here(Row::new(name(&path), "/"), Item::Folder(path))),
    );
    entries.extend(
        folder.parent().map(|parent| here(Row::new("..", "/"), Item::Folder(parent.into()))),
    );
    entries.push(here(Row::new(lang.type_a_path(), ""), Item::Typed));

    if is_first_page {
        entries.extend(bundled::scenarios().map(|(_, scenario)| {
            let kind = if matches!(scenario.content, Content::Combo(_)) {
                lang.combo()
            } else {
                lang.dominoes()
            };
            let row = Row::new(scenario.notes.title.get(lang).unwrap_or_default(), kind);
            Entry::bundled(lang.bundled(), row, scenario, lang)
        }));
        entries.push(Entry::new(lang.bundled(), Row::new(lang.lessons(), "/"), Item::Lessons));
    }
    entries.extend(games.map(|saved| game(lang.older_games(), saved)));
    entries
}

/// Reads a finished game's file and builds its entry, which is listed under its day and shows the
/// rule, the deal number or board size, the players and the score. Returns `None` if the file
/// cannot be read, or if the game has only one leg and so is not a match.
pub(super) fn past_match(saved: &Saved, lang: Lang) -> Option<Entry> {
    let game = file::read_game(&saved.path).filter(|game| game.record.terms().legs == Legs::Two)?;
    let rule = narration::rule(game.record.terms().rule, lang);
    let board = Deal::of(&game.record)
        .map_or(game.record.board().size().to_string(), |deal| deal.number().to_string());
    let players = narration::title(&game, lang);
    let row = Row::new(format!("{rule} {board:<4} {players}"), scores(&game));
    let date = saved.date();
    let day = date.split(' ').next().unwrap_or_default();
    let preview = Some(vec![players, date.clone()]);
    Some(Entry { preview, ..Entry::new(day, row, Item::Match(game.into())) })
}

/// The entries for the bundled puzzles, grouped by grade. A puzzle that was solved unaided is
/// marked with `tick`, and one that was solved with a hint is marked with `~`.
pub(super) fn puzzles(progress: &Progress, tick: &str, lang: Lang) -> Vec<Entry> {
    let grades =
        [lang.grade_tutorial(), lang.grade_follow(), lang.easy(), lang.grade_medium(), lang.hard()];
    let entry = |grade, (name, scenario): (&str, Scenario)| {
        let goal = narration::goal(scenario.notes.goal?, lang);
        let (mark, value) = match progress.of(name) {
            Some(Solved::Unaided) => (tick, goal),
            Some(Solved::WithHint) => ("~", lang.with_hint().into()),
            None => (" ", goal),
        };
        let row = Row::new(format!("{mark} {}", scenario.notes.title.get(lang)?), value);
        Some(Entry::bundled(grade, row, scenario, lang))
    };
    let graded = grades.into_iter().zip(bundled::PUZZLES);
    graded
        .flat_map(|(grade, files)| {
            bundled::parsed(files).filter_map(move |puzzle| entry(grade, puzzle))
        })
        .collect()
}
