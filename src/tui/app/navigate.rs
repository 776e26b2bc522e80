//! Getting from one screen to another, and to the first one.

use std::path::PathBuf;

use super::{App, View};
use crate::domino::Record;
use crate::scenario::Game;
use crate::scenario::{Content, Scenario};
use crate::store::file::shown;
use crate::tui::action::{Action, Tab};
use crate::tui::dialogs::confirm::Confirm;
use crate::tui::effect::Effect;
use crate::tui::screen::{Context, Notice, Place, Request};
use crate::tui::screens::editor::Editor;
use crate::tui::screens::play::Play;
use crate::tui::screens::replay::Replay;
use crate::tui::screens::start::Unfinished;
use crate::tui::theme::Tone;
use crate::words::Lang;

/// What the command line asked to see.
pub struct Launch {
    pub place: Place,
    pub recording: Option<Recording>,
    /// What went wrong on the way, without stopping the launch.
    pub warnings: Vec<String>,
}

/// A file to write after every move.
pub struct Recording {
    pub path: PathBuf,
    /// Whether it holds something that the game would replace.
    pub occupied: bool,
}

impl Launch {
    pub(super) fn requests(self, lang: Lang) -> Vec<Request> {
        let mut requests = vec![Request::Go(self.place)];
        if let Some(Recording { path, occupied }) = self.recording {
            let (question, record) =
                (lang.replace_file(shown(&path)), Request::Act(Action::RecordTo(path)));
            requests.push(if occupied {
                Request::Dialog(Box::new(Confirm::new(question, [record])))
            } else {
                record
            });
        }
        requests.extend(
            (!self.warnings.is_empty()).then(|| {
                Request::Notice(Notice { text: self.warnings.join(" "), tone: Tone::Bad })
            }),
        );
        requests
    }
}

impl App {
    pub(super) fn go(&mut self, place: Place, cx: &mut Context) {
        self.dialogs.clear();
        match place {
            Place::Start => self.show(Vec::new(), cx),
            Place::Back => self.show(self.trail[..self.trail.len().saturating_sub(1)].to_vec(), cx),
            Place::Open(Scenario { content: Content::Domino(record), notes, .. }) => {
                let game = Game { record, notes };
                self.go(
                    if game.record.is_finished() { Place::Replay(game) } else { Place::Play(game) },
                    cx,
                );
            }
            Place::Open(Scenario { content: Content::Combo(sequence), notes, .. }) => {
                self.combo.load(sequence, notes);
                self.tab = Tab::Combo;
            }
            Place::Play(game) => {
                cx.effect(Effect::NewGame);
                self.play(game, cx);
            }
            Place::PlayBoard(board) => {
                self.go(Place::Play(Record::new(board, self.start.terms().clone()).into()), cx)
            }
            Place::Replay(game) => self.replay(Replay::new(game, false), cx),
            Place::Review(game) => self.replay(Replay::new(game, true), cx),
            Place::Continue => match &self.start.unfinished {
                Some(Unfinished { path: Some(path), .. }) => {
                    cx.effect(Effect::Resume(path.clone()))
                }
                Some(Unfinished { path: None, .. }) => self.show(vec![View::Play], cx),
                None => cx.tell(cx.lang.nothing_to_continue()),
            },
            Place::Editor(game) => {
                if game.is_some() || self.editor.is_none() {
                    let fresh =
                        || Record::new(self.start.board().clone(), Default::default()).into();
                    self.editor =
                        Some(Editor::new(game.unwrap_or_else(fresh), self.start.terms().seed));
                }
                self.show(vec![View::Editor], cx);
            }
        }
    }

    /// Starts playing. Esc returns to the editor or the replay that the game came from.
    pub(super) fn play(&mut self, game: Game, cx: &mut Context) {
        self.dialogs.clear();
        self.play = Some(Play::new(game));
        self.push(View::Play, cx);
    }

    fn replay(&mut self, replay: Replay, cx: &mut Context) {
        self.replay = Some(replay);
        self.push(View::Replay, cx);
    }

    fn push(&mut self, view: View, cx: &mut Context) {
        self.show(
            self.trail.iter().copied().filter(|&earlier| earlier != view).chain([view]).collect(),
            cx,
        );
    }

    fn show(&mut self, trail: Vec<View>, cx: &mut Context) {
        (self.tab, self.trail) = (Tab::Dominoes, trail);
        if self.view() == View::Start {
            let record = self
                .play
                .as_ref()
                .map(Play::record)
                .filter(|record| !record.is_finished() && !record.moves.is_empty());
            self.start.unfinished =
                record.map(|record| Unfinished { path: None, record: record.clone() });
            cx.ask(Request::Think(None));
        }
        self.domino_screen().enter(cx);
    }
}
