//! The board editor.

mod draft;
mod view;

use ratatui::layout::Rect;

use crate::domino::{Board, Cell, Direction, Position, Size};
use crate::engine::Bounds;
use crate::scenario::{Content, Game, Scenario};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::dialogs::confirm::Confirm;
use crate::tui::dialogs::prompt;
use crate::tui::jobs::{Answer, Job};
use crate::tui::keymap::Mode;
use crate::tui::screen::{Context, Place, Request, Screen};
use crate::tui::widgets::board::BoardView;
use crate::words::Lang;
use draft::Draft;

pub struct Editor {
    draft: Draft,
    /// The draft with every domino standing.
    position: Position,
    view: BoardView,
    cursor: Cell,
    value: Option<Bounds>,
    seed: u64,
    /// The board as it was last opened or saved.
    kept: Board,
}

impl Editor {
    pub fn new(game: Game, seed: u64) -> Self {
        let kept = game.record.board().clone();
        let position = Position::new(kept.clone());
        Self {
            draft: Draft::new(game),
            view: BoardView::new(&position),
            position,
            cursor: Cell::default(),
            value: None,
            seed,
            kept,
        }
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.draft.board() != &self.kept
    }

    /// Takes note that `board` is safe on disk.
    pub fn saved(&mut self, board: &Board) {
        if board == self.draft.board() {
            self.kept = board.clone();
        }
    }

    fn changed(&mut self, cx: &mut Context) {
        self.position = Position::new(self.draft.board().clone());
        self.cursor = self.draft.board().size().clamp(self.cursor);
        self.view.update(&self.position);
        self.view.focus(self.cursor);
        self.value = None;
        self.enter(cx);
    }

    /// Types over the cell under the cursor, and moves on as in a text.
    fn type_height(&mut self, height: u8) {
        self.draft.set_height(self.cursor, height);
        let size = self.draft.board().size();
        let next_row = || size.neighbour(Cell { col: 0, ..self.cursor }, Direction::South);
        self.cursor =
            size.neighbour(self.cursor, Direction::East).or_else(next_row).unwrap_or(self.cursor);
    }

    fn edit(&mut self, action: &Action) {
        let board = self.draft.board();
        let (size, rounds) = (board.size(), board.rounds());
        let old_or_short = |cell| if size.contains(cell) { board.height(cell) } else { 1 };
        let resized =
            |size: Size, rounds| Board::new(size, rounds, size.cells().map(old_or_short).collect());
        let edited = match *action {
            Action::Height(height) => return self.type_height(height),
            Action::SetSize(size) => resized(size, rounds),
            Action::SetRounds(rounds) => resized(size, rounds),
            _ => {
                self.seed = self.seed.wrapping_add(1);
                Board::generate(size, rounds, self.seed)
            }
        };
        if let Ok(board) = edited {
            self.draft.set_board(board);
        }
    }
}

impl Screen for Editor {
    fn mode(&self) -> Mode {
        Mode::Editor
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.ask(Request::Think(self.value.is_none().then(|| Job::Value(self.position.clone()))));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        self.view.act(&action);
        match action {
            Action::Height(_) | Action::SetSize(_) | Action::SetRounds(_) | Action::Randomise => {
                if self.draft.moves() > 0 {
                    let on_yes = [Request::Act(Action::DropMoves), Request::Act(action)];
                    return cx.dialog(Confirm::new(cx.lang.drop_moves(self.draft.moves()), on_yes));
                }
                self.edit(&action);
                self.changed(cx);
            }
            Action::DropMoves => self.draft.set_board(self.draft.board().clone()),
            Action::Undo if !self.draft.undo() => cx.tell(cx.lang.nothing_to_undo()),
            Action::Redo if !self.draft.redo() => cx.tell(cx.lang.nothing_to_redo()),
            Action::Undo | Action::Redo => self.changed(cx),
            Action::AskSize => cx.dialog(prompt::size(cx.lang)),
            Action::AskRounds => cx.dialog(prompt::rounds(cx.lang)),
            Action::AskCell => cx.dialog(prompt::cell(self.draft.board().size(), cx.lang)),
            Action::Save => cx.dialog(prompt::save(self.draft.scenario(), cx.lang)),
            Action::Play => cx.go(Place::PlayBoard(self.draft.board().clone())),
            Action::Back => cx.go(Place::Back),
            other => {
                self.cursor = self.view.moved(self.cursor, &other).unwrap_or(self.cursor);
                self.view.focus(self.cursor);
            }
        }
    }

    fn paste(&mut self, text: &str, cx: &mut Context) -> bool {
        let Ok(Scenario { content: Content::Domino(record), notes, warning }) =
            Scenario::parse(text.as_bytes())
        else {
            return false;
        };
        self.draft.replace(Game { record, notes });
        self.changed(cx);
        if let Some(warning) = warning {
            cx.tell(warning.message(cx.lang));
        }
        true
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Value(bounds) = answer {
            self.value = Some(bounds);
        }
    }

    fn headlines(&self, lang: Lang) -> Vec<String> {
        let size = self.draft.board().size();
        vec![format!("{}   {size}", lang.editor()), size.to_string()]
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        view::draw(self, canvas, area);
    }
}
