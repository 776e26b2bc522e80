//! The board of a puzzle, its task, and the verdict on a try.

use std::time::Instant;

use ratatui::layout::Rect;

use super::PuzzleScreen;
use super::series::Series;
use crate::domino::{Move, Role};
use crate::session::{Ending, Phase};
use crate::store::settings::Settings;
use crate::tui::core::{Context, Tone, Ui};
use crate::tui::widgets::cursor::Mode;
use crate::tui::widgets::narration;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::scene::Lane;
use crate::tui::widgets::scoreboard::Scoreboard;
use crate::tui::widgets::status::StatusLine;
use crate::tui::widgets::turn::TurnView;
use crate::words::Lang;

impl PuzzleScreen {
    pub fn headlines(&self, lang: Lang) -> Vec<String> {
        let game = self.puzzle.game();
        let progress = narration::progress(game, None, 0, game.played(), lang);
        let Series::Exercises { exercises, current } = &self.series;
        let name = lang.exercise(current + 1, exercises.len());
        let both = progress.iter().map(|round| format!("{name}   {round}"));
        both.chain([name.clone()]).collect()
    }

    fn turn(&self, now: Instant, settings: Settings) -> TurnView<'_> {
        TurnView {
            scoreboard: Scoreboard::new(self.puzzle.game(), 0, &self.view, now),
            cursor: &self.cursor,
            hint: self.puzzle.hint(),
            previews: settings.previews,
        }
    }

    fn status(&self, now: Instant, settings: Settings) -> StatusLine {
        let lang = settings.lang;
        let turn = self.turn(now, settings);
        match self.puzzle.phase() {
            Phase::Ended(ending) => self.verdict(*ending, lang),
            Phase::Choosing if self.puzzle.has_script() => {
                StatusLine::new(lang.right_so_far(), Tone::Good)
            }
            Phase::Choosing if self.cursor.mode == Mode::Aim => turn.status(None, lang),
            Phase::Choosing => turn.status(Some((self.task(lang), Tone::Text)), lang),
            Phase::Searching(..) => StatusLine::new(lang.judging(), Tone::Muted),
        }
    }

    /// What the player is asked to do.
    fn task(&self, lang: Lang) -> String {
        match self.series.exercise() {
            Some(exercise) => {
                lang.find_better(narration::suggestion(exercise.mistake, lang), exercise.cost)
            }
            None => String::new(),
        }
    }

    fn verdict(&self, ending: Ending, lang: Lang) -> StatusLine {
        let goal = self.puzzle.goal();
        match ending {
            Ending::Solved => {
                let words = match goal.role {
                    Role::Attacker => lang.solved_attack(goal.par),
                    Role::Defender => lang.solved_defence(goal.par),
                };
                StatusLine::new(words, Tone::Good)
            }
            Ending::Missed { tried, reply, score } => {
                let cost =
                    lang.try_costs(narration::suggestion(tried, lang), score.abs_diff(goal.par));
                let detail = match reply {
                    Some(Move::Raise(cell)) => lang.punished_by_raise(cell, score),
                    Some(Move::Attack(cell, way)) => {
                        lang.punished_by_push(cell, narration::direction(way, lang), score)
                    }
                    None => lang.leg_ends_with(score),
                };
                StatusLine { detail, ..StatusLine::new(cost, Tone::Bad) }
            }
            Ending::Revealed { answer, score } => StatusLine::new(
                lang.the_answer(narration::suggestion(answer, lang), score),
                Tone::Text,
            ),
            Ending::OutOfMoves => StatusLine::new(lang.goal_missed(), Tone::Bad),
        }
    }

    pub fn lay_out(&mut self, area: Rect, cx: &Context) {
        let [table, _] = self.status(cx.now, cx.settings).divide(area);
        self.view.lay_out(table);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let turn = self.turn(ui.now, ui.settings);
        let scoreboard = turn.scoreboard;
        let mut scene = turn.scene(ui, self.view.viewport);
        if self.puzzle.ending().is_some() {
            scene.cursor = None;
            scene.lane = scene.position.cross().map(Lane::of);
        }
        self.view.draw(ui, &scene);
        let active = self.puzzle.ending().is_none().then(|| scoreboard.active());
        Panel { scoreboard, notes: self.puzzle.notes(), active }.draw(ui, &self.view);
        let status = self.status(ui.now, ui.settings);
        let [_, foot] = status.divide(area);
        status.draw(ui, foot);
        self.dialog.draw(ui, area);
    }
}
