//! The play screen, on which people or the computer play one leg (all the rounds on one board).
//!
//! Under the follow rule, the attacker must push a domino in the row or column of the one that was
//! just raised. The attacker is in a "lock" if the raised domino is the only choice and falls
//! alone, so that the defender can raise it again in every round. One key plays out the rest of
//! such a leg.

use std::time::Instant;

use ratatui::layout::Rect;

use super::match_view::MatchView;
use crate::domino::{Cell, Size};
use crate::session::Turn;
use crate::store::settings::Settings;
use crate::tui::core::keys::Key;
use crate::tui::core::{Bindings, Context, Event, Keymap, Next, Tone, Ui, keys};
use crate::tui::dialogs::{Dialog, Prompt};
use crate::tui::widgets::board_view::ZoomKey;
use crate::tui::widgets::cursor::{CursorAction, HINT, Mode};
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::status::StatusLine;
use crate::tui::widgets::turn::TurnView;
use crate::words::Lang;

pub struct Play {
    pub match_view: MatchView,
    dialog: Dialog<Action>,
}

#[derive(Clone)]
enum Action {
    Cursor(CursorAction),
    AskCell,
    Pause,
    FinishLock(Cell),
    Undo,
    Redo,
    Hint,
    View(ZoomKey),
}

const FINISH: Key = keys::letter('f');

/// The keys of the play screen. `lock` is the domino of a lock that the player may play out.
fn keymap(mode: Mode, size: Size, lock: Option<Cell>) -> Keymap<Action> {
    let mut keys = Keymap::new();
    mode.bind(&mut keys, size, Action::Cursor);
    if let Some(cell) = lock {
        keys.key(FINISH, Action::FinishLock(cell), Lang::key_finish_lock);
    }
    keys.key(keys::UNDO, Action::Undo, Lang::key_undo);
    if mode == Mode::Wait {
        keys.accept(Action::Pause, Lang::key_pause).unhinted();
    } else {
        keys.key(HINT, Action::Hint, Lang::key_hint);
    }
    keys.key(keys::REDO, Action::Redo, Lang::key_redo).unhinted();
    keys.save_as(keys::SAVE);
    if mode != Mode::Aim {
        keys.key(keys::GO_TO, Action::AskCell, Lang::key_go_to_cell).unhinted();
        keys.pages(|motion| Action::Cursor(CursorAction::Move(motion)));
    }
    ZoomKey::bind(&mut keys, Action::View);
    keys.screen()
}

impl Play {
    pub fn new(mut match_view: MatchView) -> Self {
        match_view.board.needs_panel = false;
        Self { match_view, dialog: Dialog::Closed }
    }

    fn keys(&self, settings: Settings) -> Keymap<Action> {
        let MatchView { session, cursor, .. } = &self.match_view;
        // Offering the key that plays out a lock would reveal to the defender that raising the
        // domino under the cursor makes a lock. So the defender is offered it only if move previews
        // are on.
        let may_offer = settings.previews || cursor.mode != Mode::Defend;
        let lock = cursor.lock(session.game()).filter(|_| may_offer);
        keymap(cursor.mode, session.record().board().size(), lock)
    }

    pub fn bindings(&self, settings: Settings) -> Bindings {
        self.dialog.bindings().unwrap_or_else(|| self.keys(settings).bindings)
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        if let Some(advice) = self.match_view.session.poll(&cx.store) {
            self.match_view.board.focus(advice.best.cell());
        }
        let action = match event {
            _ if self.dialog.is_open() => self.dialog.update(event, cx.lang),
            Event::Mouse(gesture) => Some(Action::Cursor(CursorAction::Mouse(*gesture))),
            Event::Shown => {
                self.match_view.cursor.typed_row = None;
                None
            }
            Event::Tick => {
                if self.match_view.session.tick(cx.now, &cx.store) {
                    cx.notice.take_if(|notice| notice.text == cx.lang.wait_for_computer());
                    self.match_view.show_move(cx);
                }
                None
            }
            _ => self.keys(cx.settings).action_for(event),
        };
        if let Some(action) = action {
            self.act(action, cx);
        }
        if self.match_view.session.is_leg_over() { Next::SwitchMatchScreen } else { Next::Stay }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let MatchView { session, board: view, cursor } = &mut self.match_view;
        if !matches!(action, Action::Cursor(_)) {
            cursor.typed_row = None;
        }
        match action {
            Action::Cursor(action) => {
                if let Some(chosen) = cursor.act(action, session.game(), view, cx) {
                    session.play(chosen, &cx.store).expect("the cursor has checked the move");
                    self.match_view.show_move(cx);
                }
            }
            Action::AskCell => {
                let go_to = |cell| Action::Cursor(CursorAction::GoTo(cell));
                let size = session.record().board().size();
                self.dialog = Dialog::Prompt(Prompt::cell(size, go_to, cx.lang));
            }
            Action::Pause if matches!(session.turn(), Turn::Paused) => session.begin_turn(),
            Action::Pause => {
                if !session.pause() {
                    cx.tell(cx.lang.wait_for_computer());
                }
            }
            Action::FinishLock(cell) => {
                session.play_out_lock(cell, &cx.store);
                self.match_view.show_move(cx);
            }
            Action::Undo => self.match_view.undo(cx),
            Action::Redo => self.match_view.redo(cx),
            Action::Hint => session.ask_for_hint(),
            Action::View(zoom) => view.zoom(zoom),
        }
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        if self.dialog.is_open() { None } else { self.match_view.due(now) }
    }

    fn turn(&self, now: Instant, settings: Settings) -> TurnView<'_> {
        let MatchView { session, cursor, .. } = &self.match_view;
        TurnView {
            scoreboard: self.match_view.scoreboard(now),
            cursor,
            hint: session.hint(),
            previews: settings.previews,
        }
    }

    fn status(&self, now: Instant, settings: Settings) -> StatusLine {
        let lang = settings.lang;
        let is_locked = self.match_view.cursor.mode == Mode::Attack
            && self.match_view.cursor.lock(self.match_view.session.game()).is_some();
        let session = &self.match_view.session;
        let is_at_start = session.game().played() == session.record().given();
        let remark = match session.turn() {
            Turn::Paused => Some((lang.paused(keys::ACCEPT), Tone::Text)),
            // Before the first move, the status line shows the game's description from its file,
            // unless the side panel is visible and shows the description already.
            _ if is_at_start && self.match_view.board.has_panel() => None,
            _ if is_at_start => {
                session.notes().about.get(lang).map(|about| (about.into(), Tone::Text))
            }
            _ => None,
        };
        let locked = is_locked.then(|| (lang.locked(keys::ACCEPT, FINISH), Tone::Text));
        self.turn(now, settings).status(remark.or(locked), lang)
    }

    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [board_area, _] = self.status(cx.now, cx.settings).divide(area);
        self.match_view.board.lay_out(board_area);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let MatchView { session, board: view, .. } = &self.match_view;
        let turn = self.turn(ui.now, ui.settings);
        let scoreboard = turn.scoreboard;
        view.draw(ui, &turn.scene(ui, view.viewport));
        let active = scoreboard.active();
        Panel { scoreboard, notes: session.notes(), active: Some(active) }.draw(ui, view);
        let status = self.status(ui.now, ui.settings);
        let [_, foot] = status.divide(area);
        status.draw(ui, foot);
        self.dialog.draw(ui, area);
    }
}
