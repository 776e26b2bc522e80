//! What helps a player to choose: quick ways to a cell, a look ahead from it, hints and par.

use super::Play;
use super::phase::{Hint, Phase};
use crate::domino::{Cell, Direction, Move, Passing, Position, Role};
use crate::engine::{self, Advice, Limits, Opening};
use crate::tui::core::{Context, Thinking};

impl Play {
    pub(super) fn put_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.view.focus(cell);
        self.look_ahead();
    }

    pub(super) fn look_ahead(&mut self) {
        if let Phase::Person(turn) = &mut self.phase {
            turn.opening = Opening::of(self.game.position(), self.cursor);
        }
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
        self.phase.aim(false);
        match row.map(|row| Cell::new(row, digit)) {
            None => self.typed_row = Some(digit),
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
        let (position, passing) = (self.game.position().clone(), self.record().terms().passing());
        let work = move |limits: Limits| engine::advise(&position, passing, limits.for_thinking());
        let Phase::Person(turn) = &mut self.phase else { return };
        match turn.hint {
            None => {
                turn.hint = Some(Hint::Pending);
                turn.jobs.push(cx.think(work, Self::take_hint));
            }
            Some(Hint::Line(advice)) => turn.hint = Some(Hint::Move(advice)),
            Some(Hint::Pending | Hint::Move(_)) => {}
        }
    }

    fn take_hint(&mut self, advice: Option<Advice>, cx: &mut Context) {
        if let Phase::Person(turn) = &mut self.phase {
            turn.hint = advice.map(Hint::Line);
        }
        let Some(Advice { best, .. }) = advice else { return };
        self.view.focus(best.cell());
        let mover = self.mover();
        self.notes.hints[mover] = self.notes.hints[mover].saturating_add(1);
        if self.game.known() > self.record().given() {
            self.save(cx);
        }
    }

    /// Starts the search for par, unless that has been done or the game is a puzzle.
    pub(super) fn find_pars(&mut self, cx: &mut Context) {
        if self.pars.search.is_some() || self.notes.goal.is_some() {
            return;
        }
        let (record, value) = (self.record(), self.valuation());
        let (first, second) =
            (record.start_of(0), record.second_board().map(|_| record.start_of(1)));
        let work = move |limits| {
            let first = value(&first, &limits);
            Some([first, second.map_or(first, |second| value(&second, &limits))])
        };
        let keep = |play: &mut Self, pars: Option<_>, _: &mut _| {
            play.pars.of_leg = pars.unwrap_or_default()
        };
        self.pars.search = Some(cx.think(work, keep));
    }

    /// In a puzzle, starts the search for what can still be reached.
    pub(super) fn find_outlook(&self, cx: &mut Context) -> Option<Thinking> {
        self.notes.goal?;
        let (position, value) = (self.game.position().clone(), self.valuation());
        let keep = |play: &mut Self, outlook, _: &mut _| {
            if let Phase::Person(turn) = &mut play.phase {
                turn.outlook = outlook;
            }
        };
        Some(cx.think(move |limits| value(&position, &limits), keep))
    }

    /// A way to find the value of a position of this game.
    fn valuation(&self) -> impl Fn(&Position, &Limits) -> Option<u32> + use<> {
        let (passing, patience) =
            (self.record().terms().passing(), engine::patience(self.record()));
        move |position, limits| engine::value(position, passing, limits.clone().within(patience))
    }
}
