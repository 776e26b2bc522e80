//! A move beside a better one: the play that follows either, as numbered chains, and why they differ.

use ratatui::layout::Rect;

use super::narration;
use super::scene::Scene;
use crate::domino::{Cell, Move, Position, Role};
use crate::engine::{Explanation, Line, Reason};
use crate::tui::core::keys::{Key, letter};
use crate::tui::core::{Target, Ui};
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
        if self.shows_better { self.better.unwrap_or(self.played) } else { self.played }
    }

    /// `position`, with the line that is shown drawn on it.
    pub fn scene(self, position: &'a Position, ui: &Ui) -> Scene<'a> {
        let mut scene = Scene::new(position);
        let hue = if self.shows_better { ui.theme.good } else { ui.theme.bad };
        for (number, attack) in (1..).zip(self.line().attacks()) {
            for &cell in &attack.changed {
                scene.mark(cell).note.get_or_insert((format!("#{number}"), hue.ink));
            }
        }
        scene.cursor = self.line().steps.first().map(|first| (first.played.cell(), hue.ink));
        scene
    }

    /// Says which line is shown, and what each ends on.
    pub fn draw_switch(self, ui: &mut Ui, mut row: Rect) {
        for (line, name) in
            [(Some(self.played), ui.lang.line_played()), (self.better, ui.lang.line_better())]
        {
            let Some(line) = line else { continue };
            let score = if self.is_proved { format!(" {}", line.score) } else { String::new() };
            let pointer = if line == self.line() { ui.glyphs.pointer } else { " " };
            ui.link(format!("{pointer}{name}{score} "), &mut row, Target::Key(FLIP));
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
