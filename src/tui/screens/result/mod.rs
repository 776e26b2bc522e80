//! The result screen, which is shown at the end of a leg or a match and offers what to do next.
//!
//! A leg is all the rounds on one board. A match has two legs, with the roles swapped for the
//! second.

mod view;

use super::match_view::MatchView;
use crate::domino::{Level, Rule};
use crate::scenario::Game;
use crate::session::{GameEnd, Session, Summary, Turn};
use crate::store::file::shown;
use crate::tui::core::keys::{Key, letter};
use crate::tui::core::{Context, Event, KeyGuard, Keymap, Next, Place, keys};
use crate::tui::widgets::board_view::ZoomKey;
use crate::words::Lang;

const REMATCH: Key = letter('a');
const LEARN: Key = letter('l');
const HARDER: Key = letter('+');
const EASIER: Key = letter('-');
const FOLLOW: Key = letter('f');

pub struct MatchResult {
    pub match_view: MatchView,
    summary: Summary,
    /// Ignores Enter and `f` for a moment after a move ends the match. Both keys also make moves on
    /// the play screen, so a held or doubled key would dismiss the result before it was seen.
    guard: KeyGuard,
}

#[derive(Clone)]
pub(super) enum Action {
    GoOn,
    Learn,
    Analyse,
    Rematch,
    PlayFollow,
    PlayLevel(Level),
    Undo,
    Redo,
    View(ZoomKey),
}

impl MatchResult {
    pub fn new(mut match_view: MatchView, cx: &mut Context) -> Self {
        let mut summary = Summary::new(&match_view.session, &cx.workers);
        let counted = summary.count(&mut match_view.session, &mut cx.store);
        if let Err(error) = counted {
            cx.warn(cx.lang.match_will_count(error.summary(cx.lang)));
        }
        let shown_at = match_view.board.falls_until(cx.now).unwrap_or(cx.now);
        match_view.session.show_until(shown_at);
        let session = &match_view.session;
        let by_move = matches!(session.turn(), Turn::LegOver { by_move: true, .. });
        let is_guarded = by_move && session.end().is_final();
        let guard =
            if is_guarded { KeyGuard::for_result_shown_at(shown_at) } else { KeyGuard::default() };
        Self { summary, guard, match_view }
    }

    fn session(&self) -> &Session {
        &self.match_view.session
    }

    pub(super) fn keys(&self) -> Keymap<Action> {
        let ends_match = self.session().end().is_final();
        let mut keys = Keymap::new();
        keys.accept(Action::GoOn, Lang::key_go_on).unhinted();
        if ends_match {
            keys.key(LEARN, Action::Learn, Lang::learn).unhinted();
        }
        keys.key(keys::ANALYSE, Action::Analyse, Lang::key_analyse);
        if ends_match {
            keys.key(REMATCH, Action::Rematch, Lang::rematch);
            keys.key(FOLLOW, Action::PlayFollow, Lang::play_follow).unhinted();
            let opponent = self.session().opponent();
            if let Some(level) = opponent.above() {
                keys.key(HARDER, Action::PlayLevel(level), Lang::key_harder).unhinted();
            }
            if let Some(level) = opponent.below() {
                keys.key(EASIER, Action::PlayLevel(level), Lang::key_easier).unhinted();
            }
        }
        keys.key(keys::UNDO, Action::Undo, Lang::key_undo);
        keys.key(keys::REDO, Action::Redo, Lang::key_redo).unhinted();
        keys.save_as(keys::SAVE);
        ZoomKey::bind(&mut keys, Action::View);
        keys.screen()
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        self.match_view.session.poll(&cx.store);
        self.summary.poll();
        let is_due = self.session().due(cx.now).is_some_and(|due| due <= cx.now);
        let action = match event {
            Event::Tick if is_due => Some(Action::GoOn),
            _ => self.keys().action_for(event),
        };
        action.map_or(Next::Stay, |action| self.act(action, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let played = self.session().game().played();
        if matches!(action, Action::GoOn | Action::PlayFollow) && !self.guard.admits(cx.now) {
            return Next::Stay;
        }
        match action {
            Action::GoOn => return self.go_on(cx),
            Action::Learn if self.summary.is_reviewing() => cx.tell(cx.lang.still_reviewing()),
            Action::Learn => {
                return Place::Exercises(self.summary.exercises(self.session())).into();
            }
            Action::Analyse => {
                let review = self.summary.review().cloned();
                return Place::analysis(self.session().to_game(), review).into();
            }
            Action::Rematch => return self.start(self.session().rematch(), cx),
            Action::PlayFollow => return self.next_match(Rule::Follow, cx),
            Action::PlayLevel(level) => {
                let game = self.session().match_against(level, cx.next_seed(), &mut cx.store);
                return self.start(game, cx);
            }
            Action::Undo => self.match_view.undo(cx),
            Action::Redo => self.match_view.redo(cx),
            Action::View(zoom) => self.match_view.board.zoom(zoom),
        }
        if self.session().game().played() == played { Next::Stay } else { Next::SwitchMatchScreen }
    }

    /// Starts the second leg, or the next match if this match is over.
    fn go_on(&mut self, cx: &mut Context) -> Next {
        let session = &mut self.match_view.session;
        match session.end() {
            GameEnd::HalfTime => session.begin_turn(),
            GameEnd::SingleLegOver => session.add_return_leg(&cx.store),
            GameEnd::Won(_) | GameEnd::Drawn | GameEnd::HeldHard => {
                return self.next_match(self.session().record().terms().rule, cx);
            }
        }
        self.match_view.show_turn();
        self.match_view.board.focus(self.match_view.cursor.cell);
        Next::SwitchMatchScreen
    }

    fn next_match(&self, rule: Rule, cx: &mut Context) -> Next {
        let game = self.session().next_match(rule, cx.next_seed(), &mut cx.store);
        self.start(game, cx)
    }

    /// Starts `game`. If the finished game was being recorded to a file, the new game is not, and
    /// the player is told that the file keeps the finished game.
    fn start(&self, game: Game, cx: &mut Context) -> Next {
        if let Some(path) = self.session().document.recording_path() {
            cx.tell(cx.lang.recording_kept(shown(path)));
        }
        Place::play(game).into()
    }
}
