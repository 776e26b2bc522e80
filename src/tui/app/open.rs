//! Opens the screen or the dialog for each [`Place`], which is a description of where to go next.
//!
//! A file or a paste may hold several "cases", each of which is one game or one combo sequence.

use std::path::Path;

use super::App;
use super::overlay::{Answer, Overlay};
use crate::combo::Sequence;
use crate::domino::{Board, Legs, Record, Size, Terms};
use crate::scenario::{self, Content, Game, Needs, Notes, Scenario};
use crate::session::{Document, Session, Source, rejoin_autosave};
use crate::store::autosave::{Kind, Resumed};
use crate::store::file::{self, FileError, shown};
use crate::store::listing::Listing;
use crate::store::paths;
use crate::store::recording::Recording;
use crate::tui::core::{Event, Place, Tab};
use crate::tui::dialogs::{CaseList, Picker, Reader, SettingsDialog};
use crate::tui::screens::{AnalysisBoard, Editor, PuzzleScreen, Replay, Screen};

impl App {
    pub fn open(&mut self, place: Place) {
        match place {
            Place::Tab(tab) => self.show_tab(tab),
            Place::Text(source) => self.open_text(source),
            Place::Case(source) => self.open_case(source),
            Place::Scenario(scenario, source) => self.open_scenario(scenario, source),
            Place::Pasted(text) => self.open_pasted(&text),
            Place::Path(path) => self.open_path(&path),
            Place::Folder(listing) => {
                self.open_overlay(Overlay::Picker(Picker::files(listing, self.cx.lang).into()));
            }
            Place::Lessons => self.open_overlay(Overlay::Picker(Picker::puzzles(&self.cx).into())),
            Place::Puzzles => {
                let screen = PuzzleScreen::endless(&mut self.cx);
                self.push(Screen::Puzzle(screen.into()));
            }
            Place::PastMatches => match Picker::past_matches(&self.cx) {
                Some(picker) => self.open_overlay(Overlay::Picker(picker.into())),
                None => self.cx.tell(self.cx.lang.no_past_matches()),
            },
            Place::Settings => self.open_overlay(Overlay::Settings(SettingsDialog::default())),
            Place::Resumed(work) => self.resume(work),
            Place::Play(game, document, recording) => self.play(game, document, recording),
            Place::Replay(game, source) => {
                self.push(Screen::Replay(Replay::new(game, source).into()))
            }
            Place::Analysis(game, start) => {
                self.push(Screen::Analysis(AnalysisBoard::new(game, start, &self.cx).into()));
            }
            Place::Exercises(exercises) => match PuzzleScreen::of_exercises(exercises, &self.cx) {
                Some(screen) => self.push(Screen::Puzzle(screen.into())),
                None => self.cx.tell(self.cx.lang.no_own_mistakes()),
            },
            Place::Editor(game, document) => {
                self.push(Screen::Editor(Editor::new(game, document, self.cx.now).into()));
            }
            Place::Draft => self.open_draft(),
            Place::Mistake { content, step, wrong, remark } => {
                if let Content::Domino(record) = content {
                    let replay = Replay::new(record.into(), None).at_mistake(
                        step,
                        wrong,
                        remark.unwrap_or_default(),
                    );
                    self.push(Screen::Replay(replay.into()));
                } else {
                    self.open_scenario(content.into(), None);
                    if let Screen::Combo(combo) = &mut self.combo {
                        combo.seek(step);
                    }
                    if let Some(remark) = remark {
                        self.cx.warn(remark);
                    }
                }
            }
        }
    }

    /// Opens the current case of a file or paste. If there are several cases, the list of them is
    /// opened on top.
    fn open_text(&mut self, source: Source) {
        if source.count() == 1 || source.case().scenario.is_ok() {
            self.open_case(source.clone());
        } else {
            self.send(&Event::Shown);
        }
        if source.count() > 1 {
            self.open_overlay(Overlay::Cases(CaseList::new(source, self.cx.lang)));
        }
    }

    fn open_case(&mut self, source: Source) {
        match &source.case().scenario {
            Ok(found) => {
                self.cx.tell_warnings(&source);
                self.open_scenario(found.clone(), Some(source));
            }
            Err(error) => self.show_problem(error.render(&source.name, self.cx.lang)),
        }
    }

    /// Opens a finished game as a replay, an unfinished game for playing, and a sequence of skills
    /// in the combo tab.
    fn open_scenario(&mut self, scenario: Scenario, source: Option<Source>) {
        let Scenario { content, notes, .. } = scenario;
        match content {
            Content::Domino(record) if record.is_finished() => {
                self.open(Place::Replay(Game { record, notes }, source));
            }
            Content::Domino(record) => {
                let document = Document::new(Kind::Game).with_source(source);
                self.play(Game { record, notes }, document, None);
            }
            Content::Combo(sequence) => {
                let content = Content::Combo(sequence.clone());
                let original = Scenario { notes: notes.clone(), ..content.into() };
                let document = Document::starting_as(Kind::Combo, original).with_source(source);
                self.open_combo(sequence, notes, document);
            }
        }
    }

    fn open_combo(&mut self, sequence: Sequence, notes: Notes, document: Document) {
        if let Screen::Combo(combo) = &mut self.combo {
            combo.load(sequence, notes, document);
        }
        self.show_tab(Tab::Combo);
    }

    /// Opens pasted text. Dropping a file on the terminal's window pastes its path, so text that
    /// looks like an absolute path is opened as a file or folder. Other text is parsed like a
    /// file's contents.
    fn open_pasted(&mut self, pasted: &str) {
        if let Some(path) = paths::dropped(pasted) {
            self.open_path(&path);
            return;
        }
        let name = self.cx.lang.pasted_text();
        match scenario::read(pasted.as_bytes(), Needs::Board) {
            Ok(cases) => self.open_text(Source::new(name, cases)),
            Err(problem) => self.show_problem(problem.render(name, self.cx.lang)),
        }
    }

    fn open_path(&mut self, path: &Path) {
        let found = if path.is_dir() {
            Listing::of(path)
                .map(Place::Folder)
                .map_err(|error| FileError::Read(path.into(), error))
        } else {
            file::read_cases(path).map(|cases| Place::Text(Source::new(shown(path), cases)))
        };
        match found {
            Ok(place) => self.open(place),
            Err(error @ FileError::Invalid(..)) => self.show_problem(error.describe(self.cx.lang)),
            Err(error) => self.cx.warn(error.summary(self.cx.lang)),
        }
    }

    fn show_problem(&mut self, text: String) {
        self.open_overlay(Overlay::Reader(Reader::problem(&text, self.cx.lang)));
    }

    /// Opens autosaved work in the screen for its kind.
    fn resume(&mut self, Resumed { autosave, scenario, recording }: Resumed) {
        let kind = autosave.kind;
        let document = Document::resumed(autosave);
        let Scenario { content, notes, .. } = scenario;
        match content {
            Content::Combo(sequence) => self.open_combo(sequence, notes, document),
            Content::Domino(record) if kind == Kind::Board => {
                self.open(Place::Editor(Game { record, notes }, document));
                self.cx.tell(self.cx.lang.draft_recalled());
            }
            Content::Domino(record) => self.play(Game { record, notes }, document, recording),
        }
    }

    /// Opens the editor on the newest autosaved board, or on a random board if there is none.
    fn open_draft(&mut self) {
        if let Some(draft) = self.cx.resume_newest(Kind::Board) {
            self.resume(draft);
            return;
        }
        let size = Size::default();
        let board = Board::generate(size, size.default_rounds(), self.cx.next_seed());
        let terms = Terms { rule: self.cx.store.habits.rule(), ..Terms::default() };
        let record = Record::new(board.expect("the default rounds are in range"), terms);
        self.open(Place::edit(record.into(), None));
    }

    /// Opens `game` for playing, as a puzzle if it has a goal and only one leg. `recording` is a
    /// file to write the game to after every move.
    fn play(&mut self, mut game: Game, mut document: Document, recording: Option<Recording>) {
        // Close the match that is being replaced first. It may be the same match, in which case it
        // holds the lock on the autosave that `rejoin_autosave` is about to look for.
        self.dominoes.pop_if(|top| top.is_match() && !top.is_at_risk());
        rejoin_autosave(&mut game, &mut document, &self.cx.store);
        let screen = match game.notes.goal {
            Some(goal) if game.record.terms().legs == Legs::One => {
                Screen::Puzzle(PuzzleScreen::of_game(game, goal, document, &self.cx).into())
            }
            _ => {
                let session = Session::new(game, document, &self.cx.store, &self.cx.workers);
                Screen::of_session(session, &mut self.cx)
            }
        };
        self.push(screen);
        match recording {
            Some(recording) if recording.occupied => {
                self.ask(
                    self.cx.lang.replace_file(shown(&recording.path)),
                    Answer::Record(recording),
                );
            }
            Some(recording) => self.record_to(recording),
            None => {}
        }
    }

    pub(super) fn record_to(&mut self, recording: Recording) {
        let (screen, cx) = self.screen_mut();
        if let Some((scenario, document)) = screen.work() {
            let started = document.record_to(recording, &scenario, &cx.store);
            cx.warn_if_failed(started);
        }
    }
}
