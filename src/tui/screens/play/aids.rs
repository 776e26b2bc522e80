//! What helps a player to choose: quick ways to a cell, a look ahead from it, and hints.

use super::{Phase, Play};
use crate::domino::{Cell, Direction, Move, Passing, Role};
use crate::engine::{self, Advice, Limits, Opening};
use crate::tui::context::Context;

/// It all belongs to one turn.
#[derive(Default)]
pub(super) struct Aids {
    /// The first of the two digits that name a cell.
    pub typed_row: Option<u16>,
    /// What raising the domino under the cursor would hand to the attacker.
    pub opening: Option<Opening>,
    pub hint: Option<Hint>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Hint {
    Pending,
    Given(Advice),
}

impl Play {
    pub(super) fn put_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.view.focus(cell);
        self.look_ahead();
    }

    pub(super) fn look_ahead(&mut self) {
        let is_choosing = self.phase == Phase::Choosing;
        self.aids.opening =
            is_choosing.then(|| Opening::of(self.game.position(), self.cursor)).flatten();
    }

    /// Takes the cursor off a cell that cannot be played, to one near the last move, which is in view.
    pub(super) fn find_footing(&mut self) {
        let position = self.game.position();
        let may_pass = self.record().terms().passing() == Passing::Allowed;
        if may_pass || position.is_playable(self.cursor) {
            return;
        }
        let last = self.table().last_step().and_then(|step| step.changed.last());
        let anchor = last.copied().unwrap_or(self.cursor);
        let nearest = position.playable().min_by_key(|&cell| anchor.distance(cell));
        self.put_cursor(nearest.unwrap_or(self.cursor));
    }

    /// The only attack that there is. A lone domino falls the same in every direction.
    pub(super) fn forced_attack(&self) -> Option<Move> {
        let position = self.game.position();
        let may_pass = self.record().terms().passing() == Passing::Allowed;
        if may_pass || position.turn() != Some(Role::Attacker) {
            return None;
        }
        let mut playable = position.playable();
        let (only, None) = (playable.next()?, playable.next()) else { return None };
        Some(Move::Attack(only, Direction::East))
    }

    pub(super) fn type_digit(&mut self, row: Option<u16>, digit: u16, cx: &mut Context) {
        let size = self.record().board().size();
        if self.phase == Phase::Aiming {
            self.phase = Phase::Choosing;
        }
        match row.map(|row| Cell::new(row, digit)) {
            None => self.aids.typed_row = Some(digit),
            Some(cell) if size.contains(cell) => self.put_cursor(cell),
            Some(_) => cx.warn(cx.lang.ask_cell(size.rows(), size.cols())),
        }
    }

    /// Goes to the next cell that can be played, in the order of reading or, westward, against it.
    pub(super) fn go_to_playable(&mut self, way: Direction) {
        let (position, size) = (self.game.position(), self.record().board().size());
        let (from, area) = (size.index(self.cursor), size.area());
        let offset = |by| if way == Direction::West { area - by } else { by };
        let mut others = (1..area).map(|by| size.cell((from + offset(by)) % area));
        self.put_cursor(others.find(|&cell| position.is_playable(cell)).unwrap_or(self.cursor));
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.aids.hint.is_some() {
            return;
        }
        let (position, passing) = (self.game.position().clone(), self.record().terms().passing());
        let work = move |limits: Limits| engine::advise(&position, passing, limits.for_thinking());
        self.aids.hint = Some(Hint::Pending);
        self.thinking = Some(cx.think(work, |play: &mut Self, advice, cx| {
            play.aids.hint = advice.map(Hint::Given);
            let Some(Advice { best, .. }) = advice else { return };
            play.view.focus(best.cell());
            let taken = &mut play.notes.hints[play.game.seat_of(play.game.played())];
            *taken = taken.saturating_add(1);
            if play.game.known() > 0 {
                play.save(cx);
            }
        }));
    }
}
