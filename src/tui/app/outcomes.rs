//! What the app makes of each event, most of which are the outcomes of its effects.

use super::App;
use crate::scenario::{Content, Scenario};
use crate::store::file::{FileError, shown};
use crate::tui::dialogs::confirm::Confirm;
use crate::tui::dialogs::picker::Picker;
use crate::tui::dialogs::reader::Reader;
use crate::tui::effect::{Effect, Event, Failure};
use crate::tui::glyphs::Glyphs;
use crate::tui::jobs::Answer;
use crate::tui::screen::{Context, Place, Request};
use crate::tui::screens::start::Unfinished;

impl App {
    pub(super) fn take_event(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Input(input) => self.take_input(input, cx),
            Event::Answer(ticket, answer) if ticket == self.ticket => {
                self.domino_screen().answer(answer, cx)
            }
            Event::Answer(..) | Event::Tick => {}
            Event::Loaded(path, scenario) => Self::open(scenario, &shown(&path), cx),
            Event::Listed(listing) => {
                self.dialogs = vec![Box::new(Picker::files(listing, cx.lang))]
            }
            Event::Puzzles(solved) => {
                self.dialogs = vec![Box::new(Picker::puzzles(
                    &solved,
                    Glyphs::get(cx.settings.ascii).tick,
                    cx.lang,
                ))];
            }
            Event::NewestGame(newest) => {
                self.start.unfinished =
                    newest.map(|(path, game)| Unfinished { path: Some(path), record: game.record });
            }
            Event::Resumed(game) => self.play(game, cx),
            Event::Saved(path, scenario) => {
                if let (Some(editor), Content::Domino(record)) =
                    (&mut self.editor, scenario.content())
                {
                    editor.saved(record.board());
                }
                cx.tell(cx.lang.saved_to(shown(&path)));
            }
            Event::Exists(path, scenario) => {
                let question = cx.lang.replace_file(shown(&path));
                cx.dialog(Confirm::new(
                    question,
                    [Request::Effect(Effect::Save { path, scenario, replace: true })],
                ));
            }
            Event::Failed(Failure::File(error @ FileError::Invalid(..))) => {
                cx.dialog(Reader::problem(error.describe(cx.lang), cx.lang))
            }
            Event::Failed(failure) => {
                if matches!(failure, Failure::Worker(_)) {
                    self.domino_screen().answer(Answer::Failed, cx);
                }
                cx.warn(failure.describe(cx.lang));
            }
        }
    }

    pub(super) fn open(mut scenario: Scenario, name: &str, cx: &mut Context) {
        let warning = scenario.warning.take();
        cx.go(Place::Open(scenario));
        if let Some(warning) = warning {
            cx.tell(warning.summary(name, cx.lang));
        }
    }
}
