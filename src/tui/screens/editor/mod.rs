//! The board editor, in which the player types the heights of dominoes and sets the size, the
//! rounds and the rule. The board's score under perfect play is computed in the background.

mod draft;
mod view;

use std::time::{Duration, Instant};

use crate::domino::{Board, Cell, Direction, Position, Record, Rule, Size, Terms};
use crate::engine::{self, Bounds, Limits};
use crate::scenario::{Content, Game, Scenario};
use crate::session::{Document, Task};
use crate::store::autosave::Kind;
use crate::tui::core::keys::{Key, letter};
use crate::tui::core::{
    Bindings, Context, Event, History, Keymap, Motion, Next, Place, TextInput, keys,
};
use crate::tui::dialogs::{Confirm, Dialog, Prompt};
use crate::tui::widgets::board_view::{BoardView, ZoomKey};
use crate::tui::widgets::menu::cycle;
use crate::tui::widgets::narration;
use crate::words::Lang;
use draft::Edit;

/// How long after the last edit the search for the board's score starts.
const PAUSE: Duration = Duration::from_millis(200);

const PLAY: Key = letter('p');
const SIZE: Key = letter('n');
const ROUNDS: Key = letter('a');
const RULE: Key = letter('f');
const RANDOMISE: Key = letter('d');

#[derive(Clone)]
enum Action {
    Height(u8),
    Cursor(Motion),
    AskSize,
    AskRounds,
    AskCell,
    Randomise,
    SwitchRule,
    Undo,
    Redo,
    SetSize(Size),
    SetRounds(u32),
    GoTo(Cell),
    /// Apply an edit that the player has confirmed, and then move the cursor to this cell.
    Make(Edit, Cell),
    Play,
    View(ZoomKey),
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
    keys.key(keys::UNDO, Action::Undo, Lang::key_undo);
    keys.key(keys::REDO, Action::Redo, Lang::key_redo).unhinted();
    keys.save_as(keys::SAVE);
    keys.key(keys::GO_TO, Action::AskCell, Lang::key_go_to_cell).unhinted();
    ZoomKey::bind(&mut keys, Action::View);
    keys.pages(Action::Cursor);
    keys.screen()
}

pub struct Editor {
    game: Game,
    pub document: Document,
    history: History<Edit>,
    /// The board with every domino standing.
    position: Position,
    pub view: BoardView,
    cursor: Cell,
    value: Value,
    dialog: Dialog<Action>,
}

/// The state of the search for the attacker's score on this board under perfect play.
enum Value {
    /// The search will start at this time. Each edit postpones it, so that a quick series of edits
    /// starts only one search.
    Due(Instant),
    Search(Task<Bounds>),
}

impl Editor {
    pub fn new(game: Game, document: Document, now: Instant) -> Self {
        let position = game.record.start_of(0);
        Self {
            game,
            document,
            history: History::default(),
            view: BoardView::new(&position),
            position,
            cursor: Cell::default(),
            value: Value::Due(now),
            dialog: Dialog::Closed,
        }
    }

    fn board(&self) -> &Board {
        self.game.record.board()
    }

    fn put_cursor(&mut self, cell: Cell) {
        self.cursor = self.board().size().clamp(cell);
        self.view.focus(self.cursor);
    }

    fn undo(&mut self, cx: &mut Context) {
        if self.history.undo(&mut self.game) {
            self.changed(cx);
        } else {
            cx.tell(cx.lang.nothing_to_undo());
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        if self.history.redo(&mut self.game) {
            self.changed(cx);
        } else {
            cx.tell(cx.lang.nothing_to_redo());
        }
    }

    fn changed(&mut self, cx: &mut Context) {
        self.position = self.game.record.start_of(0);
        self.view.update(&self.position);
        self.put_cursor(self.cursor);
        self.value = Value::Due(cx.now + PAUSE);
        self.document.change(self.game.clone().into(), &cx.store);
    }

    /// Applies `edit` and moves the cursor to `next`. If the edit would discard the game's moves,
    /// goal or second board, the player is asked first.
    fn edit(&mut self, edit: Edit, next: Cell, cx: &mut Context) {
        match edit.question(&self.game, cx.lang) {
            Some(question) => {
                self.dialog = Dialog::Confirm(Confirm::new(question, Action::Make(edit, next)));
            }
            None => self.make(edit, next, cx),
        }
    }

    fn make(&mut self, edit: Edit, next: Cell, cx: &mut Context) {
        self.history.make(edit, &mut self.game);
        self.cursor = next;
        self.changed(cx);
    }

    /// Sets the height of the domino under the cursor. The cursor then moves right, and wraps to
    /// the next row as in a text editor.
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

    /// Changes the board's size and number of rounds. New cells get dominoes of height 1.
    fn reshape(&mut self, size: Size, rounds: u32, cx: &mut Context) {
        let old = self.board();
        let old_or_short = |cell| if old.size().contains(cell) { old.height(cell) } else { 1 };
        if let Ok(board) = Board::new(size, rounds, size.cells().map(old_or_short).collect()) {
            self.replace(board, self.position.rule(), cx);
        }
    }

    pub fn work(&mut self) -> (Scenario, &mut Document) {
        (self.game.clone().into(), &mut self.document)
    }

    pub fn bindings(&self) -> Bindings {
        self.dialog
            .bindings()
            .unwrap_or_else(|| Bindings { text: TextInput::Pasted, ..keymap().bindings })
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        self.solve(cx);
        let action = match event {
            _ if self.dialog.is_open() => self.dialog.update(event, cx.lang),
            Event::Paste(text) => return Self::paste(text, cx),
            Event::Mouse(gesture) => {
                Some(Action::GoTo(self.view.moved_by_mouse(self.cursor, *gesture)))
            }
            _ => keymap().action_for(event),
        };
        action.map_or(Next::Stay, |action| self.act(action, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let board = self.board().clone();
        let rule = self.position.rule();
        match action {
            Action::Height(height) => self.type_height(height, cx),
            Action::Cursor(motion) => self.put_cursor(self.view.moved(self.cursor, motion)),
            Action::GoTo(cell) => self.put_cursor(cell),
            Action::AskSize => self.dialog = Dialog::Prompt(Prompt::size(Action::SetSize, cx.lang)),
            Action::AskRounds => {
                self.dialog = Dialog::Prompt(Prompt::rounds(Action::SetRounds, cx.lang))
            }
            Action::AskCell => {
                self.dialog = Dialog::Prompt(Prompt::cell(board.size(), Action::GoTo, cx.lang))
            }
            Action::SetSize(size) => self.reshape(size, board.rounds(), cx),
            Action::SetRounds(rounds) => self.reshape(board.size(), rounds, cx),
            Action::Make(edit, next) => self.make(edit, next, cx),
            Action::Randomise => {
                let random = Board::generate(board.size(), board.rounds(), cx.next_seed());
                self.replace(random.unwrap_or(board), rule, cx);
            }
            Action::SwitchRule => self.replace(board, cycle(&Rule::BOTH, rule, 1), cx),
            Action::Undo => self.undo(cx),
            Action::Redo => self.redo(cx),
            Action::Play => {
                let seed = cx.next_seed();
                let terms = Terms { rule, ..cx.store.habits.terms(seed) };
                return Place::play(Record::new(board, terms).into()).into();
            }
            Action::View(zoom) => self.view.zoom(zoom),
        }
        Next::Stay
    }

    /// Opens a pasted board in the editor as a new draft, with an autosave of its own. Any other
    /// text is left for the app to open.
    fn paste(text: &str, cx: &mut Context) -> Next {
        let Ok(Scenario { content: Content::Domino(record), notes, warning }) =
            Scenario::parse(text.as_bytes())
        else {
            return Place::Pasted(text.into()).into();
        };
        if let Some(warning) = warning {
            cx.tell(warning.message(cx.lang));
        }
        let game = Game { record, notes };
        let mut document = Document::new(Kind::Board);
        document.change(game.clone().into(), &cx.store);
        Place::Editor(game, document).into()
    }

    pub fn due(&self) -> Option<Instant> {
        match self.value {
            Value::Due(moment) => Some(moment),
            Value::Search(_) => None,
        }
    }

    fn solve(&mut self, cx: &Context) {
        match &mut self.value {
            Value::Due(moment) if *moment <= cx.now => {
                let position = self.position.clone();
                self.value = Value::Search(cx.workers.spawn(move |limits: Limits| {
                    Some(engine::solve(&position, limits.for_thinking(), |_| ()).bounds)
                }));
            }
            Value::Due(_) => {}
            Value::Search(search) => {
                search.poll();
            }
        }
    }

    pub fn headlines(&self, lang: Lang) -> Vec<String> {
        let size = self.board().size();
        let rule = narration::rule(self.position.rule(), lang);
        vec![format!("{}   {rule} {size}", lang.editor()), format!("{rule} {size}")]
    }
}
