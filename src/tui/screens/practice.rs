//! Learning from mistakes: the player tries a position again, and each try is judged at once.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::engine::Explanation;
use crate::scenario::{Content, Deal, Notes, Scenario};
use crate::session::{Attempt, Document, Exercises};
use crate::tui::core::{Bindings, Context, Event, Keymap, Next, Tone, Ui, keys};
use crate::tui::dialogs::{Dialog, Prompt};
use crate::tui::widgets::board::{Aside, BoardView, Zoom};
use crate::tui::widgets::comparison::{self, Comparison, FLIP};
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
    view: BoardView,
    cursor: Cursor,
    /// Whether the player has asked for the better move.
    is_revealed: bool,
    shows_better: bool,
    dialog: Dialog<Action>,
}

#[derive(Clone, Copy)]
enum Action {
    Cursor(CursorAction),
    AskCell,
    Hint,
    Flip,
    TryAgain,
    NextExercise,
    View(Zoom),
}

impl Practice {
    pub fn new(exercises: Exercises) -> Self {
        let mut practice = Self {
            deal: Deal::of(exercises.game().record()),
            view: BoardView::default(),
            exercises,
            document: Document::default(),
            cursor: Cursor::default(),
            is_revealed: false,
            shows_better: false,
            dialog: Dialog::Closed,
        };
        practice.begin_turn();
        practice
    }

    fn begin_turn(&mut self) {
        self.is_revealed = false;
        self.shows_better = false;
        self.view.update(self.exercises.game().position());
        self.cursor.begin_turn(self.exercises.game(), &mut self.view);
    }

    fn keys(&self) -> Keymap<Action> {
        let mut keys = Keymap::new();
        match self.exercises.attempt() {
            Attempt::Judged(explanation) if explanation.cost() > 0 && !self.is_revealed => {
                keys.accept(Action::TryAgain, Lang::key_retry).or(keys::UNDO, Action::TryAgain);
                keys.key(FLIP, Action::Flip, Lang::key_answer);
                keys.key(NEXT, Action::NextExercise, Lang::key_next_exercise);
            }
            Attempt::Judged(_) => {
                keys.accept(Action::NextExercise, Lang::key_next_exercise)
                    .or(NEXT, Action::NextExercise);
                keys.key(FLIP, Action::Flip, Lang::key_flip);
                keys.key(keys::UNDO, Action::TryAgain, Lang::key_retry);
            }
            Attempt::Choosing | Attempt::Judging(_) | Attempt::NotJudged => {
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
        Zoom::bind(&mut keys, Action::View);
        keys.screen()
    }

    pub fn work(&mut self) -> (Scenario, &mut Document) {
        (Content::Domino(self.exercises.game().record().clone()).into(), &mut self.document)
    }

    pub fn bindings(&self) -> Bindings {
        self.dialog.bindings().unwrap_or_else(|| self.keys().bindings)
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        self.poll(cx);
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
            Some(Action::Flip) => {
                self.is_revealed = true;
                self.shows_better = !self.shows_better;
            }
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

    fn poll(&mut self, cx: &mut Context) {
        self.exercises.poll();
        if let Some(advice) = self.exercises.hint.poll() {
            self.view.focus(advice.best.cell());
        }
        if matches!(self.exercises.attempt(), Attempt::NotJudged) {
            cx.warn(cx.lang.not_judged());
            self.exercises.try_again();
            self.begin_turn();
        }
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

    fn verdict(&self, explanation: &Explanation, lang: Lang) -> (String, Tone) {
        match comparison::why(explanation, lang) {
            None => (lang.answer_right(explanation.played.score), Tone::Good),
            Some(why) if self.is_revealed => (why, Tone::Text),
            Some(_) => (lang.answer_wrong(explanation.cost(), keys::ACCEPT, FLIP), Tone::Bad),
        }
    }

    fn turn(&self, now: Instant) -> TurnView<'_> {
        let game = self.exercises.game();
        let scoreboard = Scoreboard::new(game, game.next_leg(), &self.view, now);
        let scoreboard = Scoreboard { par: self.exercises.par(), ..scoreboard };
        TurnView { scoreboard, cursor: &self.cursor, hint: &self.exercises.hint }
    }

    fn status(&self, now: Instant, lang: Lang) -> StatusLine {
        let remark = match self.exercises.attempt() {
            Attempt::Judged(explanation) => self.verdict(explanation, lang),
            Attempt::Judging(_) => (lang.judging().into(), Tone::Muted),
            _ => (self.question(lang), Tone::Text),
        };
        self.turn(now).status(Some(remark), lang)
    }

    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, _] = self.status(cx.now, cx.lang).divide(area);
        self.view.lay_out(table, None, cx.now);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let turn = self.turn(ui.now);
        let scoreboard = turn.scoreboard;
        if let Attempt::Judged(explanation) = self.exercises.attempt() {
            let mut comparison = Comparison::of(explanation, self.shows_better);
            if !self.is_revealed {
                comparison.better = None;
            }
            self.view.draw(ui, &comparison.scene(scoreboard.game.position(), ui));
            let (Aside::Panel(side) | Aside::Strip(side)) = self.view.aside;
            comparison.draw_switch(ui, Rect { height: 1, ..side });
        } else {
            self.view.draw(ui, &turn.scene(ui));
            Panel { scoreboard, notes: &Notes::default(), active: Some(scoreboard.mover()) }
                .draw(ui, &self.view);
        }
        let status = self.status(ui.now, ui.lang);
        let [_, foot] = status.divide(area);
        status.draw(ui, foot);
        self.dialog.draw(ui, area);
    }
}
