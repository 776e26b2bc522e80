//! Learning from mistakes: the player tries a position again, and each try is judged at once.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::scenario::{Content, Deal, Notes, Scenario};
use crate::session::{Attempt, Document, Exercises, Start};
use crate::store::settings::Settings;
use crate::tui::core::{Bindings, Context, Event, Keymap, Next, Place, Tone, Ui, keys};
use crate::tui::dialogs::{Dialog, Prompt};
use crate::tui::widgets::board_view::{BoardView, ZoomKey};
use crate::tui::widgets::cursor::{Cursor, CursorAction, HINT, Mode, NEXT};
use crate::tui::widgets::narration;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::scoreboard::Scoreboard;
use crate::tui::widgets::status::StatusLine;
use crate::tui::widgets::turn::TurnView;
use crate::words::Lang;

pub struct Practice {
    exercises: Exercises,
    pub document: Document,
    deal: Option<Deal>,
    pub view: BoardView,
    cursor: Cursor,
    dialog: Dialog<Action>,
}

#[derive(Clone, Copy)]
enum Action {
    Cursor(CursorAction),
    AskCell,
    Hint,
    Analyse,
    TryAgain,
    NextExercise,
    View(ZoomKey),
}

impl Practice {
    pub fn new(exercises: Exercises) -> Self {
        let mut practice = Self {
            deal: Deal::of(exercises.game().record()),
            view: BoardView::default(),
            exercises,
            document: Document::default(),
            cursor: Cursor::default(),
            dialog: Dialog::Closed,
        };
        practice.begin_turn();
        practice
    }

    fn begin_turn(&mut self) {
        self.view.update(self.exercises.game().position());
        self.cursor.begin_turn(self.exercises.game(), &mut self.view);
    }

    fn keys(&self) -> Keymap<Action> {
        let mut keys = Keymap::new();
        match self.exercises.attempt() {
            Attempt::Judged(_) => {
                keys.accept(Action::NextExercise, Lang::key_next_exercise)
                    .or(NEXT, Action::NextExercise);
                keys.key(keys::ANALYSE, Action::Analyse, Lang::key_analyse);
                keys.key(keys::UNDO, Action::TryAgain, Lang::key_retry);
            }
            Attempt::Choosing | Attempt::Judging(_) => {
                let size = self.exercises.game().record().board().size();
                self.cursor.mode.bind(&mut keys, size, Action::Cursor);
                keys.key(keys::UNDO, Action::TryAgain, Lang::key_undo);
                if self.cursor.mode != Mode::Wait {
                    keys.key(HINT, Action::Hint, Lang::key_hint);
                }
                if self.cursor.mode != Mode::Aim {
                    keys.key(keys::GO_TO, Action::AskCell, Lang::key_go_to_cell).unhinted();
                    keys.pages(|motion| Action::Cursor(CursorAction::Move(motion)));
                }
            }
        }
        keys.save_as(keys::SAVE);
        ZoomKey::bind(&mut keys, Action::View);
        keys.screen()
    }

    pub fn work(&mut self) -> (Scenario, &mut Document) {
        (Content::Domino(self.exercises.game().record().clone()).into(), &mut self.document)
    }

    pub fn bindings(&self) -> Bindings {
        self.dialog.bindings().unwrap_or_else(|| self.keys().bindings)
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        if let Some(advice) = self.exercises.hint.poll() {
            self.view.focus(advice.best.cell());
        }
        if self.exercises.poll() {
            match self.exercises.attempt() {
                Attempt::Judged(judgement) if judgement.cost > 0 => return self.analyse(),
                Attempt::Judged(_) => {}
                _ => {
                    cx.warn(cx.lang.not_judged());
                    self.begin_turn();
                }
            }
        }
        let action = match event {
            _ if self.dialog.is_open() => self.dialog.update(event, cx.lang),
            Event::Mouse(gesture) if self.cursor.mode != Mode::Wait => {
                Some(Action::Cursor(CursorAction::Mouse(*gesture)))
            }
            _ => self.keys().action_for(event),
        };
        if action.is_some_and(|action| !matches!(action, Action::Cursor(_))) {
            self.cursor.typed_row = None;
        }
        let game = self.exercises.game();
        match action {
            Some(Action::Cursor(action)) => {
                if let Some(tried) = self.cursor.act(action, game, &mut self.view, cx) {
                    self.exercises.judge(tried, &cx.workers);
                    self.cursor.wait();
                }
            }
            Some(Action::AskCell) => {
                let go_to = |cell| Action::Cursor(CursorAction::GoTo(cell));
                self.dialog =
                    Dialog::Prompt(Prompt::cell(game.record().board().size(), go_to, cx.lang));
            }
            Some(Action::Hint) => self.exercises.ask_for_hint(&cx.workers),
            Some(Action::Analyse) => return self.analyse(),
            Some(Action::TryAgain) => {
                self.exercises.try_again();
                self.begin_turn();
            }
            Some(Action::NextExercise) => {
                if !self.exercises.go_on() {
                    cx.tell(cx.lang.exercises_done());
                    return Next::Back;
                }
                self.begin_turn();
            }
            Some(Action::View(zoom)) => self.view.zoom(zoom),
            None => {}
        }
        Next::Stay
    }

    /// The analysis board at this position, with the try marked on it.
    fn analyse(&self) -> Next {
        let Attempt::Judged(judgement) = self.exercises.attempt() else { return Next::Stay };
        let game = self.exercises.game().record().clone().into();
        Place::Analysis(game, Start::Try(judgement.tried)).into()
    }

    pub fn headlines(&self, lang: Lang) -> Vec<String> {
        let game = self.exercises.game();
        let progress = narration::progress(game, self.deal, game.next_leg(), game.played(), lang);
        let exercise = lang.exercise(self.exercises.number(), self.exercises.count());
        let both = progress.iter().map(|round| format!("{exercise}   {round}"));
        both.chain([exercise.clone()]).collect()
    }

    /// What the player is asked to do.
    fn question(&self, lang: Lang) -> String {
        let Some((played, cost)) = self.exercises.mistake() else { return lang.find_best().into() };
        lang.find_better(narration::suggestion(played, lang), cost)
    }

    fn turn(&self, now: Instant, settings: Settings) -> TurnView<'_> {
        let game = self.exercises.game();
        let scoreboard = Scoreboard::new(game, game.next_leg(), &self.view, now);
        let scoreboard = Scoreboard { par: self.exercises.par(), ..scoreboard };
        TurnView {
            scoreboard,
            cursor: &self.cursor,
            hint: &self.exercises.hint,
            previews: settings.previews,
        }
    }

    fn status(&self, now: Instant, settings: Settings) -> StatusLine {
        let lang = settings.lang;
        let remark = match self.exercises.attempt() {
            Attempt::Judged(right) if right.cost == 0 => {
                (lang.answer_right(right.score), Tone::Good)
            }
            Attempt::Judged(wrong) => (lang.answer_wrong(wrong.cost, keys::UNDO), Tone::Bad),
            Attempt::Judging(_) => (lang.judging().into(), Tone::Muted),
            _ => (self.question(lang), Tone::Text),
        };
        self.turn(now, settings).status(Some(remark), lang)
    }

    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, _] = self.status(cx.now, cx.settings).divide(area);
        self.view.lay_out(table);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let turn = self.turn(ui.now, ui.settings);
        let scoreboard = turn.scoreboard;
        self.view.draw(ui, &turn.scene(ui, self.view.viewport));
        Panel { scoreboard, notes: &Notes::default(), active: Some(scoreboard.mover()) }
            .draw(ui, &self.view);
        let status = self.status(ui.now, ui.settings);
        let [_, foot] = status.divide(area);
        status.draw(ui, foot);
        self.dialog.draw(ui, area);
    }
}
