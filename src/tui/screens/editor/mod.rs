//! The board editor.

mod draft;
mod view;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::start::Start;
use crate::domino::{Board, Cell, Direction, Position, Size};
use crate::engine::{self, Bounds, Limits};
use crate::scenario::{Content, Game, Scenario};
use crate::store::drafts::Draft;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Tab};
use crate::tui::dialogs::{confirm, prompt, save};
use crate::tui::effect::Effect;
use crate::tui::history::{History, Travel};
use crate::tui::keymap::{Keymap, Motion, table};
use crate::tui::reply::Thinking;
use crate::tui::screen::{Controls, Gesture, Screen};
use crate::tui::widgets::board::{BoardView, Zoom};
use crate::tui::widgets::narration;
use crate::words::Lang;
use draft::Edit;

const PAUSE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Height(u8),
    Cursor(Motion),
    AskSize,
    AskRounds,
    AskCell,
    Randomise,
    SwitchRule,
    History(Travel),
    Save,
    Play,
    View(Zoom),
}

pub struct Editor {
    game: Game,
    history: History<Edit>,
    /// The board with every domino standing.
    position: Position,
    view: BoardView,
    cursor: Cell,
    value: Option<Bounds>,
    thinking: Option<Thinking>,
    /// When to start solving, which waits for a pause so that a burst of keys starts one job.
    solves_at: Option<Instant>,
    /// Whether the draft of an earlier run may still take the place of this board.
    is_blank: bool,
    seed: u64,
    /// The board as it was last opened or saved.
    kept: Position,
}

impl Editor {
    pub fn new(game: Game, seed: u64) -> Self {
        let kept = game.record.start_of(0);
        let position = game.record.start_of(0);
        let (view, history, cursor) =
            (BoardView::new(&position), History::default(), Cell::default());
        Self {
            game,
            history,
            position,
            view,
            cursor,
            value: None,
            thinking: None,
            solves_at: None,
            is_blank: false,
            seed,
            kept,
        }
    }

    /// An editor for whatever was left unsaved in an earlier run, or else for `game`.
    pub fn resuming(game: Game, seed: u64) -> Self {
        Self { is_blank: true, ..Self::new(game, seed) }
    }

    fn board(&self) -> &Board {
        self.game.record.board()
    }

    fn put_cursor(&mut self, cell: Cell) {
        self.cursor = self.board().size().clamp(cell);
        self.view.focus(self.cursor);
    }

    fn changed(&mut self, cx: &mut Context) {
        (self.position, self.value) = (self.game.record.start_of(0), None);
        self.view.update(&self.position);
        self.put_cursor(self.cursor);
        (self.thinking, self.solves_at, self.is_blank) = (None, Some(cx.now + PAUSE), false);
        let draft = self.unsaved(cx.lang).map(|_| self.game.clone().into());
        cx.effect(Effect::KeepDraft(Draft::Board, draft));
    }

    /// Makes the edit that `prepare` gives, after asking whether any moves may go.
    fn edit(&mut self, prepare: impl FnOnce(&mut Self) -> Edit + Send + 'static, cx: &mut Context) {
        if let moves @ 1.. = draft::moves(&self.game) {
            let agreed = cx.reply(|editor: &mut Self, (), cx| {
                editor
                    .history
                    .make(Edit::board(editor.board().clone(), &editor.game), &mut editor.game);
                editor.edit(prepare, cx);
            });
            return confirm::ask(cx.lang.drop_moves(moves), agreed, cx);
        }
        let edit = prepare(self);
        self.history.make(edit, &mut self.game);
        self.changed(cx);
    }

    /// Types over the cell under the cursor, and moves on as in a text.
    fn typed(&mut self, height: u8) -> Edit {
        let (size, cell) = (self.board().size(), self.cursor);
        let next_row = || size.neighbour(Cell { col: 0, ..cell }, Direction::South);
        self.cursor = size.neighbour(cell, Direction::East).or_else(next_row).unwrap_or(cell);
        Edit::height(cell, height, &self.game)
    }

    fn reshape(&mut self, size: Size, rounds: u32, cx: &mut Context) {
        let old = self.board();
        let old_or_short = |cell| if old.size().contains(cell) { old.height(cell) } else { 1 };
        if let Ok(board) = Board::new(size, rounds, size.cells().map(old_or_short).collect()) {
            self.edit(|editor| Edit::board(board, &editor.game), cx);
        }
    }
}

impl Controls for Editor {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        table::editor()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (board, size, rounds) =
            (self.board().clone(), self.board().size(), self.board().rounds());
        match action {
            Action::Height(height) => self.edit(move |editor| editor.typed(height), cx),
            Action::Cursor(motion) => self.put_cursor(self.view.moved(self.cursor, motion)),
            Action::AskSize => prompt::size(
                cx.reply(move |editor: &mut Self, size, cx| editor.reshape(size, rounds, cx)),
                cx,
            ),
            Action::AskRounds => prompt::rounds(
                cx.reply(move |editor: &mut Self, rounds, cx| editor.reshape(size, rounds, cx)),
                cx,
            ),
            Action::AskCell => prompt::cell(
                size,
                cx.reply(|editor: &mut Self, cell, _| editor.put_cursor(cell)),
                cx,
            ),
            Action::Randomise => {
                self.seed = self.seed.wrapping_add(1);
                let board = Board::generate(size, rounds, self.seed).unwrap_or(board);
                self.edit(|editor| Edit::board(board, &editor.game), cx);
            }
            Action::SwitchRule => self.edit(|editor| Edit::other_rule(&editor.game), cx),
            Action::History(way) => match self.history.travel(way, &mut self.game) {
                Some(_) => self.changed(cx),
                None => cx.tell(way.nothing_there(cx.lang)),
            },
            Action::Save => save::ask(self.game.clone().into(), cx),
            Action::Play => {
                let rule = self.position.rule();
                cx.at_root(Tab::Dominoes, move |start: &mut Start, cx| start.play(board, rule, cx))
            }
            Action::View(zoom) => self.view.zoom(zoom),
        }
    }
}

impl Screen for Editor {
    fn enter(&mut self, cx: &mut Context) {
        self.solves_at = self.value.is_none().then_some(cx.now);
        let recalled = |editor: &mut Self, draft: Option<Scenario>, cx: &mut Context| {
            if let Some(game) = draft.and_then(Scenario::into_game).filter(|_| editor.is_blank) {
                editor.game = game;
                editor.changed(cx);
                cx.tell(cx.lang.draft_recalled());
            }
        };
        if self.is_blank {
            cx.effect(Effect::RecallDraft(Draft::Board, cx.reply(recalled)));
        }
    }

    fn due(&self, _: Instant) -> Option<Instant> {
        self.solves_at
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.solves_at.take_if(|moment| *moment <= cx.now).is_some() {
            let position = self.position.clone();
            let work = move |limits: Limits| {
                Some(engine::solve(&position, limits.for_thinking(), |_| ()).bounds)
            };
            self.thinking =
                Some(cx.think(work, |editor: &mut Self, value, _| editor.value = value));
        }
    }

    fn point(&mut self, gesture: Gesture, _: &mut Context) {
        self.put_cursor(self.view.pointed(self.cursor, gesture));
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        let Ok(Scenario { content: Content::Domino(record), notes, warning }) =
            Scenario::parse(text.as_bytes())
        else {
            return super::open_pasted(text, cx);
        };
        self.history.make(Edit::Whole(Box::new(Game { record, notes })), &mut self.game);
        self.changed(cx);
        if let Some(warning) = warning {
            cx.tell(warning.message(cx.lang));
        }
    }

    fn unsaved(&self, lang: Lang) -> Option<&'static str> {
        ((self.board(), self.position.rule()) != (self.kept.board(), self.kept.rule()))
            .then(|| lang.quit_unsaved())
    }

    fn saved(&mut self, cx: &mut Context) {
        if self.unsaved(cx.lang).is_some() {
            cx.effect(Effect::KeepDraft(Draft::Board, None));
        }
        self.kept = self.position.clone();
    }

    fn headlines(&self, lang: Lang) -> Vec<String> {
        let size = self.board().size();
        let rule = narration::rule(self.position.rule(), lang);
        vec![format!("{}   {rule} {size}", lang.editor()), format!("{rule} {size}")]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}
