//! The board's cursor, which turns keys and mouse gestures into a move.
//!
//! An attack takes two steps: the player *picks* a domino, and then *aims* it by choosing a
//! direction. A raise takes one step. A cell is *playable* if a move there would topple or raise a
//! domino, and the rules permit that move.

use super::board_view::BoardView;
use crate::domino::{Cell, Cross, Direction, Match, Move, Passing, Role, Size};
use crate::engine::RaisePreview;
use crate::tui::core::keys::{self, Key, letter};
use crate::tui::core::{Context, Gesture, Keymap, Motion};
use crate::words::Lang;

/// The key that asks for a hint.
pub const HINT: Key = letter('i');
/// The key that moves the cursor to the next playable cell.
pub const NEXT: Key = letter('n');

#[derive(Clone, Copy)]
pub enum CursorAction {
    Move(Motion),
    GoTo(Cell),
    /// A digit key, as an index from 0. The first digit gives a row, and the second a column.
    Digit(u16),
    /// Moves to the next playable cell in reading order.
    NextCell,
    PreviousCell,
    /// Picks the domino under the cursor for an attack, or raises it on the defender's turn.
    Choose,
    /// Cancels the pick, so that another domino can be chosen.
    Unpick,
    Topple(Direction),
    Mouse(Gesture),
}

/// What the player is choosing with the cursor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// The attacker is choosing a domino to push.
    Attack,
    /// The attacker has picked a domino, and is choosing its direction.
    Aim,
    /// The defender is choosing a domino to raise.
    Defend,
    /// It is not a person's turn. The cursor can still be moved, but cannot choose a move.
    #[default]
    Wait,
}

#[derive(Default)]
pub struct Cursor {
    pub cell: Cell,
    pub mode: Mode,
    /// The row that has been typed, while the digit for the column is still to come.
    pub typed_row: Option<u16>,
    /// The attacks that raising the domino under the cursor would make possible. `None` if that
    /// domino cannot be raised now, or if no attack would follow.
    pub raise_preview: Option<RaisePreview>,
}

impl Mode {
    /// Binds the keys that choose a move on a board of `size`.
    pub fn bind<A: Clone>(self, keys: &mut Keymap<A>, size: Size, action: fn(CursorAction) -> A) {
        use CursorAction::{Choose, Digit, NextCell, PreviousCell, Topple, Unpick};
        if self == Self::Aim {
            keys.steer(&keys::WAYS, |way| action(Topple(way)), Lang::key_topple);
            keys.key(keys::BACK, action(Unpick), Lang::key_cancel);
            keys.accept(action(Unpick), Lang::key_unpick).unhinted();
        } else {
            let go = |way| action(CursorAction::Move(Motion::Go(way)));
            keys.steer(&keys::WAYS, go, Lang::key_move);
        }
        if self == Self::Attack {
            keys.accept(action(Choose), Lang::key_pick);
            let pushes = keys::WAYS.map(|way| (keys::shifted(way), action(Topple(way))));
            keys.group(pushes, Lang::key_topple_at_once).unhinted();
        }
        if self == Self::Defend {
            keys.accept(action(Choose), Lang::key_raise);
        }
        if let side @ ..=9 = size.rows().max(size.cols()) {
            let digits = ('1'..='9').map(letter).zip((0..side).map(Digit).map(action));
            keys.group(digits, Lang::key_digits).unhinted();
        }
        if matches!(self, Self::Attack | Self::Defend) {
            keys.key(NEXT, action(NextCell), Lang::key_next_cell)
                .or(letter('b'), action(PreviousCell))
                .unhinted();
        }
    }
}

impl Cursor {
    /// Starts a person's turn in `game`. If the cursor's cell is not playable and passing is not
    /// allowed, the cursor jumps to the playable cell that is nearest to the last move.
    pub fn begin_turn(&mut self, game: &Match, view: &mut BoardView) {
        let position = game.position();
        self.mode =
            if position.turn() == Some(Role::Defender) { Mode::Defend } else { Mode::Attack };
        if !may_pass(game) && !position.is_playable(self.cell) {
            let last = game.leg(game.next_leg()).last_step().and_then(|step| step.changed.first());
            let anchor = last.copied().unwrap_or(self.cell);
            let nearest = position.playable().min_by_key(|&cell| anchor.distance(cell));
            self.cell = nearest.unwrap_or(self.cell);
            view.focus(self.cell);
        }
        self.raise_preview = RaisePreview::of(position, self.cell);
    }

    /// The domino that the attacker is locked on, if any.
    ///
    /// Under the follow rule, an attack must start in the row or column of the raised domino. If no
    /// other domino stands there, the attacker is *locked*: they can only push the raised one. On
    /// the defender's turn, this returns the cursor's cell if raising it would lock the attacker.
    pub fn lock(&self, game: &Match) -> Option<Cell> {
        match self.mode {
            Mode::Attack => {
                game.position().cross().and_then(|_| forced_attack(game)).map(Move::cell)
            }
            Mode::Defend => self
                .raise_preview
                .as_ref()
                .filter(|preview| preview.locks())
                .map(|preview| preview.raised),
            Mode::Aim | Mode::Wait => None,
        }
    }

    /// The cursor's cell as text, such as `[4,2]`, or `[4,_]` while only a row has been typed.
    pub fn label(&self) -> String {
        match self.typed_row {
            Some(row) => format!("[{},_]", row + 1),
            None => format!("[{}]", self.cell),
        }
    }

    pub fn wait(&mut self) {
        self.mode = Mode::Wait;
        self.raise_preview = None;
    }

    /// Carries out `action`, and returns the move if the action completes one. If the move is not
    /// allowed, shows the player why and returns `None`.
    pub fn act(
        &mut self,
        action: CursorAction,
        game: &Match,
        view: &mut BoardView,
        cx: &mut Context,
    ) -> Option<Move> {
        let typed_row = self.typed_row.take();
        let size = game.record().board().size();
        match action {
            CursorAction::Move(motion) => self.put(view.moved(self.cell, motion), game, view),
            CursorAction::GoTo(cell) => self.put(cell, game, view),
            CursorAction::Digit(digit) => {
                self.unpick();
                match typed_row.map(|row| Cell::new(row, digit)) {
                    None => self.typed_row = Some(digit),
                    Some(cell) if size.contains(cell) => self.put(cell, game, view),
                    Some(_) => cx.warn(cx.lang.ask_cell(size.rows(), size.cols())),
                }
            }
            CursorAction::NextCell => self.put_on_playable(1..size.area(), game, view),
            CursorAction::PreviousCell => self.put_on_playable((1..size.area()).rev(), game, view),
            CursorAction::Unpick => self.unpick(),
            CursorAction::Choose => {
                self.cell = forced_attack(game).map_or(self.cell, Move::cell);
                return self.choose(game, view, cx);
            }
            CursorAction::Topple(way) => {
                return check(Move::Attack(self.cell, way), game, view, cx);
            }
            CursorAction::Mouse(gesture) => return self.on_mouse(gesture, game, view, cx),
        }
        None
    }

    fn on_mouse(
        &mut self,
        gesture: Gesture,
        game: &Match,
        view: &mut BoardView,
        cx: &mut Context,
    ) -> Option<Move> {
        let way = match gesture {
            Gesture::Drag(way) => Some(way),
            Gesture::Cell(cell) => self.cell.direction_to(cell),
            _ => None,
        };
        match (self.mode, gesture) {
            (Mode::Aim, _) if let Some(way) = way => {
                check(Move::Attack(self.cell, way), game, view, cx)
            }
            (Mode::Attack | Mode::Aim | Mode::Defend, Gesture::Cell(cell)) => {
                self.unpick();
                self.put(cell, game, view);
                self.choose(game, view, cx)
            }
            (Mode::Aim, _) => None,
            _ => {
                self.put(view.moved_by_mouse(self.cell, gesture), game, view);
                None
            }
        }
    }

    /// Acts on the domino under the cursor, and returns the move if it is complete. A raise or a
    /// forced attack is complete at once. Any other attack still needs a direction.
    fn choose(&mut self, game: &Match, view: &mut BoardView, cx: &mut Context) -> Option<Move> {
        view.focus(self.cell);
        if self.mode == Mode::Defend {
            return check(Move::Raise(self.cell), game, view, cx);
        }
        let attack = check(Move::Attack(self.cell, Direction::East), game, view, cx)?;
        if forced_attack(game).is_some() {
            return Some(attack);
        }
        self.mode = Mode::Aim;
        None
    }

    fn unpick(&mut self) {
        if self.mode == Mode::Aim {
            self.mode = Mode::Attack;
        }
    }

    pub fn put(&mut self, cell: Cell, game: &Match, view: &mut BoardView) {
        self.cell = cell;
        view.focus(cell);
        if self.mode != Mode::Wait {
            self.raise_preview = RaisePreview::of(game.position(), cell);
        }
    }

    /// Moves to the first playable cell among `steps`. Each step is an offset from the cursor in
    /// reading order, wrapping round at the end of the board. The cursor stays if none is playable.
    fn put_on_playable(
        &mut self,
        steps: impl Iterator<Item = usize>,
        game: &Match,
        view: &mut BoardView,
    ) {
        let size = game.record().board().size();
        let mut cells = steps.map(|by| size.cell((size.index(self.cell) + by) % size.area()));
        let found = cells.find(|&cell| game.position().is_playable(cell));
        self.put(found.unwrap_or(self.cell), game, view);
    }
}

/// Whether `game` allows a pass, which is a move that changes nothing.
fn may_pass(game: &Match) -> bool {
    game.record().terms().passing() == Passing::Allowed
}

/// The attacker's only possible move, if just one domino can be pushed and passing is not allowed.
///
/// That domino has no other to knock over, so the direction does not matter, and east is used.
pub fn forced_attack(game: &Match) -> Option<Move> {
    if may_pass(game) || game.position().turn() != Some(Role::Attacker) {
        return None;
    }
    let mut playable = game.position().playable();
    let only = playable.next()?;
    playable.next().is_none().then_some(Move::Attack(only, Direction::East))
}

/// Returns `chosen` if the game allows it. Otherwise shows the player why not, and returns `None`.
fn check(chosen: Move, game: &Match, view: &mut BoardView, cx: &mut Context) -> Option<Move> {
    if game.allows(chosen).is_ok() {
        return Some(chosen);
    }
    let cell = chosen.cell();
    view.focus(cell);
    cx.warn(match (chosen.role(), game.position().cross()) {
        (_, Some(cross @ Cross { raised })) if !cross.contains(cell) => {
            cx.lang.off_cross(cell, raised.row + 1, raised.col + 1)
        }
        (Role::Attacker, _) => cx.lang.already_down(cell),
        (Role::Defender, _) => cx.lang.already_standing(cell),
    });
    None
}
