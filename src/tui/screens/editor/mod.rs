//! The board editor.

mod draft;
mod view;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::play::Play;
use crate::domino::{Board, Cell, Direction, Position, Record, Rule, Size, Terms};
use crate::engine::{self, Bounds, Limits};
use crate::scenario::{Content, Game, Scenario};
use crate::store::autosave::Kind;
use crate::tui::core::keys::{Key, letter};
use crate::tui::core::{
    Binding, Canvas, Context, Controls, Document, Gesture, History, Keymap, Motion, Screen, Source,
    Subject, Thinking, Travel, keys,
};
use crate::tui::dialogs::{confirm, prompt, save};
use crate::tui::widgets::board::{BoardView, Zoom};
use crate::tui::widgets::menu::cycle;
use crate::tui::widgets::narration;
use crate::words::Lang;
use draft::Edit;

const PAUSE: Duration = Duration::from_millis(200);

const PLAY: Key = letter('p');
const SIZE: Key = letter('n');
const ROUNDS: Key = letter('a');
const RULE: Key = letter('f');
const RANDOMISE: Key = letter('d');

#[derive(Clone, Copy)]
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

fn keymap() -> Keymap<Action> {
    let mut keys = Keymap::new();
    keys.group(('1'..='5').map(letter).zip((1..).map(Action::Height)), Lang::key_height);
    keys.steer(&keys::WAYS, |way| Action::Cursor(Motion::Go(way)), Lang::key_move).unhinted();
    keys.key(PLAY, Action::Play, Lang::key_play);
    keys.key(SIZE, Action::AskSize, Lang::key_size);
    keys.key(ROUNDS, Action::AskRounds, Lang::key_rounds);
    keys.key(RULE, Action::SwitchRule, Lang::key_rule).unhinted();
    keys.key(RANDOMISE, Action::Randomise, Lang::key_randomise);
    keys.key(keys::UNDO, Action::History(Travel::Undo), Lang::key_undo);
    keys.key(keys::REDO, Action::History(Travel::Redo), Lang::key_redo).unhinted();
    keys.key(keys::SAVE, Action::Save, Lang::key_save);
    keys.key(keys::GO_TO, Action::AskCell, Lang::key_go_to_cell);
    Zoom::bind(&mut keys, Action::View);
    keys.pages(Action::Cursor);
    keys.screen()
}

pub fn chapter() -> Vec<Binding> {
    keymap().into_bindings()
}

pub struct Editor {
    game: Game,
    document: Document,
    history: History<Edit>,
    /// The board with every domino standing.
    position: Position,
    view: BoardView,
    cursor: Cell,
    value: Value,
}

/// The score of the board under perfect play.
enum Value {
    New,
    /// Solving waits for a pause, so that a burst of keys starts one job.
    Due(Instant),
    Solving {
        _job: Thinking,
    },
    Known(Option<Bounds>),
}

impl Editor {
    pub fn new(game: Game, document: Document) -> Self {
        let position = game.record.start_of(0);
        Self {
            game,
            document,
            history: History::default(),
            view: BoardView::new(&position),
            position,
            cursor: Cell::default(),
            value: Value::New,
        }
    }

    pub fn opening(game: Game, source: Option<Source>) -> Self {
        let document = Document::starting_as(Kind::Board, game.clone().into());
        Self::new(game, document.with_source(source))
    }

    /// Opens the newest board that was left unsaved, or else a random one.
    pub fn open_draft(cx: &mut Context) {
        let open = cx.then(|draft, cx| match draft {
            Some(draft) => cx.open(Subject::Resumed(draft)),
            None => {
                let size = Size::default();
                let board = Board::generate(size, size.default_rounds(), cx.next_seed());
                let terms = Terms { rule: cx.habits.rule(), ..Terms::default() };
                let record = Record::new(board.expect("the default rounds are in range"), terms);
                cx.push(Self::opening(record.into(), None));
            }
        });
        Document::recall(Kind::Board, open, cx);
    }

    fn board(&self) -> &Board {
        self.game.record.board()
    }

    fn put_cursor(&mut self, cell: Cell) {
        self.cursor = self.board().size().clamp(cell);
        self.view.focus(self.cursor);
    }

    fn changed(&mut self, cx: &mut Context) {
        self.position = self.game.record.start_of(0);
        self.view.update(&self.position);
        self.put_cursor(self.cursor);
        self.value = Value::Due(cx.now + PAUSE);
        self.document.change(self.game.clone().into(), cx);
    }

    /// Makes `edit` and then puts the cursor on `next`, after asking if the edit drops something.
    fn edit(&mut self, edit: Edit, next: Cell, cx: &mut Context) {
        let question = edit.question(&self.game, cx.lang);
        let make = move |editor: &mut Self, (), cx: &mut Context| {
            editor.history.make(edit, &mut editor.game);
            editor.cursor = next;
            editor.changed(cx);
        };
        match question {
            Some(question) => confirm::ask(question, cx.reply(make), cx),
            None => make(self, (), cx),
        }
    }

    /// Types over the cell under the cursor, and moves on as in a text.
    fn type_height(&mut self, height: u8, cx: &mut Context) {
        let (size, cell) = (self.board().size(), self.cursor);
        let next_row = || size.neighbour(Cell { col: 0, ..cell }, Direction::South);
        let next = size.neighbour(cell, Direction::East).or_else(next_row).unwrap_or(cell);
        if height == self.board().height(cell) {
            self.put_cursor(next);
        } else {
            self.edit(Edit::height(&self.game, cell, height), next, cx);
        }
    }

    fn replace(&mut self, board: Board, rule: Rule, cx: &mut Context) {
        if board != *self.board() || rule != self.position.rule() {
            self.edit(Edit::replace(&self.game, board, rule), self.cursor, cx);
        }
    }

    fn reshape(&mut self, size: Size, rounds: u32, cx: &mut Context) {
        let old = self.board();
        let old_or_short = |cell| if old.size().contains(cell) { old.height(cell) } else { 1 };
        if let Ok(board) = Board::new(size, rounds, size.cells().map(old_or_short).collect()) {
            self.replace(board, self.position.rule(), cx);
        }
    }
}

impl Controls for Editor {
    type Action = Action;

    fn keys(&self) -> Keymap<Action> {
        keymap()
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let (board, size, rounds) =
            (self.board().clone(), self.board().size(), self.board().rounds());
        match action {
            Action::Height(height) => self.type_height(height, cx),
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
                let board = Board::generate(size, rounds, cx.next_seed()).unwrap_or(board);
                self.replace(board, self.position.rule(), cx);
            }
            Action::SwitchRule => {
                self.replace(board, cycle(&Rule::BOTH, self.position.rule(), 1), cx)
            }
            Action::History(way) => match self.history.travel(way, &mut self.game) {
                Some(_) => self.changed(cx),
                None => cx.tell(way.nothing_there(cx.lang)),
            },
            Action::Save => {
                save::ask(self, |editor| (editor.game.clone().into(), &mut editor.document), cx)
            }
            Action::Play => {
                let seed = cx.next_seed();
                let terms = Terms { rule: self.position.rule(), ..cx.habits.terms(seed) };
                Play::start(Record::new(board, terms).into(), cx);
            }
            Action::View(zoom) => self.view.zoom(zoom),
        }
    }
}

impl Screen for Editor {
    fn document(&self) -> Option<&Document> {
        Some(&self.document)
    }

    fn due(&self, now: Instant) -> Option<Instant> {
        match self.value {
            Value::New => Some(now),
            Value::Due(moment) => Some(moment),
            Value::Solving { .. } | Value::Known(_) => None,
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.due(cx.now).is_some_and(|moment| moment <= cx.now) {
            let position = self.position.clone();
            let work = move |limits: Limits| {
                Some(engine::solve(&position, limits.for_thinking(), |_| ()).bounds)
            };
            let job =
                cx.think(work, |editor: &mut Self, value, _| editor.value = Value::Known(value));
            self.value = Value::Solving { _job: job };
        }
    }

    fn point(&mut self, gesture: Gesture, _: &mut Context) {
        self.put_cursor(self.view.pointed(self.cursor, gesture));
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        let Ok(Scenario { content: Content::Domino(record), notes, warning }) =
            Scenario::parse(text.as_bytes())
        else {
            cx.open(Subject::Pasted(text.into()));
            return;
        };
        let mut editor = Self::new(Game { record, notes }, Document::new(Kind::Board));
        editor.changed(cx);
        cx.push(editor);
        if let Some(warning) = warning {
            cx.tell(warning.message(cx.lang));
        }
    }

    fn headlines(&self, lang: Lang) -> Vec<String> {
        let size = self.board().size();
        let rule = narration::rule(self.position.rule(), lang);
        vec![format!("{}   {rule} {size}", lang.editor()), format!("{rule} {size}")]
    }

    fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, _] = Self::places(area);
        self.view.lay_out(table, None, cx.now);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_table(canvas, area);
    }
}
