//! Draws the puzzle screen: the board, the player's task, and the verdict on an attempt.

use std::cmp::Ordering;
use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::source::PuzzleSource;
use super::{ANSWER, PuzzleScreen};
use crate::domino::{Move, PuzzleLevel, Role};
use crate::session::{Ending, Hint, Phase};
use crate::store::settings::Settings;
use crate::store::streak::Streak;
use crate::text::printable;
use crate::tui::core::area::take_top;
use crate::tui::core::{Context, Tone, Ui, keys};
use crate::tui::widgets::board_view::Aside;
use crate::tui::widgets::cursor::Mode;
use crate::tui::widgets::lines::{banner, offer, paragraph, spread};
use crate::tui::widgets::moves::Moves;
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
        let name = match &self.source {
            PuzzleSource::Single { .. } => {
                self.puzzle.notes().title.get(lang).map(|title| printable(title).into())
            }
            PuzzleSource::Exercises { exercises, current } => {
                Some(lang.exercise(current + 1, exercises.len()))
            }
            PuzzleSource::Endless(endless) => {
                let (level, Streak { current, best, .. }) =
                    (endless.level.number(), endless.streak);
                return vec![
                    lang.streak_long(level, PuzzleLevel::ALL.len(), current, best),
                    lang.streak_short(level, current, best),
                ];
            }
        };
        let Some(name) = name else { return progress };
        let both = progress.iter().map(|round| format!("{name}   {round}"));
        both.chain([name.clone()]).chain(progress.last().cloned()).collect()
    }

    fn turn(&self, now: Instant, settings: Settings) -> TurnView<'_> {
        TurnView {
            scoreboard: Scoreboard::new(self.puzzle.game(), 0, &self.view, now),
            cursor: &self.cursor,
            hint: self.puzzle.hint(),
            previews: settings.previews && !self.puzzle.notes().hides_previews,
        }
    }

    fn status(&self, now: Instant, settings: Settings) -> StatusLine {
        let lang = settings.lang;
        let turn = self.turn(now, settings);
        match self.puzzle.phase() {
            Phase::Ended(ending) => self.verdict(*ending, lang),
            Phase::Choosing if self.puzzle.has_script() && self.puzzle.is_verdict_proved => {
                StatusLine::new(lang.right_so_far(), Tone::Good)
            }
            Phase::Choosing if self.puzzle.has_script() => {
                StatusLine::new(lang.thinking(), Tone::Muted)
            }
            Phase::Choosing => {
                let usual = turn.status(None, lang);
                let needs_usual_prompt = turn.scoreboard.falling_attack().is_some()
                    || self.cursor.mode == Mode::Aim
                    || !matches!(self.puzzle.hint(), Hint::None);
                if needs_usual_prompt {
                    return usual;
                }
                StatusLine { text: self.task(lang), detail: usual.text.clone(), ..usual }
            }
            Phase::Searching(..) => StatusLine::new(lang.judging(), Tone::Muted),
        }
    }

    /// The sentence in the status line that tells the player what to achieve.
    fn task(&self, lang: Lang) -> String {
        let (game, goal) = (self.puzzle.game(), self.puzzle.goal());
        let is_at_start = game.played() == game.record().given();
        // A bundled puzzle's explanation is normally in the side panel. If the window has no room
        // for the panel, the explanation is shown here until the first move.
        let needs_text = matches!(self.source, PuzzleSource::Single { bundled: Some(_) })
            && is_at_start
            && !self.view.has_panel();
        if let Some(about) = self.puzzle.notes().about.get(lang).filter(|_| needs_text) {
            return about.into();
        }
        if let Some(exercise) = self.source.exercise() {
            return lang.find_better(narration::suggestion(exercise.mistake, lang), exercise.cost);
        }
        let more = goal.par.saturating_sub(game.position().score());
        match (goal.role, game.position().attacks_left()) {
            (Role::Attacker, 1) => lang.topple_in_one(more),
            (Role::Attacker, 2) => lang.topple_in_two(more),
            (Role::Attacker, 3) => lang.topple_in_three(more),
            (Role::Attacker, pushes) => lang.topple_in(more, pushes),
            (Role::Defender, 1) => lang.hold_in_one(more),
            (Role::Defender, pushes) => lang.hold_in(more, pushes),
        }
    }

    fn verdict(&self, ending: Ending, lang: Lang) -> StatusLine {
        let goal = self.puzzle.goal();
        match ending {
            Ending::Solved(score) => {
                let words = match goal.role {
                    Role::Attacker => lang.solved_attack(score),
                    Role::Defender => lang.solved_defence(score),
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
            Ending::Revealed { answer, score } => {
                let answer = narration::suggestion(answer, lang);
                let words = match goal.role {
                    Role::Attacker => lang.answer_makes(answer, score),
                    Role::Defender => lang.answer_holds(answer, score),
                };
                StatusLine::new(words, Tone::Text)
            }
            Ending::OutOfReach(score) => StatusLine::new(lang.out_of_reach(score), Tone::Bad),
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
        match (self.puzzle.ending(), self.view.aside) {
            (Some(ending), Aside::Panel(panel)) => self.draw_ending(ui, panel, ending, scoreboard),
            (ending, _) => {
                let active = ending.is_none().then(|| scoreboard.active());
                Panel { scoreboard, notes: self.puzzle.notes(), active }.draw(ui, &self.view);
            }
        }
        let status = self.status(ui.now, ui.settings);
        let [_, foot] = status.divide(area);
        status.draw(ui, foot);
        self.dialog.draw(ui, area);
    }

    /// Draws the side panel of a puzzle that has ended: a banner with the verdict, the score, the
    /// keys for what to do next, and the list of moves.
    fn draw_ending(&self, ui: &mut Ui, mut area: Rect, ending: Ending, scoreboard: Scoreboard) {
        let lang = ui.lang;
        let (title, style) = match ending {
            Ending::Solved(_) => (lang.solved(), ui.theme.good.solid),
            Ending::Missed { .. } | Ending::OutOfReach(_) => {
                (lang.not_solved(), ui.theme.bad.solid)
            }
            Ending::Revealed { .. } => (lang.answer_title(), ui.theme.selected),
        };
        banner(ui, &mut area, title, style, 1);
        take_top(&mut area, 1);

        let score = lang.score(scoreboard.score(scoreboard.seat(Role::Attacker)).unwrap_or(0));
        let goal = Span::styled(narration::goal(self.puzzle.goal(), lang), ui.theme.muted);
        ui.render(spread(score.into(), goal, area.width), take_top(&mut area, 1));
        if let PuzzleSource::Endless(endless) = &self.source {
            let next = endless.streak.level();
            match next.cmp(&endless.level) {
                Ordering::Greater => {
                    paragraph(ui, &mut area, &lang.level_up(next.number()), ui.theme.good.ink)
                }
                Ordering::Less => {
                    paragraph(ui, &mut area, &lang.level_down(next.number()), ui.theme.muted)
                }
                Ordering::Equal => {}
            }
        }
        take_top(&mut area, 1);

        let mut offers = if self.enter_tries_again() {
            vec![(keys::ACCEPT, lang.try_again())]
        } else {
            vec![(keys::ACCEPT, lang.key_next_puzzle()), (keys::UNDO, lang.try_again())]
        };
        if ending.is_failure() {
            offers.push((ANSWER, lang.key_answer()));
        }
        offers.push((keys::SAVE, lang.key_save()));
        for (key, what) in offers {
            offer(ui, &mut area, key, what);
        }
        take_top(&mut area, 1);
        Moves { scoreboard, is_whole: false, selected: None, cost: &|_| 0 }.draw(ui, area);
    }
}
