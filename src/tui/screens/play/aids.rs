//! What helps a player to choose: quick ways to a cell, a look ahead from it, and hints.

use super::{Phase, Play};
use crate::domino::{Cell, Direction, Role};
use crate::engine::{self, Advice, Limits, Threat, Threats};
use crate::tui::context::Context;

/// It all belongs to one turn.
#[derive(Default)]
pub(super) struct Aids {
    /// The first of the two digits that name a cell.
    pub typed_row: Option<u16>,
    /// What raising the domino under the cursor would leave.
    pub threat: Option<Threat>,
    threats: Option<Threats>,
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
        let position = self.game.position();
        let may_raise = self.phase == Phase::Choosing
            && position.turn() == Some(Role::Defender)
            && position.is_playable(self.cursor);
        let threats = || {
            self.aids
                .threats
                .get_or_insert_with(|| Threats::new(position))
                .after_raising(self.cursor)
        };
        self.aids.threat = may_raise.then(threats).flatten();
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
