//! Stepping through a game that was played, with the engine's review if it is asked for.

mod actions;
mod view;

use std::collections::BTreeMap;
use std::mem;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use crate::domino::{Cell, Legs, Match};
use crate::engine::{self, Explanation, Limits, Line, Review, Verdict};
use crate::scenario::{Deal, Game, Notes, Scenario};
use crate::session::{Document, Source, Task};
use crate::tui::core::{Bindings, Context, Event, Gesture, Next, Place};
use crate::tui::dialogs::{Dialog, Prompt};
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::narration;
use crate::tui::widgets::stepper::Stepper;
use crate::words::Lang;
use actions::{Action, Mode};

pub struct Replay {
    game: Match,
    notes: Notes,
    pub document: Document,
    deal: Option<Deal>,
    view: BoardView,
    stepper: Stepper,
    phase: Phase,
    blame: Option<Blame>,
    mistake: Option<Mistake>,
    dialog: Dialog<Action>,
}

/// The move that is about to be made, if there was a better one.
struct Mistake {
    /// Its number, and the verdict that this was made from.
    index: usize,
    verdict: Verdict,
    /// The two moves alone, which serve until the explanation comes, or if none is proved.
    played: Line,
    better: Line,
    explaining: Option<Task<Explanation>>,
    shows_better: bool,
}

enum Phase {
    /// With the review that was hidden, if there was one.
    Plain(Option<Review>),
    Waiting {
        task: Task<Review>,
        news: Receiver<Findings>,
        found: Findings,
        opens_at_mistake: bool,
    },
    Reviewed(Review),
}

/// What a long review has found before it is done.
#[derive(Default)]
struct Findings {
    /// How many moves have been looked at.
    done: usize,
    /// The verdict on each likely mistake, by the number of its move.
    mistakes: BTreeMap<usize, Verdict>,
}

impl Mistake {
    fn explanation(&self) -> Option<&Explanation> {
        self.explaining.as_ref()?.answer()
    }

    fn cost(&self) -> u32 {
        self.verdict.better.map_or(0, |(_, by)| by)
    }
}

/// The cells that someone's program has wrong after a round, which is counted from 1.
struct Blame {
    round: usize,
    cells: Vec<Cell>,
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
            phase: Phase::Plain(None),
            blame: None,
            mistake: None,
            dialog: Dialog::Closed,
        }
    }

    /// Opens at the move that mattered most. `review` saves the wait if there is one already.
    pub fn reviewing(game: Game, review: Option<Review>, cx: &Context) -> Self {
        let mut replay = Self::new(game, None);
        replay.stepper.seek(review.as_ref().and_then(Review::key_move).unwrap_or(0));
        match review {
            Some(review) => replay.phase = Phase::Reviewed(review),
            None => replay.start_review(true, cx),
        }
        replay
    }

    /// Opens at the move of `round` that best shows why `cells` are not as a program says.
    pub fn at_mistake(mut self, round: usize, cells: Vec<Cell>) -> Self {
        let raise = round.checked_sub(1).map(|before| self.game.record().undone()[before * 2 + 1]);
        let is_the_raise = raise.is_some_and(|raise| cells == [raise.cell()]);
        self.stepper.seek((round * 2).saturating_sub(usize::from(!is_the_raise)));
        Self { blame: Some(Blame { round, cells }), ..self }
    }

    fn mode(&self) -> Mode {
        match self.phase {
            Phase::Plain(_) => Mode::Plain,
            Phase::Waiting { .. } => Mode::Waiting,
            Phase::Reviewed(_) => Mode::Review,
        }
    }

    fn switch_review(&mut self, cx: &mut Context) {
        match mem::replace(&mut self.phase, Phase::Plain(None)) {
            Phase::Plain(None) => self.start_review(false, cx),
            Phase::Plain(Some(review)) => self.phase = Phase::Reviewed(review),
            Phase::Reviewed(review) => self.phase = Phase::Plain(Some(review)),
            Phase::Waiting { .. } => {}
        }
        self.view.update(self.game.leg(self.leg()).position());
    }

    fn start_review(&mut self, opens_at_mistake: bool, cx: &Context) {
        let (record, per_cent) = (self.up_to(usize::MAX).record, self.game.known().div_ceil(100));
        let (sender, news) = mpsc::channel();
        let wake = cx.workers.waker();
        let task = cx.workers.spawn(move |limits| {
            let mut news = Findings::default();
            Review::watched(&record, &limits, |index, verdict| {
                if verdict.better.is_some() {
                    news.mistakes.insert(index, verdict);
                }
                if (index + 1).is_multiple_of(per_cent) {
                    sender.send(Findings { done: index, ..mem::take(&mut news) }).ok();
                    wake();
                }
            })
        });
        self.phase = Phase::Waiting { task, news, found: Findings::default(), opens_at_mistake };
    }

    fn poll_review(&mut self) {
        let Phase::Waiting { task, news, found, opens_at_mistake } = &mut self.phase else {
            return;
        };
        for news in news.try_iter() {
            found.done = news.done;
            found.mistakes.extend(news.mistakes);
        }
        if task.poll() {
            let review = task.take_answer();
            if *opens_at_mistake && self.stepper.at() == 0 {
                self.stepper.seek(review.as_ref().and_then(Review::key_move).unwrap_or(0));
            }
            self.phase = review.map_or(Phase::Plain(None), Phase::Reviewed);
        }
    }

    /// The leg on the table. A review is about the move to come, and a replay about the last.
    fn leg(&self) -> usize {
        let looks_ahead = self.mode() != Mode::Plain && self.game.played() < self.game.known();
        if looks_ahead { self.game.next_leg() } else { self.game.last_leg() }
    }

    /// Whether better moves would show the second attacker what to do.
    fn keeps_secrets(&self) -> bool {
        let (record, known) = (self.game.record(), self.game.known());
        let first_leg = record.board().moves_per_leg();
        record.terms().legs == Legs::Two
            && record.second_board().is_none()
            && (first_leg..first_leg * 2).contains(&known)
    }

    /// The game with its first `moves` made. The rest stay, as moves to redo.
    fn up_to(&self, moves: usize) -> Game {
        Game { record: self.game.record().clone().at(moves), notes: self.notes.clone() }
    }

    /// Brings the board to where the stepper is.
    fn catch_up(&mut self, cx: &Context) {
        let (from, to) = (self.game.played(), self.stepper.at());
        if from == to {
            return;
        }
        self.game.seek(to);
        let leg = self.game.leg(self.leg());
        self.view.update(leg.position());
        match leg.last_step() {
            Some(_) if to == from + 1 => {
                let within = self.stepper.due().map(|_| Stepper::interval(cx.settings.speed));
                self.view.follow(leg, within, cx);
            }
            Some(step) => self.view.focus(step.played.cell()),
            None => {}
        }
    }

    /// Sets about explaining the next move, if it is a mistake and that has not been done.
    fn study(&mut self, cx: &mut Context) {
        let index = self.game.played();
        let verdict = self.verdict(index);
        if self
            .mistake
            .as_ref()
            .is_some_and(|old| (old.index, Some(old.verdict)) == (index, verdict))
        {
            return;
        }
        self.mistake = None;
        let Some(verdict @ Verdict { better: Some((better, _)), .. }) = verdict else { return };
        let (record, position) = (self.game.record(), self.game.position());
        let (played, passing, patience) =
            (record.undone()[0], record.terms().passing(), engine::patience(record));
        let explaining = (verdict.proved && !self.keeps_secrets()).then(|| {
            let position = position.clone();
            cx.workers.spawn(move |limits: Limits| {
                Explanation::of(&position, played, passing, limits.within(patience))
            })
        });
        self.mistake = Some(Mistake {
            index,
            verdict,
            played: Line::of(position, &[played]),
            better: Line::of(position, &[better]),
            explaining,
            shows_better: false,
        });
        self.view.update(position);
        self.view.focus(played.cell());
    }

    fn flip(&mut self) {
        if let Some(mistake) = &mut self.mistake {
            mistake.shows_better = !mistake.shows_better;
            let line = if mistake.shows_better { &mistake.better } else { &mistake.played };
            self.view.focus(line.steps[0].played.cell());
        }
    }

    fn review(&self) -> Option<&Review> {
        if let Phase::Reviewed(review) = &self.phase { Some(review) } else { None }
    }

    fn findings(&self) -> Option<&Findings> {
        if let Phase::Waiting { found, .. } = &self.phase { Some(found) } else { None }
    }

    /// The numbers of the moves that are mistakes, in order.
    fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        let found = self.findings().into_iter().flat_map(|found| found.mistakes.keys());
        found.chain(self.review().into_iter().flat_map(Review::mistakes)).copied()
    }

    /// The verdict on the position before a move, as far as there is one.
    fn verdict(&self, index: usize) -> Option<Verdict> {
        match self.findings() {
            Some(found) => found.mistakes.get(&index).copied(),
            None => self.review()?.before(index),
        }
    }

    fn jump_to(&mut self, mistake: Option<usize>, cx: &mut Context) {
        match mistake {
            Some(step) => self.stepper.seek(step),
            None if self.review().is_some() => cx.tell(cx.lang.no_more_mistakes()),
            None => {}
        }
    }

    pub fn work(&mut self) -> (Scenario, &mut Document) {
        (self.up_to(usize::MAX).into(), &mut self.document)
    }

    pub fn bindings(&self) -> Bindings {
        self.dialog.bindings().unwrap_or_else(|| actions::keymap(self.mode()).bindings)
    }

    pub fn update(&mut self, event: &Event, cx: &mut Context) -> Next {
        let action = match event {
            _ if self.dialog.is_open() => self.dialog.update(event, cx.lang),
            Event::Mouse(gesture) => Some(Action::Mouse(*gesture)),
            Event::Tick => {
                self.tick(cx);
                None
            }
            _ => actions::keymap(self.mode()).action_for(event),
        };
        action.map_or(Next::Stay, |action| self.act(action, cx))
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Next {
        let at = self.stepper.at();
        match action {
            Action::Step(action) => self.stepper.act(action, cx),
            Action::Mouse(Gesture::Wheel(way)) if self.view.scrolls() => self.view.pan(way),
            Action::Mouse(Gesture::Map(cell)) | Action::Focus(cell) => self.view.focus(cell),
            Action::Mouse(other) => self.stepper.on_mouse(other),
            Action::Seek(step) => self.stepper.seek(step),
            Action::AskStep => {
                self.dialog =
                    Dialog::Prompt(Prompt::step(self.stepper.len(), Action::Seek, cx.lang));
            }
            Action::AskCell => {
                let size = self.game.record().board().size();
                self.dialog = Dialog::Prompt(Prompt::cell(size, Action::Focus, cx.lang));
            }
            Action::Pan(direction) => self.view.pan(direction),
            Action::View(zoom) => self.view.zoom(zoom),
            Action::Retry if self.verdict(at).is_some_and(|verdict| !verdict.proved) => {
                return self.act(Action::PlayOn, cx);
            }
            Action::PlayOn => {
                let mut game = self.up_to(at);
                game.notes.has_undone |= at < self.game.known();
                return Place::play(game).into();
            }
            Action::Retry | Action::Flip if self.keeps_secrets() => cx.tell(cx.lang.kept_secret()),
            Action::Retry => {
                let last_attack = self.game.record().board().moves_per_leg()
                    * self.game.record().terms().legs.count()
                    - 2;
                let near = self.mistakes().rfind(|&step| step == at || step + 1 == at);
                let index = near.unwrap_or(at.min(last_attack));
                return Place::Practice(self.up_to(index), vec![index], None).into();
            }
            Action::Flip => self.flip(),
            Action::Review => self.switch_review(cx),
            Action::NextMistake => {
                let next = self.mistakes().find(|&step| step > at);
                self.jump_to(next, cx);
            }
            Action::PreviousMistake => {
                let previous = self.mistakes().rfind(|&step| step < at);
                self.jump_to(previous, cx);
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

    fn tick(&mut self, cx: &mut Context) {
        self.poll_review();
        self.stepper.tick(cx);
        self.catch_up(cx);
        self.study(cx);
        if let Some(Mistake { explaining: Some(task), .. }) = &mut self.mistake {
            task.poll();
        }
    }

    pub fn end_animation(&mut self) {
        self.view.end_animation();
    }

    pub fn headlines(&self, lang: Lang) -> Vec<String> {
        let index = self.game.played().saturating_sub(usize::from(self.mode() == Mode::Plain));
        let rounds = narration::progress(&self.game, self.deal, self.leg(), index, lang);
        let steps = self.stepper.headlines(lang);
        let both = rounds.iter().map(|round| format!("{round}   {}", steps[0]));
        both.chain(steps.iter().cloned()).collect()
    }
}
