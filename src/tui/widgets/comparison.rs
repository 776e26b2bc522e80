//! A move beside a better one: the play that follows either, as numbered chains, and why they differ.

use ratatui::layout::Rect;

use super::narration;
use super::scene::Scene;
use crate::domino::{Cell, Move, Position, Role};
use crate::engine::{Explanation, Line, Reason};
use crate::tui::core::area::take_top;
use crate::tui::core::keys::{Key, letter};
use crate::tui::core::{Canvas, Target, Tone};
use crate::words::Lang;

pub const FLIP: Key = letter('f');

#[derive(Clone, Copy)]
pub struct Comparison<'a> {
    pub played: &'a Line,
    /// Unless there is none, or it is kept from the player.
    pub better: Option<&'a Line>,
    pub shows_better: bool,
    /// Whether the lines go to the end, so that their scores are final.
    pub is_proved: bool,
}

impl<'a> Comparison<'a> {
    pub fn of(explanation: &'a Explanation, shows_better: bool) -> Self {
        let better = explanation.better.as_ref().map(|(line, _)| line);
        Self { played: &explanation.played, better, shows_better, is_proved: true }
    }

    fn line(self) -> &'a Line {
        self.better.filter(|_| self.shows_better).unwrap_or(self.played)
    }

    /// `position`, with the line that is shown drawn on it.
    pub fn scene(self, position: &'a Position) -> Scene<'a> {
        let (mut scene, line) = (Scene::new(position), self.line());
        for (index, attack) in line.attacks().enumerate() {
            if let Move::Attack(_, way) = attack.played {
                scene.preview(attack.changed.iter().copied(), way, Tone::Chain(index));
            }
            for &cell in &attack.changed {
                scene.flag(cell, format!("#{}", index + 1), Tone::Chain(index));
            }
        }
        scene.cursor = line.steps.first().map(|first| (first.played.cell(), Tone::Text));
        scene
    }

    /// Says which line is shown, and what each ends on.
    pub fn draw_switch(self, canvas: &mut Canvas, mut row: Rect) {
        let (lang, glyphs) = (canvas.lang, canvas.glyphs);
        let sides = [
            (Some(self.played), lang.line_played(), Tone::Accent),
            (self.better, lang.line_better(), Tone::Good),
        ];
        for (line, name, tone) in sides {
            let Some(line) = line else { continue };
            let score = if self.is_proved { format!(" {}", line.score) } else { String::new() };
            if line == self.line() {
                canvas.write(
                    &mut row,
                    &format!("{}{name}{score} ", glyphs.pointer),
                    canvas.fill(tone).bold(),
                );
            } else {
                let place = canvas.write(&mut row, &format!(" {name}{score} "), canvas.ink(tone));
                canvas.target(place, Target::Key(FLIP));
            }
        }
    }

    /// Lists the line that is shown at the top of `area`, with a row for each chain.
    pub fn draw_list(self, canvas: &mut Canvas, area: &mut Rect) {
        self.draw_switch(canvas, take_top(area, 1));
        let (mut number, mut row) = (0, None);
        for step in &self.line().steps {
            match step.played {
                Move::Attack(cell, way) => {
                    let mut line = take_top(area, 1);
                    let (arrow, length) = (canvas.glyphs.arrow(way), step.changed.len());
                    let words = format!("#{} {cell} {arrow} +{length} ", number + 1);
                    canvas.write(&mut line, &words, canvas.ink(Tone::Chain(number)).bold());
                    (number, row) = (number + 1, Some(line));
                }
                Move::Raise(cell) => {
                    let mut line = row.take().unwrap_or_else(|| take_top(area, 1));
                    let words = if step.changed.is_empty() {
                        canvas.lang.passed_short(cell)
                    } else {
                        canvas.lang.raised_short(cell)
                    };
                    canvas.write_right(&mut line, &words, canvas.ink(Tone::Dim));
                }
            }
        }
    }
}

/// The one sentence that tells the lines of `explanation` apart, if there is a better one.
pub fn why(explanation: &Explanation, lang: Lang) -> Option<String> {
    let (line, reason) = explanation.better.as_ref()?;
    let best = line.steps.first()?.played;
    let is_pass = line.steps[0].changed.is_empty();
    let better =
        if is_pass { lang.passing(best.cell()) } else { narration::suggestion(best, lang) };
    Some(match *reason {
        Reason::Locked(raised) => lang.why_locked(raised),
        Reason::Steered { raised, longest } => lang.why_steered(raised, longest, better),
        Reason::Shorter { played, better: length } => lang.why_shorter(better, length, played),
        Reason::MissedLock => lang.why_missed_lock(best.cell()),
        Reason::Handed { chain, otherwise } => {
            let attack = narration::suggestion(Move::Attack(chain.from, chain.direction), lang);
            match otherwise {
                0 => lang.why_handed(attack, chain.length, best.cell()),
                _ => lang.why_lengthened(attack, chain.length, best.cell(), otherwise),
            }
        }
        Reason::Standing(ref cells) if best.role() == Role::Attacker => {
            lang.why_stranded(list(cells, lang), better)
        }
        Reason::Standing(ref cells) => lang.why_exposed(list(cells, lang), better),
        Reason::Later { number, played, better: length } => {
            lang.why_later(number, played, length, better)
        }
    })
}

fn list(cells: &[Cell], lang: Lang) -> String {
    let names: Vec<String> = cells.iter().map(|cell| lang.cell(cell)).collect();
    match &names[..] {
        [first @ .., last] if !first.is_empty() => {
            [first.join(", "), last.clone()].join(lang.list_end())
        }
        _ => names.concat(),
    }
}
