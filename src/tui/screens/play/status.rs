//! Under the board: a remark, a look ahead from the cursor, and what to press.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Rect;

use super::Play;
use super::actions::{HINT, Mode};
use super::phase::{Hint, Judgement, Phase};
use crate::domino::{Cross, Role};
use crate::engine::{Opening, Threat};
use crate::text::{shorten, wrap};
use crate::tui::core::area::{stacked, take_left, width};
use crate::tui::core::{Canvas, Target, Tone, keys};
use crate::tui::widgets::board::BoardView;
use crate::tui::widgets::comparison::{self, FLIP};
use crate::tui::widgets::narration;
use crate::tui::widgets::scene::Lanes;
use crate::tui::widgets::standing::Standing;
use crate::words::Lang;

impl Play {
    /// The board comes first, at a row for each of its own, but a remark is never cut short.
    pub(super) fn status_rows(&self, area: Rect, lang: Lang) -> u16 {
        if BoardView::is_wide(area) {
            return if area.height < 28 { 3 } else { 4 };
        }
        let spare_rows = area.height.saturating_sub(self.record().board().size().rows() + 2);
        let remark =
            self.remark(true, lang).map_or(0, |(words, _)| wrap(&words, area.width.into()).len());
        let others = if self.phase.turn().is_some() { 2 } else { 0 };
        spare_rows.clamp(2, 4).max(remark as u16 + others).min(area.height.saturating_sub(4))
    }

    pub(super) fn shows_chains(&self) -> bool {
        self.mode() == Mode::Aim
            || (self.mode() == Mode::Attack && self.game.position().is_playable(self.cursor))
    }

    pub(super) fn draw_status(&self, canvas: &mut Canvas, standing: Standing, area: Rect) {
        let lang = canvas.lang;
        let remark = self.remark(!BoardView::is_wide(area), lang);
        let is_urgent = remark.is_some();
        let (words, tone) =
            remark.unwrap_or((standing.last_move(lang).unwrap_or_default(), Tone::Dim));
        let rows = wrap(&words, area.width.into()).len() as u16;
        let opening = self.phase.turn().and_then(|turn| turn.opening.as_ref());
        let opening = opening.filter(|_| standing.pending == 0);

        let prompt = self.prompt(lang);
        let room = area.height.saturating_sub(prompt.is_some().into());
        // In a wide window, a remark that must be read takes the look ahead's line if it needs it.
        let looks_ahead = (self.shows_chains() || opening.is_some()) && (!is_urgent || rows < room);
        let rows = rows.min(room.saturating_sub(looks_ahead.into()));
        let [_, mut top, ahead, foot] = stacked(
            area,
            [Fill(1), Length(rows), Length(looks_ahead.into()), Length(prompt.is_some().into())],
        );
        if tone == Tone::Bad {
            canvas.target(top, Target::Key(keys::UNDO));
        }
        canvas.paragraph(&mut top, &words, canvas.ink(tone));
        match opening {
            Some(opening) => draw_opening(opening, standing, canvas, ahead),
            None => self.draw_chains(canvas, ahead),
        }
        if let Some(prompt) = prompt {
            self.draw_prompt(canvas, foot, prompt);
        }
    }

    /// What must be read, if anything must. A wide window has a lesson's text in its panel, and a narrow
    /// one leaves an exercise to its title.
    fn remark(&self, is_narrow: bool, lang: Lang) -> Option<(String, Tone)> {
        let turn = match &self.phase {
            Phase::Person(turn) => turn,
            Phase::Judged(judgement) => return Some(verdict(judgement, lang)),
            Phase::Judging { .. } => return Some((lang.judging().into(), Tone::Dim)),
            _ => return None,
        };
        if let Some(hint) = turn.hint {
            let words = match hint {
                Hint::Pending => lang.hint_pending().into(),
                Hint::Line(advice) => match Hint::lanes(advice.best) {
                    Lanes { col: Some(col), .. } => lang.hint_column(col + 1, HINT),
                    _ => lang.hint_row(advice.best.cell().row + 1, HINT),
                },
                Hint::Move(advice) => narration::advice(self.game.position(), advice, lang),
            };
            return Some((words, Tone::Good));
        }
        if let Some(task) = self.task(lang) {
            return (!is_narrow).then_some((task, Tone::Accent));
        }
        if self.game.played() == self.record().given() {
            return self
                .notes
                .about
                .get(lang)
                .filter(|_| is_narrow)
                .map(|about| (about.into(), Tone::Accent));
        }
        let (goal, best) = self.notes.goal.zip(turn.outlook)?;
        (!goal.is_met_by(best)).then(|| (lang.out_of_reach(best, keys::UNDO), Tone::Bad))
    }

    /// What the player to move is to do: in full, then in short.
    fn prompt(&self, lang: Lang) -> Option<[String; 2]> {
        let enter = keys::ACCEPT;
        Some(match self.mode() {
            Mode::Attack if self.forced_attack().is_some() => {
                [lang.to_force(enter), lang.to_force_short(enter)]
            }
            Mode::Attack if let Some(Cross { raised }) = self.game.position().cross() => {
                let (row, col) = (raised.row + 1, raised.col + 1);
                [lang.to_follow(row, col, enter), lang.to_follow_short(row, col)]
            }
            Mode::Attack => [lang.to_attack(enter), lang.to_attack_short().into()],
            Mode::Defend => [lang.to_defend(enter), lang.to_defend_short().into()],
            Mode::Aim => [lang.to_aim().into(), lang.to_aim_short().into()],
            Mode::Wait if matches!(self.phase, Phase::Paused) => {
                [lang.paused(enter), lang.paused(enter)]
            }
            Mode::Wait if self.exercises.is_none() => [lang.thinking(); 2].map(String::from),
            _ => return None,
        })
    }

    fn draw_prompt(&self, canvas: &mut Canvas, mut line: Rect, [long, short]: [String; 2]) {
        let name = narration::name(self.record().terms(), self.mover(), canvas.lang);
        let name = shorten(&name, usize::from(line.width / 3));
        canvas.write(
            &mut line,
            &format!(" {name} "),
            canvas.fill(Tone::Player(self.mover())).bold(),
        );
        take_left(&mut line, 1);
        let (cell, style) = match self.typed_row {
            Some(row) => (format!("[{},_]", row + 1), canvas.fill(Tone::Accent).bold()),
            None => (format!("[{}]", self.cursor), canvas.ink(Tone::Text)),
        };
        canvas.write_right(&mut line, &cell, style);
        let words = if width(&long) < line.width { long } else { short };
        canvas.text(line, &words, canvas.ink(Tone::Text).bold());
    }

    /// The length of each of the four chains from the cursor, in the colour that it has on the board.
    fn draw_chains(&self, canvas: &mut Canvas, mut line: Rect) {
        canvas.write(&mut line, &canvas.lang.chains_from(self.cursor), canvas.ink(Tone::Dim));
        for (index, way) in keys::WAYS.into_iter().enumerate() {
            let tone = Tone::Chain(index);
            let style = if self.mode() == Mode::Aim { canvas.fill(tone) } else { canvas.ink(tone) };
            let length = self.game.position().chain(self.cursor, way).count();
            take_left(&mut line, 1);
            let place = canvas.write(
                &mut line,
                &format!(" {} {length} ", canvas.glyphs.arrow(way)),
                style.bold(),
            );
            canvas.target(place, Target::Key(keys::shifted(way)));
        }
    }
}

fn verdict(Judgement { explanation, is_revealed, .. }: &Judgement, lang: Lang) -> (String, Tone) {
    match comparison::why(explanation, lang) {
        None => (lang.answer_right(explanation.played.score), Tone::Good),
        Some(why) if *is_revealed => (why, Tone::Text),
        Some(_) => (lang.answer_wrong(explanation.cost(), keys::ACCEPT, FLIP), Tone::Bad),
    }
}

/// What the raise under the cursor would hand to the attacker.
fn draw_opening(opening: &Opening, standing: Standing, canvas: &mut Canvas, mut line: Rect) {
    if opening.cross().is_none() {
        canvas.text(line, &narration::addition(opening, canvas.lang), canvas.ink(Tone::Text));
        return;
    }
    canvas.write(&mut line, &canvas.lang.raise_allows(opening.raised), canvas.ink(Tone::Text));
    let style = canvas.ink(Tone::Player(standing.seat(Role::Attacker)));
    for &Threat { from, direction, length } in &opening.threats {
        let chip = format!("  {from}{}{length}", canvas.glyphs.arrow(direction));
        if width(&chip) > line.width {
            break;
        }
        let is_longest = length == opening.threats[0].length;
        canvas.write(&mut line, &chip, if is_longest { style.bold() } else { style });
    }
}
