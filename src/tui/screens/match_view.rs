//! The state that the play screen and the result screen share: a match, the view of its board, and
//! the cursor. It is moved from one screen to the other when a leg ends or begins.

use std::time::Instant;

use crate::domino::Role;
use crate::scenario::Scenario;
use crate::session::{Document, Session, Turn};
use crate::text::printable;
use crate::tui::core::Context;
use crate::tui::widgets::board_view::BoardView;
use crate::tui::widgets::cursor::Cursor;
use crate::tui::widgets::narration;
use crate::tui::widgets::scoreboard::Scoreboard;
use crate::words::Lang;

pub struct MatchView {
    pub session: Session,
    pub board: BoardView,
    pub cursor: Cursor,
}

impl MatchView {
    pub fn new(session: Session) -> Self {
        let board = BoardView::new(session.leg().position());
        let mut match_view = Self { session, board, cursor: Cursor::default() };
        match_view.show_turn();
        // If the game is opened with the defender to move, scroll to the attack that was just made.
        let last = match_view.session.leg().last_step();
        if let Some(attack) = last.filter(|step| step.played.role() == Role::Attacker) {
            match_view.board.focus_on_move(attack);
        }
        match_view
    }

    /// Brings the board and the cursor up to date with the session.
    pub fn show_turn(&mut self) {
        self.board.update(self.session.leg().position());
        match self.session.turn() {
            Turn::Person => self.cursor.begin_turn(self.session.game(), &mut self.board),
            _ => self.cursor.wait(),
        }
    }

    /// Updates the board and the cursor after a move, and starts the move's animation. The session
    /// is told when the animation will end, so that the computer does not move before then.
    pub fn show_move(&mut self, cx: &Context) {
        self.show_turn();
        self.board.follow(self.session.leg(), None, cx);
        self.session.show_until(self.board.falls_until(cx.now).unwrap_or(cx.now));
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if self.session.undo(&cx.store) {
            self.show_turn();
            self.session.show_until(cx.now);
            self.board.focus(self.session.record().undone()[0].cell());
        } else {
            cx.tell(cx.lang.nothing_to_undo());
        }
    }

    pub fn redo(&mut self, cx: &mut Context) {
        if self.session.redo(&cx.store) {
            self.show_move(cx);
        } else {
            cx.tell(cx.lang.nothing_to_redo());
        }
    }

    pub fn work(&mut self) -> (Scenario, &mut Document) {
        (self.session.to_game().into(), &mut self.session.document)
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        self.board.due(now).into_iter().chain(self.session.due(now)).min()
    }

    pub fn scoreboard(&self, now: Instant) -> Scoreboard<'_> {
        let leg = self.session.leg_number();
        let scoreboard = Scoreboard::new(self.session.game(), leg, &self.board, now);
        Scoreboard { shown: self.session.leg(), par: self.session.par(leg), ..scoreboard }
    }

    pub fn headlines(&self, lang: Lang) -> Vec<String> {
        let game = self.session.game();
        let progress = narration::progress(
            game,
            self.session.deal(),
            self.session.leg_number(),
            game.played(),
            lang,
        );
        let title = self.session.notes().title.get(lang);
        let titled = title.map(|title| format!("{}   {}", printable(title), progress[0]));
        titled.into_iter().chain(progress).collect()
    }
}
