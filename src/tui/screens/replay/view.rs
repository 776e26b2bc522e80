//! The board at a step, the timeline, and the step in words.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::actions::{Mode, PLAY};
use super::{Mistake, Replay};
use crate::domino::{Role, Terms};
use crate::engine::Verdict;
use crate::text::{shorten, wrap};
use crate::tui::core::area::{middle, stacked, take_top};
use crate::tui::core::{Canvas, Glyphs, Tone, keys};
use crate::tui::widgets::board::{Aside, BoardView};
use crate::tui::widgets::comparison::{self, Comparison};
use crate::tui::widgets::narration;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::scene::{Lanes, Scene};
use crate::tui::widgets::scoreboard::Scoreboard;
use crate::tui::widgets::stepper::{AUTOPLAY, FORWARD, Mark};
use crate::words::Lang;

impl Replay {
    /// The places of the board with its panel, and of what is under them.
    pub(super) fn places(&self, area: Rect, lang: Lang) -> [Rect; 2] {
        // The board comes first, at a row for each of its own, but a reason is never cut short.
        let spare_rows =
            area.height.saturating_sub(self.game.record().board().size().rows().min(6) + 2);
        let usual = if area.height < 28 { 3 } else { 4 };
        let reason = self
            .mistake
            .as_ref()
            .map(|mistake| self.describe_mistake(mistake, BoardView::is_wide(area), lang));
        let needed = reason.map_or(2, |words| wrap(&words, area.width.into()).len() as u16);
        stacked(area, [Fill(1), Length(usual.min(spare_rows).max(needed).max(2))])
    }

    fn scoreboard(&self, pending: u32) -> Scoreboard<'_> {
        let (game, leg) = (&self.game, self.leg());
        let start = self.verdict(leg * game.record().board().moves_per_leg());
        Scoreboard {
            game,
            leg,
            table: game.leg(leg),
            pending,
            par: start.filter(|start| start.proved).map(|start| start.value),
            names_roles: *game.record().terms() == Terms::default(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (lang, scoreboard) = (canvas.lang, self.scoreboard(self.view.pending(canvas.now)));
        let comparison = self.mistake.as_ref().map(|mistake| match mistake.explanation() {
            Some(explanation) => Comparison::of(explanation, mistake.shows_better),
            None => Comparison {
                played: &mistake.played,
                better: (!self.keeps_secrets()).then_some(&mistake.better),
                shows_better: mistake.shows_better,
                is_proved: false,
            },
        });
        match comparison {
            Some(comparison) => self.view.draw(canvas, &comparison.scene(self.game.position())),
            None => self.view.draw(canvas, &self.scene(scoreboard, canvas.glyphs)),
        }
        let active = self.game.played().checked_sub(1).map(|index| self.game.seat_of(index));
        let panel = Panel { scoreboard, notes: &self.notes, active };
        match (self.view.aside, comparison) {
            (Aside::Strip(mut line), Some(comparison)) => {
                let seat = self.game.seat_of(self.game.played());
                let cost = self.mistake.as_ref().map_or(0, Mistake::cost);
                let name = scoreboard.name(seat, lang);
                canvas.write_right(
                    &mut line,
                    &format!("{} -{cost}", shorten(&name, 12)),
                    canvas.ink(Tone::Player(seat)).bold(),
                );
                comparison.draw_switch(canvas, line);
            }
            (Aside::Panel(side), _) if self.mode() != Mode::Plain => {
                // The line keeps its room from one step to the next, so that the list stays still.
                let line_rows = scoreboard.rounds().min(9) as u16 + 3;
                let side = self.view.draw_overview(canvas, side);
                let [mut top, list] = stacked(side, [Length(line_rows.max(7)), Fill(1)]);
                match comparison {
                    Some(comparison) => comparison.draw_list(canvas, &mut top),
                    None => panel.draw_players(canvas, &mut top, 0),
                }
                self.draw_moves(canvas, list);
            }
            _ => panel.draw(canvas, &self.view),
        }

        let [_, foot] = self.places(area, lang);
        let mut foot = middle(foot, 150, foot.height);
        let words = match &self.mistake {
            Some(mistake) => self.describe_mistake(mistake, BoardView::is_wide(area), lang),
            None => self.outlook(lang).unwrap_or_else(|| self.step_in_words(scoreboard, lang)),
        };
        if self.mistake.is_none() || wrap(&words, foot.width.into()).len() < foot.height.into() {
            self.draw_timeline(canvas, take_top(&mut foot, 1));
        }
        canvas.paragraph(
            &mut foot,
            &words,
            canvas.ink(self.mistake.as_ref().map_or(Tone::Text, |_| Tone::Accent)),
        );
        self.dialog.draw(canvas, area);
    }

    fn scene<'a>(&self, scoreboard: Scoreboard<'a>, glyphs: &Glyphs) -> Scene<'a> {
        let tone = |role| Tone::Player(scoreboard.seat(role));
        let mut scene = Scene::new(scoreboard.table.position());
        scene.lanes = scene.position.cross().map(|cross| Lanes::of(cross, tone(Role::Defender)));
        scene.last = scoreboard.table.last_step().map(|step| (step, tone(step.played.role())));
        scene.cursor = scene.last.map(|(step, tone)| (step.played.cell(), tone));
        scene.reach_left = scoreboard.table.reach_left().collect();
        if let Some(blame) =
            self.blame.as_ref().filter(|blame| blame.round == self.stepper.at().div_ceil(2))
        {
            // Each costs a little for every cell in view, and more would tell nothing more.
            for &cell in blame.cells.iter().take(100) {
                scene.light(cell, Tone::Bad);
                scene.flag(cell, glyphs.cross, Tone::Bad);
            }
        }
        scene
    }

    /// Without a panel, the strip above the board says whose move it was and what it cost.
    fn describe_mistake(&self, mistake: &Mistake, has_panel: bool, lang: Lang) -> String {
        let who = self.scoreboard(0).name(self.game.seat_of(mistake.index), lang);
        let made = narration::made(mistake.played.steps[0].played, lang);
        if !mistake.verdict.proved {
            return lang.mistake_estimated(who, made, mistake.cost());
        }
        let what = lang.mistake(who, made, mistake.cost());
        let why = mistake.explanation().and_then(|explanation| comparison::why(explanation, lang));
        match why {
            Some(why) if has_panel => format!("{what} {why}"),
            Some(why) => why,
            None if self.keeps_secrets() => format!("{what} {}", lang.kept_secret()),
            None => what,
        }
    }

    /// How far the review has come, or what it says of this position.
    fn outlook(&self, lang: Lang) -> Option<String> {
        if let Some(found) = self.findings() {
            let per_cent = found.done * 100 / self.game.known().max(1);
            return Some(lang.reviewing(per_cent, found.mistakes.len(), keys::BACK));
        }
        let Verdict { value, proved, .. } = self.verdict(self.game.played())?;
        Some(match self.game.record().undone().first() {
            _ if !proved => lang.value_estimated(value),
            Some(&next) => {
                let who = self.scoreboard(0).name(self.game.seat_of(self.game.played()), lang);
                format!(
                    "{} {}",
                    lang.value_proved(value),
                    lang.sound_move(who, narration::made(next, lang))
                )
            }
            None => lang.value_proved(value),
        })
    }

    fn draw_timeline(&self, canvas: &mut Canvas, line: Rect) {
        let (game, mistakes) = (&self.game, self.mistakes().count());
        let half_time =
            Some(game.record().board().moves_per_leg()).filter(|&step| step < game.known());
        let half_time = half_time.map(|step| Mark { step, glyph: "|", tone: Tone::Text });
        let mistakes = self.mistakes().step_by(mistakes / usize::from(line.width.max(1)) / 2 + 1);
        let mistakes = mistakes.map(|step| Mark { step, glyph: "?", tone: Tone::Bad });
        self.stepper.draw(canvas, line, None, half_time.into_iter().chain(mistakes));
    }

    fn step_in_words(&self, scoreboard: Scoreboard, lang: Lang) -> String {
        let game = &self.game;
        if game.played() == 0 {
            let intro = if game.known() == 0 {
                lang.no_moves_yet(PLAY)
            } else {
                lang.replay_intro(FORWARD.spoken(lang), AUTOPLAY)
            };
            let about =
                self.notes.about.get(lang).filter(|_| matches!(self.view.aside, Aside::Strip(_)));
            return about.map_or(intro, String::from);
        }
        let words = Scoreboard { pending: 0, ..scoreboard }.last_move(lang).unwrap_or_default();
        let reaches: Vec<String> =
            scoreboard.table.reach_left().take(13).map(|(_, left)| left.to_string()).collect();
        let words = match reaches.len() {
            1..=12 => format!("{words} {}", lang.reach_left(reaches.join(" "))),
            _ => words,
        };
        match game.leader() {
            _ if !game.record().is_finished() || scoreboard.pending > 0 => words,
            Some(winner) => format!("{words} {}", lang.wins(scoreboard.name(winner, lang))),
            None => format!("{words} {}", lang.final_score(game.position().score())),
        }
    }
}
