//! The replay screen, for stepping through the moves of a recorded game.
//!
//! It also shows where a user's own solution to the contest problem goes wrong, as found by
//! `topple check`. That finding is called the "blame".

mod view;

use std::time::Instant;

use crate::domino::{Cell, Direction, Match, MovePlace, Role};
use crate::scenario::{Deal, Game, Notes, Scenario};
use crate::session::{AnalysisStart, Document, Source};
use crate::tui::core::{Bindings, Context, Event, Gesture, Keymap, Motion, Next, Place, keys};
use crate::tui::dialogs::{Dialog, Prompt};
use crate::tui::widgets::board_view::{BoardView, ZoomKey};
use crate::tui::widgets::narration;
use crate::tui::widgets::stepper::{AUTOPLAY, StepAction, Stepper};
use crate::words::Lang;

pub struct Replay {
    game: Match,
    notes: Notes,
    pub document: Document,
    deal: Option<Deal>,
    pub view: BoardView,
    stepper: Stepper,
    blame: Option<Blame>,
    dialog: Dialog<Action>,
}

/// Where the output of the program under check differs from the correct board.
struct Blame {
    /// The round after which the output is wrong, counted from 1. Round 0 is before any move.
    round: usize,
    /// The cells that the program has wrong.
    cells: Vec<Cell>,
    /// A sentence about what the program printed, for the status line.
    remark: String,
}

#[derive(Clone, Copy)]
enum Action {
    Step(StepAction),
    Mouse(Gesture),
    AskStep,
    Seek(usize),
    AskCell,
    Focus(Cell),
    Pan(Direction),
    View(ZoomKey),
    PlayOn,
    Analyse,
}

fn keymap() -> Keymap<Action> {
    let step = |way| Action::Step(StepAction::Move(Motion::Go(way)));
    let mut keys = Keymap::new();
    keys.steer(&[Direction::West, Direction::East], step, Lang::key_step);
    keys.key(AUTOPLAY, Action::Step(StepAction::Autoplay), Lang::key_autoplay);
    keys.key(keys::PLAY_ON, Action::PlayOn, Lang::key_play_on);
    keys.key(keys::ANALYSE, Action::Analyse, Lang::key_analyse);
    keys.key(keys::GO_TO, Action::AskStep, Lang::key_go_to_step).unhinted();
    StepAction::bind(&mut keys, Action::Step);
    keys.key(keys::letter('c'), Action::AskCell, Lang::key_go_to_cell).unhinted();
    keys.group(keys::WAYS.map(|way| (keys::shifted(way), Action::Pan(way))), Lang::key_pan)
        .unhinted();
    keys.steer(&[Direction::North, Direction::South], Action::Pan, Lang::key_pan).unhinted();
    keys.save_as(keys::SAVE);
    ZoomKey::bind(&mut keys, Action::View);
    keys.screen()
}

impl Replay {
    pub fn new(Game { record, notes }: Game, source: Option<Source>) -> Self {
        let game = Match::new(record.without_undone().at(0));
        Self {
            view: BoardView::new(game.position()),
            stepper: Stepper::new(game.known()),
            deal: Deal::of(game.record()),
            game,
            notes,
            document: Document::default().with_source(source),
            blame: None,
            dialog: Dialog::Closed,
        }
    }

    /// Marks `cells` as those that a checked program has wrong after `round`, and goes to the move
    /// of that round that best explains them. That is the raise if the raised domino is the only
    /// wrong cell, and the attack otherwise.
    pub fn at_mistake(mut self, round: usize, cells: Vec<Cell>, remark: String) -> Self {
        // `round` counts from 1. Round 0 is the board before any move, where the replay already is.
        if let Some(round) = round.checked_sub(1) {
            let record = self.game.record();
            let index_of = |role| record.index_of(MovePlace { leg: 0, round, role });
            let raise = record.all_moves()[index_of(Role::Defender)];
            let blamed = if cells == [raise.cell()] { Role::Defender } else { Role::Attacker };
            self.stepper.seek(index_of(blamed) + 1);
        }
        Self { blame: Some(Blame { round, cells, remark }), ..self }
    }

    /// A copy of the game with only its first `moves` moves played. The later moves are kept as
    /// undone moves, which can be redone.
    fn up_to(&self, moves: usize) -> Game {
        Game { record: self.game.record().clone().at(moves), notes: self.notes.clone() }
    }

    /// Updates the game and the board to the stepper's position. A single step forward is animated,
    /// and any other change is shown at once.
    fn catch_up(&mut self, cx: &Context) {
        let from = self.game.played();
        let to = self.stepper.at();
        if from == to {
            return;
        }
        self.game.seek(to);
        let leg = self.game.leg(self.game.last_leg());
        self.view.update(leg.position());
        match leg.last_step() {
            Some(_) if to == from + 1 => {
                let within = self.stepper.due().map(|_| Stepper::interval(cx.settings.speed));
                self.view.follow(leg, within, cx);
            }
            Some(step) => self.view.focus_on_move(step),
            None => {}
        }
    }

    pub fn work(&mut self) -> (Scenario, &mut Document) {
        (self.up_to(usize::MAX).into(), &mut self.document)
    }

    pub fn bindings(&self) -> Bindings {
        self.dialog.bindings().unwrap_or_else(|| keymap().bindings)
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        let action = match event {
            _ if self.dialog.is_open() => self.dialog.update(event, cx.lang),
            Event::Mouse(gesture) => Some(Action::Mouse(*gesture)),
            Event::Tick => {
                self.stepper.tick(cx);
                self.catch_up(cx);
                None
            }
            _ => keymap().action_for(event),
        };
        action.map_or(Next::Stay, |action| self.act(action, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let at = self.stepper.at();
        match action {
            Action::Step(action) => self.stepper.act(action, cx),
            Action::Mouse(Gesture::Wheel(way)) if self.view.scrolls() => self.view.pan(way),
            Action::Mouse(Gesture::Map(cell)) | Action::Focus(cell) => self.view.focus(cell),
            Action::Mouse(Gesture::Row(index)) => self.stepper.seek(index + 1),
            Action::Mouse(other) => self.stepper.on_mouse(other),
            Action::Seek(step) => self.stepper.seek(step),
            Action::AskStep => {
                self.dialog =
                    Dialog::Prompt(Prompt::step(self.stepper.len(), Action::Seek, cx.lang))
            }
            Action::AskCell => {
                let size = self.game.record().board().size();
                self.dialog = Dialog::Prompt(Prompt::cell(size, Action::Focus, cx.lang));
            }
            Action::Pan(direction) => self.view.pan(direction),
            Action::View(zoom) => self.view.zoom(zoom),
            Action::PlayOn => return Place::play_on(self.up_to(at), self.game.record()).into(),
            Action::Analyse => {
                let start =
                    if at == 0 { AnalysisStart::KeyMove(None) } else { AnalysisStart::Here };
                return Place::Analysis(self.up_to(at), start).into();
            }
        }
        Next::Stay
    }

    pub fn due(&self, now: Instant) -> Option<Instant> {
        if self.dialog.is_open() {
            return None;
        }
        self.view.due(now).into_iter().chain(self.stepper.due()).min()
    }

    pub fn end_animation(&mut self) {
        self.view.end_animation();
    }

    pub fn headlines(&self, lang: Lang) -> Vec<String> {
        let index = self.game.played().saturating_sub(1);
        let rounds = narration::progress(&self.game, self.deal, self.game.last_leg(), index, lang);
        let steps = self.stepper.headlines(lang);
        let both = rounds.iter().map(|round| format!("{round}   {}", steps[0]));
        both.chain(steps.iter().cloned()).collect()
    }
}
