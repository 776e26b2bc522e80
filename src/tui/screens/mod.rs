//! The screens, and the `Screen` enum that dispatches to them.
//!
//! No screen refers to another. To go elsewhere, a screen returns a [`Next`], and the app opens
//! what it describes.

mod analysis;
mod combo;
mod editor;
mod match_view;
mod play;
mod puzzle;
mod replay;
mod result;
mod start;

use std::time::Instant;

use ratatui::layout::Rect;

use crate::scenario::Scenario;
use crate::session::{Document, Session};
use crate::store::Store;
use crate::store::settings::Settings;
use crate::tui::core::{Bindings, Context, Event, Next, Ui};
use crate::words::Lang;
pub use analysis::AnalysisBoard;
pub use combo::Combo;
pub use editor::Editor;
use match_view::MatchView;
use play::Play;
pub use puzzle::PuzzleScreen;
pub use replay::Replay;
use result::MatchResult;
pub use start::Start;

pub enum Screen {
    Start(Box<Start>),
    Play(Box<Play>),
    Result(Box<MatchResult>),
    Puzzle(Box<PuzzleScreen>),
    Replay(Box<Replay>),
    Analysis(Box<AnalysisBoard>),
    Combo(Box<Combo>),
    Editor(Box<Editor>),
}

impl Screen {
    pub fn of_session(session: Session, cx: &mut Context) -> Self {
        Self::of_match_view(MatchView::new(session), cx)
    }

    /// The result screen if the current leg is over, and the play screen otherwise.
    fn of_match_view(match_view: MatchView, cx: &mut Context) -> Self {
        if match_view.session.is_leg_over() {
            Self::Result(MatchResult::new(match_view, cx).into())
        } else {
            Self::Play(Play::new(match_view).into())
        }
    }

    /// Moves a match to the result screen if its current leg is over, and to the play screen if
    /// not. Any other screen is returned unchanged.
    pub fn switch(self, cx: &mut Context) -> Self {
        match self {
            Self::Play(play) => Self::of_match_view(play.match_view, cx),
            Self::Result(result) => Self::of_match_view(result.match_view, cx),
            other => other,
        }
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        match self {
            Self::Start(start) => start.update(event, cx),
            Self::Play(play) => play.update(event, cx),
            Self::Result(result) => result.update(event, cx),
            Self::Puzzle(puzzle) => puzzle.update(event, cx),
            Self::Replay(replay) => replay.update(event, cx),
            Self::Analysis(board) => board.update(event, cx),
            Self::Combo(combo) => combo.update(event, cx),
            Self::Editor(editor) => editor.update(event, cx),
        }
    }

    pub fn bindings(&self, settings: Settings) -> Bindings {
        match self {
            Self::Start(start) => start.bindings(),
            Self::Play(play) => play.bindings(settings),
            Self::Result(result) => result.keys().bindings,
            Self::Puzzle(puzzle) => puzzle.bindings(),
            Self::Replay(replay) => replay.bindings(),
            Self::Analysis(board) => board.bindings(),
            Self::Combo(combo) => combo.bindings(),
            Self::Editor(editor) => editor.bindings(),
        }
    }

    /// When the screen next needs a tick, as for an animation or the computer's move. `None` means
    /// that it has no timer running.
    pub fn due(&self, now: Instant) -> Option<Instant> {
        match self {
            Self::Play(play) => play.due(now),
            Self::Result(result) => result.match_view.due(now),
            Self::Replay(replay) => replay.due(now),
            Self::Analysis(board) => board.due(now),
            Self::Combo(combo) => combo.due(),
            Self::Editor(editor) => editor.due(),
            Self::Puzzle(puzzle) => puzzle.due(now),
            Self::Start(_) => None,
        }
    }

    pub fn end_animation(&mut self) {
        match self {
            Self::Play(play) => play.match_view.board.end_animation(),
            Self::Result(result) => result.match_view.board.end_animation(),
            Self::Replay(replay) => replay.end_animation(),
            // The analysis board ends its animation itself, because holding down the key for the
            // best move must not cut the animation short.
            Self::Analysis(_) => {}
            Self::Puzzle(puzzle) => puzzle.view.end_animation(),
            Self::Start(_) | Self::Combo(_) | Self::Editor(_) => {}
        }
    }

    /// Updates the screen's zoom and scroll position to fit `area`, in which it will be drawn.
    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        match self {
            Self::Play(play) => play.lay_out(area, cx),
            Self::Result(result) => result.lay_out(area, cx),
            Self::Puzzle(puzzle) => puzzle.lay_out(area, cx),
            Self::Replay(replay) => replay.lay_out(area, cx),
            Self::Analysis(board) => board.lay_out(area, cx),
            Self::Combo(combo) => combo.lay_out(area),
            Self::Editor(editor) => editor.lay_out(area, cx),
            Self::Start(_) => {}
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, store: &Store) {
        match self {
            Self::Start(start) => start.draw(ui, area, &store.results),
            Self::Play(play) => play.draw(ui, area),
            Self::Result(result) => result.draw(ui, area, &store.results),
            Self::Puzzle(puzzle) => puzzle.draw(ui, area),
            Self::Replay(replay) => replay.draw(ui, area),
            Self::Analysis(board) => board.draw(ui, area),
            Self::Combo(combo) => combo.draw(ui, area),
            Self::Editor(editor) => editor.draw(ui, area),
        }
    }

    /// Alternative texts for the title bar, the most detailed first. The bar shows the first that
    /// fits.
    pub fn headlines(&self, lang: Lang) -> Vec<String> {
        match self {
            Self::Play(play) => play.match_view.headlines(lang),
            Self::Result(result) => result.match_view.headlines(lang),
            Self::Puzzle(puzzle) => puzzle.headlines(lang),
            Self::Replay(replay) => replay.headlines(lang),
            Self::Analysis(board) => board.headlines(lang),
            Self::Combo(combo) => combo.headlines(lang),
            Self::Editor(editor) => editor.headlines(lang),
            Self::Start(_) => Vec::new(),
        }
    }

    /// Whether the screen shows a board that does not fit the window at the current zoom.
    pub fn hides_part_of_board(&self) -> bool {
        match self {
            Self::Play(play) => play.match_view.board.scrolls(),
            Self::Result(result) => result.match_view.board.scrolls(),
            Self::Puzzle(puzzle) => puzzle.view.scrolls(),
            Self::Replay(replay) => replay.view.scrolls(),
            Self::Analysis(board) => board.view.scrolls(),
            Self::Editor(editor) => editor.view.scrolls(),
            Self::Start(_) | Self::Combo(_) => false,
        }
    }

    /// The screen's `Document`, which tracks where its game or sequence came from and whether it is
    /// saved. The start screen has none.
    pub fn document(&self) -> Option<&Document> {
        match self {
            Self::Play(play) => Some(&play.match_view.session.document),
            Self::Result(result) => Some(&result.match_view.session.document),
            Self::Replay(replay) => Some(&replay.document),
            Self::Analysis(board) => Some(&board.document),
            Self::Combo(combo) => Some(combo.document()),
            Self::Puzzle(puzzle) => Some(&puzzle.document),
            Self::Editor(editor) => Some(&editor.document),
            Self::Start(_) => None,
        }
    }

    /// The scenario that "Save as" would write, and the screen's `Document`. Returns `None` on the
    /// start screen, which has nothing to save.
    pub fn work(&mut self) -> Option<(Scenario, &mut Document)> {
        match self {
            Self::Play(play) => Some(play.match_view.work()),
            Self::Result(result) => Some(result.match_view.work()),
            Self::Puzzle(puzzle) => Some(puzzle.work()),
            Self::Replay(replay) => Some(replay.work()),
            Self::Analysis(board) => Some(board.work()),
            Self::Combo(combo) => Some(combo.work()),
            Self::Editor(editor) => Some(editor.work()),
            Self::Start(_) => None,
        }
    }

    /// Whether closing the screen would lose changes, because they could not be autosaved.
    pub fn is_at_risk(&self) -> bool {
        match self {
            Self::Combo(combo) => combo.is_at_risk(),
            _ => self.document().is_some_and(Document::is_at_risk),
        }
    }

    /// Whether opening this screen should close `top`, the screen that is currently shown. If not,
    /// this screen is stacked on `top`, and going back returns there.
    pub fn replaces(&self, top: &Self) -> bool {
        // Exercises (puzzles made from the mistakes of a match) are stacked on that match's result
        // screen, so that the player returns to the result afterwards.
        let is_exercise = matches!(self, Self::Puzzle(puzzle) if puzzle.has_exercises());
        !is_exercise
            && matches!(
                (self, top),
                (
                    Self::Play(_) | Self::Result(_) | Self::Puzzle(_),
                    Self::Play(_) | Self::Result(_) | Self::Puzzle(_)
                ) | (Self::Replay(_), Self::Replay(_))
                    | (Self::Analysis(_), Self::Analysis(_))
                    | (Self::Editor(_), Self::Editor(_))
            )
    }

    pub fn is_match(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Result(_))
    }
}
